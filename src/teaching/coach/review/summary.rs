//! A game as a whole: its counts, its time, and what to learn from it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::{Credit, Moment, MomentKind, Tally};
use crate::engine::explain::words::{and, capital, count, number};
use crate::engine::explain::{Frame, Role, paint};
use crate::engine::grid::CellSet;
use crate::engine::technique::{Technique, TechniqueSet};
use crate::teaching::coach::frame;
use crate::teaching::game::{Game, clock_face};

/// The most techniques that one frame has room to list.
const LISTED: usize = 3;

pub fn tallies(moments: &[Moment]) -> Vec<Tally> {
    let mut tallies = BTreeMap::new();
    for (moment, technique) in moments.iter().filter_map(|moment| Some((moment, moment.technique()?))) {
        let empty = Tally { technique, uses: 0, hints: 0, misses: 0, time: Duration::ZERO };
        let tally = tallies.entry(technique).or_insert(empty);
        tally.time += moment.took;
        match moment.kind {
            MomentKind::Justified { credit, .. } => tally.uses += u32::from(credit == Credit::Unaided),
            MomentKind::Hint { .. } | MomentKind::Help(_) => tally.hints += 1,
            MomentKind::Leap | MomentKind::Mistake { .. } => tally.misses += 1,
            MomentKind::Tried => {}
        }
    }
    tallies.into_values().collect()
}

pub fn frames(game: &Game, moments: &[Moment], tallies: &[Tally]) -> Vec<Frame> {
    [Some(overview(game, moments)), found(tallies), slips(moments), time(moments, tallies)]
        .into_iter()
        .flatten()
        .collect()
}

fn overview(game: &Game, moments: &[Moment]) -> Frame {
    let tally = |is: fn(MomentKind) -> bool| moments.iter().filter(|moment| is(moment.kind)).count();
    let helped = tally(|kind| matches!(kind, MomentKind::Hint { .. } | MomentKind::Help(_)));
    let justified = tally(|kind| matches!(kind, MomentKind::Justified { .. } | MomentKind::Tried));
    let state = if game.is_finished() { "Solved in" } else { "Unfinished after" };
    let moves = match moments.len() - helped {
        0 => String::new(),
        all if all == justified => " Every move of yours followed by logic.".to_owned(),
        all => format!(" Moves that followed by logic: {justified} of {all}."),
    };
    let (hints, mistakes) = (count(game.hints_taken(), "hint"), count(game.mistakes_made(), "mistake"));
    let counts = format!("{hints} and {mistakes}");
    frame(format!("{state} {}, with {counts}.{moves}", clock_face(game.elapsed())), |marks| marks)
}

fn found(tallies: &[Tally]) -> Option<Frame> {
    let hardest = tallies.iter().rev().filter(|tally| tally.uses > 0).take(LISTED);
    let named: Vec<_> = hardest.map(|tally| format!("{} ({})", tally.technique, times(tally.uses))).collect();
    (!named.is_empty()).then(|| frame(format!("The hardest that you found unaided: {}.", and(&named)), |marks| marks))
}

fn slips(moments: &[Moment]) -> Option<Frame> {
    let cells = |is: fn(MomentKind) -> bool| -> CellSet {
        moments.iter().filter(|moment| is(moment.kind)).filter_map(|moment| Some(moment.subject?.cell)).collect()
    };
    let (wrong, leaps) =
        (cells(|kind| kind == MomentKind::Mistake { knock_on: false }), cells(|kind| kind == MomentKind::Leap));
    let place = |role, cells: CellSet| match cells.len() {
        0..=LISTED => paint(role, and(cells)).to_string(),
        many => paint(role, count(many, "cell")).to_string(),
    };
    let sentences = [
        (!wrong.is_empty()).then(|| format!("You went wrong in {}.", place(Role::Eliminate, wrong))),
        (!leaps.is_empty()).then(|| format!("No simple step justified what you did in {}.", place(Role::Fin, leaps))),
    ];
    let text = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
    (!text.is_empty()).then(|| frame(text, |marks| marks.cells(Role::Fin, leaps).cells(Role::Eliminate, wrong)))
}

fn time(moments: &[Moment], tallies: &[Tally]) -> Option<Frame> {
    let longest = moments.iter().max_by_key(|moment| moment.took).filter(|moment| moment.took.as_secs() > 0)?;
    let mut slowest: Vec<_> = tallies.iter().filter(|tally| tally.time.as_secs() > 0).collect();
    slowest.sort_by_key(|tally| Reverse(tally.time));
    let shares: Vec<_> =
        slowest.iter().take(2).map(|tally| format!("{} ({})", tally.technique, clock_face(tally.time))).collect();
    let shares = if shares.is_empty() { String::new() } else { format!("Most time went on {}. ", and(&shares)) };
    let cell = longest.subject.map(|subject| subject.cell);
    let before = cell.map_or("a hint".to_owned(), |cell| format!("your move in {}", paint(Role::Pivot, cell)));
    let text = format!("{shares}The longest pause was {}, before {before}.", clock_face(longest.took));
    Some(frame(text, |marks| marks.cells(Role::Pivot, cell.into_iter().collect::<CellSet>())))
}

/// The technique that gave the most trouble; without any, the one after the hardest that was used.
pub fn advice(tallies: &[Tally]) -> (Technique, Frame) {
    // A slip among singles that were otherwise found is no gap in knowledge.
    let troubled = tallies.iter().filter(|tally| tally.hints + tally.misses > tally.uses / 4);
    let (technique, reason) = match troubled.min_by_key(|tally| Reverse(tally.hints + tally.misses)) {
        Some(tally) if tally.hints >= tally.misses => {
            (tally.technique, format!("you needed {} for it", count(tally.hints as usize, "hint")))
        }
        Some(tally) => (tally.technique, format!("you missed it {} when it was the way forward", times(tally.misses))),
        None => {
            let hardest = tallies.iter().filter(|tally| tally.uses > 0).map(|tally| tally.technique).max();
            let used = hardest.map_or(TechniqueSet::default(), TechniqueSet::up_to);
            let next = (TechniqueSet::standard() - used).iter().next().unwrap_or(Technique::NestedForcingNet);
            let reason = if hardest.is_some() { "it is the next step up from what you used" } else { "it comes first" };
            (next, reason.to_owned())
        }
    };
    (technique, frame(format!("Learn next: {technique}. {}.", capital(reason)), |marks| marks))
}

fn times(count: u32) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{} times", number(count as usize)),
    }
}
