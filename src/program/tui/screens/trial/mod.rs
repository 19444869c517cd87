//! "What if?": the board on which digits are suppositions. The game is not touched until something is proved.

mod pane;

use ratatui::layout::Rect;

use super::lens::Lens;
use super::reader::{Leg, Tour};
use super::takebacks::{Takebacks, Undoable};
use crate::engine::explain::Role;
use crate::engine::grid::{Candidate, CellSet};
use crate::program::settings::Action;
use crate::program::tui::input::{Gesture, Input, Order, Target};
use crate::program::tui::screen::{Context, Cover, Screen, Table};
use crate::program::tui::view::{Canvas, Grid};
use crate::teaching::coach::trial::{Entry, Offer, Trial, TrialStanding};
use crate::teaching::game::{Help, Position};

pub struct WhatIf {
    trial: Trial,
    standing: TrialStanding,
    takebacks: Takebacks<Trial>,
    lens: Lens,
}

impl WhatIf {
    /// `lens` is the board's, so that the cursor, filters and colors stay as they were.
    pub fn open(cx: &mut Context, position: &Position, mut lens: Lens) {
        if position.conflicts().is_empty() {
            let (trial, takebacks) = (Trial::new(&position.board()), Takebacks::default());
            lens.held = None;
            cx.open(Self { trial, standing: TrialStanding::Open, takebacks, lens });
        } else {
            cx.say(format!("Two digits on the board clash. {} finds the mistake.", cx.key(Action::Hint)));
        }
    }

    fn offer(&self) -> Option<&Offer> {
        match &self.standing {
            TrialStanding::Refuted(_, offer) | TrialStanding::Exhausted(_, Some(offer)) => Some(offer),
            _ => None,
        }
    }

    fn is_at_contradiction(&self) -> bool {
        matches!(
            self.standing,
            TrialStanding::Refuted(..) | TrialStanding::RefutedWithin(..) | TrialStanding::Unfounded(_)
        )
    }

    /// One step of undo, if `change` says that it changed anything.
    fn attempt(&mut self, cx: &mut Context, change: impl FnOnce(&mut Trial) -> bool) -> bool {
        let mut trial = self.trial.clone();
        change(&mut trial).then(|| self.change(cx, trial)).is_some()
    }

    fn enter(&mut self, cx: &mut Context, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        if self.attempt(cx, |trial| trial.enter(candidate)) {
            return;
        }
        cx.say(match self.trial.board().value(cell) {
            _ if self.is_at_contradiction() => "This line has ended in a contradiction.".into(),
            Some(value) if self.trial.start().value(cell).is_some() => format!("{cell} is {value} already."),
            Some(value) => format!("{cell} is {value} in this line. {} starts another.", cx.key(Action::NextPart)),
            None => format!("{cell} has no candidate {digit} here."),
        });
    }

    /// Supposes the first candidate of the cursor's cell that has not been tried.
    fn take_cell(&mut self, cx: &mut Context) {
        let (cell, tried) = (self.lens.cursor, self.trial.tried().map(|(one, _)| one).collect::<Vec<_>>());
        let mut options = self.trial.board().marks(cell).iter().map(|digit| Candidate::new(cell, digit));
        match options.find(|option| !tried.contains(option)) {
            Some(option) => self.enter(cx, option),
            None => cx.say(format!("{cell} has no candidate left to try.")),
        }
    }

    fn fill_singles(&mut self, cx: &mut Context) {
        match self.attempt(cx, |trial| trial.fill_singles() > 0) {
            true => cx.send(Order::SawHelp(Help::WhatIf)),
            false => cx.say("There is no single to fill in."),
        }
    }

    fn set_aside(&mut self, cx: &mut Context) {
        let mut trial = self.trial.clone();
        trial.line().iter().take(1).for_each(|first| self.lens.move_to(first.candidate().cell));
        trial.set_aside();
        self.change(cx, trial);
    }

    fn take_back_refuted(&mut self, cx: &mut Context) {
        let mut trial = self.trial.clone();
        trial.take_back_refuted();
        self.change(cx, trial);
    }

    fn play(&mut self, cx: &mut Context) {
        cx.close();
        self.offer().into_iter().for_each(|offer| cx.send(order(offer)));
    }

    fn show_proof(&mut self, cx: &mut Context) {
        if let Some(offer) = self.offer() {
            let proof = Leg::new("Your proof", self.trial.start(), offer.frames.clone());
            cx.open(Tour::new("What if: the proof", proof, []).in_game(Some(order(offer))));
        }
    }

