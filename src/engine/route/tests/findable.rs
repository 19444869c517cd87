//! The tutor's route is no harder to find than it must be, and fits its player.

use super::*;
use crate::engine::explain::{LinkKind, Role};
use crate::engine::generate::{Request, generate};
use crate::engine::grid::CellSet;
use crate::engine::technique::Family;

fn made(request: Request, seed: u64) -> Board {
    generate(&request, Seed::new(seed), &Cancel::default(), |_| {}).unwrap()
}

fn of_level(level: Level, count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(move |seed| made(Request { level: Some(level), ..Request::default() }, seed))
}

fn for_player(board: &Board, preference: Preference) -> TechniqueSet {
    let route = Route::of_tutor(&Solver::standard(), board, preference).unwrap();
    assert!(followed(*board, route.steps()).is_solved());
    route.moves.iter().map(|taken| taken.step.technique).collect()
}

/// Whether the steps below a tier finish the board, found with none of the route's short cuts.
fn finishes_below(mut board: Board, tier: Tier) -> bool {
    let Some(lower) = tier.below() else { return false };
    let solver = Solver::standard().within(lower.techniques());
    loop {
        board = after_basics(board);
        let mut steps = if lower == Tier::Plain { solver.all(&board) } else { Vec::from_iter(solver.next(&board)) };
        steps.retain(|step| Tier::of(&board, step) <= lower);
        if steps.is_empty() {
            return board.is_solved();
        }
        steps.iter().for_each(|step| step.apply(&mut board));
    }
}

fn longest_forcing(steps: impl Iterator<Item = (Board, Step)>) -> usize {
    let forcing = steps.filter(|(_, step)| step.technique.family() == Family::Forcing);
    forcing.map(|(board, step)| frames(&board, &step)).max().unwrap_or(0)
}

#[test]
fn no_step_is_of_a_higher_tier_than_its_position_needs() {
    let (mut tiers, mut moves, mut easiest) = (Vec::new(), 0, 0);
    for puzzle in of_level(Level::Expert, 6).chain(of_level(Level::Master, 6)).chain(of_level(Level::Extreme, 2)) {
        let route = tutors(&puzzle);
        for (board, step) in route.steps() {
            let tier = *tiers.push_mut(Tier::of(&board, &step));
            assert!(!finishes_below(board, tier), "{} in {board:?}", step.technique);
        }
        assert!(longest_forcing(route.steps().into_iter()) <= longest_forcing(Solver::standard().path(puzzle)));
        assert!(followed(puzzle, route.steps()).is_solved());
        (moves, easiest) = (moves + route.moves.len(), easiest + easiest_first(puzzle).len());
    }
    assert!(tiers.contains(&Tier::Sprawling) && tiers.iter().any(|&tier| tier >= Tier::Forcing));
    assert!(10 * moves < 6 * easiest, "{moves} against {easiest}");
}

#[test]
fn a_plain_step_is_drawn_with_few_links_and_cells() {
    let (solver, mut seen) = (Solver::standard().within(Tier::Plain.techniques()), 0);
    for stuck in of_level(Level::Master, 3).map(after_basics) {
        for step in solver.all(&stuck).into_iter().filter(|step| Tier::of(&stuck, step) == Tier::Plain) {
            let told = Hint::checked(&stuck, step.clone()).unwrap().explain();
            let is_part = |role| ![Role::Area, Role::Eliminate, Role::Place].contains(&role);
            let cells: CellSet = told.summary().visible().iter().filter(|it| is_part(it.2)).map(|it| it.0).collect();
            let strong = told.summary().arrows().iter().filter(|arrow| arrow.kind == LinkKind::Strong).count();
            match (step.technique, step.technique.family()) {
                (Technique::AlsAic, _) | (_, Family::Als) => assert!(cells.len() <= 6, "{step:?}"),
                (Technique::Aic | Technique::GroupedAic | Technique::XyChain, _) => assert!(strong <= 4, "{step:?}"),
                _ => continue,
            }
            seen += 1;
        }
    }
    assert!(seen > 10, "only {seen}");
}

#[test]
fn a_puzzle_made_for_one_technique_teaches_it() {
    for technique in [Technique::BugPlusOne, Technique::SueDeCoq, Technique::AlsXz] {
        let puzzle = made(Request { technique: Some(technique), only: true, ..Request::default() }, 0);
        assert_eq!(tutors(&puzzle).moves[0].step.technique, technique, "{puzzle}");
    }
}

#[test]
fn a_strict_sue_de_coq_keeps_its_name() {
    let (pair, mut both) = (Solver::with(TechniqueSet::of(Technique::AlmostLockedPair)), 0);
    for seed in 0..6 {
        let request = Request { technique: Some(Technique::SueDeCoq), ..Request::default() };
        let (board, _) = crate::engine::generate::moment(&made(request, seed), Technique::SueDeCoq).unwrap();
        both += usize::from(pair.next(&board).is_some());
        for route in [tutors(&board), route(&board, Ceiling::OwnLevel)] {
            let first = route.moves[0].step.technique;
            assert!(![Technique::AlmostLockedPair, Technique::AlmostLockedTriple].contains(&first), "{board:?}");
        }
    }
    assert!(both > 0);
}

#[test]
fn what_the_player_knows_is_used_where_it_is_enough() {
    let mut changed = 0;
    for puzzle in of_level(Level::Expert, 10) {
        let known: TechniqueSet = easiest_first(puzzle).iter().map(|taken| taken.step.technique).collect();
        assert!((for_player(&puzzle, Preference::new(known, None)) - known).is_empty(), "{puzzle}");
        changed += usize::from(!(for_player(&puzzle, Preference::default()) - known).is_empty());
    }
    assert!(changed > 0);
}

#[test]
fn the_technique_being_learnt_is_shown_where_it_finishes_whatever_the_level() {
    let (learner, mut shown) = (Preference::new(basics(), Some(Technique::AlsXz)), 0);
    for stuck in of_level(Level::Expert, 8).map(after_basics) {
        if !finishing_steps(&Solver::with(TechniqueSet::of(Technique::AlsXz)), &stuck).is_empty() {
            assert!(for_player(&stuck, learner).contains(Technique::AlsXz), "{stuck:?}");
            shown += 1;
        }
    }
    assert!(shown > 2, "only {shown}");
}

#[test]
fn only_a_forcing_step_is_said_to_come_from_looking_ahead() {
    let hints = of_level(Level::Extreme, 2).flat_map(|puzzle| tutors(&puzzle).hints().unwrap());
    let said: Vec<_> =
        hints.map(|hint| (hint.step().technique.family() == Family::Forcing, look_ahead(&hint))).collect();
    assert!(said.iter().all(|(is_forcing, text)| *is_forcing == text.is_some()));
    assert!(said.iter().flat_map(|(_, text)| text).any(|text| text.contains("is worth trying: ")));
}
