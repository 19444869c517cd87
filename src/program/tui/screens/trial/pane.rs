//! What a trial has come to, in words.

use ratatui::layout::Rect;

use super::WhatIf;
use crate::engine::explain::words::{and, capital, count, placings, removals};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Candidate, Conclusions, Constraint};
use crate::program::settings::{Action, Slot};
use crate::program::tui::screen::Context;
use crate::program::tui::view::{Canvas, Prose};
use crate::teaching::coach::trial::{Entry, Trial, TrialStanding};
use crate::teaching::game::Contradiction;

/// More conclusions than this are counted, as the pane has no room to name them.
const MOST_NAMED: usize = 5;

pub fn draw(cx: &Context, canvas: &mut Canvas, pane: Rect, WhatIf { trial, standing, lens, .. }: &WhatIf) {
    let mut text = Prose::new(cx, pane);
    text.heading("What if?").gap();
    if !trial.line().is_empty() {
        text.painted(Slot::Text, &line(trial).into()).gap();
    }
    match standing {
        TrialStanding::Open => advise(&mut text, trial),
        TrialStanding::Filled => {
            text.plain("That fills the grid, but a lucky guess is no proof.").gap();
            text.key(Action::NextPart, "tries another option");
        }
        TrialStanding::Refuted(found, offer) => offering(contradiction(&mut text, *found), &offer.conclusions),
        TrialStanding::RefutedWithin(found, latest) => {
            let taking = format!("takes {} back, and rules it out in this line", named(*latest));
            contradiction(&mut text, *found)
                .plain("It rests on several suppositions.")
                .gap()
                .key(Action::Confirm, &taking);
        }
        TrialStanding::Unfounded(found) => {
            contradiction(&mut text, *found).plain("That follows with no supposition: the board holds a mistake.");
        }
        TrialStanding::Exhausted(truth, Some(offer)) => {
            offering(
                text.colored(Slot::Success, &format!("You have tried {}.", options(*truth))).gap(),
                &offer.conclusions,
            );
        }
        TrialStanding::Exhausted(truth, None) => {
            text.plain(&format!("You have tried {}, and so far they agree on nothing.", options(*truth))).gap();
            match trial.line() {
                [] => _ = text.plain("Suppose one again to follow it further."),
                _ => advise(&mut text, trial),
            }
        }
    }
    let tried: Vec<_> =
        trial.tried().map(|(one, fails)| format!("{}{}", named(one), if fails { " (fails)" } else { "" })).collect();
    if !tried.is_empty() {
        text.gap().muted(&format!("Tried: {}", and(&tried)));
    }
    lens.status(text.gap(), &trial.board());
    text.draw(canvas, pane);
}

fn named(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell}={digit}")
}

fn line(trial: &Trial) -> String {
    let supposed: Vec<_> =
        trial.line().iter().filter(|entry| entry.is_supposition()).map(|entry| named(entry.candidate())).collect();
    let forced = match trial.line().iter().filter(|entry| matches!(entry, Entry::Forced(..))).count() {
        0 => String::new(),
        forced => format!(", which forces {}", paint(Role::SetA, count(forced, "digit"))),
    };
    format!("Suppose {}{forced}.", paint(Role::Pivot, and(&supposed)))
}

fn advise(text: &mut Prose, trial: &Trial) {
    let untried = trial.untried();
    if trial.line().is_empty() && !untried.is_empty() {
        text.plain(&format!("Try {} too, to see what every option agrees on.", and(untried.iter().map(named))));
    } else if trial.line().is_empty() {
        text.plain("Enter a digit to suppose it, and see where it leads. Nothing here counts as a mistake.");
    } else {
        text.key(Action::PlayIt, "fills in what it forces")
            .key(Action::NextPart, "keeps this line and tries another option");
    }
}

fn contradiction<'t, 'c>(text: &'t mut Prose<'c>, found: Contradiction) -> &'t mut Prose<'c> {
    text.colored(Slot::Warning, "A contradiction")
        .painted(Slot::Text, &format!("{}.", paint(Role::Fin, capital(found))).into())
        .gap()
}

fn options(truth: Constraint) -> String {
    match truth {
        Constraint::Cell(cell) => format!("every candidate of {cell}"),
        Constraint::House(house, digit) => format!("every place for {digit} in {house}"),
    }
}

fn offering(text: &mut Prose, Conclusions { placements, eliminations }: &Conclusions) {
    let placed = match placements.len() {
        0 => None,
        1..=MOST_NAMED => Some(format!("place {}", placings(placements))),
        many => Some(format!("place {}", paint(Role::Place, count(many, "digit")))),
    };
    let removed = match eliminations.len() {
        0 => None,
        1..=MOST_NAMED => Some(format!("remove {}", removals(eliminations))),
        many => Some(format!("remove {}", paint(Role::Eliminate, count(many, "candidate")))),
    };
    let both: Vec<_> = placed.into_iter().chain(removed).collect();
    text.painted(Slot::Text, &format!("So {}.", and(&both)).into()).gap();
    text.key(Action::Confirm, "does that").key(Action::Hint, "shows the proof");
}
