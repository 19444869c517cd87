//! A hint given a little at a time: its name, its goal, where to look, the pattern, the proof.

use ratatui::layout::Rect;

use super::ahead::{Ahead, FoundHint, Wish};
use super::goal::Goal;
use super::no_step::uniqueness_caveat;
use crate::engine::explain::words::count;
use crate::engine::explain::{Frame, Marks, Role};
use crate::engine::format::post::{self, Post, ReplyStage};
use crate::engine::grid::{Board, CellSet, DigitSet};
use crate::engine::route::{self, Preference};
use crate::engine::tutor::Hint;
use crate::program::settings::{Action, Slot};
use crate::program::tui::screen::Context;
use crate::program::tui::screens::reader;
use crate::program::tui::view::{Grid, ProofWalk};
use crate::teaching::coach::post::written;
use crate::teaching::course::hunt;
use crate::teaching::game::{Counsel, Game, Guidance, HintDepth, Position, Pupil};

pub struct Staged {
    counsel: Counsel,
    /// In the order of reading. The proof is the last.
    stages: Vec<(HintDepth, ProofWalk)>,
    index: usize,
    deepest: HintDepth,
    /// It is a key move, and whether an easier step exists is not known yet.
    awaits_easiest: bool,
    /// More of it would cost a goal's credit, and the player has not yet been asked.
    pub risks_goal: bool,
    /// The player's board when the hint was given.
    basis: Board,
}

impl Staged {
    pub fn new(cx: &Context, game: &mut Game, counsel: Counsel) -> Self {
        let what = match (&counsel, counsel.place()) {
            (Counsel::Digit(_), _) => "the easiest way to another digit".into(),
            (_, Some(place)) if place.index + 1 == place.count && place.count > 1 => "the last key move".into(),
            (_, Some(place)) => place.to_string(),
            (_, None) => "the easiest way on from here".into(),
        };
        Self::introduced(cx, game, counsel, &what)
    }

    /// A step from a list, opened at its proof.
    pub fn chosen(cx: &Context, game: &mut Game, hint: &Hint) -> Self {
        let counsel = Counsel::Step(Guidance { hint: hint.clone(), place: None });
        let mut staged = Self { risks_goal: false, ..Self::introduced(cx, game, counsel, "the step that you chose") };
        staged.turn_to(game, staged.stages.len() - 1);
        staged
    }

    fn introduced(cx: &Context, game: &mut Game, counsel: Counsel, what: &str) -> Self {
        game.saw_hint(Some(counsel.hardest().step().technique), HintDepth::Name);
        let mut stages = stages(&counsel, what);
        stages[0].1.closing.extend(remarks(cx, game, &counsel));
        let risks_goal = cx.goal_at_stake(game);
        let (awaits_easiest, basis) = (counsel.place().is_some() && !risks_goal, game.position().board());
        Self { counsel, stages, index: 0, deepest: HintDepth::Name, awaits_easiest, risks_goal, basis }
    }

    /// The step that it turns on.
    pub fn hint(&self) -> &Hint {
        self.counsel.hardest()
    }

    /// Its step, if that is all there is to it.
    pub fn lone_step(&self) -> Option<&Hint> {
        if let [hint] = self.counsel.steps() { Some(hint) } else { None }
    }

    pub fn depth(&self) -> HintDepth {
        self.stages[self.index].0
    }

    pub fn walk(&self) -> &ProofWalk {
        &self.stages[self.index].1
    }

    pub fn walk_mut(&mut self) -> &mut ProofWalk {
        &mut self.stages[self.index].1
    }

    pub fn invites_hunt(&self) -> bool {
        let is_huntable = goal(&self.counsel).is_some() && hunt::covers(self.hint().step().technique);
        self.depth() == HintDepth::Name && is_huntable && !self.hint().is_aimed() && !self.risks_goal
    }

