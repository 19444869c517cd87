//! Routes are true, short, within their ceiling, and have nothing to spare.

mod findable;
mod next_digit;

use super::siege::Siege;
use super::*;
use crate::engine::generate::{Seed, minimal};
use crate::engine::grid::CandidateSet;
use crate::engine::proof::{certify, check};
use crate::engine::search::solutions;
use crate::engine::technique::{Cancel, Pattern, forcing};
use crate::engine::tutor::Hint;
use crate::testing::{assert_sound, board, candidates};

/// By JPF, tarek and mith.
const EASTER_MONSTER: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const GOLDEN_NUGGET: &str = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
const LOKI: &str = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
const MASTER: &str = "4......7......5...6..971......4...2..4...35.682....4.....2.8.3.7...3.6....5.....8";

fn after_basics(mut board: Board) -> Board {
    Solver::with(basics()).path(board).for_each(|(_, step)| step.apply(&mut board));
    board
}

/// Generated puzzles that basics do not solve.
fn puzzles(count: usize) -> impl Iterator<Item = Board> {
    let all = (0..).map(|seed| minimal(Seed::new(seed)).assuming_unique());
    all.filter(|&puzzle| !after_basics(puzzle).is_solved()).take(count)
}

fn route(board: &Board, ceiling: Ceiling) -> Route {
    Route::find(&Solver::standard(), board, Purpose::Reading, ceiling, &mut |_| {}).unwrap()
}

fn tutors(board: &Board) -> Route {
    Route::of_tutor(&Solver::standard(), board, Preference::default()).unwrap()
}

/// Proves and tells each step where the last one left off, and gives the position at the end.
fn followed(start: Board, steps: Vec<(Board, Step)>) -> Board {
    let solutions = solutions(&start, 50);
    steps.into_iter().fold(start, |reached, (before, step)| {
        assert_eq!(before, reached);
        let hint = Hint::checked(&before, step).unwrap();
        assert_sound(&hint, &solutions);
        hint.after()
    })
}

fn easiest_first(board: Board) -> Vec<Move> {
    super::easiest_first(&Solver::standard(), &board).0
}

fn hardest(moves: &[Move]) -> Technique {
    moves.iter().map(|taken| taken.step.technique).max().unwrap()
}

#[test]
fn routes_reach_the_end_within_their_ceiling_with_far_less_effort() {
    let (mut short, mut plain) = (0, 0);
    for puzzle in puzzles(20) {
        let (path, by_level) = (easiest_first(puzzle), route(&puzzle, Ceiling::OwnLevel));
        assert!(hardest(by_level.moves()).level() <= hardest(&path).level());
        assert!(effort_of(by_level.moves()) <= effort_of(&path), "{puzzle}");
        assert!(followed(puzzle, by_level.steps()).is_solved());
        (short, plain) = (short + effort_of(by_level.moves()).0, plain + effort_of(&path).0);
    }
    assert!(2 * short < plain, "{short} against {plain}");
}

#[test]
fn a_route_has_no_move_that_it_could_do_without() {
    let mut tried = 0;
    for Route { start: puzzle, moves, purpose, .. } in
        puzzles(20).flat_map(|it| [route(&it, Ceiling::OwnLevel), tutors(&it)])
    {
        for (index, skipped) in moves.iter().enumerate() {
            let end = moves[index + 1..].iter().fold(skipped.board, |mut board, Move { board: own, step }| {
                let [placed, removed] = [step.placements, step.eliminations].map(|all| all & *board.live());
                // Among more candidates a chain's certificate may hold as a net, which is of another tier.
                let is_like = |other: &Step| {
                    (step.removed(own) & *board.live()).is_subset(&other.removed(&board))
                        && Tier::of(&board, other) <= Tier::of(own, step)
                };
                if check(&board, &certify(own, step).unwrap(), &placed, &removed).is_ok()
                    && (purpose == Purpose::Reading
                        || Solver::standard().scene(&board).all(step.technique).iter().any(is_like))
                {
                    step.apply(&mut board);
                }
                after_basics(board)
            });
            assert!(!end.is_solved(), "move {index} of {puzzle}");
            tried += 1;
        }
    }
    assert!(tried > 30);
}

#[test]
fn no_step_that_finishes_is_lighter_than_the_route() {
    let mut finished = 0;
    for stuck in puzzles(20).map(after_basics) {
        let ceiling = Ceiling::Level(Level::Master);
        // A route finds these as chains with sets, and weighs them under that name.
        let renamed = [Technique::AlsXyWing, Technique::AlsChain].into_iter().collect();
        let solver = Solver::with(ceiling.techniques(&Solver::standard(), &stuck) - renamed);
        if let Some(lightest) = finishing_steps(&solver, &stuck).iter().map(Effort::of_reading).min() {
            let whole: Effort = route(&stuck, ceiling).moves.iter().map(|taken| Effort::of_reading(&taken.step)).sum();
            assert!(whole <= lightest, "{stuck:?}");
            finished += 1;
        }
    }
    assert!(finished >= 8, "only {finished}");
}

