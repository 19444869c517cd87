//! A hint given a little at a time: its name, its goal, where to look, the pattern, the proof.

use ratatui::layout::Rect;

use super::ahead::{Ahead, Found, Wish};
use super::goal::Goal;
use super::no_step::uniqueness_caveat;
use crate::engine::explain::words::count;
use crate::engine::explain::{Frame, Marks, Role};
use crate::engine::format::post::{self, Post, Stage};
use crate::engine::grid::{Board, CandidateSet, CellSet, DigitSet};
use crate::engine::route;
use crate::engine::technique::{Family, Technique};
use crate::engine::tutor::Hint;
use crate::program::settings::{Action, Slot};
use crate::program::tui::screen::Context;
use crate::program::tui::view::{Grid, Walk};
use crate::teaching::course::hunt;
use crate::teaching::game::{Game, Guidance, HintDepth, Position};

pub struct Staged {
    guidance: Guidance,
    /// The name first and the proof last.
    stages: Vec<(HintDepth, Walk)>,
    index: usize,
    deepest: HintDepth,
    /// A basic step has none: its goal would be its answer.
    goal: Option<Goal>,
    /// It is a key move, and whether an easier step exists is not known yet.
    awaits_easiest: bool,
    /// The digits whose candidates the reader needs to see.
    needs: DigitSet,
    /// The player's board when the hint was given.
    basis: Board,
}

impl Staged {
    pub fn new(cx: &Context, game: &mut Game, guidance: Guidance) -> Self {
        let what = match guidance.place {
            Some(place) if place.index + 1 == place.count && place.count > 1 => "the last key move".into(),
            Some(place) => place.to_string(),
            None => "the easiest way on from here".into(),
        };
        Self::introduced(cx, game, guidance, &what)
    }

    /// A step from a list, opened at its proof.
    pub fn chosen(cx: &Context, game: &mut Game, hint: &Hint) -> Self {
        let guidance = Guidance { hint: hint.clone(), place: None };
        let mut staged = Self::introduced(cx, game, guidance, "the step that you chose");
        staged.turn_to(game, staged.stages.len() - 1);
        staged
    }

    fn introduced(_: &Context, game: &mut Game, guidance: Guidance, what: &str) -> Self {
        let technique = guidance.hint.step().technique;
        game.saw_hint(Some(technique), HintDepth::Name);
        let goal = Goal::of(&guidance.hint).filter(|_| !route::basics().contains(technique));
        let mut stages = stages(&guidance, goal, what);
        stages[0].1.closing.extend(uniqueness_caveat(game.position()).map(|caveat| (Slot::Warning, caveat)));
        let needs = match technique.family() {
            Family::Single => DigitSet::EMPTY,
            Family::Intersection | Family::Fish | Family::SingleDigit if technique != Technique::KrakenFish => {
                guidance.hint.step().eliminations.digits()
            }
            _ => DigitSet::ALL,
        };
        let (awaits_easiest, basis) = (guidance.place.is_some(), game.position().board());
        Self { guidance, stages, index: 0, deepest: HintDepth::Name, goal, awaits_easiest, needs, basis }
    }

    pub fn hint(&self) -> &Hint {
        &self.guidance.hint
    }

    pub fn depth(&self) -> HintDepth {
        self.stages[self.index].0
    }

    pub fn walk(&self) -> &Walk {
        &self.stages[self.index].1
    }

    pub fn walk_mut(&mut self) -> &mut Walk {
        &mut self.stages[self.index].1
    }

    pub fn invites_hunt(&self) -> bool {
        self.index == 0 && self.goal.is_some() && hunt::covers(self.hint().step().technique)
    }

    /// Adds a word on an easier step to the first page, once one is known.
    pub fn poll(&mut self, cx: &mut Context, ahead: &mut Ahead, position: &Position) {
        if self.awaits_easiest
            && position.is_sound()
            && let Found::Step(easiest) = ahead.hint(cx, position, Wish { is_hurried: true, ..Wish::default() })
        {
            self.awaits_easiest = false;
            let easier = self.guidance.mention(easiest.hint.step().technique);
            let words = easier.map(|easier| format!("{easier} {} lists them all.", cx.key(Action::AllSteps)));
            self.stages[0].1.closing.extend(words.map(|words| (Slot::Muted, words)));
        }
    }

    /// False once the player has taken back something that the hint may rest on.
    pub fn holds_in(&self, board: &Board) -> bool {
        let (filled, was_filled) = (board.filled(), self.basis.filled());
        was_filled.is_subset(&filled) && (*board.live() | filled).is_subset(&(*self.basis.live() | was_filled))
    }

    /// Whether the player has carried the hint out by hand.
    pub fn is_done(&self, position: &Position) -> bool {
        let (step, board) = (self.hint().step(), position.board());
        let is_carried_out = step.placements.is_subset(&board.filled()) && !step.eliminations.intersects(board.live());
        let has_met_goal = self.deepest == HintDepth::Goal && self.goal.is_some_and(|goal| goal.is_met_on(&board));
        is_carried_out || has_met_goal || position.shows(step)
    }

