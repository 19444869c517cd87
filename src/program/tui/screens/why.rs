//! "Why?": the proof that one candidate is true, or false.

use super::reader::{Leg, Tour};
use crate::engine::explain::words::capital;
use crate::engine::grid::Candidate;
use crate::engine::technique::{Cancel, Solver};
use crate::program::tui::input::Order;
use crate::program::tui::screen::Context;
use crate::program::tui::screens::wait::wait;
use crate::teaching::coach::why::{WhyAnswer, WhyFinding, why};
use crate::teaching::game::{Help, Position};

/// Where the question is asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    /// The answer counts as a hint, and its steps can be played.
    InGame,
    InReview,
}

pub fn ask(cx: &mut Context, position: &Position, candidate: Candidate, asked: Asked) {
    let (board, is_sound) = (position.board(), position.is_sound());
    let (techniques, Candidate { cell, digit }) = (cx.settings.techniques, candidate);
    let search = move |cancel: &Cancel, _| why(&Solver::cancellable(techniques, cancel), &board, candidate);
    wait(cx, format!("Looking for the shortest proof about {digit} in {cell}"), search, move |cx, found| match found {
        Ok(answer) if asked == Asked::InGame => {
            if !answer.steps.is_empty() {
                let is_mistake = answer.finding == WhyFinding::False && board.value(cell) == Some(digit);
                // A plain contradiction is no technique that its reader should be sent to learn.
                let named = answer.steps.iter().filter(|hint| hint.name() == hint.step().technique.name());
                cx.send(match named.map(|hint| hint.step().technique).max() {
                    _ if is_mistake => Order::SawProof(None),
                    Some(hardest) => Order::SawProof(Some(hardest)),
                    None => Order::SawHelp(Help::Contradiction),
                });
            }
            let is_playable = is_sound && answer.board == board && !answer.steps.is_empty();
            cx.open(tour(answer, candidate).in_game(is_playable.then(|| Order::Apply(answer.steps.clone()))));
        }
        Ok(answer) => cx.open(tour(answer, candidate)),
        Err(fault) => cx.warn(capital(fault)),
    });
}

fn tour(answer: &WhyAnswer, Candidate { cell, digit }: Candidate) -> Tour {
    let heading = match answer.finding {
        WhyFinding::True => format!("Why {cell} is {digit}"),
        WhyFinding::False => format!("Why {cell} is not {digit}"),
        WhyFinding::Undecided | WhyFinding::NoSolution | WhyFinding::NotFound => format!("Is {cell} {digit}?"),
    };
    let closing = answer.closing.iter().map(|frame| Leg::new("And so", &answer.end(), vec![frame.clone()]));
    let opening = Leg::new(&heading, &answer.board, answer.opening.clone());
    Tour::new(format!("Why? {digit} in {cell}"), opening, Leg::of_steps(&answer.steps).chain(closing))
}
