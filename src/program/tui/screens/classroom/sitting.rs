//! A set of exercises, from its first position to its summary.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use ratatui::layout::Rect;

use super::desk::Desk;
use super::pane::{Head, draw_buttons, draw_working};
use crate::engine::explain::words::capital;
use crate::program::settings::{Action, Slot};
use crate::program::tui::input::Input;
use crate::program::tui::screen::{Context, Place, Screen, Table};
use crate::program::tui::task::Task;
use crate::program::tui::view::{Canvas, Prose, layout};
use crate::teaching::course::progress::{DrillOutcome, Help};
use crate::teaching::course::round::{Card, Dealt, Exercise, Round};
use crate::teaching::course::{Fault, hunt};

enum Phase {
    Between,
    Dealing(Task<Result<Dealt, Fault>>),
    Asking(Box<(Dealt, Desk)>),
    Over,
}

pub struct Sitting {
    round: Round,
    phase: Phase,
    /// Which exercise of the set is on show, from 1.
    number: usize,
    rng: ChaCha8Rng,
}

/// A mix names its technique only as help.
fn is_secret(card: Card, desk: &Desk) -> bool {
    matches!(card, Card::Mixed(..)) && desk.attempt.help == Help::None
}

impl Sitting {
    pub fn open(cx: &mut Context, exercise: Exercise) {
        let rng = ChaCha8Rng::seed_from_u64(cx.fresh_seed());
        cx.open(Self { round: Round::new(exercise), phase: Phase::Between, number: 0, rng });
    }

    fn desk(&mut self) -> Option<&mut Desk> {
        if let Phase::Asking(asking) = &mut self.phase { Some(&mut asking.1) } else { None }
    }

    /// Records the answer once it is settled, and keeps the heading up to date.
    fn take_result(&mut self, cx: &mut Context) {
        let Phase::Asking(asking) = &mut self.phase else { return };
        let (card, desk) = (asking.0.card, &mut asking.1);
        if let Some((outcome, help, time)) = desk.report(cx) {
            self.round.note(card, outcome, help, time);
            card.event(outcome, help, time).into_iter().for_each(|event| cx.record(event));
        }
        let named = card.technique().map_or("A small skill", |technique| technique.name());
        desk.head.title = if is_secret(card, desk) { "Which technique?" } else { named }.into();
        desk.head.note = self.round.goal(card, desk.attempt.help);
        // A set that ends on success has no length to count toward.
        let is_open_ended = matches!(self.round.exercise, Exercise::Hunt(_) | Exercise::WarmUp(_) | Exercise::Knack(_));
        desk.head.count = (!is_open_ended).then(|| [self.number, self.round.length()]);
    }

    fn move_on(&mut self, cx: &mut Context) {
        self.desk().into_iter().for_each(|desk| _ = desk.attempt.outcome.get_or_insert(DrillOutcome::GaveUp));
        self.take_result(cx);
        self.phase = Phase::Between;
    }

    fn guide(&mut self, cx: &mut Context) {
        let Phase::Asking(asking) = &mut self.phase else { return };
        match asking.0.quarry.take().map(|hint| hunt::of(&hint)) {
            Some(Ok(hunt)) => asking.1.turn_to_hunt(cx, hunt),
            Some(Err(fault)) => cx.warn(capital(fault)),
            None => {}
        }
    }

    fn draw_summary(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let inside = layout::below(canvas.dialog(area, &self.title(), 56, 13), 1);
        let mut text = Prose::new(cx, inside);
        match self.round.is_won() {
            true => text.colored(Slot::Success, "✓ Done."),
            false => text.colored(Slot::Accent, "That is the end of this set."),
        };
        self.round.summary(&cx.learner.progress).iter().for_each(|paragraph| _ = text.gap().plain(paragraph));
        text.draw(canvas, inside);
        draw_buttons(canvas, inside, &[("Go on", Action::Confirm), ("Again", Action::Restart)]);
    }
}

impl Screen for Sitting {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        let exercise = self.round.exercise;
        match &self.phase {
            Phase::Asking(asking) => {
                let ((dealt, desk), is_over) = (&**asking, asking.1.attempt.is_over());
                table
                    .on(Action::Skip, Self::move_on)
                    .when(!is_over)
                    .named("Skip this one")
                    .footer_if(exercise == Exercise::Placement, "new to me");
                table.on(Action::Confirm, Self::move_on).when(desk.is_through(cx)).footer("go on");
                table.include(desk.commands(cx), Self::desk);
                let is_stuck = desk.attempt.help > Help::None;
                table
                    .on(Action::Hunt, Self::guide)
                    .when(!is_over && dealt.quarry.is_some())
                    .footer_if(is_stuck, "guide me");
                if let Some(technique) = dealt.card.technique().filter(|_| !is_secret(dealt.card, desk)) {
                    table.on(Action::Lesson, move |_, cx| cx.go(Place::Lesson(technique)));
                }
            }
            Phase::Over => {
                table.on(Action::Confirm, |_, cx| cx.close()).footer("go on");
                let again = move |_: &mut Self, cx: &mut Context| {
                    cx.close();
                    Self::open(cx, exercise);
                };
                table.on(Action::Restart, again).named("Another set").footer("again");
            }
            Phase::Between | Phase::Dealing(_) => {}
        }
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        self.desk().is_some_and(|desk| desk.handle(cx, input))
    }

    fn poll(&mut self, cx: &mut Context) {
        match &mut self.phase {
            Phase::Between if cx.learner.is_loaded() => {
                let mut rng = ChaCha8Rng::from_rng(&mut self.rng);
                let next = self.round.next(&cx.learner.progress, &mut rng);
                self.phase = next
                    .map_or(Phase::Over, |(card, pick)| Phase::Dealing(cx.spawn(move |_| card.deal(pick, &mut rng))));
            }
            Phase::Dealing(task) => match task.result().cloned() {
                Some(Ok(dealt)) => {
                    let desk = Desk::new(cx, Head::default(), dealt.question.clone(), dealt.card.guidance());
                    (self.phase, self.number) = (Phase::Asking(Box::new((dealt, desk))), self.number + 1);
                }
                Some(Err(fault)) => {
                    cx.warn(capital(fault));
                    cx.close();
                }
                None => {}
            },
            _ => {}
        }
        self.desk().into_iter().for_each(|desk| desk.poll(cx));
        self.take_result(cx);
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        match &self.phase {
            Phase::Asking(asking) => asking.1.draw(cx, canvas, area),
            Phase::Over => self.draw_summary(cx, canvas, area),
            Phase::Between | Phase::Dealing(_) => draw_working(cx, canvas, area, "Setting up a position"),
        }
    }

    fn title(&self) -> String {
        match self.round.exercise {
            Exercise::Hunt(technique) => format!("Hunt: {technique}"),
            Exercise::Drill(technique) | Exercise::WarmUp(technique) => format!("Drill: {technique}"),
            Exercise::Mixed => "Drill: Mixed".into(),
            Exercise::Quiz(_) => "Valid or not?".into(),
            Exercise::Knack(knack) => format!("Skill: {}", knack.name()),
            Exercise::Placement => "Placement test".into(),
        }
    }

    fn is_working(&self) -> bool {
        match &self.phase {
            Phase::Asking(asking) => asking.1.is_judging(),
            Phase::Between | Phase::Dealing(_) => true,
            Phase::Over => false,
        }
    }

    fn badge(&self) -> Option<&'static str> {
        if let Phase::Asking(asking) = &self.phase { asking.1.badge() } else { None }
    }
}
