//! The one reader: proofs, answers to "why?", reviews and posts, a frame at a time beside their board.

use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::share::Copied;
use crate::engine::explain::Frame;
use crate::engine::format::post;
use crate::engine::grid::{Board, CandidateSet};
use crate::engine::tutor::Hint;
use crate::program::settings::{Action, Change, Slot, Switch};
use crate::program::tui::input::{Gesture, Input, Order, Target, Trigger};
use crate::program::tui::screen::{Context, Cover, Place, Screen, Table};
use crate::program::tui::view::{Canvas, Grid, ProofWalk, layout};

/// The keys besides Enter that turn a page forward, and those besides `,` that turn it back.
const FORWARD: [Action; 5] = [Action::HintForward, Action::Right, Action::Down, Action::PageDown, Action::Toggle];
const BACKWARD: [Action; 3] = [Action::Left, Action::Up, Action::PageUp];
const TIMELINE_HEIGHT: u16 = 3;

type Act = Rc<dyn Fn(&mut Context)>;

/// The commands of any proof that is being read, here or beside a game. Turning its pages is left to the screen.
pub fn proof_commands(walk: &ProofWalk, hint: Option<&Hint>) -> Table<ProofWalk> {
    let mut table = Table::<ProofWalk>::default();
    let has_lemma = !walk.frame().lemma.is_empty();
    table
        .on(Action::OpenLemma, |walk, _| _ = walk.toggle_lemma())
        .when(has_lemma || walk.is_in_lemma())
        .footer(if has_lemma { "show why" } else { "hide why" });
    table.on(Action::Back, |walk, _| _ = walk.close_lemma()).when(walk.is_in_lemma()).footer("back out");
    if let Some(technique) = hint.map(|hint| hint.step().technique) {
        table.on(Action::Lesson, move |_, cx| cx.go(Place::Lesson(technique))).also([Action::Lessons]).footer("lesson");
    }
    table.on(Action::Shorthand, |_, cx| switch_shorthand(cx)).when(walk.has_shorthand());
    table
}

/// Gives a line of meaning to each word of the frame on show that the player has not met.
pub fn explain_words(cx: &mut Context, walk: &mut ProofWalk) {
    cx.introduce(&walk.frame().text);
    walk.meanings = cx.meanings(&walk.frame().text).iter().map(ToString::to_string).collect();
}

fn switch_shorthand(cx: &mut Context) {
    let on = !cx.settings.is_on(Switch::Shorthand);
    cx.change(Change::Switch(Switch::Shorthand, on));
    cx.say(if on { "Proofs now end with the line that forums write." } else { "Proofs are now in words alone." });
}

/// The frames that share one board.
pub struct Leg {
    grid: Grid,
    pub walk: ProofWalk,
    /// The step that the frames are about.
    pub hint: Option<Hint>,
    pub is_minor: bool,
    /// Its sign on the timeline, which is drawn if any leg has one or took time.
    pub flag: Option<(char, Slot)>,
    pub took: Duration,
    extras: Vec<(Trigger, String, Act)>,
}

impl Leg {
    pub fn new(title: &str, board: &Board, frames: Vec<Frame>) -> Self {
        Self::on(Grid::of(board, &Default::default()), ProofWalk::new(title, frames, None))
    }

    pub fn on(grid: Grid, walk: ProofWalk) -> Self {
        Self { grid, walk, hint: None, is_minor: false, flag: None, took: Duration::ZERO, extras: Vec::new() }
    }

    pub fn of_step(title: &str, hint: &Hint) -> Self {
        let told = hint.explain();
        let walk = ProofWalk::new(title, told.frames, told.notation);
        Self { hint: Some(hint.clone()), ..Self::on(Grid::of(hint.board(), &Default::default()), walk) }
    }

    /// A leg for each step, numbered if there are several.
    pub fn of_steps(hints: &[Hint]) -> impl Iterator<Item = Self> {
        hints.iter().zip(1..).map(|(hint, number)| {
            let place = if hints.len() > 1 { format!("Step {number} of {}: ", hints.len()) } else { String::new() };
            Self::of_step(&format!("{place}{}", hint.name()), hint)
        })
    }

