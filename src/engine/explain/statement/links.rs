//! Strong and weak links, as steps of a walk along a chain.

use super::sets::Locked;
use super::values::{Forced, all_are_false, one_is_true};
use super::{BlankAnswer, Canvas, Checked, Clause, Known, Line, Set, Statement, Value, Voice, is, require, say};
use crate::engine::explain::phrase;
use crate::engine::explain::words::{agree, and, houses};
use crate::engine::explain::{LinkKind, Role};
use crate::engine::grid::{Board, CandidateSet, Constraint};
use crate::engine::technique::links::{End, Group, Link, Strong, linked};

/// Makes sure that the board has the link.
pub fn require_link(known: &Known, kind: LinkKind, from: impl Into<End>, to: impl Into<End>) -> Checked {
    linked(&known.board, kind, from, to).map(drop).map_err(|why| why.to_string())
}

/// `r3c2 is not 6 (same row)`, because `on` is true.
pub fn weak(on: impl Into<CandidateSet>, off: impl Into<CandidateSet>) -> Clause {
    Clause::new(WeakLink { on: on.into(), off: off.into(), set: None })
}

/// The weak link from something true into a strong one: `B loses its 4 in r4c1 (same column)`, or as [`weak`].
pub fn entry(on: impl Into<CandidateSet>, link: Link, sets: &[Set]) -> Clause {
    Clause::new(WeakLink { on: on.into(), off: link.off.candidates(), set: Set::behind(link, sets) })
}

struct WeakLink {
    on: CandidateSet,
    off: CandidateSet,
    /// The set that loses a digit, if `off` is all of its candidates of that digit.
    set: Option<Set>,
}

/// Why the ends clash: `same row`.
fn reach(on: CandidateSet, off: CandidateSet) -> String {
    let cells = (on | off).cells();
    match cells.common_houses().first() {
        _ if !cells.has_several() => "same cell".to_owned(),
        Some(house) => phrase!("same {}", house.kind().name()),
        None => phrase!("seen by {}", and(on.cells())),
    }
}

impl Statement for WeakLink {
    fn words(&self, voice: Voice) -> String {
        let Self { on, off, set } = *self;
        let loss = match set {
            Some(set) => {
                let lost = phrase!("{}{} in {}", off.digits(), agree(off.len(), "", "s"), and(off.cells()));
                phrase!("{set} loses its {}", voice.paint(Role::Off, lost))
            }
            None => voice.paint(Role::Off, all_are_false(off)).to_string(),
        };
        phrase!("{loss} ({})", reach(on, off))
    }

    fn check(&self, known: &mut Known) -> Checked {
        require_link(known, LinkKind::Weak, self.on, self.off)?;
        require(known.has_shown(Value::True(self.on)), "the other end is not known to be true")?;
        let is_all_of_it = |set: Set| self.off.digits().single().is_some_and(|digit| set.of(digit) == self.off);
        require(self.set.is_none_or(is_all_of_it), "the set has the digit elsewhere too")?;
        known.learn(Value::False(self.off));
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.supposed.candidates(canvas.role(Role::Off), self.off).link(LinkKind::Weak, self.on, self.off);
    }
}

/// Because the link's first end is false: `r3c2 can only be 2`; `column 2 must have its 6 in r7c2`;
/// `B needs both 1 and 6: r9c5 is 1`. A set goes by its letter if it is among `sets`.
pub fn strong(board: &Board, link: Link, sets: &[Set]) -> Clause {
    let why = match link.reason {
        Strong::Truth(truth) => Why::Truth(Forced { truth, left: link.on.candidates() }),
        Strong::Set(cells) => {
            let digits = board.marks_in(cells).without(link.off.digit);
            Why::Set(Locked { set: Set::behind(link, sets), cells, digits })
        }
    };
    Clause::new(StrongLink { link, why })
}

/// `r7c2 is 6`: as [`strong`], where the prose has already shown the link's cell or house.
pub fn across(link: Link) -> Clause {
    Clause::new(StrongLink { link, why: Why::Said })
}

enum Why {
    Said,
    Truth(Forced),
    Set(Locked),
}

struct StrongLink {
    link: Link,
    why: Why,
}

impl StrongLink {
    fn why(&self) -> Option<&dyn Statement> {
        match &self.why {
            Why::Said => None,
            Why::Truth(forced) => Some(forced),
            Why::Set(locked) => Some(locked),
        }
    }
}

fn require_strong(known: &Known, Link { off, on, reason }: Link) -> Checked {
    require_link(known, LinkKind::Strong, End::from(off).in_set(reason.cells()), on)
}