    pub fn is_at_end(&self, cx: &Context, pane: Rect) -> bool {
        self.index + 1 == self.stages.len() && self.walk().is_at_end(cx, pane)
    }

    pub fn can_go_back(&self) -> bool {
        self.index > 0 || !self.walk().is_at_start()
    }

    pub fn forward(&mut self, cx: &Context, game: &mut Game, pane: Rect) {
        if !self.walk_mut().forward(cx, pane) {
            self.turn_to(game, (self.index + 1).min(self.stages.len() - 1));
        }
    }

    pub fn back(&mut self) {
        if !self.walk_mut().back() {
            self.index = self.index.saturating_sub(1);
        }
    }

    fn turn_to(&mut self, game: &mut Game, index: usize) {
        self.index = index;
        if self.depth() > self.deepest {
            self.deepest = self.depth();
            game.saw_hint(Some(self.hint().step().technique), self.depth());
        }
    }

    pub fn play(mut self, game: &mut Game) {
        self.turn_to(game, self.stages.len() - 1);
        let technique = self.hint().step().technique;
        if game.apply_hints(std::slice::from_ref(self.hint())) && !crate::engine::route::basics().contains(technique) {
            game.give_reason(Some(technique), &crate::teaching::coach::post::written(self.hint()));
        }
    }

    /// What is on show, and no more, as a reply to a post.
    pub fn post(&self) -> Post {
        match self.depth() {
            HintDepth::Name => post::staged(self.hint(), Stage::Name),
            HintDepth::Goal => post::staged(self.hint(), Stage::Name).confide(self.walk().frame().text.clone()),
            HintDepth::Place => post::staged(self.hint(), Stage::Place),
            HintDepth::Pattern => post::staged(self.hint(), Stage::Pattern),
            HintDepth::Proof => post::hint(self.hint()),
        }
    }

    /// Puts the highlights on the player's grid, with the candidates that the hint needs.
    pub fn decorate(&self, grid: &mut Grid, position: &Position) {
        if self.depth() == HintDepth::Name {
            return;
        }
        (grid.marks, grid.has_quiet_cursor) = (self.walk().frame().marks.clone(), true);
        let needed = CandidateSet::product(self.needs, CellSet::ALL);
        grid.notes = (grid.notes - needed) | (needed & *self.hint().board().live() & *position.board().live());
        (grid.houses, grid.matches, grid.stressed) = (CellSet::EMPTY, CellSet::EMPTY, DigitSet::EMPTY);
    }

    pub fn next_stage(&self) -> &'static str {
        match self.stages.get(self.index + 1).map(|(depth, _)| depth) {
            Some(HintDepth::Goal) => "the goal",
            Some(HintDepth::Place) => "where to look",
            Some(HintDepth::Pattern) => "the pattern",
            Some(HintDepth::Proof) => "the proof",
            Some(HintDepth::Name) | None => "go on",
        }
    }
}

/// `what` says what the step is for, without a word of where it is.
fn stages(guidance: &Guidance, goal: Option<Goal>, what: &str) -> Vec<(HintDepth, Walk)> {
    let (mut told, technique, opening) = (guidance.hint.explain(), guidance.hint.step().technique, guidance.opening());
    let page = |depth, frame, closing: Option<(Slot, String)>| {
        let mut walk = Walk::new(technique.name(), vec![frame], None);
        walk.subtitle = format!("{} · {}", technique.level(), technique.difficulty());
        walk.closing.extend(closing);
        (depth, walk)
    };
    let leads_to = match (opening.finish, opening.gives.len()) {
        (Some(finish), _) => format!(" After it, {finish}."),
        (None, 0) => String::new(),
        (None, digits) => format!(" It leads to {}.", count(digits, "further digit")),
    };
    let name = Frame::new(format!("This is {what}.{leads_to}\nCan you find it?"), Marks::default());
    let about_pattern = match told.pattern.visible().iter().all(|&(.., role)| role == Role::Area) {
        true => "It is in the tinted cells. What follows from it?",
        false => "The pattern is marked on the grid. What follows from it?",
    };
    let pattern = Frame { marks: told.pattern, ..told.nudge.clone() };
    let opens = opening.sentence(guidance.place);
    if let Some((last, opens)) = told.frames.last_mut().zip(opens.as_ref()) {
        last.text = last.text.reworded(|text| format!("{text}\n\n{opens}"));
    }
    let stages = [
        Some(page(HintDepth::Name, name, None)),
        goal.map(|goal| page(HintDepth::Goal, goal.frame(), opens.map(|opens| (Slot::Muted, opens)))),
        Some(page(HintDepth::Place, told.nudge, None)),
        Some(page(HintDepth::Pattern, pattern, Some((Slot::Text, about_pattern.into())))),
        Some((HintDepth::Proof, Walk::new(technique.name(), told.frames, told.notation))),
    ];
    stages.into_iter().flatten().collect()
}
