//! Sets of cells, locked and almost locked.

use std::fmt::{self, Display};

use super::{
    BlankAnswer, Canvas, Checked, Clause, Known, Line, Statement, Value, Voice, require, require_link, say, term,
};
use crate::engine::explain::phrase;
use crate::engine::explain::words::{and, braces, count, number, or, shared_house};
use crate::engine::explain::{Label, LinkKind, Marks, Role, paint};
use crate::engine::grid::{Board, CandidateSet, CellSet, Constraint, Digit, DigitSet, House};
use crate::engine::technique::links::{Group, Link, Strong};

/// A set as the prose calls it. Displays as its letter, in its color.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set {
    pub letter: char,
    pub role: Role,
    pub cells: CellSet,
    /// Its candidates.
    pub members: CandidateSet,
}

impl Set {
    pub fn new(board: &Board, letter: char, role: Role, cells: CellSet) -> Self {
        Self { letter, role, cells, members: CandidateSet::product(DigitSet::ALL, cells) & *board.live() }
    }

    /// The sets as A, B, C and so on. One that comes up again is listed once.
    pub fn lettered(board: &Board, sets: impl IntoIterator<Item = CellSet>) -> Vec<Self> {
        let mut names = ('A'..='Z').chain('a'..='z').zip([Role::SetA, Role::SetB, Role::SetC].into_iter().cycle());
        let mut all = Vec::<Self>::new();
        for cells in sets {
            if all.iter().all(|set| set.cells != cells) {
                all.extend(names.next().map(|(letter, role)| Self::new(board, letter, role, cells)));
            }
        }
        all
    }

    /// The one of the sets, of several cells, that makes the link strong.
    pub fn behind(link: Link, sets: &[Self]) -> Option<Self> {
        sets.iter().copied().find(|set| link.reason == Strong::Set(set.cells))
    }

    pub fn digits(&self) -> DigitSet {
        self.members.digits()
    }

    /// How many of its digits it does not use: one, if it is almost locked.
    pub fn spare(&self) -> usize {
        self.digits().len().saturating_sub(self.cells.len())
    }

    /// The set's candidates of one digit.
    pub fn of(&self, digit: Digit) -> CandidateSet {
        CandidateSet::product(digit, self.members[digit])
    }

    /// Tints, outlines and letters its cells.
    pub fn draw(&self, marks: &mut Marks) {
        let Self { letter, role, cells, .. } = *self;
        marks.cells(role, cells).outline(role, cells).label(Label {
            letter,
            role,
            cells,
            candidates: CandidateSet::EMPTY,
        });
    }

    /// Makes sure that the members are the candidates of the cells.
    pub fn check(&self, known: &Known) -> Checked {
        let actual = Self::new(&known.board, self.letter, self.role, self.cells);
        require(actual == *self && self.members.cells() == self.cells, "the set has other candidates")
    }
}

impl Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        paint(self.role, self.letter).fmt(f)
    }
}

impl From<Set> for Line {
    fn from(set: Set) -> Self {
        term(set.role, set.letter)
    }
}

/// `A is r1c2 and r1c3 in row 1: two cells, three digits {1,4,6}`; `B is r4c4 {2,5}`.
pub fn set_is(set: Set) -> Clause {
    Clause::new(SetIs(set))
}

struct SetIs(Set);

impl Statement for SetIs {
    fn words(&self, voice: Voice) -> String {
        let Self(set) = self;
        let (cells, digits) = (paint(set.role, and(set.cells)), voice.blank(braces(set.digits())));
        if !set.cells.has_several() {
            return phrase!("{set} is {cells} {digits}");
        }
        let home = match set.cells.common_houses().is_empty() {
            true => ", where no digit fits twice".to_owned(),
            false => phrase!(" in {}", shared_house(set.cells)),
        };
        let sizes = phrase!("{}, {}", count(set.cells.len(), "cell"), count(set.digits().len(), "digit"));
        phrase!("{set} is {cells}{home}: {sizes} {digits}")
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.0.check(known)?;
        require_no_repeat(self.0.members)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas.pattern);
    }

    fn answer(&self) -> Option<BlankAnswer> {
        Some(BlankAnswer::Digits(self.0.digits()))
    }
}

