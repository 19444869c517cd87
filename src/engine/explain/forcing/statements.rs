//! The kinds of statement that only nets make.

use std::cell::Cell as Slot;
use std::rc::Rc;

use crate::engine::explain::counting::exocet::band_lines;
use crate::engine::explain::counting::fact::fact;
use crate::engine::explain::statement::{Canvas, Checked, Clause, Known, Statement, Value, Voice, is, is_not, require};
use crate::engine::explain::words::{and, grouped, houses, listed};
use crate::engine::explain::{LinkKind, Marks, Role, paint};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Constraint, DigitSet, HouseSet};
use crate::engine::technique::forcing::Locked;
use crate::engine::technique::lemma::Lemma;
use crate::engine::technique::{Cancel, Scene};

/// `(3) Suppose r1c2 is 5`. The number is in force for just as long as the supposition.
pub fn supposing(number: Clause, value: Value) -> Clause {
    let supposed = match value {
        Value::True(candidates) => is(candidates),
        Value::False(candidates) => is_not(candidates),
    };
    Clause::new(Supposing { number, supposed, value }).supposed()
}

struct Supposing {
    number: Clause,
    supposed: Clause,
    value: Value,
}

impl Statement for Supposing {
    fn words(&self, _: Voice) -> String {
        format!("{} Suppose {}", self.number.words(false), self.supposed.words(false))
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.number.check(known)?;
        self.supposed.check(known)
    }

    fn draw(&self, canvas: &mut Canvas) {
        for part in [&self.number, &self.supposed] {
            part.draw(canvas.board, [canvas.pattern, canvas.supposed, canvas.frame]);
        }
    }

    fn value(&self) -> Option<Value> {
        Some(self.value)
    }
}

/// `takes 3`, `sees r1c2`, `fills r1c2` or `rules out 3 in r1c2`, after the number of the fact that is `about` these
/// candidates. Within a truth, the digits or the cells alone are named.
pub fn blocks(about: CandidateSet, gone: CandidateSet, within: Option<Constraint>, keeps_links: bool) -> Clause {
    Clause::new(Blocks { about, gone, within, keeps_links })
}

struct Blocks {
    about: CandidateSet,
    gone: CandidateSet,
    within: Option<Constraint>,
    keeps_links: bool,
}

impl Statement for Blocks {
    fn words(&self, voice: Voice) -> String {
        let named = match self.within {
            Some(Constraint::Cell(_)) => and(self.gone.digits()).to_string(),
            Some(Constraint::House(..)) => and(self.gone.cells()).to_string(),
            None => grouped(&self.gone, "in").to_string().replace(';', ","),
        };
        let placed = self.about.first().filter(|&one| self.about.len() == 1 && !self.gone.contains(one));
        let verb = match (placed, self.within) {
            (Some(placed), Some(Constraint::Cell(cell))) if placed.cell != cell => "takes",
            (Some(placed), Some(Constraint::House(_, digit))) if placed.digit == digit => "sees",
            (Some(_), Some(Constraint::House(..))) => "fills",
            _ => "rules out",
        };
        format!("{verb} {}", voice.paint(Role::Off, named))
    }

    fn check(&self, known: &mut Known) -> Checked {
        known.require_live(self.gone)?;
        require(self.within.is_none_or(|truth| self.gone.is_subset(&truth.candidates())), "one lies elsewhere")?;
        require(known.has_shown(Value::False(self.gone)), "one is still possible")?;
        let mut others = (self.gone - self.about).iter();
        require(
            others.all(|one| known.has_shown(Value::True(self.about & one.rivals()))),
            "that fact does not reach it",
        )
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.supposed.candidates(Role::Off, self.gone);
        for one in (self.gone - self.about).iter() {
            layer(canvas, self.keeps_links).link(LinkKind::Weak, self.about & one.rivals(), one);
        }
    }
}

fn layer<'a>(canvas: &'a mut Canvas, is_kept: bool) -> &'a mut Marks {
    if is_kept { canvas.supposed } else { canvas.frame }
}

/// Says nothing, and draws the strong link from the rest of a truth to its last candidate.
pub fn leaves(truth: Constraint, gone: CandidateSet, single: Candidate, keeps_links: bool) -> Clause {
    Clause::new(Leaves { truth, gone, single, keeps_links })
}

struct Leaves {
    truth: Constraint,
    gone: CandidateSet,
    single: Candidate,
    keeps_links: bool,
}

impl Statement for Leaves {
    fn words(&self, _: Voice) -> String {
        String::new()
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(known.board.options(self.truth) == self.gone | self.single.into(), "that is no strong link")
    }

    fn draw(&self, canvas: &mut Canvas) {
        layer(canvas, self.keeps_links).link(LinkKind::Strong, self.gone, self.single);
    }
}

/// `4 in r3c9 and r8c7`: candidates of the board, of which nothing is said yet.
pub fn tried(candidates: CandidateSet) -> Clause {
    let named = grouped(&candidates, "in").to_string().replace(';', " and");
    fact(paint(Role::Pivot, named).to_string(), move |known| known.require_live(candidates))
}

