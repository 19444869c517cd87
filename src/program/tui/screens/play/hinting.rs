//! What the tutor is showing beside the board: a state, what changes it, and the commands of each.

use std::time::Duration;

use ratatui::layout::Rect;

use super::ahead::{self, Ahead, FoundHint, Wish};
use super::no_step::{tell_mistake, tell_stuck};
use super::staged::Staged;
use super::{COSTS_THE_GOAL, Play};
use crate::engine::explain::Role;
use crate::engine::explain::words::{capital, count};
use crate::engine::format::post::{self, ReplyStage};
use crate::engine::grid::{CandidateSet, CellSet};
use crate::engine::search::{self, Solutions};
use crate::engine::technique::TechniqueSet;
use crate::engine::tutor::Hint;
use crate::program::settings::Action;
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::screens::reader::proof_commands;
use crate::program::tui::screens::share::Copied;
use crate::program::tui::screens::steps::{Path, PathKind};
use crate::program::tui::view::{Canvas, Grid, Prose, SPINNER_STEP};
use crate::teaching::game::{Game, Help, HintDepth, Position};

/// A key move that is not ready this long after it was asked for gives way to an offer of the easiest step.
const LONGEST_WAIT: Duration = Duration::from_millis(150);
/// The next frame may be a whole turn of the working sign away.
const PATIENCE: Duration = LONGEST_WAIT.saturating_sub(SPINNER_STEP);

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// The player cancelled a search, so none starts unasked until the game has more events than this.
    Resting(usize),
    Searching(Request),
    Step(Box<Staged>),
    Mistake {
        wrong: CandidateSet,
        is_located: bool,
    },
    /// The techniques tried find nothing in the position as it stood after so many events.
    Stuck {
        wish: Wish,
        events: usize,
        tried: TechniqueSet,
        /// Where two solutions differ.
        undecided: CellSet,
    },
}

/// A hint that has been asked for and has not come.
#[derive(Default)]
struct Request {
    wish: Wish,
    /// As `Look::uptime`.
    asked_at: Duration,
    /// The key move is slow, and the easiest step is on offer.
    is_overdue: bool,
    /// The keys pressed meanwhile, which act once the hint is there.
    early: Vec<Action>,
}

#[derive(Default)]
pub struct Hinting {
    state: State,
    ahead: Ahead,
}

impl Hinting {
    fn staged(&self) -> Option<&Staged> {
        if let State::Step(staged) = &self.state { Some(staged) } else { None }
    }

    fn staged_mut(&mut self) -> Option<&mut Staged> {
        if let State::Step(staged) = &mut self.state { Some(staged) } else { None }
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.staged()?.lone_step()
    }

    pub fn shows_goal(&self) -> bool {
        self.staged().is_some_and(|staged| staged.depth() == HintDepth::Goal)
    }

