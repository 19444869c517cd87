use super::*;
use crate::engine::search;
use crate::engine::technique::{Solver, TechniqueSet};

fn made(request: Request, seed: Seed) -> Board {
    generate(&request, seed, &Cancel::default(), |_| {}).unwrap()
}

fn at(level: Level) -> Request {
    Request { level: Some(level), ..Request::default() }
}

/// The techniques on the whole path, found with none of the generator's short cuts.
fn used(puzzle: Board, switched_on: Option<Technique>) -> TechniqueSet {
    assert_eq!(search::count(&puzzle, 2), 1, "{puzzle}");
    let solver = Solver::with(TechniqueSet::standard() | switched_on.into_iter().collect());
    solver.path(puzzle).map(|(_, step)| step.technique).collect()
}

fn level_of(techniques: TechniqueSet) -> Option<Level> {
    techniques.iter().next_back().map(Technique::level)
}

#[test]
fn each_level_is_exact() {
    for &level in Level::ALL {
        for index in 0..if level == Level::Extreme { 2 } else { 6 } {
            let puzzle = made(at(level), Seed::new(7).nth(index));
            assert_eq!(level_of(used(puzzle, None)), Some(level), "{puzzle}");
        }
    }
}

#[test]
fn the_path_uses_the_technique() {
    let requests = [
        (Technique::NakedSingle, None),
        (Technique::BugPlusOne, None),
        (Technique::SueDeCoq, Some(Level::Master)),
        (Technique::XWing, Some(Level::Expert)),
        (Technique::FullHouse, Some(Level::Hard)),
        (Technique::KrakenFish, None),
    ];
    for (technique, level) in requests {
        let puzzle = made(Request { level, technique: Some(technique), ..Request::default() }, Seed::new(1));
        let used = used(puzzle, Some(technique));
        assert!(used.contains(technique), "{technique} in {puzzle}");
        assert_eq!(level_of(used), level.or(Some(technique.level())), "{technique} in {puzzle}");
    }
}

#[test]
fn givens_have_the_symmetry() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 5] = [
        (Symmetry::Rotate180, |row, column| (8 - row, 8 - column)),
        (Symmetry::Rotate90, |row, column| (8 - column, row)),
        (Symmetry::Mirror, |row, column| (row, 8 - column)),
        (Symmetry::Flip, |row, column| (8 - row, column)),
        (Symmetry::Diagonal, |row, column| (column, row)),
    ];
    for (symmetry, image) in images {
        let puzzle = made(Request { symmetry, ..at(Level::Hard) }, Seed::new(3));
        assert_eq!(level_of(used(puzzle, None)), Some(Level::Hard));
        for cell in puzzle.givens() {
            let (row, column) = image(cell.index() / 9, cell.index() % 9);
            assert!(puzzle.values()[9 * row + column].is_some(), "{symmetry}: {puzzle}");
        }
    }
}

/// A change here changes the puzzle behind every seed and date that players have shared.
#[test]
fn seeds_and_dates_keep_their_puzzles() {
    let day = Date::constant(2026, 1, 1);
    let puzzles = [
        minimal(Seed::new(1)),
        made(at(Level::Medium), Seed::new(1).nth(1)),
        daily(Level::Easy, day, &Cancel::default()).unwrap(),
    ];
    assert_eq!(
        puzzles.map(|puzzle| puzzle.to_string()),
        [
            "6.23.4.....3.............792..7....5..4.......8.5.1...5.......8.7.2..9......652..",
            "....4.81...4.....9....51....7.2.5...93..14..6...79.1....75..69..8......3.2...3...",
            ".81....23.....69.79...3....8.7.45...5946.7138...38.5.4....5...22.94.....45....89."
        ]
    );
    assert_ne!(daily(Level::Easy, day.tomorrow().unwrap(), &Cancel::default()), Ok(puzzles[2]));
}

#[test]
fn a_technique_above_the_level_is_refused() {
    let request = Request { technique: Some(Technique::SueDeCoq), ..at(Level::Easy) };
    let error = generate(&request, Seed::new(1), &Cancel::default(), |_| {}).unwrap_err();
    assert_eq!(error.to_string(), "no easy puzzle uses Sue de Coq: it makes a puzzle master at least");
}

#[test]
fn a_rare_request_reports_progress_and_can_be_cancelled() {
    let (cancel, mut seen) = (Cancel::default(), Vec::new());
    let request = Request { level: Some(Level::Extreme), ..Request::default() };
    let result = generate(&request, Seed::new(1), &cancel, |progress| {
        seen.push(progress.tried);
        if progress.tried == 3 {
            cancel.cancel();
        }
    });
    assert_eq!((result, seen), (Err(GenerateError::Cancelled), vec![1, 2, 3]));
}