/// `A and B are almost locked sets, each with one digit to spare`; `set A has one digit to spare, and B two`.
pub fn spare(sets: &[Set]) -> Clause {
    Clause::new(Spare(sets.to_vec()))
}

struct Spare(Vec<Set>);

impl Statement for Spare {
    fn words(&self, _: Voice) -> String {
        match &self.0[..] {
            [first, rest @ ..] if rest.is_empty() || self.0.iter().any(|set| set.spare() != 1) => {
                let rest: String = rest.iter().map(|set| phrase!(", and {set} {}", number(set.spare()))).collect();
                phrase!("set {first} has {} to spare{rest}", count(first.spare(), "digit"))
            }
            sets => phrase!("{} are almost locked sets, each with one digit to spare", and(sets)),
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.0.iter().try_for_each(|set| set.check(known).and(require_no_repeat(set.members)))
    }
}

fn require_no_repeat(members: CandidateSet) -> Checked {
    let fits_once = |digit| Group { digit, cells: members[digit] }.holds_one_at_most();
    require(members.digits().iter().all(fits_once), "a digit could stand twice")
}

/// A sentence on how `set` overlaps earlier ones, with a space before it. Nothing if it does not.
pub fn overlaps(set: Set, earlier: &[Set]) -> Line {
    let met: Vec<_> = earlier.iter().filter(|other| other.cells.intersects(set.cells)).collect();
    let clauses = met.iter().map(|&&other| Clause::new(Overlap(other, set)));
    (!met.is_empty())
        .then(|| say!(" {}. That does no harm, as each set is counted by itself.", Line::list(clauses, ", ", ", and ")))
        .into()
}

pub(super) struct Overlap(pub Set, pub Set);

impl Statement for Overlap {
    fn words(&self, _: Voice) -> String {
        let Self(a, b) = self;
        match (a.cells.is_subset(b.cells), b.cells.is_subset(a.cells)) {
            (true, _) => phrase!("{a} lies inside {b}"),
            (_, true) => phrase!("{b} lies inside {a}"),
            _ => phrase!("{a} and {b} share {}", and(a.cells & b.cells)),
        }
    }

    fn check(&self, _: &mut Known) -> Checked {
        require(self.0.cells.intersects(self.1.cells), "they share no cell")
    }
}

/// `A has no 4`.
pub fn lacks(set: Set, digit: Digit) -> Clause {
    Clause::new(Holding { sets: vec![set], digits: digit.into(), does: false })
}

/// `A holds 8`; `A or B holds 8`. With several digits, each of them.
pub fn holds(sets: &[Set], digits: impl Into<DigitSet>) -> Clause {
    Clause::new(Holding { sets: sets.to_vec(), digits: digits.into(), does: true })
}

struct Holding {
    sets: Vec<Set>,
    digits: DigitSet,
    does: bool,
}

impl Holding {
    fn values(&self) -> impl Iterator<Item = Value> {
        let value = if self.does { Value::True } else { Value::False };
        self.digits.iter().map(move |digit| value(self.sets.iter().map(|set| set.of(digit)).collect()))
    }
}

impl Statement for Holding {
    fn words(&self, voice: Voice) -> String {
        let (verb, role) = if self.does { ("holds", Role::On) } else { ("has no", Role::Off) };
        let each = if self.sets.len() > 1 && self.digits.has_several() { "each of " } else { "" };
        phrase!("{} {verb} {each}{}", or(&self.sets), voice.paint(role, and(self.digits)))
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.sets.iter().try_for_each(|set| set.check(known))?;
        self.values().try_for_each(|value| known.derive(value))
    }

    fn draw(&self, canvas: &mut Canvas) {
        for value in self.values() {
            match value {
                Value::True(held) => canvas.supposed.candidates(Role::On, held),
                Value::False(lacked) => canvas.supposed.candidates(Role::Off, lacked),
            };
        }
    }