impl Statement for StrongLink {
    fn words(&self, voice: Voice) -> String {
        let on = voice.paint(Role::On, one_is_true(self.link.on.candidates()));
        match &self.why {
            Why::Truth(forced) => forced.words(voice),
            Why::Said => on.to_string(),
            Why::Set(locked) if locked.set.is_some() => phrase!("{}: {on}", locked.words(voice)),
            Why::Set(locked) => phrase!("without {}, {}: {on}", self.link.off.digit, locked.words(voice)),
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        require_strong(known, self.link)?;
        require(known.has_shown(Value::False(self.link.off.candidates())), "the other end is not known to be false")?;
        self.why().map_or(Ok(()), |why| why.check(known))?;
        known.derive(Value::True(self.link.on.candidates()))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let [off, on] = [self.link.off, self.link.on].map(Group::candidates);
        if let Strong::Truth(truth @ Constraint::House(..)) = self.link.reason {
            canvas.frame.cells(Role::Area, truth.candidates().cells());
        }
        canvas.supposed.candidates(Role::Off, off).candidates(Role::On, on).link(LinkKind::Strong, off, on);
    }

    fn answer(&self) -> Option<BlankAnswer> {
        self.link.reason.truth().and_then(|_| self.why()?.answer())
    }
}

/// `r3c2 is not 6 (same row), so r3c2 can only be 2`: from something true to the far end of the next link.
pub fn onward(board: &Board, on: impl Into<CandidateSet>, link: Link, sets: &[Set]) -> Line {
    say!("{}, so {}", entry(on, link, sets), strong(board, link, sets))
}

/// [`onward`] as a sentence.
pub fn hop(board: &Board, on: Group, link: Link, sets: &[Set]) -> Line {
    say!("Then {}.", onward(board, on, link, sets))
}

/// [`hop`] as the first line of a fold, where "then" would seem to follow from the summary above it.
pub fn first_hop(board: &Board, on: Group, link: Link, sets: &[Set]) -> Line {
    say!("As {}, {}.", is(on), onward(board, on, link, sets))
}

/// `if instead r1c4 is 6, then r1c9 is not 6, and the ring runs backwards`, after a walk along all the links.
///
/// One way or the other, each weak link has a true end, and each set holds the digits that no link uses.
pub fn ring(links: &[Link]) -> Clause {
    Clause::new(Ring(links.to_vec()))
}

struct Ring(Vec<Link>);

impl Ring {
    /// The ends of each weak link, the closing one last.
    fn joints(&self) -> impl Iterator<Item = [CandidateSet; 2]> {
        let next = self.0.iter().cycle().skip(1);
        self.0.iter().zip(next).map(|(link, next)| [link.on.candidates(), next.off.candidates()])
    }
}

impl Statement for Ring {
    fn words(&self, voice: Voice) -> String {
        let Some([last, first]) = self.joints().last() else { return String::new() };
        let (first, last) = (voice.paint(Role::On, one_is_true(first)), voice.paint(Role::Off, all_are_false(last)));
        let has_sets = self.0.iter().any(|link| link.reason.cells().has_several());
        let sets = if has_sets { ", so each set loses the digit that it passed on" } else { "" };
        phrase!(
            "if instead {first}, then {last}, and the ring runs backwards: each link's ends trade true and false{sets}"
        )
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(!self.0.is_empty(), "it has no link")?;
        self.0.iter().try_for_each(|&link| require_strong(known, link))?;
        self.joints().try_for_each(|[on, off]| require_link(known, LinkKind::Weak, on, off))?;
        self.joints().for_each(|[on, off]| known.learn(Value::True(on | off)));
        for link in &self.0 {
            let cells = link.reason.cells();
            for digit in known.board.marks_in(cells).without(link.off.digit).without(link.on.digit) {
                known.learn(Value::True(Group::within(&known.board, digit, cells).candidates()));
            }
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.iter().for_each(|link| _ = canvas.frame.candidates(Role::On, link.off).candidates(Role::Off, link.on));
    }
}

/// `one end of the weak link in row 3 is true: r3c2 or r3c4 is 6`, in a [`ring`].
pub fn joint(on: Group, off: Group) -> Clause {
    Clause::new(Joint([on, off].map(Group::candidates)))
}

struct Joint([CandidateSet; 2]);

impl Statement for Joint {
    fn words(&self, voice: Voice) -> String {
        let both = self.0[0] | self.0[1];
        let home = match both.cells().common_houses() {
            _ if !both.cells().has_several() => phrase!("within {}", both.cells()),
            homes if homes.is_empty() => "between two sets".to_owned(),
            homes => phrase!("in {}", houses(homes)),
        };
        phrase!("one end of the weak link {home} is true: {}", voice.paint(Role::On, one_is_true(both)))
    }

    fn check(&self, known: &mut Known) -> Checked {
        require_link(known, LinkKind::Weak, self.0[0], self.0[1])?;
        known.derive(Value::True(self.0[0] | self.0[1]))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let [on, off] = self.0;
        canvas.frame.cells(Role::Pivot, (on | off).cells()).link(LinkKind::Weak, on, off);
    }
}