#[test]
fn the_same_position_gets_the_same_route_and_progress_only_grows() {
    let mut shares = Vec::new();
    let heard = Route::find(&Solver::standard(), &board(LOKI), Purpose::Reading, Ceiling::OwnLevel, &mut |share| {
        shares.push(share)
    });
    assert_eq!(heard, Some(route(&board(LOKI), Ceiling::OwnLevel)));
    assert!(shares.len() > 2 && shares.is_sorted() && shares.last() <= Some(&100), "{shares:?}");
}

#[test]
fn a_cancelled_search_gives_no_route() {
    for purpose in [Purpose::Reading, Purpose::Finding(Preference::default())] {
        let cancel = Cancel::default();
        let (solver, stop) = (Solver::cancellable(TechniqueSet::standard(), &cancel), &mut |_| cancel.cancel());
        assert_eq!(Route::find(&solver, &board(GOLDEN_NUGGET), purpose, Ceiling::OwnLevel, stop), None);
    }
}

#[test]
fn where_the_end_is_out_of_reach_a_route_goes_as_far_as_it_can() {
    let (puzzle, ceiling) = (board(MASTER), Ceiling::Level(Level::Hard));
    let end = followed(puzzle, route(&puzzle, ceiling).steps());
    assert!(!end.is_solved() && Solver::with(ceiling.fixed().unwrap()).next(&end).is_none());

    let ambiguous = minimal(Seed::new(3));
    let ambiguous = ambiguous.keeping(ambiguous.givens().iter().skip(1).collect());
    let end = followed(ambiguous, route(&ambiguous, Ceiling::OwnLevel).steps());
    assert!(!end.is_solved() && Solver::standard().next(&end).is_none());
}

#[test]
fn a_player_who_keeps_to_the_route_is_given_its_moves_in_turn() {
    let route = puzzles(20).map(|puzzle| tutors(&puzzle)).find(|route| route.moves.len() > 2).unwrap();
    let (solver, count) = (Solver::standard(), route.moves.len());
    for (index, Move { board, step }) in route.moves.iter().enumerate() {
        assert_eq!(route.next(&solver, board), Some((step.clone(), Place { index, count })));
    }
    let mut astray = route.moves[0].board;
    astray.place((solutions(&astray, 1)[0].filled() & *astray.live()).first().unwrap());
    assert_eq!(route.next(&solver, &astray), None);
}

#[test]
fn large_sets_lose_to_a_short_chain_with_the_same_result() {
    let (mut stuck, solver) = (after_basics(board(MASTER)), Solver::standard());
    stuck.eliminate(&candidates("2r2c9"));
    let mut steps = Solver::with(solver.techniques & up_to_level(Level::Master)).all(&stuck);
    steps.retain(|step| step.eliminations.intersects(&candidates("5r8c9")));
    let effort = |technique| steps.iter().filter(|step| step.technique == technique).map(Effort::of).min().unwrap();
    assert!(effort(Technique::Aic) < effort(Technique::AlsXz));
}

#[test]
fn the_hardest_puzzles_open_as_their_experts_open_them_and_prove_that_pattern_once() {
    let solver = Solver::standard();
    for (puzzle, opening) in
        [(EASTER_MONSTER, Technique::SkLoop), (GOLDEN_NUGGET, Technique::JuniorExocet), (LOKI, Technique::Tridagon)]
    {
        let start = board(puzzle);
        let moves = Siege::new(&solver, &solutions(&start, 1)[0]).hasty().moves(&start, &mut |_| {}).unwrap();
        assert_eq!(moves[0].step.technique, opening);
        assert!(moves[1..].iter().all(|taken| taken.step.technique != opening));
        let mut cited = CandidateSet::EMPTY;
        for Move { board, step } in moves {
            if let Pattern::Forcing(forcing::Pattern::Net(argument)) = &step.pattern {
                for citation in argument.net.citations().into_iter().filter(|one| one.lemma.technique() == opening) {
                    assert!(argument.proved.contains(&citation.lemma));
                    cited |= citation.clause.given;
                }
            }
            assert_sound(&Hint::checked(&board, step).unwrap(), &solutions(&start, 1));
        }
        assert_eq!(!cited.is_empty(), opening == Technique::JuniorExocet);
    }
}

#[test]
fn a_ceiling_is_a_level_or_a_technique() {
    assert_eq!("Master".parse(), Ok(Ceiling::Level(Level::Master)));
    assert_eq!("xy-chain".parse(), Ok(Ceiling::Technique(Technique::XyChain)));
    assert!("mastr".parse::<Ceiling>().unwrap_err().contains(r#"did you mean "master""#));
}

#[test]
fn an_opening_says_what_a_step_gives_or_where_it_stands() {
    let place = Some(Place { index: 0, count: 3 });
    let said = |gives: &str, finish| Opening { gives: candidates(gives).iter().collect(), finish }.sentence(place);
    assert_eq!(said("7r4c5", None).unwrap(), "This gives r4c5=7. It is the first of three key moves.");
    assert_eq!(said("", Some(Finish::Singles)).unwrap(), "After this, only singles remain.");
    assert_eq!(
        said("1r1c1 2r2c2 3r3c3 4r4c4", Some(Finish::Basics)).unwrap(),
        "This gives r1c1=1, r2c2=2 and two more digits, and then only basics remain."
    );
}