    pub fn invites_hunt(&self) -> bool {
        self.staged().is_some_and(Staged::invites_hunt)
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.state, State::Idle | State::Resting(_))
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.state, State::Searching(_))
    }

    /// The path that the hints take from here.
    pub fn path(&self, cx: &mut Context, position: &Position) -> Path {
        let kind = if Wish::default().follows_route(cx, position) { PathKind::Tutors } else { PathKind::Easiest };
        Path::new(cx, position, ahead::outlook(cx, position).pupil.preference, self.ahead.route(), kind)
    }

    pub fn close(&mut self) {
        self.state = State::Idle;
    }

    /// A mistake comes before any technique.
    pub fn ask(&mut self, cx: &Context, game: &mut Game) {
        self.state = if game.position().is_sound() { searching(cx, Wish::default()) } else { mistake(game) };
    }

    /// Shows a step that the player chose from a list.
    pub fn show(&mut self, cx: &Context, game: &mut Game, hint: &Hint) {
        self.state = State::Step(Box::new(Staged::chosen(cx, game, hint)));
    }

    pub fn poll(&mut self, cx: &mut Context, game: &mut Game) {
        if game.is_finished() {
            self.ahead.cancel();
            return self.close();
        }
        if let Some(next) = self.after_move(cx, game) {
            self.state = next;
        }
        if let Some(next) = self.after_search(cx, game) {
            self.state = next;
        }
        if let State::Step(staged) = &mut self.state {
            staged.poll(cx, &mut self.ahead, game.position());
        }
    }

    /// The state that follows if the position or the settings have left this one behind.
    fn after_move(&self, cx: &Context, game: &mut Game) -> Option<State> {
        let (position, now) = (game.position(), game.events().len());
        match (&self.state, position.is_sound()) {
            (&State::Resting(events) | &State::Stuck { events, .. }, _) if events != now => Some(State::Idle),
            (&State::Stuck { wish, tried, .. }, _) if tried != wish.techniques(cx, game.position()) => {
                Some(searching(cx, wish))
            }
            (State::Searching(_), false) => Some(mistake(game)),
            (State::Step(staged), true) if !staged.holds_in(&position.board()) || staged.is_outgrown(position) => {
                Some(State::Idle)
            }
            (State::Mistake { .. }, true) => Some(State::Idle),
            (&State::Mistake { is_located, .. }, false) => {
                Some(State::Mistake { wrong: position.to_take_back(), is_located })
            }
            _ => None,
        }
    }

    /// Keeps the search for the next hint going. Returns the state that follows if it was asked for and has come.
    fn after_search(&mut self, cx: &mut Context, game: &mut Game) -> Option<State> {
        let position = game.position();
        let request = match &mut self.state {
            State::Searching(request) => request,
            // With several solutions there may be no step at all, and finding that out is too much to do unasked.
            State::Idle | State::Step(_) if position.is_sound() && position.solutions() == Solutions::One => {
                self.ahead.hint(cx, position, Wish::default());
                return None;
            }
            _ => return None,
        };
        let wish = request.wish;
        Some(match self.ahead.hint(cx, position, wish) {
            FoundHint::Pending => {
                let is_routing = wish.follows_route(cx, position) && self.ahead.routed().is_some();
                request.is_overdue = is_routing && cx.uptime >= request.asked_at + PATIENCE;
                if is_routing {
                    self.ahead.hint(cx, position, Wish { is_hurried: true, ..wish });
                }
                return None;
            }
            FoundHint::Step(counsel) => {
                self.ahead.look_past(cx, position, &counsel, wish);
                request.early.drain(..).for_each(|action| cx.send(action));
                State::Step(Box::new(Staged::new(cx, game, *counsel)))
            }
            FoundHint::Nothing => {
                let undecided = search::ambiguous_cells(&position.board());
                State::Stuck {
                    wish,
                    events: game.events().len(),
                    tried: wish.techniques(cx, game.position()),
                    undecided,
                }
            }
            FoundHint::Fault(fault) => {
                cx.warn(capital(fault));
                State::Resting(game.events().len())
            }
        })
    }

    pub fn decorate(&self, grid: &mut Grid, position: &Position) {
        match &self.state {
            State::Step(staged) => staged.decorate(grid, position),
            State::Mistake { is_located: true, wrong } => {
                let cells = wrong.cells();
                grid.marks.cells(Role::Eliminate, cells - position.open()).cells(Role::Fin, cells & position.open());
            }
            State::Stuck { undecided, .. } => _ = grid.marks.cells(Role::SetA, *undecided),
            _ => {}
        }
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, pane: Rect, game: &Game) {
        let mut text = Prose::new(cx, pane);
        match &self.state {
            State::Idle | State::Resting(_) => {}
            State::Searching(Request { is_overdue: true, .. }) => {
                text.working("The key move is not ready yet").meter(self.ahead.routed().unwrap_or(0).into(), 100).gap();
                text.key(Action::Confirm, "gives the easiest step instead");
            }
            State::Searching(_) => _ = text.working("Looking for a step"),
            State::Step(staged) => staged.walk().draw(cx, canvas, pane),
            State::Mistake { is_located, wrong } => tell_mistake(&mut text, game, wrong, *is_located),
            State::Stuck { undecided, tried, .. } => {
                tell_stuck(&mut text, game.position(), *undecided, TechniqueSet::ALL - *tried)
            }
        }
        text.draw(canvas, pane);
    }
}

fn searching(cx: &Context, wish: Wish) -> State {
    State::Searching(Request { wish, asked_at: cx.uptime, ..Request::default() })
}

fn mistake(game: &mut Game) -> State {
    game.saw_hint(None, HintDepth::Name);
    State::Mistake { wrong: game.position().to_take_back(), is_located: false }
}

impl Play {
    pub(super) fn hint_commands(&self, cx: &Context, table: &mut Table<Self>) {
        match &self.hinting.state {
            State::Idle | State::Resting(_) => {}
            State::Searching(request) => Self::search_commands(request, table),
            State::Step(staged) => self.step_commands(cx, staged, table),
            &State::Mistake { wrong, is_located } => Self::mistake_commands(wrong, is_located, table),
            State::Stuck { tried, .. } => {
                let wish = Wish { tries_all: true, ..Wish::default() };
                table
                    .on(Action::Confirm, move |this, cx| this.hinting.state = searching(cx, wish))
                    .when(*tried != TechniqueSet::ALL)
                    .footer("try the rest");
            }
        }
        table.on(Action::Hint, Self::ask_for_hint).footer_if(self.hinting.is_idle(), "hint");
        table.on(Action::Check, Self::if_sound(Self::tell_all_is_well));
        table.on(Action::Back, |this, _| this.hinting.close()).when(!self.hinting.is_idle()).footer("close");
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        self.hinting.ask(cx, &mut self.game);
    }