    /// Enter passes over it. The arrows do not.
    pub fn minor(self) -> Self {
        Self { is_minor: true, ..self }
    }

    /// A further command while this leg is on show, with its words for the footer.
    pub fn offer(&mut self, trigger: impl Into<Trigger>, words: impl ToString, act: impl Fn(&mut Context) + 'static) {
        self.extras.push((trigger.into(), words.to_string(), Rc::new(act)));
    }
}

pub struct Tour {
    title: String,
    /// Never empty.
    legs: Vec<Leg>,
    index: usize,
    /// What the reader may play in the game.
    playable: Option<Order>,
    /// What Enter does at the end, if nothing is to be played.
    ending: Option<(String, Act)>,
    cover: Cover,
}

impl Tour {
    pub fn new(title: impl ToString, first: Leg, rest: impl IntoIterator<Item = Leg>) -> Self {
        let (title, legs) = (title.to_string(), [first].into_iter().chain(rest).collect());
        Self { title, legs, index: 0, playable: None, ending: None, cover: Cover::Page }
    }

    pub fn of_step(hint: &Hint) -> Self {
        Self::new(format!("Proof: {}", hint.step().technique), Leg::of_step(hint.name(), hint), [])
    }

    /// `None` if there are no steps.
    pub fn of_steps(hints: &[Hint]) -> Option<Self> {
        let mut legs = Leg::of_steps(hints);
        Some(Self::new(format!("Proof: {}", hints.last()?.step().technique), legs.next()?, legs))
    }

    /// It is about the game on the board, whose clock runs on.
    pub fn in_game(self, playable: Option<Order>) -> Self {
        Self { playable, cover: Cover::Board, ..self }
    }

    /// Enter at the end does this, in place of closing.
    pub fn ending(self, words: impl ToString, act: impl Fn(&mut Context) + 'static) -> Self {
        Self { ending: Some((words.to_string(), Rc::new(act))), ..self }
    }

    /// Without notes, only the marked candidates are drawn.
    pub fn with_notes(mut self, shows_notes: bool) -> Self {
        self.legs.iter_mut().filter(|_| !shows_notes).for_each(|leg| leg.grid.notes = CandidateSet::EMPTY);
        self
    }

    fn leg(&self) -> &Leg {
        &self.legs[self.index]
    }

    /// The room for words, and for the timeline below them.
    fn panes(&self, cx: &Context, area: Rect) -> (Rect, Rect) {
        let has_timeline = self.legs.iter().any(|leg| leg.flag.is_some() || !leg.took.is_zero());
        layout::split_bottom(cx.board(area).pane, if has_timeline { TIMELINE_HEIGHT } else { 0 })
    }

    /// The next page, or at the end of a leg the start of `next`.
    fn forward(&mut self, cx: &Context, next: Option<usize>) {
        let pane = self.panes(cx, cx.area).0;
        if !self.legs[self.index].walk.forward(cx, pane) {
            self.index = next.unwrap_or(self.index);
        }
    }

    fn back(&mut self, before: Option<usize>) {
        if !self.legs[self.index].walk.back() {
            self.index = before.unwrap_or(self.index);
        }
    }

    fn play(&mut self, cx: &mut Context) {
        cx.close_all();
        self.playable.take().into_iter().for_each(|order| cx.send(order));
    }

    /// Three lines: the time that each stretch of legs took, its flags, and where the reader is.
    fn draw_timeline(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (legs, theme) = (&self.legs, &cx.theme);
        let columns = if area.is_empty() { 0 } else { legs.len().min(area.width.into()) };
        let stretch = |column: usize| column * legs.len() / columns..(column + 1) * legs.len() / columns;
        let time = |column| legs[stretch(column)].iter().map(|leg| leg.took).max().unwrap_or_default();
        let longest = (0..columns).map(time).max().unwrap_or_default().max(Duration::from_secs(1));
        let bars: Vec<char> = if theme.ascii { "_.:|" } else { "▁▂▃▄▅▆▇█" }.chars().collect();
        for (x, column) in (area.x..).zip(0..columns) {
            let height = time(column).as_millis() * (bars.len() as u128 - 1) / longest.as_millis();
            let is_here = stretch(column).contains(&self.index);
            canvas.put(x, area.y, bars[height as usize], theme.ink(if is_here { Slot::Accent } else { Slot::Muted }));
            // Where legs share a column, a warning shows before a success, and that before the rest.
            let flags = stretch(column).filter_map(|index| Some((index, legs[index].flag?)));
            let flagged = flags.min_by_key(|&(_, (_, slot))| (slot != Slot::Warning, slot != Slot::Success));
            if let Some((_, (sign, slot))) = flagged {
                canvas.put(x, area.y + 1, sign, theme.strong(slot));
            }
            if is_here {
                canvas.put(x, area.y + 2, '▴', theme.strong(Slot::Accent));
            }
            let index = flagged.map_or(stretch(column).start, |(index, _)| index);
            canvas.target(Rect::new(x, area.y, 1, TIMELINE_HEIGHT), Target::Row(index));
        }
    }
}

