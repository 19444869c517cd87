use super::*;
use crate::engine::route::{self, Ceiling, Preference};
use crate::engine::technique::{Solver, TechniqueSet};
use crate::engine::tutor::Hint;

fn hint(game: &Game) -> Hint {
    match advice(game) {
        Advice::Hint(hint) => *hint,
        other => panic!("{other:?} is not a hint"),
    }
}

/// The game once its singles are in, and the hint that it then gets, which removes candidates.
fn at_an_elimination() -> (Game, Hint) {
    let mut game = game();
    game.fill_singles();
    let hint = hint(&game);
    assert_eq!(hint.step().technique, Technique::Pointing);
    (game, hint)
}

#[test]
fn an_applied_hint_shows_its_result_and_is_never_offered_again() {
    let (mut game, first) = at_an_elimination();
    let before = game.position().clone();
    game.apply_hints(std::slice::from_ref(&first));
    assert!(game.position().shows(first.step()));
    game.clear(game.position().open());
    assert!(!game.position().board().live().intersects(&first.step().eliminations));
    assert_ne!(hint(&game).step(), first.step());
    game.undo();
    game.undo();
    assert_eq!(game.position(), &before);
}

#[test]
fn a_step_that_jottings_show_is_passed_over_and_kept_with_the_next() {
    let (mut game, first) = at_an_elimination();
    let gone = first.step().eliminations;
    for cell in gone.cells() {
        assert_eq!(hint(&game).step(), first.step(), "{cell} does not show it yet");
        let other = (first.board().marks(cell) - gone.digits()).first().unwrap();
        game.toggle_note(cell.into(), other);
    }
    assert_eq!(hint(&game).step(), first.step(), "the digit is not begun");
    let begun = (CandidateSet::product(gone.digits(), CellSet::ALL) & *first.after().live()).first().unwrap();
    game.toggle_note(begun.cell.into(), begun.digit);
    let second = hint(&game);
    assert!(gone.is_subset(&second.board().struck()));
    assert_eq!(&game.position().board_as_noted(&simple_solver()).unwrap(), second.board());
    let mut expected = *second.board();
    second.step().apply(&mut expected);
    game.apply_hints(&[second]);
    assert_eq!(game.position().board(), expected);
}

#[test]
fn a_jump_along_the_path_is_one_move() {
    let mut game = game();
    let path: Vec<Hint> = Hint::path(&simple_solver(), board(PUZZLE)).map(Result::unwrap).collect();
    for length in 1..path.len() {
        game.apply_hints(&path[..length]);
        assert_eq!(&game.position().board(), path[length].board());
        assert!(game.undo() && !game.can_undo());
    }
    game.apply_hints(&path);
    assert_eq!((advice(&game), game.is_finished()), (Advice::Solved, true));
}

#[test]
fn mistakes_come_first_and_rewinding_goes_to_just_before_the_first() {
    let mut game = game();
    game.fill_notes(CellSet::ALL);
    game.enter(cell("r1c4"), digit(2));
    let sound = game.position().clone();
    game.toggle_note(cells("r1c2"), digit(1));
    game.enter(cell("r1c5"), digit(7));
    game.enter(cell("r1c1"), digit(5));
    assert_eq!(advice(&game), Advice::Mistakes(candidates("1r1c2 5r1c1")));
    assert_eq!(game.moves_since_mistake(), 3);
    assert!(game.rewind());
    assert_eq!((game.position(), game.mistakes_made()), (&sound, 2));
    assert!(!game.rewind());
}

#[test]
fn rewinding_takes_out_the_mistakes_of_an_import_and_keeps_the_rest() {
    let imported = board(&format!(":0000:x:+5+1{}:214 715::", &PUZZLE[2..]));
    let mut game = Game::new(imported, Label::default());
    assert_eq!(advice(&game), Advice::Mistakes(candidates("5r1c1 2r1c4 7r1c5")));
    game.rewind();
    assert_eq!(game.position().board(), board(&format!(".+1{}", &PUZZLE[2..])));
}

#[test]
fn a_dead_end_in_a_puzzle_with_several_solutions_is_a_mistake() {
    // From a bug report on another solver.
    let puzzle = board("6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.");
    let possible: CandidateSet = crate::engine::search::solutions(&puzzle, 10).iter().map(Board::filled).collect();
    for entry in puzzle.live().iter() {
        let mut game = Game::new(puzzle, Label::default());
        game.enter(entry.cell, entry.digit);
        let is_wrong = !possible.contains(entry);
        assert_eq!(advice(&game) == Advice::Mistakes(entry.into()), is_wrong, "{entry}");
        assert_eq!(game.rewind(), is_wrong);
    }
}

#[test]
fn whatever_was_played_following_the_advice_solves_the_puzzle() {
    for seed in 0..20 {
        let mut game = game();
        RandomPlayer::new(seed).play(&mut game, 150);
        game.rewind();
        for _ in 0..100 {
            let Advice::Hint(hint) = advice(&game) else { break };
            assert!(game.apply_hints(&[*hint]));
        }
        assert!(game.is_finished(), "seed {seed}: {:?}", advice(&game));
    }
}

fn counsel(game: &Game, preference: Preference) -> Counsel {
    let outlook = game.position().outlook_of(Pupil::at(game.position(), preference));
    outlook.counsel_at_length(&Solver::standard(), Ceiling::OwnLevel).unwrap().unwrap()
}

#[test]
fn one_position_gives_a_newcomer_a_learner_and_an_expert_each_their_own_hint() {
    let puzzle = board(".....4..5.....1..3.278..9....8.6....45..3...89.....2....69...1.3.......9....87...");
    let mut game = Game::new(puzzle, Label::default());
    game.fill_notes(CellSet::ALL);
    let basics: Result<Vec<_>, _> = Hint::path(&Solver::with(route::basics()), game.position().board()).collect();
    game.apply_hints(&basics.unwrap());
    let [newcomer, learner, expert] = [
        Preference::new(TechniqueSet::default(), None),
        Preference::new(TechniqueSet::up_to(Technique::Swordfish), Some(Technique::SueDeCoq)),
        Preference::new(TechniqueSet::ALL, None),
    ]
    .map(|preference| counsel(&game, preference).hardest().step().technique);
    assert_eq!(learner, Technique::SueDeCoq);
    assert!(newcomer < expert && expert != learner, "{newcomer}, {expert}");
}

#[test]
fn a_player_with_no_notes_is_led_from_digit_to_digit_and_left_with_none() {
    let (mut game, mut arguments) = (game(), 0);
    while !game.is_finished() {
        let (counsel, open) = (counsel(&game, Preference::default()), game.position().open());
        assert!(matches!(counsel, Counsel::Digit(_)) && counsel.board().struck().is_empty());
        arguments += usize::from(counsel.steps().len() > 1);
        assert!(game.apply_next_digit(counsel.steps()));
        assert_eq!(open - game.position().open(), counsel.conclusions().placements.cells());
    }
    assert!(arguments > 0);
}
