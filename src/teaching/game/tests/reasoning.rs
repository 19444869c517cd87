use super::*;
use crate::engine::grid::Conclusions;

fn removing(names: &str) -> Conclusions {
    Conclusions { placements: CandidateSet::EMPTY, eliminations: candidates(names) }
}

fn do_basics(game: &mut Game, level: Level) -> bool {
    let steps = game.position().basics(&simple_solver(), level).unwrap();
    game.apply_basics(level, &steps)
}

#[test]
fn basics_are_one_move_that_stops_at_its_level_and_is_no_help_above_it() {
    let mut game = game();
    assert!(do_basics(&mut game, Level::Easy) && !game.is_finished() && !do_basics(&mut game, Level::Easy));
    assert_eq!([Level::Easy, Level::Medium].map(|level| game.is_unaided_at(level)), [false, true]);
    assert!(do_basics(&mut game, Level::Medium));
    assert!(Cell::all().all(|cell| game.position().notes(cell).is_empty()));
    assert!(game.undo() && game.undo());
    assert_eq!((game.position().board(), game.hints_taken()), (board(PUZZLE), 1));
    assert_eq!([Level::Medium, Level::Hard].map(|level| game.is_unaided_at(level)), [false, true]);
    game.saw_help(Help::Cracks);
    assert!(!game.is_unaided_at(Level::Hard));
}

#[test]
fn a_reason_stands_and_falls_with_its_move() {
    let mut game = game();
    let reasons = |game: &Game| game.reasoned_moves().into_iter().map(|it| it.text.unwrap()).collect::<Vec<_>>();
    let argue = |game: &mut Game, gone, text| {
        game.apply_what_if(removing(gone));
        game.give_reason(None, text);
    };
    argue(&mut game, "1r1c1", "first\nin two lines");
    game.set_savepoint("here");
    argue(&mut game, "2r1c2", "second");
    assert!(game.undo() && reasons(&game) == ["first\nin two lines"]);
    assert!(game.redo() && reasons(&game).len() == 2);
    assert!(game.return_to_savepoint("here") && reasons(&game).len() == 1);
    argue(&mut game, "2r1c2", "second again");
    assert_eq!(reasons(&game), ["first\nin two lines", "second again"]);
    assert_eq!(game.reasoned_moves()[1].result, removing("2r1c2"));
    assert!(game.restart() && reasons(&game).is_empty());
}

#[test]
fn the_first_finish_outlasts_undo_and_later_help() {
    let mut game = game();
    finish(&mut game);
    let first = game.first_finish().unwrap();
    assert!(game.undo() && game.fill_singles() && game.is_finished());
    assert_eq!((game.first_finish(), first.hints_taken, game.hints_taken()), (Some(first), 0, 1));
}

#[test]
fn a_jotter_may_trim_the_notes_that_a_step_wrote() {
    let mut game = game();
    game.toggle_note(cells("r1c3"), digit(2));
    game.apply_what_if(removing("1r1c1"));
    assert_eq!(notes(&game, "r1c1"), "59");
    assert!(game.toggle_note(cells("r1c1"), digit(9)) && game.position().is_sound());
    assert_eq!((game.mistakes_made(), game.position().board().struck()), (0, candidates("1r1c1")));
}

#[test]
fn a_digit_left_out_of_all_notes_is_no_slip_and_hides_none() {
    let mut game = game();
    game.fill_notes(CellSet::ALL);
    game.remove_note(cells("r1c1"), digit(9));
    assert!(game.toggle_note(CellSet::ALL, digit(5)));
    assert_eq!(notes(&game, "r1c1"), "1");
    assert_eq!((game.mistakes_made(), game.position().mistakes()), (1, candidates("9r1c1")));
}