    /// Explains new words, and adds a word on an easier step to the first page once one is known.
    pub fn poll(&mut self, cx: &mut Context, ahead: &mut Ahead, position: &Position) {
        reader::explain_words(cx, self.walk_mut());
        if let Counsel::Step(guidance) = &self.counsel
            && self.awaits_easiest
            && position.is_sound()
            && let FoundHint::Step(easiest) = ahead.hint(cx, position, Wish { is_hurried: true, ..Wish::default() })
        {
            self.awaits_easiest = false;
            let easier = guidance.mention(easiest.hardest().step().technique);
            let words = easier.map(|easier| format!("{easier} Press {} for them all.", cx.key(Action::AllSteps)));
            self.stages[0].1.closing.extend(words.map(|words| (Slot::Muted, words)));
        }
    }

    /// False once the player has taken back something that the hint may rest on.
    pub fn holds_in(&self, board: &Board) -> bool {
        let (filled, was_filled) = (board.filled(), self.basis.filled());
        was_filled.is_subset(&filled) && (*board.live() | filled).is_subset(&(*self.basis.live() | was_filled))
    }

    /// It advised notes, and the player has begun them: the next hint can be one step.
    pub fn is_outgrown(&self, position: &Position) -> bool {
        self.counsel.advice_on_notes().is_some() && Pupil::at(position, Preference::default()).keeps_notes
    }

    /// Whether the player has carried the hint out by hand.
    pub fn is_done(&self, position: &Position) -> bool {
        let (board, result) = (position.board(), self.counsel.conclusions());
        let is_placed = result.placements.is_subset(&board.filled());
        let Counsel::Step(Guidance { hint, .. }) = &self.counsel else { return is_placed };
        let has_met_goal =
            self.deepest == HintDepth::Goal && goal(&self.counsel).is_some_and(|goal| goal.is_met_on(&board));
        is_placed && !result.eliminations.intersects(board.live()) || has_met_goal || position.shows(hint.step())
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
        let (steps, technique) = (self.counsel.steps(), self.hint().step().technique);
        let is_played = match self.counsel {
            Counsel::Step(_) => game.apply_hints(steps),
            Counsel::Digit(_) => game.apply_next_digit(steps),
        };
        let beyond_basics = steps.iter().filter(|hint| !route::basics().contains(hint.step().technique));
        let lines: Vec<_> = beyond_basics.map(written).collect();
        if is_played && !lines.is_empty() {
            game.give_reason(Some(technique), &lines.join("\n"));
        }
    }

    /// What is on show, and no more, as a reply to a post.
    pub fn post(&self) -> Post {
        match self.depth() {
            HintDepth::Name => post::staged(self.hint(), ReplyStage::Name),
            HintDepth::Goal => post::staged(self.hint(), ReplyStage::Name).confide(self.walk().frame().text.clone()),
            HintDepth::Place => post::staged(self.hint(), ReplyStage::Place),
            HintDepth::Pattern => post::staged(self.hint(), ReplyStage::Pattern),
            HintDepth::Proof => self.lone_step().map_or_else(|| post::route(self.counsel.steps()), post::hint),
        }
    }

    /// Puts the highlights on the player's grid, with the candidates that the hint needs.
    pub fn decorate(&self, grid: &mut Grid, position: &Position) {
        if self.depth() == HintDepth::Name {
            return;
        }
        (grid.marks, grid.has_quiet_cursor) = (self.walk().frame().marks.clone(), true);
        let needed = self.counsel.notes_beneath(&grid.marks, grid.notes);
        grid.notes = match self.counsel {
            Counsel::Step(_) => needed & (grid.notes | *position.board().live()),
            // The player may have begun notes since.
            Counsel::Digit(_) => needed | grid.notes,
        };
        (grid.houses, grid.matches, grid.stressed) = (CellSet::EMPTY, CellSet::EMPTY, DigitSet::EMPTY);
    }

    /// What Enter leads to.
    pub fn next_stage(&self, cx: &Context, pane: Rect) -> &'static str {
        match self.stages.get(self.index + 1).map(|(depth, _)| depth).filter(|_| self.walk().is_at_end(cx, pane)) {
            Some(HintDepth::Goal) => "its aim",
            Some(HintDepth::Place) => "where to look",
            Some(HintDepth::Pattern) => "the pattern",
            Some(HintDepth::Proof) => "the proof",
            Some(HintDepth::Name) | None => "go on",
        }
    }
}