    fn value(&self) -> Option<Value> {
        self.values().next().filter(|_| !self.digits.has_several())
    }
}

/// `all the 4s of A (r1c3) and B (r9c3) lie in column 3`: only one of the sets can hold the digit.
pub fn restricted(digit: Digit, sets: [Set; 2]) -> Clause {
    Clause::new(Restricted { digit, sets })
}

struct Restricted {
    digit: Digit,
    sets: [Set; 2],
}

impl Statement for Restricted {
    fn words(&self, voice: Voice) -> String {
        let digit = self.digit;
        let [a, b] = self.sets.map(|set| phrase!("{set} ({})", voice.paint(Role::Fin, and(set.members[digit]))));
        let cells = self.sets[0].members[digit] | self.sets[1].members[digit];
        match cells.common_houses().is_empty() {
            true => phrase!("all the {digit}s of {a} and {b} see each other"),
            false => phrase!("all the {digit}s of {a} and {b} lie in {}", shared_house(cells)),
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.sets.iter().try_for_each(|set| set.check(known))?;
        let [a, b] = self.sets.map(|set| set.of(self.digit));
        require_link(known, LinkKind::Weak, a, b)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let [a, b] = self.sets.map(|set| set.of(self.digit));
        canvas.pattern.candidates(canvas.role(Role::Fin), a | b).link(LinkKind::Weak, a, b);
        if let Some(house) = (a | b).cells().common_houses().first() {
            canvas.frame.cells(Role::Area, house.cells());
        }
    }
}

/// `r1c2 and r1c3 need all of {1,8}`: as many digits are left as cells, so each digit is in one of them.
pub fn locked(cells: CellSet, digits: DigitSet) -> Clause {
    Clause::new(Locked { set: None, cells, digits })
}

impl Set {
    /// `A needs all of {1,8}`, once it has lost the digit.
    pub fn locked_without(self, lost: Digit) -> Clause {
        Clause::new(Locked { set: Some(self), cells: self.cells, digits: self.digits().without(lost) })
    }
}

pub(super) struct Locked {
    pub set: Option<Set>,
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Statement for Locked {
    fn words(&self, voice: Voice) -> String {
        let subject = self.set.map_or_else(|| and(self.cells).to_string(), |set| set.to_string());
        let verb = if self.set.is_some() { "needs" } else { "need" };
        match self.digits.len() {
            1 => phrase!("{subject} can only be {}", voice.paint(Role::On, voice.blank(self.digits))),
            2 => phrase!("{subject} {verb} both {}", voice.paint(Role::On, voice.blank(and(self.digits)))),
            _ => phrase!("{subject} {verb} all of {}", voice.paint(Role::On, voice.blank(braces(self.digits)))),
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        let members = CandidateSet::product(self.digits, self.cells) & *known.board.live();
        require(self.cells.is_subset(known.board.open()), "a cell is filled")?;
        require(known.possible().digits_in(self.cells).is_subset(self.digits), "another digit is left")?;
        require(self.digits.len() == self.cells.len() && members.digits() == self.digits, "the counts differ")?;
        require_no_repeat(members)?;
        self.digits.iter().for_each(|digit| known.learn(Value::True(CandidateSet::product(digit, members[digit]))));
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.frame.candidates(Role::On, CandidateSet::product(self.digits, self.cells) & *canvas.board.live());
    }

    fn answer(&self) -> Option<BlankAnswer> {
        Some(BlankAnswer::Digits(self.digits))
    }
}

/// `the digits 2 and 4 fill r2c7 and r3c7`, where the house has the digits only there: a hidden subset.
pub fn fill(house: House, digits: DigitSet, cells: CellSet) -> Clause {
    Clause::new(Fill { house, digits, cells })
}

struct Fill {
    house: House,
    digits: DigitSet,
    cells: CellSet,
}

impl Statement for Fill {
    fn words(&self, voice: Voice) -> String {
        phrase!("the digits {} fill {}", and(self.digits), voice.paint(Role::Pivot, and(self.cells)))
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(self.digits.len() == self.cells.len(), "the counts differ")?;
        let truths: Vec<_> = self.digits.iter().map(|digit| Constraint::House(self.house, digit)).collect();
        known.count(&truths, &self.cells.iter().map(Constraint::Cell).collect::<Vec<_>>())
    }
}
