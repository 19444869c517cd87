//! "Help me find it": a guided hunt for the next step of the player's own game.

use ratatui::layout::Rect;

use super::desk::Desk;
use super::pane::Head;
use crate::engine::explain::words::capital;
use crate::engine::technique::{Cancel, Solver, Technique};
use crate::engine::tutor::Hint;
use crate::program::settings::Action;
use crate::program::tui::input::{Input, Order};
use crate::program::tui::screen::{Context, Cover, Place, Screen, Table};
use crate::program::tui::screens::wait::wait;
use crate::program::tui::view::Canvas;
use crate::teaching::course::progress::Guidance;
use crate::teaching::course::question::Question;
use crate::teaching::course::round::Card;
use crate::teaching::course::{Fault, hunt};
use crate::teaching::game::{Help, Position};

/// Hunts the step of the hint on show; or else the easiest that the player knows or is learning; or else the easiest.
pub fn in_game(cx: &mut Context, position: &Position, shown: Option<&Hint>) {
    if !position.is_sound() || position.is_solved() {
        return cx.send(Action::Hint);
    }
    let shown = shown.filter(|hint| hunt::covers(hint.step().technique)).cloned();
    let (position, techniques, progress) = (position.clone(), cx.hint_techniques(position), &cx.learner.progress);
    let dealt_for = progress.dealt_for(position.puzzle()).filter(|&it| !progress.has_reached(it));
    let familiar = progress.known().iter().chain(progress.learning()).filter(|&it| hunt::covers(it)).collect();
    let search = move |cancel: &Cancel, _| -> Result<Option<(Technique, Question)>, Fault> {
        let mut hint = shown;
        for solver in [techniques & familiar, techniques].map(|it| Solver::cancellable(it, cancel)) {
            if hint.is_none() {
                hint = Hint::next(&solver, &position.board_as_noted(&solver)?)?;
            }
        }
        let hint = hint.filter(|it| hunt::covers(it.step().technique));
        hint.map(|hint| Ok((hint.step().technique, hunt::of(&hint)?))).transpose()
    };
    wait(cx, "Looking for something to hunt", search, move |cx, found| match found {
        Ok(Some((technique, question))) => {
            let guidance = cx.learner.progress.skill(*technique).guidance.clamp(Guidance::Guided, Guidance::Asked);
            let note = if dealt_for == Some(*technique) { "If I play it, the puzzle will not count." } else { "" };
            let head = Head { title: technique.name().into(), note: note.into(), ..Head::default() };
            cx.send(Order::SawHelp(Help::Hunt));
            cx.open(FindingHunt {
                technique: *technique,
                guidance,
                desk: Desk::new(cx, head, question.clone(), guidance),
            });
        }
        Ok(None) => cx.say(format!("No pattern up to master applies here. {} shows what does.", cx.key(Action::Hint))),
        Err(fault) => cx.warn(capital(fault)),
    });
}

struct FindingHunt {
    technique: Technique,
    guidance: Guidance,
    desk: Desk,
}

impl Screen for FindingHunt {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        let (attempt, technique) = (&self.desk.attempt, self.technique);
        if let Some(hint) = attempt.verdict.as_ref().and_then(|it| it.hint.clone()).filter(|_| self.desk.is_through(cx))
        {
            let play = move |_: &mut Self, cx: &mut Context| {
                cx.close();
                cx.send(Order::Apply(vec![hint]));
            };
            table.on(Action::Confirm, play).also([Action::PlayIt]).footer("play it");
        }
        table.include(self.desk.commands(cx), |this| Some(&mut this.desk));
        table.on(Action::Lesson, move |_, cx| cx.go(Place::Lesson(technique)));
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        self.desk.handle(cx, input)
    }

    fn poll(&mut self, cx: &mut Context) {
        self.desk.poll(cx);
        let card = Card::Hunt(self.technique, self.guidance);
        let event = self.desk.report(cx).and_then(|(outcome, help, time)| card.event(outcome, help, time));
        event.into_iter().for_each(|event| cx.record(event));
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        self.desk.draw(cx, canvas, area);
    }

    fn title(&self) -> String {
        "Help me find it".into()
    }

    fn cover(&self) -> Cover {
        Cover::Board
    }

    fn badge(&self) -> Option<&'static str> {
        self.desk.badge()
    }
}