/// A basic step and a next digit have none: it would be their answer.
fn goal(counsel: &Counsel) -> Option<Goal> {
    let Counsel::Step(Guidance { hint, .. }) = counsel else { return None };
    (!route::basics().contains(hint.step().technique)).then(|| Goal::of(hint))?
}

/// What this player should know of the hint before reading on.
fn remarks(cx: &Context, game: &Game, counsel: &Counsel) -> impl Iterator<Item = (Slot, String)> {
    let (is_new, hardest) = (|technique| cx.learner.progress.is_new(technique), counsel.hardest().step().technique);
    let lesson = match counsel.techniques().iter().filter(|&it| is_new(it)).max() {
        _ if is_new(hardest) => {
            Some(format!("New to you: {hardest}. Press {} for its lesson.", cx.key(Action::Lesson)))
        }
        other => other.map(|other| format!("New to you: {other}.")),
    };
    let fill = cx.key(Action::FillNotes);
    let notes = counsel.advice_on_notes().map(|advice| format!("{advice} Press {fill} to fill them in."));
    let goal = cx.goal_note(game).filter(|_| cx.goal_at_stake(game));
    let remarks = [
        (Slot::Warning, goal),
        (Slot::Text, notes),
        (Slot::Accent, lesson),
        (Slot::Warning, uniqueness_caveat(game.position())),
    ];
    remarks.into_iter().filter_map(|(slot, words)| Some((slot, words?)))
}

/// `what` says what the step is for, without a word of where it is.
fn stages(counsel: &Counsel, what: &str) -> Vec<(HintDepth, ProofWalk)> {
    let (mut told, name, technique) = (counsel.explain(), counsel.name(), counsel.hardest().step().technique);
    let opening = if let Counsel::Step(guidance) = counsel { Some(guidance.opening()) } else { None };
    let opens = opening.as_ref().and_then(|opening| opening.sentence(counsel.place()));
    if let Some((last, opens)) = told.frames.last_mut().zip(opens.as_ref()) {
        last.text = last.text.reworded(|text| format!("{text}\n\n{opens}"));
    }
    let proof = (HintDepth::Proof, ProofWalk::new(&name, told.frames, told.notation));
    let page = |depth, frame, closing: Option<(Slot, String)>| {
        let mut walk = ProofWalk::new(&name, vec![frame], None);
        walk.subtitle = format!("{} · {}", technique.level(), technique.difficulty());
        walk.closing.extend(closing);
        (depth, walk)
    };
    // Nobody can be asked to find what was chosen by looking ahead.
    if let Some(reason) = counsel.look_ahead() {
        let marks = goal(counsel).map(|goal| goal.frame().marks).unwrap_or_default();
        let introduction = format!("This is {what}. You are not expected to find this one.");
        let name = page(HintDepth::Name, Frame::new(introduction, Marks::default()), None);
        return vec![name, page(HintDepth::Goal, Frame::new(reason, marks), None), proof];
    }
    let leads_to = match opening.map(|opening| (opening.finish, opening.gives.len())) {
        Some((Some(finish), _)) => format!(" After it, {finish}."),
        Some((None, digits @ 1..)) => format!(" It leads to {}.", count(digits, "further digit")),
        _ => String::new(),
    };
    let challenge = if counsel.advice_on_notes().is_some() { "" } else { "\nCan you find it?" };
    let introduction = Frame::new(format!("This is {what}.{leads_to}{challenge}"), Marks::default());
    let about_pattern = match told.pattern.visible().iter().all(|&(.., role)| role == Role::Area) {
        true => "It is in the tinted cells. What follows from it?",
        false => "The pattern is marked on the grid. What follows from it?",
    };
    let pattern = Frame { marks: told.pattern, ..told.nudge.clone() };
    let stages = [
        Some(page(HintDepth::Name, introduction, None)),
        goal(counsel).map(|goal| page(HintDepth::Goal, goal.frame(), opens.map(|opens| (Slot::Muted, opens)))),
        Some(page(HintDepth::Place, told.nudge, None)),
        Some(page(HintDepth::Pattern, pattern, Some((Slot::Text, about_pattern.into())))),
        Some(proof),
    ];
    stages.into_iter().flatten().collect()
}
