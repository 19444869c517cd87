use std::time::Instant;

use super::*;
use crate::engine::grid::{Board, CellSet};
use crate::engine::search::solutions;
use crate::engine::technique::{Level, Step};
use crate::teaching::coach::testing::{assert_fits, positions};
use crate::teaching::game::Label;

fn review(game: &Game) -> Review {
    let review = Review::of(&Solver::standard(), game).unwrap();
    review.moments.iter().map(|moment| &moment.frame).chain(&review.summary).for_each(assert_fits);
    review
}

fn kinds(review: &Review) -> Vec<MomentKind> {
    review.moments.iter().map(|moment| moment.kind).collect()
}

/// A game, its notes filled in, at a point where the easiest step is of this level.
fn game_needing(level: Level) -> (Game, Hint) {
    let (start, _) = positions(0..40).find(|(_, next)| next.level() == level).unwrap();
    let mut game = Game::new(start, Label::default());
    game.fill_notes(CellSet::ALL);
    (game, Hint::next(&Solver::standard(), &start).unwrap().unwrap())
}

fn play(game: &mut Game, step: &Step) {
    step.eliminations.iter().for_each(|gone| _ = game.remove_note(gone.cell.into(), gone.digit));
    step.placements.iter().for_each(|placed| _ = game.enter(placed.cell, placed.digit));
}

fn solution(board: &Board) -> crate::engine::grid::CandidateSet {
    solutions(board, 1)[0].filled() & *board.live()
}

#[test]
fn a_game_played_by_logic_has_every_move_justified() {
    let (mut game, hint) = game_needing(Level::Hard);
    Solver::standard().path(*hint.board()).for_each(|(_, step)| play(&mut game, &step));
    let review = review(&game);
    assert!(kinds(&review).iter().all(|kind| matches!(kind, MomentKind::Justified { .. })), "{:?}", kinds(&review));
    assert_eq!(kinds(&review)[0], MomentKind::Justified { technique: hint.step().technique, credit: Credit::Unaided });
    assert_eq!(
        review.summary[0].text.to_string(),
        "Solved in 0:00, with no hints and no mistakes. Every move of yours followed by logic."
    );
    assert!(review.tallies.iter().all(|tally| tally.technique < review.learn_next));
}

#[test]
fn the_removals_of_one_pattern_count_as_one_use() {
    let several = |(board, _): &(Board, Technique)| Solver::standard().next(board).unwrap().eliminations.len() > 2;
    let (start, technique) = positions(0..10).find(several).unwrap();
    let mut game = Game::new(start, Label::default());
    game.fill_notes(CellSet::ALL);
    play(&mut game, &Solver::standard().next(&start).unwrap());
    let review = review(&game);
    assert_eq!(review.tallies.iter().map(|tally| (tally.technique, tally.uses)).collect::<Vec<_>>(), [(technique, 1)]);
}

#[test]
fn a_pattern_kept_in_mind_is_not_counted_again() {
    let start =
        crate::testing::board("..49......8.....49.1...78.3...2......3.4...28.9...1.6...7.....28...5....95...2..4");
    let mut game = Game::new(start, Label::default());
    let digits = Solver::standard().path(start).filter_map(|(_, step)| step.placements.first()).collect::<Vec<_>>();
    digits.iter().for_each(|placed| _ = game.enter(placed.cell, placed.digit));
    let moves = review(&game).moments.into_iter().filter(|moment| matches!(moment.kind, MomentKind::Justified { .. }));
    let removals: Vec<_> =
        moves.flat_map(|moment| moment.steps).flat_map(|hint| hint.step().eliminations.iter()).collect();
    let distinct: crate::engine::grid::CandidateSet = removals.iter().copied().collect();
    assert!(!removals.is_empty() && distinct.len() == removals.len(), "{removals:?}");
}

#[test]
fn a_hint_counts_once_and_its_move_earns_no_credit() {
    let (mut game, hint) = game_needing(Level::Hard);
    let technique = hint.step().technique;
    [HintDepth::Name, HintDepth::Place, HintDepth::Pattern]
        .into_iter()
        .for_each(|depth| game.saw_hint(Some(technique), depth));
    play(&mut game, hint.step());
    let review = review(&game);
    assert_eq!(kinds(&review)[0], MomentKind::Hint { technique: Some(technique), depth: HintDepth::Pattern });
    assert_eq!(review.tallies.iter().map(|tally| (tally.uses, tally.hints)).collect::<Vec<_>>(), [(0, 1)]);
    assert_eq!(review.learn_next, technique);
}