#[test]
fn each_puzzle_of_the_stock_is_proper_and_its_relatives_need_the_technique() {
    let stocked: Vec<Technique> = Technique::ALL.iter().copied().filter(|&it| stock::of(it).next().is_some()).collect();
    assert!(stocked.len() >= 8, "{stocked:?}");
    for technique in stocked {
        assert!(stock::of(technique).all(|puzzle| search::count(&puzzle, 2) == 1), "{technique}");
        let puzzle = made(Request { technique: Some(technique), ..Request::default() }, Seed::new(1));
        assert_eq!(search::count(&puzzle, 2), 1);
        let solver =
            Solver::with(TechniqueSet::standard() & TechniqueSet::up_to(technique) | TechniqueSet::of(technique));
        assert!(solver.path(puzzle).any(|(_, step)| step.technique == technique), "{technique} in {puzzle}");
    }
}

#[test]
fn a_technique_can_be_the_only_one_beyond_basics() {
    for technique in [
        Technique::XWing,
        Technique::XyWing,
        Technique::WWing,
        Technique::BugPlusOne,
        Technique::SueDeCoq,
        Technique::AlsXz,
    ] {
        let puzzle = made(Request { technique: Some(technique), only: true, ..Request::default() }, Seed::new(2));
        assert_eq!(used(puzzle, None) - crate::engine::route::basics(), TechniqueSet::of(technique), "{puzzle}");
    }
}

#[test]
fn each_puzzle_stocked_for_one_technique_needs_it_alone() {
    for technique in [Technique::SueDeCoq, Technique::AlsXz] {
        let beyond = |puzzle: &Board| used(puzzle.assuming_unique(), None) - crate::engine::route::basics();
        let stray: Vec<_> = stock::alone(technique)
            .filter(|puzzle| beyond(puzzle) != TechniqueSet::of(technique))
            .map(|it| it.to_string())
            .collect();
        assert!(stray.is_empty() && stock::alone(technique).count() > 40, "{stray:?}");
    }
}

#[test]
fn a_puzzle_near_another_keeps_most_of_its_givens_in_place() {
    for near in [minimal(Seed::new(4)), made(at(Level::Easy), Seed::new(4))] {
        let request = Request { technique: Some(Technique::XWing), near: Some(near), ..Request::default() };
        let puzzle = made(request, Seed::new(1));
        assert!(used(puzzle, None).contains(Technique::XWing));
        assert!(10 * (puzzle.filled() & near.filled()).len() >= 7 * near.filled().len(), "{puzzle}");
    }
}

#[test]
fn at_its_moment_the_technique_is_the_easiest_step() {
    let puzzle = made(Request { technique: Some(Technique::WWing), ..Request::default() }, Seed::new(1));
    let (board, step) = moment(&puzzle, Technique::WWing).unwrap();
    assert_eq!((step.technique, Solver::standard().next(&board)), (Technique::WWing, Some(step)));
    assert_eq!(moment(&puzzle, Technique::Tridagon), None);
}

#[test]
fn the_rating_lies_in_the_band() {
    for (text, level) in
        [("1", None), ("..1.2", None), ("4.0..4.4", None), ("6.6", Some(Level::Hard)), ("7.1..7.3", None)]
    {
        let band: Band = text.parse().unwrap();
        let puzzle = made(Request { rating: Some(band), level, ..Request::default() }, Seed::new(3));
        let rated = crate::engine::rating::rate(&puzzle, &Cancel::default()).unwrap();
        assert!(
            (band.lowest..=band.highest).contains(&rated.rating) && level.is_none_or(|level| level == rated.level),
            "{puzzle}"
        );
    }
}

#[test]
fn a_faulty_band_says_why() {
    let why = |text: &str| text.parse::<Band>().unwrap_err().to_string();
    assert_eq!(why("4.4..4"), "4.4 is above 4.0; put the lower rating first");
    assert_eq!(why("3..99"), "99 is off the scale, which runs from 1.0 to 11.9");
    assert!(["", "4.25", "x..4", "4-5", "+4"].iter().all(|text| why(text).contains("such as 4.0..4.4")));
}

#[test]
fn a_hopeless_request_is_refused_at_once() {
    let why = |request: Request, band: Option<&str>| {
        Request { rating: band.map(|text| text.parse().unwrap()), ..request }.validate().unwrap_err().to_string()
    };
    let using = |technique| Request { technique: Some(technique), ..Request::default() };
    assert_eq!(why(at(Level::Easy), Some("3..")), "easy puzzles are rated 2.3 at most");
    assert_eq!(why(using(Technique::SueDeCoq), Some("..4")), "master puzzles are rated 4.5 at least");
    assert!(why(Request::default(), Some("4.1")).starts_with("the scale rates no step 4.1,"));
    assert!(why(Request { symmetry: Symmetry::Flip, ..using(Technique::Tridagon) }, None).contains("no symmetry"));
}

#[test]
fn no_puzzle_has_a_rating_that_would_be_refused() {
    for puzzle in (0..150).map(|seed| minimal(Seed::new(seed))) {
        let rated = crate::engine::rating::rate(&puzzle, &Cancel::default()).unwrap();
        let rating = Some(Band { lowest: rated.rating, highest: rated.rating });
        assert_eq!(Request { rating, ..at(rated.level) }.validate(), Ok(()), "{puzzle}");
    }
}
