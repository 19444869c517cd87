//! The moves. Each is one step of undo, and returns whether it changed anything.

use super::square::{Marks, Square};
use super::{Action, Change, Colors, Game, Label, MoveKind, Position, place_singles};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Conclusions, Digit, DigitSet};
use crate::engine::tutor::Hint;

/// Which cells without notes get them when a step is played. What it removes is remembered either way.
#[derive(Clone, Copy)]
pub(super) enum Noting {
    Nothing,
    /// Those that lose a candidate, so that the result shows.
    Removals,
}

impl Game {
    /// A game whose open cells start with these notes, jotted: the tutor does not take them to be complete.
    ///
    /// A note that a peer's digit forbids stays in view, as its writer left it.
    pub fn jotted(start: Board, label: Label, notes: &CandidateSet) -> Self {
        let mut game = Self::new(start, label);
        game.edit(MoveKind::Import, |position| {
            for cell in notes.cells() & position.open() {
                let (legal, square) = (position.legal(cell), &mut position.squares[cell]);
                *square = Square::default();
                notes.digits_in(cell).iter().for_each(|digit| square.notes.write(digit, legal));
            }
        });
        game
    }

    /// Writes a digit, in place of any earlier entry. A given is left alone.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> bool {
        self.edit(MoveKind::Enter, |position| position.enter(Candidate::new(cell, digit)))
    }

    /// Erases the entries in these cells; if there are none, their notes and corner marks; failing that, their colors.
    pub fn clear(&mut self, cells: CellSet) -> bool {
        let writable = cells - self.position.puzzle().givens();
        let erase_marks = |square: &mut Square| {
            (square.notes, square.corner, square.complete) = (Marks::default(), Marks::default(), false);
            square.candidate_colors = [None; 9];
        };
        self.edit_each(MoveKind::Clear, writable, |square| square.digit = None)
            || self.edit_each(MoveKind::Clear, writable, erase_marks)
            || self.recolor(|colors| colors.clear(cells))
    }

    /// Notes the digit in the open cells among these, or takes it out if they all show it.
    ///
    /// Among several cells, those that see the digit are skipped.
    pub fn toggle_note(&mut self, cells: CellSet, digit: Digit) -> bool {
        let cells = self.markable(cells, digit, Position::notes);
        if cells.iter().all(|cell| self.position.notes(cell).contains(digit)) {
            return self.remove_note(cells, digit);
        }
        self.edit(MoveKind::Note, |position| {
            for cell in cells {
                let legal = position.legal(cell);
                position.squares[cell].reinstate(digit);
                position.squares[cell].notes.write(digit, legal);
            }
        })
    }

    /// Takes the digit out of the notes that show it. In a filled-in cell, that strikes it out.
    ///
    /// Taking a digit out of the whole grid at once is a way of keeping notes, and says nothing about the digit.
    pub fn remove_note(&mut self, cells: CellSet, digit: Digit) -> bool {
        let noted: CellSet = Cell::all().filter(|&cell| self.position.notes(cell).contains(digit)).collect();
        let is_left_out = noted.is_subset(cells) && noted.common_houses().is_empty();
        self.edit(MoveKind::Note, |position| {
            for cell in cells & noted {
                // Taking back a note that the rules forbid says nothing about the cell.
                let is_legal = position.legal(cell).contains(digit);
                let square = &mut position.squares[cell];
                if is_left_out {
                    (square.ruled_out, square.complete) = (square.struck(), false);
                }
                square.notes.erase(digit);
                if !is_legal {
                    square.reinstate(digit);
                }
            }
        })
    }

    /// As `toggle_note`, for corner marks. The tutor never reads them.
    pub fn toggle_corner_mark(&mut self, cells: CellSet, digit: Digit) -> bool {
        let cells = self.markable(cells, digit, Position::corner_marks);
        let all_show_it = cells.iter().all(|cell| self.position.corner_marks(cell).contains(digit));
        self.edit(MoveKind::Corner, |position| {
            for cell in cells {
                let legal = position.legal(cell);
                let corner = &mut position.squares[cell].corner;
                if all_show_it { corner.erase(digit) } else { corner.write(digit, legal) }
            }
        })
    }

    /// Fills in the candidates of the open cells among these, keeping what was struck out.
    pub fn fill_notes(&mut self, cells: CellSet) -> bool {
        let excluded = self.position.puzzle().struck();
        self.edit(MoveKind::FillNotes, |position| {
            for cell in cells & position.open() {
                position.squares[cell].fill_in();
                position.squares[cell].notes.digits -= excluded.digits_in(cell);
            }
        })
    }

    /// Enters naked and hidden singles until there are none, or there is a contradiction.
    pub fn fill_singles(&mut self) -> bool {
        let (singles, open) = (place_singles(&mut self.position.board()), self.position.open());
        let singles = singles.into_iter().filter(|single| open.contains(single.cell));
        self.edit(MoveKind::FillSingles, |position| singles.for_each(|single| position.enter(single)))
    }

    pub fn recolor(&mut self, change: impl FnOnce(&mut Colors)) -> bool {
        let mut colors = self.position.colors();
        change(&mut colors);
        self.edit(MoveKind::Color, |position| {
            for (cell, square) in Cell::all().zip(&mut position.squares) {
                (square.color, square.candidate_colors) = (colors.cells[cell], colors.candidates[cell]);
            }
        })
    }

    /// Applies one hint, or several that follow each other, as one move.
    pub fn apply_hints(&mut self, hints: &[Hint]) -> bool {
        kind_of(hints).is_some_and(|kind| self.apply(kind, hints, Noting::Removals))
    }

    /// The same for the steps that lead to one more digit, which is all that it writes.
    pub fn apply_next_digit(&mut self, hints: &[Hint]) -> bool {
        kind_of(hints).is_some_and(|kind| self.apply(kind, hints, Noting::Nothing))
    }

    /// Applies the step of a pattern that the player found.
    pub fn apply_claim(&mut self, step: &Hint) -> bool {
        self.apply(MoveKind::Claim, std::slice::from_ref(step), Noting::Removals)
    }

    /// Applies the step of the chain in progress, and ends that chain, as one move.
    pub fn apply_chain(&mut self, step: &Hint) -> bool {
        self.apply(MoveKind::Chain, std::slice::from_ref(step), Noting::Removals)
    }

    /// Applies what the player's suppositions have proved.
    pub fn apply_what_if(&mut self, conclusions: Conclusions) -> bool {
        self.conclude(MoveKind::WhatIf, conclusions, CandidateSet::EMPTY, Noting::Removals)
    }

    pub(super) fn apply(&mut self, kind: MoveKind, hints: &[Hint], noting: Noting) -> bool {
        let placements = hints.iter().map(|hint| hint.step().placements).collect();
        let eliminations = hints.iter().map(|hint| hint.step().eliminations).collect();
        // The steps that were passed over on the way to the first hint hold too.
        let passed_over = hints[0].board().struck() & *self.position.board().live();
        self.conclude(kind, Conclusions { placements, eliminations }, passed_over, noting)
    }

    fn conclude(&mut self, kind: MoveKind, result: Conclusions, passed_over: CandidateSet, noting: Noting) -> bool {
        let Conclusions { placements, eliminations } = result;
        let to_note = match noting {
            Noting::Nothing => CellSet::EMPTY,
            Noting::Removals => eliminations.cells(),
        };
        // A player who jots will trim the new notes to their own style, and that must strike nothing out.
        let is_jotting = self.position.outlook().has_jottings();
        self.edit(kind, |position| {
            placements.iter().for_each(|placement| position.enter(placement));
            for cell in to_note & position.open() {
                if position.notes(cell).is_empty() && !position.is_filled_in(cell) {
                    position.squares[cell].fill_in();
                    position.squares[cell].complete = !is_jotting;
                }
            }
            for Candidate { cell, digit } in (eliminations | passed_over).iter() {
                position.squares[cell].rule_out(digit);
            }
        })
    }

    /// Goes back to the puzzle as it was set. The clock runs on.
    pub fn restart(&mut self) -> bool {
        self.move_to(MoveKind::Restart, &self.position.restarted())
    }

    pub fn return_to_savepoint(&mut self, name: &str) -> bool {
        let target = self.savepoint(name).map(|savepoint| savepoint.position.clone());
        target.is_some_and(|target| self.move_to(MoveKind::Return, &target))
    }

    /// Goes back to the last position that held no mistake. Mistakes that came with an import are taken out.
    pub fn rewind(&mut self) -> bool {
        self.move_to(MoveKind::Rewind, &self.last_sound_position().0)
    }

    /// How many moves `rewind` would take back.
    pub fn moves_since_mistake(&self) -> usize {
        self.last_sound_position().1
    }

    fn last_sound_position(&self) -> (Position, usize) {
        let mut position = self.position.clone();
        let moves = self.undoable.iter().rev().filter_map(|reversal| match &reversal.change {
            Change::Cells(changes) | Change::Chain(_, changes) => Some(changes).filter(|changes| !changes.is_empty()),
            Change::Savepoint(..) => None,
        });
        for (moves_back, changes) in moves.clone().enumerate() {
            if position.is_sound() {
                return (position, moves_back);
            }
            position.exchange(&mut changes.clone());
        }
        let corrected = Some(position.corrected()).filter(Position::is_sound);
        (corrected.unwrap_or_else(|| position.restarted()), moves.count())
    }

    /// The cells where toggling the digit has an effect.
    fn markable(&self, cells: CellSet, digit: Digit, shown: fn(&Position, Cell) -> DigitSet) -> CellSet {
        let position = &self.position;
        let open = (cells & position.open()) - position.puzzle().struck()[digit];
        let fits = |&cell: &Cell| (position.legal(cell) | shown(position, cell)).contains(digit);
        if cells.has_several() { open.iter().filter(fits).collect() } else { open }
    }

    fn edit_each(&mut self, kind: MoveKind, cells: CellSet, change: impl Fn(&mut Square)) -> bool {
        self.edit(kind, |position| cells.iter().for_each(|cell| change(&mut position.squares[cell])))
    }

    fn edit(&mut self, kind: MoveKind, change: impl FnOnce(&mut Position)) -> bool {
        let mut target = self.position.clone();
        change(&mut target);
        self.move_to(kind, &target)
    }

    fn move_to(&mut self, kind: MoveKind, target: &Position) -> bool {
        let cells = self.position.changes_to(target);
        !cells.is_empty() && self.act(Action::Move { kind, cells })
    }
}

fn kind_of(hints: &[Hint]) -> Option<MoveKind> {
    let hardest = hints.iter().map(|hint| hint.step().technique).max()?;
    Some(if hints.len() == 1 { MoveKind::Hint(hardest) } else { MoveKind::Jump(hardest) })
}