impl Screen for Tour {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        let (leg, is_major) = (self.leg(), |&index: &usize| !self.legs[index].is_minor);
        let (mut earlier, mut later) = (0..self.index, self.index + 1..self.legs.len());
        let (before, next) = (earlier.clone().next_back(), later.clone().next());
        let (major_before, major_next) = (earlier.rfind(is_major), later.find(is_major));
        let (has_pages, can_turn_back) = (!leg.walk.is_at_end(cx, self.panes(cx, cx.area).0), !leg.walk.is_at_start());

        let goes_on = has_pages || major_next.is_some();
        table.on(Action::Confirm, move |this, cx| this.forward(cx, major_next)).when(goes_on).footer("go on");
        table.on(Action::Confirm, Self::play).when(self.playable.is_some()).footer("play it");
        if let Some((words, act)) = self.ending.clone() {
            table.on(Action::Confirm, move |_, cx| act(cx)).footer(words);
        }
        table.on(Action::Confirm, |_, cx| cx.close()).footer("done");
        table
            .on(Action::HintBack, move |this, _| this.back(major_before.or(before)))
            .when(can_turn_back || before.is_some())
            .footer("back");
        table.on(Action::PlayIt, Self::play).when(self.playable.is_some()).footer_if(goes_on, "play it");
        for (trigger, words, act) in leg.extras.iter().cloned() {
            table.on(trigger, move |_, cx| act(cx)).footer(words);
        }
        let forward = move |this: &mut Self, cx: &mut Context| this.forward(cx, next);
        let (has_more, skips) = (has_pages || next.is_some(), !has_pages && next != major_next);
        table.on(Action::Hint, forward).when(has_more).named("Read on, skipping nothing").footer_if(skips, "in detail");
        table.each(FORWARD.into_iter().filter(|_| has_more), move |this, cx, _| forward(this, cx));
        table.each(BACKWARD.into_iter().filter(|_| can_turn_back || before.is_some()), move |this, _, _| {
            this.back(before)
        });
        table.include(proof_commands(&leg.walk, leg.hint.as_ref()), |this| Some(&mut this.legs[this.index].walk));
        if let Some(next) = major_next {
            table.on(Action::NextPart, move |this, _| this.index = next).footer_if(has_pages, "next step");
        }
        if let Some(before) = major_before {
            table.on(Action::PreviousPart, move |this, _| this.index = before);
        }
        if let Some(hint) = leg.hint.clone() {
            table.on(Action::CopyHint, move |_, cx| Copied::copy(cx, post::hint(&hint))).footer("copy");
        }
    }

    fn handle(&mut self, _: &mut Context, input: &Input) -> bool {
        let Input::Mouse(Gesture::Click | Gesture::Drag, Target::Row(index)) = *input else { return false };
        self.index = index.min(self.legs.len() - 1);
        true
    }

    fn poll(&mut self, cx: &mut Context) {
        explain_words(cx, &mut self.legs[self.index].walk);
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let ((pane, foot), leg) = (self.panes(cx, area), self.leg());
        Grid { marks: leg.walk.frame().marks.clone(), ..leg.grid.clone() }.draw(canvas, &cx.board(area));
        leg.walk.draw(cx, canvas, pane);
        self.draw_timeline(cx, canvas, foot);
    }

    fn title(&self) -> String {
        self.title.clone()
    }

    fn cover(&self) -> Cover {
        self.cover
    }
}
