//! The player's own questions to the tutor, and the screens that they open.

use super::{COSTS_THE_GOAL, Play};
use crate::engine::format::post;
use crate::engine::grid::Candidate;
use crate::program::settings::Action;
use crate::program::tui::input::Order;
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::screens::classroom::hunt;
use crate::program::tui::screens::editor::Editor;
use crate::program::tui::screens::pause::Paused;
use crate::program::tui::screens::reader::{Leg, Tour};
use crate::program::tui::screens::savepoints::{Naming, Savepoints};
use crate::program::tui::screens::share::Copied;
use crate::program::tui::screens::steps::Available;
use crate::program::tui::screens::trial::WhatIf;
use crate::program::tui::screens::why::{self, Asked};
use crate::program::tui::screens::{chain, claim, review};
use crate::teaching::coach::cracks::Cracks;
use crate::teaching::game::Help;

impl Play {
    /// The answers to "why?" on an open cell.
    pub(super) fn candidate_commands(&self, table: &mut Table<Self>) {
        let cell = self.tools.lens.cursor;
        table
            .digits(move |this, cx, digit| this.ask_why(cx, Candidate::new(cell, digit)))
            .footer("the digit to ask about");
        table.on(Action::Back, |this, _| this.wants_candidate = false).footer("cancel");
        table.seal();
    }

    pub(super) fn ask_why(&mut self, cx: &mut Context, candidate: Candidate) {
        self.wants_candidate = false;
        why::ask(cx, self.game.position(), candidate, Asked::InGame);
    }

    /// What can be asked while the puzzle is unsolved.
    pub(super) fn asking_commands(&self, table: &mut Table<Self>) {
        let (position, cell, is_quiet) = (self.game.position(), self.tools.lens.cursor, self.hinting.is_idle());
        let why = move |this: &mut Self, cx: &mut Context| match this.game.position().value(cell) {
            Some(digit) => this.ask_why(cx, Candidate::new(cell, digit)),
            None => {
                this.wants_candidate = true;
                cx.say(format!("Why? Press a digit to ask about it in {cell}, or click on any candidate."));
            }
        };
        table
            .on(Action::Why, why)
            .unless(position.is_given(cell), format!("{cell} is a given."))
            .footer_if(is_quiet, "why?");
        let claim = move |this: &mut Self, cx: &mut Context| {
            claim::begin(cx, this.game.position(), cell, this.tools.lens.selection);
        };
        table.on(Action::Claim, claim).footer_if(self.tools.lens.selection.has_several(), "is it right?");
        table
            .on(Action::Chain, |this, cx| chain::begin(cx, &this.game, &this.tools.lens, None))
            .footer_if(self.hinting.shows_goal() || is_quiet && !self.game.chain().is_empty(), "chain");
        table
            .on(Action::WhatIf, |this, cx| WhatIf::open(cx, this.game.position(), this.tools.lens.clone()))
            .footer_if(self.hinting.shows_goal(), "what if");
        table
            .on(Action::Hunt, |this, cx| hunt::in_game(cx, this.game.position(), this.hinting.hint()))
            .footer_if(self.hinting.invites_hunt(), "help me find it");
        table.on(
            Action::AllSteps,
            Self::if_sound(|this, cx| {
                if this.may_give_away(cx, Action::AllSteps) {
                    let steps = Available::new(cx, this.game.position());
                    cx.open(steps);
                }
            }),
        );
        table.on(
            Action::SolutionPath,
            Self::if_sound(|this, cx| {
                if this.may_give_away(cx, Action::SolutionPath) {
                    let path = this.hinting.path(cx, this.game.position());
                    cx.open(path);
                }
            }),
        );
        table.on(Action::Cracks, Self::if_sound(Self::show_cracks));
        table.on(Action::Hardest, |this, _| this.tools.shows_hardest ^= true);
        table.on(Action::Pause, |this, cx| cx.open(Paused::of(&this.game)));
    }

    fn show_cracks(&mut self, cx: &mut Context) {
        let board = self.game.position().board();
        let cracks = Cracks::of(&board);
        if !cracks.removals().is_empty() {
            cx.send(Order::SawHelp(Help::Cracks));
        }
        let mut leg = Leg::new("Where to aim", &board, vec![cracks.frame()]);
        leg.offer(Action::Chain, "build a chain", |cx| {
            cx.close();
            cx.send(Action::Chain);
        });
        cx.open(Tour::new("What would crack it", leg, []).in_game(None));
    }

    /// Where the action would cost a goal's puzzle its credit, the first asking only brings a warning.
    fn may_give_away(&mut self, cx: &mut Context, action: Action) -> bool {
        let is_unwarned = cx.goal_with_credit(&self.game).is_some() && self.warned_of.replace(action) != Some(action);
        if is_unwarned {
            cx.warn(COSTS_THE_GOAL);
        }
        !is_unwarned
    }

    /// A mistake comes before any step, so the tutor tells of that instead.
    pub(super) fn if_sound(act: fn(&mut Self, &mut Context)) -> impl FnOnce(&mut Self, &mut Context) {
        move |this, cx| {
            if this.game.position().is_sound() { act(this, cx) } else { this.hinting.ask(cx, &mut this.game) }
        }
    }

    /// What can be done with a game whether or not it is finished.
    pub(super) fn game_commands(&self, table: &mut Table<Self>) {
        table.on(Action::Review, |this, cx| {
            if this.may_give_away(cx, Action::Review) {
                review::of_game(cx, &this.game);
            }
        });
        table.on(Action::Restart, |this, cx| super::orders::offer_restart(cx, &this.game));
        table.on(Action::Edit, |this, cx| cx.open(Editor::of_game(&this.game)));
        table.on(Action::Savepoint, |this, cx| cx.open(Naming::of(&this.game)));
        table.on(Action::Savepoints, |this, cx| Savepoints::open(cx, &this.game));
        table.on(Action::CopySolution, |this, cx| super::super::post::copy_solution(cx, &this.game));
        table.on(Action::CopyPosition, |this, cx| Copied::copy(cx, post::position(&this.game.position().board())));
    }
}