#[test]
fn an_applied_hint_earns_no_credit_for_its_technique() {
    let (mut game, hint) = game_needing(Level::Hard);
    let technique = Some(hint.step().technique);
    game.saw_hint(technique, HintDepth::Name);
    game.apply_hints(&[hint]);
    assert_eq!(kinds(&review(&game)), [MomentKind::Hint { technique, depth: HintDepth::Proof }]);
}

#[test]
fn a_lucky_guess_is_a_leap_and_names_what_was_missed() {
    let (game, hint) = game_needing(Level::Master);
    let reviews = solution(hint.board()).iter().take(4).map(|guess| {
        let mut game = Game::new(*game.start(), Label::default());
        game.enter(guess.cell, guess.digit);
        review(&game)
    });
    let leaps: Vec<_> = reviews.filter(|review| kinds(review) == [MomentKind::Leap]).collect();
    assert!(leaps.len() >= 2 && leaps.iter().all(|review| review.learn_next == hint.step().technique));
}

#[test]
fn a_mistake_is_kept_though_undone_and_what_follows_from_it_is_excused() {
    let (mut game, hint) = game_needing(Level::Hard);
    let (start, truth) = (*hint.board(), solution(hint.board()));
    let leads_astray = |wrong| {
        let mut after = start;
        after.place(wrong);
        let single = Solver::standard().next(&after)?.placements.first()?;
        (!truth.contains(single)).then_some([wrong, single])
    };
    let moves = (*start.live() - truth).iter().find_map(leads_astray).unwrap();
    moves.iter().for_each(|wrong| _ = game.enter(wrong.cell, wrong.digit));
    assert!(game.undo() && game.undo());
    assert_eq!(
        kinds(&review(&game)),
        [MomentKind::Mistake { knock_on: false }, MomentKind::Mistake { knock_on: true }]
    );
}

#[test]
fn time_goes_to_the_technique_of_the_move_that_ends_it() {
    let (mut game, hint) = game_needing(Level::Medium);
    let start = Instant::now();
    (0..=90).for_each(|second| game.tick(start + Duration::from_secs(second)));
    play(&mut game, hint.step());
    let review = review(&game);
    assert_eq!((review.tallies[0].technique, review.tallies[0].time), (hint.step().technique, Duration::from_secs(90)));
    assert!(review.summary.iter().any(|frame| frame.text.to_string().contains("The longest pause was 1:30")));
}

#[test]
fn the_move_that_mattered_is_named_and_so_are_those_that_did_not() {
    let solver = Solver::standard();
    let is_hard = |step: &Step| step.technique.level() > Level::Medium;
    let wandering =
        positions(0..40).filter(|(_, next)| next.level() == Level::Hard).map(|(start, _)| start).find(|start| {
            let hard: Vec<_> = solver.path(*start).filter(|(_, step)| is_hard(step)).collect();
            let is_idle =
                |[(start, _), (_, last)]: &[(Board, Step); 2]| solver.scene(start).all(last.technique).contains(last);
            <[_; 2]>::try_from(hard)
                .is_ok_and(|both| is_idle(&both) && crate::engine::route::finishes(start, &both[1].1).is_some())
        });
    let mut game = Game::new(wandering.unwrap(), Label::default());
    game.fill_notes(CellSet::ALL);
    solver.path(*game.start()).for_each(|(_, step)| play(&mut game, &step));
    let mut review = review(&game);
    review.weigh(&solver, &game);
    review.summary.iter().for_each(assert_fits);
    let technique = review.moments[review.decisive.unwrap()].technique().unwrap();
    let [mattered, route] = [1, 2].map(|index| review.summary[index].text.to_string());
    assert!(
        technique.level() > Level::Medium
            && mattered.starts_with(&format!("The move that mattered was your {technique}"))
    );
    assert!(mattered.ends_with("Of your two moves beyond basics, one could have been left out."), "{mattered}");
    assert!(route.starts_with("One move beyond basics is enough"), "{route}");
}

#[test]
fn a_step_read_in_the_list_is_not_found_unaided() {
    let (mut game, hint) = game_needing(Level::Hard);
    game.saw_help(Help::StepList);
    play(&mut game, hint.step());
    let review = review(&game);
    assert!(review.tallies.iter().all(|tally| tally.uses == 0));
    assert!(review.summary[0].text.to_string().contains("with one hint"));
}

#[test]
fn a_cancelled_review_is_not_handed_over() {
    let (solver, (game, _)) = (Solver::standard(), game_needing(Level::Easy));
    solver.cancel.cancel();
    assert!(Review::of(&solver, &game).is_none());
}
