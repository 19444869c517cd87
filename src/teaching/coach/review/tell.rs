//! The words for each moment of a review.

use super::Credit;
use crate::engine::explain::words::joined;
use crate::engine::explain::{Frame, Role, paint};
use crate::engine::grid::Candidate;
use crate::engine::technique::Technique;
use crate::engine::tutor::Hint;
use crate::teaching::coach::frame;
use crate::teaching::coach::why::WhyQuestion;
use crate::teaching::game::{Help, HintDepth, Position};

pub fn justified(played: WhyQuestion, proof: &[Hint], credit: Credit) -> Frame {
    let mut techniques: Vec<_> = proof.iter().map(|hint| hint.step().technique).collect();
    techniques.dedup();
    let reason = joined(techniques.iter(), "and then");
    let ending = match credit {
        Credit::Unaided => format!("The easiest reason: {reason}."),
        Credit::AfterHint => format!("That followed the help: {reason}."),
        Credit::SamePattern => format!("That is more from the same pattern: {reason}."),
    };
    about(played, if played.is { Role::Place } else { Role::Eliminate }, &ending)
}

pub fn tried(played: WhyQuestion) -> Frame {
    about(played, if played.is { Role::Place } else { Role::Eliminate }, "You proved that by supposing.")
}

pub fn leap(played: WhyQuestion, easiest: Option<&Hint>) -> Frame {
    let ending = format!("No simple step shows that yet: it was a guess, or a long look ahead.{}", on_offer(easiest));
    about(played, Role::Fin, &ending)
}

pub fn mistake(played: WhyQuestion, knock_on: bool, position: &Position, easiest: Option<&Hint>) -> Frame {
    let Candidate { cell, digit } = played.candidate;
    let clash = (position.filled()[digit] & cell.peers()).first().filter(|_| played.is);
    let ending = match clash {
        _ if knock_on => "That is wrong, though it followed from an earlier mistake.".to_owned(),
        Some(peer) => format!("That is wrong: {} already holds that digit.", paint(Role::SetA, peer)),
        None if played.is => format!("That is wrong.{}", on_offer(easiest)),
        None => format!("That is wrong: it is the cell's true digit.{}", on_offer(easiest)),
    };
    let mut frame = about(played, Role::Eliminate, &ending);
    if let Some(peer) = clash {
        frame.marks.cells(Role::SetA, peer);
    }
    frame
}

pub fn hint(technique: Option<Technique>, depth: HintDepth) -> Frame {
    let shown = match depth {
        HintDepth::Name => "Its name was enough.",
        HintDepth::Goal => "You were told what to show.",
        HintDepth::Place => "You were shown where to look.",
        HintDepth::Pattern => "You were shown the pattern.",
        HintDepth::Proof => "You were shown the whole step.",
    };
    let text = match technique {
        Some(technique) => format!("You took a hint: {technique}. {shown}"),
        None => "You asked for a hint, and it pointed out a mistake.".to_owned(),
    };
    frame(text, |marks| marks)
}

pub fn help(help: Option<Help>) -> Frame {
    let text = match help {
        None => "You had basic steps played for you.",
        Some(Help::StepList) => "You looked at the list of steps.",
        Some(Help::Path) => "You looked at a path to the solution.",
        Some(Help::PlayOn) => "You let the tutor play on.",
        Some(Help::Hunt) => "You searched with the tutor's guidance.",
        Some(Help::ChainTip) => "You asked for help with a chain.",
        Some(Help::WhatIf) => "You had singles filled in under a supposition.",
        Some(Help::Contradiction) => "You asked why, and were shown a contradiction.",
        Some(Help::Check) => "You had the puzzle checked for mistakes.",
        Some(Help::Cracks) => "You looked at which removals would crack the puzzle.",
        Some(Help::Review) => "You looked at the review before the game was over.",
    };
    frame(text, |marks| marks)
}

fn about(WhyQuestion { candidate, is }: WhyQuestion, role: Role, ending: &str) -> Frame {
    let Candidate { cell, digit } = candidate;
    let (verb, preposition) = if is { ("put", "in") } else { ("struck", "from") };
    let text = format!("You {verb} {}. {ending}", paint(role, format_args!("{digit} {preposition} {cell}")));
    frame(text, |marks| marks.cells(Role::Pivot, cell).candidates(role, candidate))
}

fn on_offer(easiest: Option<&Hint>) -> String {
    easiest.map(|hint| format!(" The easiest step here: {}.", hint.step().technique)).unwrap_or_default()
}
