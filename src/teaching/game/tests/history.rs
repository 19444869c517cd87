use super::*;

#[test]
fn undo_and_redo_pass_through_the_same_positions() {
    for seed in 0..10 {
        let mut game = new_game(seed);
        RandomPlayer::new(seed).play(&mut game, 400);
        let mut positions = vec![game.position().clone()];
        while game.undo() {
            positions.push(game.position().clone());
        }
        assert_eq!(positions.pop().as_ref(), Some(new_game(seed).position()));
        assert!(positions.len() > 50);
        while let Some(expected) = positions.pop() {
            assert!(game.redo());
            assert_eq!(game.position(), &expected);
        }
    }
}

#[test]
fn a_new_move_ends_the_redo_but_one_that_changes_nothing_does_not() {
    let mut game = game();
    game.enter(cell("r1c1"), digit(9));
    game.enter(cell("r1c2"), digit(1));
    game.undo();
    assert!(!game.enter(cell("r1c1"), digit(9)) && game.can_redo());
    assert!(game.enter(cell("r1c3"), digit(5)) && !game.can_redo());
}

#[test]
fn a_savepoint_outlasts_undo_and_returning_to_it_can_be_undone() {
    let mut game = game();
    game.enter(cell("r1c1"), digit(9));
    game.set_savepoint("try");
    let marked = game.position().clone();
    game.undo();
    game.enter(cell("r1c1"), digit(1));
    assert!(game.return_to_savepoint("try"));
    assert_eq!((game.position(), game.savepoints().len()), (&marked, 1));
    game.undo();
    assert_eq!(game.position().value(cell("r1c1")), Some(digit(1)));
    assert!(game.drop_savepoint("try") && !game.return_to_savepoint("try"));
}

#[test]
fn deleting_or_replacing_a_savepoint_can_be_undone() {
    let mut game = game();
    game.set_savepoint("try");
    let first = game.savepoints().to_vec();
    game.enter(cell("r1c1"), digit(1));
    game.set_savepoint("try");
    let second = game.savepoints().to_vec();
    assert!(first != second && game.drop_savepoint("try"));
    assert_eq!(game.moves_since_mistake(), 1);
    for expected in [&second, &first] {
        assert!(game.undo());
        assert_eq!((game.savepoints(), game.position().value(cell("r1c1"))), (&expected[..], Some(digit(1))));
    }
    assert!(game.redo() && game.savepoints() == second);
    assert!(game.redo() && game.savepoints().is_empty());
}

#[test]
fn the_clock_stands_still_while_paused_and_once_finished() {
    let (mut game, start) = (game(), Instant::now());
    let at = |game: &mut Game, seconds| {
        game.tick(start + Duration::from_secs(seconds));
        game.elapsed().as_secs()
    };
    assert_eq!([at(&mut game, 100), at(&mut game, 107)], [0, 7]);
    game.set_paused(true);
    assert_eq!(at(&mut game, 150), 7);
    game.set_paused(false);
    assert_eq!([at(&mut game, 200), at(&mut game, 203)], [7, 10]);
    finish(&mut game);
    assert_eq!(at(&mut game, 300), 10);
    game.undo();
    assert_eq!(at(&mut game, 301), 11);
}

#[test]
fn a_clock_face_shows_hours_only_when_there_are_some() {
    assert_eq!([0, 247, 3599, 3847].map(Duration::from_secs).map(clock_face), ["0:00", "4:07", "59:59", "1:04:07"]);
}

#[test]
fn the_replay_keeps_undone_mistakes_hints_and_times() {
    let (mut game, start) = (game(), Instant::now());
    game.tick(start);
    game.fill_notes(CellSet::ALL);
    game.tick(start + Duration::from_secs(4));
    game.enter(cell("r1c1"), digit(5));
    game.undo();
    game.saw_hint(Some(Technique::HiddenSingle), HintDepth::Name);
    game.saw_hint(Some(Technique::HiddenSingle), HintDepth::Proof);
    game.tick(start + Duration::from_secs(9));
    game.toggle_note(cells("r1c1"), digit(1));
    let turns: Vec<Turn> = game.replay().collect();
    let (wrong, strike) = (&turns[1], &turns[5]);
    assert_eq!((wrong.entered(), wrong.mistakes(), wrong.undone), (candidates("5r1c1"), candidates("5r1c1"), true));
    assert_eq!((strike.struck(), strike.mistakes(), strike.undone), (candidates("1r1c1"), CandidateSet::EMPTY, false));
    assert_eq!((wrong.at.as_secs(), strike.at.as_secs()), (4, 9));
    assert_eq!((game.hints_taken(), game.mistakes_made(), &strike.after), (1, 1, game.position()));
}

#[test]
fn a_record_that_no_game_could_have_made_is_refused() {
    let restore = |action| {
        let events = vec![Event { at: Duration::ZERO, action }];
        Game::restore(board(PUZZLE), Label::default(), events, Duration::ZERO).unwrap_err()
    };
    let erase_given = Action::Move { kind: MoveKind::Clear, cells: vec![(cell("r1c8"), Default::default())] };
    assert_eq!(restore(Action::Undo), BrokenRecord::NothingToUndo);
    assert_eq!(restore(Action::Redo), BrokenRecord::NothingToRedo);
    assert_eq!(restore(erase_given), BrokenRecord::ChangesGiven(cell("r1c8")));
}
