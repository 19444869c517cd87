//! The review of a game, move by move, down to what to learn next.

use super::reader::{Leg, Tour};
use super::wait::wait;
use super::why::{self, Asked};
use crate::engine::explain::Frame;
use crate::engine::explain::words::capital;
use crate::engine::technique::{Cancel, Solver};
use crate::program::settings::{Action, Slot};
use crate::program::store::{GameId, Saver, StoreError};
use crate::program::tui::input::Order;
use crate::program::tui::screen::{Context, Place, learner};
use crate::program::tui::view::{Grid, ProofWalk};
use crate::teaching::coach::review::{Moment, MomentKind, Review};
use crate::teaching::game::{Game, Help, Position, clock_face};

const LEGEND: &str =
    "Below is the time that your moves took. × is a mistake, ? a leap, h a hint, and ! the move that mattered.";

pub fn of_game(cx: &mut Context, game: &Game) {
    let game = game.clone();
    open(cx, true, move || Ok((game, None)));
}

pub fn of_saved(cx: &mut Context, id: GameId) {
    let (store, is_on_board) = (cx.store.clone(), cx.playing.as_ref() == Some(&id));
    open(cx, is_on_board, move || store.resume(&id).map(|(game, saver)| (game, (!is_on_board).then_some(saver))));
}

/// A game, with its saver unless the board has that.
type Loaded = Result<(Game, Option<Saver>), StoreError>;

/// The review of an unfinished game is help in that game.
fn open(cx: &mut Context, is_on_board: bool, load: impl FnOnce() -> Loaded + Send + 'static) {
    let techniques = cx.settings.techniques;
    let work = move |cancel: &Cancel, _| {
        load().map(|(mut game, saver)| {
            let mut review = learner::review(&game, techniques, cancel)?;
            review.weigh(&Solver::cancellable(techniques, cancel), &game);
            if let Some(mut saver) = saver.filter(|_| !review.moments.is_empty() && !cancel.is_cancelled()) {
                game.saw_help(Help::Review);
                saver.save(&game);
            }
            Some((review, game.position().clone()))
        })
    };
    wait(cx, "Going through the game", work, move |cx, loaded| match loaded {
        Ok(Some((review, end))) if !review.moments.is_empty() => {
            if is_on_board {
                cx.send(Order::SawHelp(Help::Review));
            }
            review.faults.first().into_iter().for_each(|fault| cx.warn(capital(fault)));
            tour(cx, review, end).into_iter().for_each(|tour| cx.open(tour));
        }
        Ok(_) => cx.say("There is no move of yours to review in this game."),
        Err(error) => cx.warn(capital(error)),
    });
}

/// The sign of a moment that went other than by the player's own logic.
fn flag(moment: &Moment) -> Option<(char, Slot)> {
    match moment.kind {
        MomentKind::Justified { .. } | MomentKind::Tried => None,
        MomentKind::Hint { .. } | MomentKind::Help(_) => Some(('h', Slot::Accent)),
        MomentKind::Leap => Some(('?', Slot::Corner)),
        MomentKind::Mistake { .. } => Some(('×', Slot::Warning)),
    }
}

fn leg(heading: &str, frame: &Frame, position: &Position) -> Leg {
    Leg::on(Grid::of_position(position), ProofWalk::new(heading, vec![frame.clone()], None))
}

fn leg_of_moment(review: &Review, index: usize) -> Leg {
    let moment = &review.moments[index];
    let heading = match moment.kind {
        MomentKind::Justified { technique, .. } => technique.name(),
        MomentKind::Tried => "What if",
        MomentKind::Leap => "? A leap",
        MomentKind::Mistake { .. } => "× A mistake",
        MomentKind::Hint { .. } => "A hint",
        MomentKind::Help(_) => "Help",
    };
    let mut leg = leg(heading, &moment.frame, &moment.position);
    let (at, took) = (clock_face(moment.at), clock_face(moment.took));
    leg.walk.subtitle = format!("{}/{} at {at} (+{took})", index + 1, review.moments.len());
    (leg.is_minor, leg.flag, leg.took) = (!moment.is_notable(), flag(moment), moment.took);
    if review.decisive == Some(index) {
        leg.flag = Some(('!', Slot::Success));
        leg.walk.closing.push((Slot::Success, "This is the move that mattered: after it only basics remained.".into()));
    }
    if !moment.steps.is_empty() {
        let steps = moment.steps.clone();
        leg.offer(Action::OpenLemma, "proof", move |cx| Tour::of_steps(&steps).into_iter().for_each(|it| cx.open(it)));
    }
    if let Some(subject) = moment.subject {
        let position = moment.position.clone();
        leg.offer(Action::Why, "why", move |cx| why::ask(cx, &position, subject, Asked::InReview));
    }
    if let Some(technique) = moment.technique() {
        leg.offer(Action::Lesson, "lesson", move |cx| cx.go(Place::Lesson(technique)));
    }
    leg
}

/// The first frame of the summary, every moment, and the rest of the summary.
fn tour(cx: &Context, review: &Review, end: &Position) -> Option<Tour> {
    let (first, later) = review.summary.split_first()?;
    let mut opening = leg("Your game", first, end);
    opening.walk.closing.push((Slot::Muted, LEGEND.into()));
    let heading = |index| if index + 1 == later.len() { "What next" } else { "Looking back" };
    let mut closing: Vec<_> = later.iter().enumerate().map(|(index, frame)| leg(heading(index), frame, end)).collect();
    let (progress, technique) = (&cx.learner.progress, review.learn_next);
    if let [.., last] = &mut closing[..] {
        let next = progress.toward(technique).describe(progress);
        last.walk.closing.push((Slot::Accent, format!("{} {next}", cx.key(Action::Confirm))));
    }
    if let [.., looking_back, _] = &mut closing[..] {
        let mut tallies = review.tallies.clone();
        tallies.sort_by_key(|tally| std::cmp::Reverse(tally.time));
        let lines: Vec<_> = tallies.iter().map(|it| format!("{} {}", clock_face(it.time), it.technique)).collect();
        looking_back.walk.closing.push((Slot::Muted, lines.join("\n")));
    }
    let legs = (0..review.moments.len()).map(|index| leg_of_moment(review, index)).chain(closing);
    Some(Tour::new("Review", opening, legs).ending("go there", move |cx| cx.go(Place::Toward(technique))))
}