/// `one of them is true`, just after they have been named.
pub fn one_of_them(candidates: CandidateSet) -> Clause {
    fact("one of them is true".into(), move |known| require(known.has_shown(Value::True(candidates)), "none need be"))
}

/// `r1c1 and r1c2 can only be 3 and 5`; `box 2 can have 7 only in row 1`. Each cover is then used up by the bases.
pub fn confined(locked: &Locked) -> Clause {
    Clause::new(Confined(locked.clone()))
}

struct Confined(Locked);

fn parts(constraints: &[Constraint]) -> (CellSet, HouseSet, DigitSet) {
    constraints.iter().fold(Default::default(), |(cells, homes, digits), constraint| match *constraint {
        Constraint::Cell(cell) => (cells.with(cell), homes, digits),
        Constraint::House(house, digit) => (cells, homes.with(house), digits.with(digit)),
    })
}

impl Statement for Confined {
    fn words(&self, voice: Voice) -> String {
        let ((cells, homes, digits), (cover_cells, cover_homes, cover_digits)) =
            (parts(&self.0.bases), parts(&self.0.covers));
        let words = if homes.is_empty() {
            format!("{} in {} can only be {}", and(cells), houses(cover_homes), and(cover_digits))
        } else if cover_homes.is_empty() {
            format!("{} can have {} only in {}", houses(homes), and(digits), and(cover_cells))
        } else {
            format!("{} can have {digits} only in {}", houses(homes), houses(cover_homes))
        };
        voice.paint(Role::On, words).to_string()
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(self.0.bases.len() == self.0.covers.len(), "the counts differ")?;
        known.count(&self.0.bases, &self.0.covers)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let [bases, covers] = self.0.sides().map(|side| side & *canvas.board.live());
        canvas.frame.cells(Role::Area, (bases | covers).cells()).cells(Role::Pivot, (bases & covers).cells());
        canvas.supposed.candidates(Role::SetA, bases & covers);
    }
}

/// The truth that a net has emptied, once its last frame has been checked. The frame that sums the net up reads it.
#[derive(Clone, Default)]
pub struct Emptied(Rc<Slot<Option<Constraint>>>);

impl Emptied {
    /// Says nothing, and notes that the truth is empty here.
    pub fn note(&self, truth: Constraint) -> Clause {
        Clause::new(Emptying { emptied: self.clone(), truth, is_recalled: false })
    }

    /// `row 4 would have no place for 2`.
    pub fn recall(&self, truth: Constraint) -> Clause {
        Clause::new(Emptying { emptied: self.clone(), truth, is_recalled: true })
    }
}

struct Emptying {
    emptied: Emptied,
    truth: Constraint,
    is_recalled: bool,
}

impl Statement for Emptying {
    fn words(&self, voice: Voice) -> String {
        match self.truth {
            _ if !self.is_recalled => String::new(),
            Constraint::Cell(cell) => format!("{} would have no candidate", voice.paint(Role::Fin, cell)),
            Constraint::House(house, digit) => {
                format!("{} would have no place for {digit}", voice.paint(Role::Fin, house))
            }
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        if !self.is_recalled && known.options(self.truth).is_empty() {
            self.emptied.0.set(Some(self.truth));
        }
        require(self.emptied.0.get() == Some(self.truth), "that is not where it ends")
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.frame.cells(Role::Fin, canvas.board.options(self.truth).cells());
    }
}

/// `the tridagon in r1c1, ...`: a lemma of this board that is not proved again. Its strong sets may then be cited.
pub fn recalled(lemma: &Lemma) -> Clause {
    Clause::new(Recalled(lemma.clone()))
}

struct Recalled(Lemma);

impl Recalled {
    fn cells(&self) -> CellSet {
        match &self.0 {
            Lemma::Impossible(pattern) => pattern.cells(),
            Lemma::Exocet(exocet) => exocet.base_cells() | exocet.target_cells(),
            Lemma::Firework(firework) => firework.cells(),
            Lemma::Deadly(trap) => trap.cells,
        }
    }
}

impl Statement for Recalled {
    fn words(&self, voice: Voice) -> String {
        let cells = match &self.0 {
            Lemma::Exocet(exocet) => {
                format!(
                    "whose targets {} repeat its base {}. Its S cells are {} outside {}",
                    and(exocet.target_cells()),
                    and(exocet.base_cells()),
                    houses(exocet.cross_lines()),
                    houses(band_lines(*exocet))
                )
            }
            Lemma::Impossible(_) | Lemma::Firework(_) | Lemma::Deadly(_) => format!("in {}", listed(self.cells())),
        };
        format!("the {} {}", self.0.name(), voice.paint(Role::SetA, cells))
    }

    fn check(&self, known: &mut Known) -> Checked {
        let board = known.board;
        require(Lemma::all(&Scene::new(&board, &Cancel::default())).contains(&self.0), "the board lacks that pattern")?;
        for clause in self.0.clauses(&board).into_iter().filter(|clause| clause.given.is_empty()) {
            known.learn(Value::True(clause.options));
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pattern.cells(Role::SetA, self.cells());
    }
}