    fn tell_all_is_well(&mut self, cx: &mut Context) {
        self.game.saw_help(Help::Check);
        let left = count(self.game.position().open().len(), "cell");
        cx.say(format!("No mistakes so far, with {left} to go."));
    }

    fn search_commands(request: &Request, table: &mut Table<Self>) {
        let wish = Wish { is_hurried: true, ..request.wish };
        table
            .on(Action::Confirm, move |this, cx| this.hinting.state = searching(cx, wish))
            .when(request.is_overdue)
            .footer("easiest step");
        table.each([Action::Hint, Action::Confirm, Action::HintForward, Action::PlayIt], |this, _, action| {
            if let State::Searching(request) = &mut this.hinting.state {
                request.early.push(action);
            }
        });
        let cancel = |this: &mut Self, _: &mut Context| {
            this.hinting.ahead.cancel();
            this.hinting.state = State::Resting(this.game.events().len());
        };
        table.on(Action::Back, cancel).footer("cancel");
    }

    fn step_commands(&self, cx: &Context, staged: &Staged, table: &mut Table<Self>) {
        let position = self.game.position();
        if !position.is_sound() || staged.is_done(position) {
            let words = if position.is_sound() { "done! next hint" } else { "hint" };
            table.on(Action::Hint, Self::ask_for_hint).also([Action::Confirm]).footer(words);
            table.on(Action::PlayIt, Self::ask_for_hint).when(!position.is_sound());
        }
        let pane = self.panes(cx, cx.area).0;
        let is_at_end = staged.is_at_end(cx, pane);
        let forward = |this: &mut Self, cx: &mut Context| {
            let pane = this.panes(cx, cx.area).0;
            this.hinting.staged_mut().into_iter().for_each(|staged| staged.forward(cx, &mut this.game, pane));
        };
        let play = |this: &mut Self, _: &mut Context| {
            if let State::Step(staged) = std::mem::take(&mut this.hinting.state) {
                staged.play(&mut this.game);
            }
        };
        if staged.risks_goal {
            let warn = |this: &mut Self, cx: &mut Context| {
                this.hinting.staged_mut().into_iter().for_each(|staged| staged.risks_goal = false);
                cx.warn(COSTS_THE_GOAL);
            };
            table.on(Action::Confirm, warn).footer("more, at a cost");
            table.each([Action::Hint, Action::HintForward, Action::PlayIt], move |this, cx, _| warn(this, cx));
        }
        let is_live = position.is_sound() && !staged.is_done(position);
        table.on(Action::Confirm, play).when(is_live && is_at_end).footer("play it");
        table.on(Action::Confirm, forward).when(is_live).footer(staged.next_stage(cx, pane));
        let whole = format!("That is the whole proof. {} plays it.", cx.key(Action::Confirm));
        table.on(Action::Hint, forward).unless(is_at_end, &whole).named("More of this hint");
        table.on(Action::HintForward, forward).also([Action::PageDown]).unless(is_at_end, whole);
        table
            .on(Action::HintBack, |this, _| this.hinting.staged_mut().into_iter().for_each(Staged::back))
            .also([Action::PageUp])
            .when(staged.can_go_back())
            .footer("back");
        table.on(Action::PlayIt, play).when(is_live).named("Play this hint").footer_if(!is_at_end, "play it");
        table.include(proof_commands(staged.walk(), Some(staged.hint())), |this| {
            this.hinting.staged_mut().map(Staged::walk_mut)
        });
        table.on(Action::CopyHint, |this, cx| {
            this.hinting.staged().into_iter().for_each(|staged| Copied::reply(cx, this.game.position(), staged.post()));
        });
    }

    fn mistake_commands(wrong: CandidateSet, is_located: bool, table: &mut Table<Self>) {
        let locate = move |this: &mut Self, _: &mut Context| {
            this.game.saw_hint(None, HintDepth::Place);
            this.hinting.state = State::Mistake { wrong, is_located: true };
        };
        let rewind = |this: &mut Self, cx: &mut Context| {
            this.game.rewind();
            cx.say(format!("Back to before the mistake. {} takes that back.", cx.key(Action::Undo)));
        };
        let hide =
            move |this: &mut Self, _: &mut Context| this.hinting.state = State::Mistake { wrong, is_located: false };
        table.on(Action::Confirm, rewind).when(is_located).footer("rewind");
        table.on(Action::Confirm, locate).also([Action::HintForward]).footer("where?");
        table.on(Action::Hint, locate).unless(is_located, "The mistake is marked on the grid.").named("Show where");
        table.on(Action::HintBack, hide).when(is_located).footer("back");
        table.on(Action::PlayIt, rewind).named("Rewind to before the mistake").footer_if(!is_located, "rewind");
        let stage = if is_located { ReplyStage::Place } else { ReplyStage::Name };
        table.on(Action::CopyHint, move |this, cx| {
            let position = this.game.position();
            Copied::reply(cx, position, post::faults(&position.board(), &wrong, stage));
        });
    }
}
