//! Counting: truths that each need a true candidate, within links that each have room for one.

use super::{Canvas, Checked, Clause, Known, Statement, Value, Voice, require};
use crate::engine::explain::words::{a, agree, and, houses, number, or};
use crate::engine::explain::{Role, phrase};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Constraint, Digit, DigitSet, HouseSet};

impl Known {
    /// Makes sure that the links cover what is left of the truths, and learns what the count shows. Repeats count.
    ///
    /// A candidate is false if it would use up more spare links than there are. With none to spare, each link has
    /// its true candidate within the truths; with too few, the suppositions in force are impossible.
    pub fn count(&mut self, truths: &[Constraint], links: &[Constraint]) -> Checked {
        truths.iter().try_for_each(|&truth| self.require_live(self.board.options(truth)))?;
        let mut surplus = [0isize; Candidate::COUNT];
        for (constraints, weight) in [(truths, -1), (links, 1)] {
            constraints.iter().flat_map(|&one| self.options(one).iter()).for_each(|one| surplus[one] += weight);
        }
        require(surplus.iter().all(|&surplus| surplus >= 0), "a candidate is not covered")?;
        let Some(spare) = links.len().checked_sub(truths.len()) else { return self.contradict() };
        self.learn(Value::False(self.possible().iter().filter(|&one| surplus[one] > spare as isize).collect()));
        for &link in links.iter().filter(|_| spare == 0) {
            self.learn(Value::True(self.options(link)));
        }
        Ok(())
    }
}

/// The cells among the constraints, and their houses by digit, with digits that have the same houses together.
fn sorted(constraints: &[Constraint]) -> (CellSet, Vec<(DigitSet, HouseSet)>) {
    let (mut cells, mut homes) = (CellSet::EMPTY, [HouseSet::EMPTY; 9]);
    for &constraint in constraints {
        match constraint {
            Constraint::Cell(cell) => cells.insert(cell),
            Constraint::House(house, digit) => homes[digit].insert(house),
        }
    }
    let mut groups = Vec::<(DigitSet, HouseSet)>::new();
    for digit in Digit::all().filter(|&digit| !homes[digit].is_empty()) {
        match groups.iter_mut().find(|(_, houses)| *houses == homes[digit]) {
            Some((digits, _)) => digits.insert(digit),
            None => groups.push((digit.into(), homes[digit])),
        }
    }
    (cells, groups)
}

/// `rows 2 and 5 each need a 7`; `r1c1 and r1c2 each need a digit`.
pub fn needs(truths: &[Constraint]) -> Clause {
    Clause::new(Needs(truths.to_vec()))
}

struct Needs(Vec<Constraint>);

impl Statement for Needs {
    fn words(&self, voice: Voice) -> String {
        let ((cells, groups), need) = (sorted(&self.0), |count| agree(count, "needs", "each need"));
        let of_cells = phrase!("{} {} a digit", voice.paint(Role::Pivot, and(cells)), need(cells.len()));
        let of_houses = groups
            .iter()
            .map(|&(digits, homes)| phrase!("{} {} {}", houses(homes), need(homes.len()), and(digits.iter().map(a))));
        (!cells.is_empty()).then_some(of_cells).into_iter().chain(of_houses).collect::<Vec<_>>().join("; ")
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.0.iter().try_for_each(|&truth| known.require_live(known.board.options(truth)))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let options: CandidateSet = self.0.iter().map(|&truth| canvas.board.options(truth)).collect();
        canvas.frame.cells(Role::Area, self.0.iter().map(|truth| truth.candidates().cells()).collect::<CellSet>());
        canvas.pattern.cells(canvas.role(Role::Pivot), options.cells());
    }
}

/// `all three must come from 7 in columns 1, 4 and 9: room for just three`. It shows what [`Known::count`] does.
pub fn covered(truths: &[Constraint], links: &[Constraint]) -> Clause {
    Clause::new(Covered { truths: truths.to_vec(), links: links.to_vec() })
}

struct Covered {
    truths: Vec<Constraint>,
    links: Vec<Constraint>,
}

impl Statement for Covered {
    fn words(&self, _: Voice) -> String {
        let (cells, groups) = sorted(&self.links);
        let is_one_digit = cells.is_empty() && matches!(groups[..], [(digits, _)] if !digits.has_several());
        let room = match groups[..] {
            // "In row 4 and column 1" would read as their crossing.
            [(_, homes)] if is_one_digit && homes.cells().len() < 9 * homes.len() => {
                phrase!("lie in {}, which have", or(homes))
            }
            [(_, homes)] if is_one_digit => phrase!("lie in {}, which have", houses(homes)),
            _ => {
                let of_houses = groups.iter().map(|&(digits, homes)| phrase!("{} in {}", and(digits), houses(homes)));
                let all: Vec<_> = of_houses.chain((!cells.is_empty()).then(|| and(cells).to_string())).collect();
                phrase!("come from {}. That is", all.join("; "))
            }
        };
        let all = if self.truths.len() == 2 { "both".to_owned() } else { phrase!("all {}", number(self.truths.len())) };
        phrase!("{all} must {room} room for just {}", number(self.links.len()))
    }

    fn check(&self, known: &mut Known) -> Checked {
        known.count(&self.truths, &self.links)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.frame.cells(Role::Area, self.links.iter().map(|link| link.candidates().cells()).collect::<CellSet>());
    }
}