    fn grid(&self, cx: &Context) -> Grid {
        let board = self.trial.board();
        let mut grid = Grid::of(&board, &Default::default());
        self.lens.decorate(cx, &mut grid, &board);
        for entry in self.trial.line() {
            let candidate = entry.candidate();
            match entry {
                Entry::Supposed(_) => grid.marks.cells(Role::Pivot, candidate.cell),
                Entry::Forced(..) => grid.marks.cells(Role::SetA, candidate.cell),
                Entry::Refuted(_) => grid.marks.candidates(Role::Off, candidate),
            };
        }
        if let TrialStanding::Refuted(found, _)
        | TrialStanding::RefutedWithin(found, _)
        | TrialStanding::Unfounded(found) = &self.standing
        {
            let cells: CellSet = found.0.candidates().cells();
            grid.marks
                .cells(Role::Area, cells)
                .cells(Role::Fin, self.trial.start().options(found.0).cells() & board.open());
        } else if let Some(Offer { conclusions, .. }) = self.offer() {
            grid.marks
                .candidates(Role::Eliminate, conclusions.eliminations)
                .candidates(Role::Place, conclusions.placements);
        }
        grid
    }
}

fn order(offer: &Offer) -> Order {
    Order::ApplyWhatIf(offer.conclusions.into(), offer.written.clone())
}

impl Undoable for WhatIf {
    type Work = Trial;

    fn takebacks(&mut self) -> &mut Takebacks<Trial> {
        &mut self.takebacks
    }

    fn exchange(&mut self, cx: &mut Context, trial: Trial) -> Trial {
        self.standing = trial.standing().unwrap_or_else(|fault| {
            cx.warn(format!("A proof was withheld, which is a fault in this program: {fault}"));
            TrialStanding::Open
        });
        std::mem::replace(&mut self.trial, trial)
    }
}

impl Screen for WhatIf {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        let (is_begun, is_proved) = (!self.trial.line().is_empty(), self.offer().is_some());
        let is_refuted_within = matches!(self.standing, TrialStanding::RefutedWithin(..));
        table.on(Action::Confirm, Self::take_back_refuted).when(is_refuted_within).footer("take it back");
        table.on(Action::Confirm, Self::play).unless(!is_proved, "Nothing is proved yet.").footer("play it");
        table
            .on(Action::Hint, Self::show_proof)
            .also([Action::HintForward, Action::Why])
            .unless(!is_proved, "Suppose a digit and follow it to a clash, or try every candidate of a cell.")
            .named("Show the proof")
            .footer("proof");
        table.on(Action::Toggle, Self::take_cell).named("Suppose its next digit").footer_if(!is_begun, "take cell");
        table
            .digits(|this, cx, digit| this.enter(cx, Candidate::new(this.lens.cursor, digit)))
            .named("Suppose a digit")
            .footer_if(!is_begun, "suppose");
        table
            .on(Action::PlayIt, Self::fill_singles)
            .also([Action::FillSingles])
            .unless(!is_begun, "Suppose a digit first.")
            .named("Fill in what it forces")
            .footer_if(!self.is_at_contradiction(), "fill singles");
        table
            .on(Action::NextPart, Self::set_aside)
            .also([Action::WhatIf])
            .unless(!is_begun, "Suppose a digit first.")
            .footer("try another");
        Self::undo_commands(&self.takebacks, table);
        table.on(Action::Clear, |_, cx| cx.send(Action::Undo));
        table.on(Action::Restart, |this, cx| this.change(cx, Trial::new(this.trial.start()))).when(is_begun);
        if let Some(digit) = self.lens.filter.digits.single() {
            table.on(Action::PlaceFiltered, move |this, cx| this.enter(cx, Candidate::new(this.lens.cursor, digit)));
        }
        table.include(self.lens.commands(&self.trial.board()), |this| Some(&mut this.lens));
        let leave = |_: &mut Self, cx: &mut Context| {
            cx.close();
            cx.say("The board is as it was.");
        };
        table.on(Action::Back, leave).footer("close");
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        match *input {
            Input::Mouse(gesture @ (Gesture::Click | Gesture::RightClick), Target::Cell(cell, Some(digit)))
                if (gesture == Gesture::RightClick || cell == self.lens.cursor) && !self.lens.is_asking() =>
            {
                self.lens.move_to(cell);
                self.enter(cx, Candidate::new(cell, digit));
                true
            }
            _ => self.lens.handle(cx, &self.trial.board(), input),
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let board = cx.board(area);
        self.grid(cx).draw(canvas, &board);
        pane::draw(cx, canvas, board.pane, self);
    }

    fn title(&self) -> String {
        "Digits here are only supposed".into()
    }

    fn badge(&self) -> Option<&'static str> {
        Some("What if")
    }

    fn cover(&self) -> Cover {
        Cover::Board
    }
}
