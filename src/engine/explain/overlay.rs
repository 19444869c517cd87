//! Pattern overlay. Rather than list a digit's layouts, the proof shows why none of them can deny the result.

use super::statement::{Checked, Clause, Known, Statement, Voice, require};
use super::statement::{Line, empty, forced, is, is_not, say, sees, target};
use super::{Role, Story};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, House};
use crate::engine::technique::Step;
use crate::engine::technique::overlay::Pattern;

pub fn tell(story: &mut Story, board: &Board, step: &Step, Pattern { lemmas, survey }: &Pattern) {
    let (digit, places) = (survey.digit, board.places(survey.digit));
    story.nudge(format!("In how many ways could all the missing {digit}s be placed?"), places);
    story.keep().digit(Role::Pivot, digit, places);
    story.idea(say!(
        "{} must all fit at once, one to each row, column and box. That {}.",
        Clause::new(Missing { digit, places }),
        target(step)
    ));
    let mut taken = CandidateSet::EMPTY;
    let settled = lemmas.iter().map(|lemma| (lemma.digit, lemma.certain)).chain([(digit, step.placements[digit])]);
    for (digit, cell) in settled.flat_map(|(digit, cells)| cells.iter().map(move |cell| (digit, cell))) {
        if taken.contains(Candidate::new(cell, digit)) {
            continue;
        }
        Layout::new(board, digit, taken).tell_certain(story, cell);
        taken.insert(Candidate::new(cell, digit));
        if digit != survey.digit {
            story.keep().cells(Role::SetA, cell).digit(Role::SetA, digit, cell);
        }
    }
    let mut layout = Layout::new(board, digit, taken);
    for (index, tried) in step.eliminations.iter().enumerate() {
        let refute = |story: &mut Story| {
            story.tell(say!("Suppose {}.", is(tried).supposed()));
            layout.with(tried.cell).tell_failure(story);
        };
        if !layout.free.contains(tried.cell) {
            story.tell(say!("That cell is taken, so {}.", is_not(tried)));
        } else if index == 0 {
            refute(story);
            story.end_supposition();
            story.remove(say!("So the supposition is wrong."), tried.into());
        } else {
            story.prove(say!("Likewise {}.", is_not(tried)), refute);
        }
        layout.free.remove(tried.cell);
    }
    if !(step.placements | story.unremoved(step.eliminations)).is_empty() {
        story.end(Line::default());
    }
}

/// `the missing 8s`.
struct Missing {
    digit: Digit,
    places: CellSet,
}

impl Statement for Missing {
    fn words(&self, voice: Voice) -> String {
        voice.paint(Role::Pivot, format!("the missing {}s", self.digit)).to_string()
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(!self.places.is_empty() && known.board.places(self.digit) == self.places, "those are not their places")
    }
}

/// Some copies of a digit, and the places left for the others.
#[derive(Clone, Copy)]
struct Layout {
    digit: Digit,
    /// The digit's candidates on the board.
    places: CellSet,
    chosen: CellSet,
    free: CellSet,
}

/// Why a layout cannot be completed: each place left in this house fails. There may be none.
struct LayoutFailure {
    house: House,
    cases: Vec<(Cell, LayoutFailure)>,
    /// The places that it needs to have been ruled out.
    rests_on: CellSet,
}

impl Layout {
    fn new(board: &Board, digit: Digit, taken: CandidateSet) -> Self {
        let (places, chosen) = (board.places(digit), taken[digit]);
        Self { digit, places, chosen, free: places - taken.cells() - chosen.any_peers() }
    }

    fn with(self, cell: Cell) -> Self {
        Self { chosen: self.chosen.with(cell), free: self.free.without(cell) - cell.peers(), ..self }
    }

    /// The house with the fewest places left, of those that still need the digit.
    fn tightest(&self) -> Option<House> {
        (self.places.houses() - self.chosen.houses()).iter().min_by_key(|house| (self.free & house.cells()).len())
    }

    fn failure(&self) -> Option<LayoutFailure> {
        let house = self.tightest()?;
        let (mut cases, mut rests_on) = (Vec::new(), (self.places - self.free) & house.cells());
        for cell in self.free & house.cells() {
            let failure = self.with(cell).failure()?;
            // A failure that owes nothing to this choice is one already.
            if !failure.rests_on.intersects(self.free) {
                return Some(failure);
            }
            rests_on |= failure.rests_on - self.free;
            cases.push((cell, failure));
        }
        Some(LayoutFailure { house, cases, rests_on })
    }

    fn tell_certain(&self, story: &mut Story, cell: Cell) {
        let certain = Candidate::new(cell, self.digit);
        match cell.houses().into_iter().find(|house| self.free & house.cells() == cell.into()) {
            Some(house) => story.tell(say!("{}{}.", self.reasons(house), forced(self.needs(house), certain))),
            None => story.prove(say!("{}, or else its other copies do not fit.", is(certain)), |story| {
                story.tell(say!("Suppose {}.", is_not(certain).supposed()));
                Self { free: self.free.without(cell), ..*self }.tell_failure(story);
            }),
        };
    }

    fn needs(&self, house: House) -> Constraint {
        Constraint::House(house, self.digit)
    }

    fn tell_failure(&self, story: &mut Story) {
        if let Some(failure) = self.failure() {
            self.tell(story, &failure);
        }
    }

    fn tell(&self, story: &mut Story, LayoutFailure { house, cases, .. }: &LayoutFailure) {
        let (reasons, truth) = (self.reasons(*house), self.needs(*house));
        if cases.is_empty() {
            story.tell(say!("{}{}.", reasons, empty(truth)));
            return;
        }
        let candidate = |cell| Candidate::new(cell, self.digit);
        let left: CandidateSet = cases.iter().map(|&(cell, _)| candidate(cell)).collect();
        story.tell(say!("{}{}.", reasons, forced(truth, left)));
        if let [(cell, failure)] = &cases[..] {
            return self.with(*cell).tell(story, failure);
        }
        for (cell, failure) in cases {
            story.prove(say!("But {}, as trying it shows.", is_not(candidate(*cell))), |story| {
                story.tell(say!("Suppose that {} as well.", is(candidate(*cell)).supposed()));
                self.with(*cell).tell(story, failure);
            });
        }
        story.tell(say!("So {}.", empty(truth)));
    }

    /// Why the house has lost the places that it has, as clauses that end with "so".
    fn reasons(&self, house: House) -> Line {
        let (mut gone, mut reasons) = ((self.places - self.free) & house.cells(), Vec::new());
        while let Some(copy) = (self.chosen & gone.any_peers()).iter().max_by_key(|copy| (copy.peers() & gone).len()) {
            reasons.push(sees(gone & copy.peers(), copy));
            gone -= copy.peers();
        }
        reasons.extend((!gone.is_empty()).then(|| is_not(CandidateSet::product(self.digit, gone))));
        (!reasons.is_empty()).then(|| say!("{}, so ", Line::list(reasons, ", ", ", and "))).into()
    }
}
