use super::*;
use crate::engine::generate::{Seed, minimal};
use crate::engine::technique::{Family, Level, Technique, TechniqueSet};
use crate::teaching::coach::testing::{assert_fits, positions};
use crate::testing::{board, candidates};

/// Five solutions. From a bug report on another solver, which looped on it.
const AMBIGUOUS: &str = "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.";

fn ask(position: &Board, candidate: Candidate) -> WhyAnswer {
    let answer = why(&Solver::standard(), &Diagnosis::of(position).inform(position), candidate).unwrap();
    let mut board = answer.board;
    for hint in &answer.steps {
        assert_eq!(hint.board(), &board, "each step starts where the one before ends");
        hint.step().apply(&mut board);
    }
    if matches!(answer.finding, WhyFinding::True | WhyFinding::False) {
        assert!(WhyQuestion { candidate, is: answer.finding == WhyFinding::True }.is_settled_on(&board));
    }
    answer.opening.iter().chain(&answer.closing).for_each(assert_fits);
    answer
}

fn said(answer: &WhyAnswer) -> String {
    answer.opening.iter().map(|frame| frame.text.to_string()).collect::<Vec<_>>().join(" ")
}

fn puzzle() -> (Board, CandidateSet) {
    let puzzle = minimal(Seed::new(0));
    (puzzle, search::solutions(&puzzle, 1)[0].filled())
}

#[test]
fn every_answer_agrees_with_the_solution() {
    let stuck = positions(0..12).filter(|(_, next)| next.level() > Level::Medium).step_by(4).take(4);
    for position in stuck.map(|(board, _)| board).chain([puzzle().0]) {
        let solution = search::solutions(&position, 1)[0].filled();
        for candidate in position.live().iter().step_by(9) {
            let expected = if solution.contains(candidate) { WhyFinding::True } else { WhyFinding::False };
            assert_eq!(ask(&position, candidate).finding, expected, "{candidate} in {position:?}");
        }
    }
}

#[test]
fn an_answer_keeps_to_the_level_but_for_short_contradictions() {
    let mut plain = 0;
    for position in (0..8).map(|seed| minimal(Seed::new(seed))) {
        let level = Solver::standard().path(position).map(|(_, step)| step.technique.level()).max().unwrap();
        for candidate in position.live().iter().step_by(53).filter(|_| level < Level::Master) {
            for hint in ask(&position, candidate).steps.iter().filter(|hint| hint.step().technique.level() > level) {
                assert!(
                    hint.name() == "Contradiction" && hint.explain().unfolded().len() <= 6,
                    "{candidate} in {position:?}"
                );
                plain += 1;
            }
        }
    }
    assert!(plain > 0);
}

#[test]
fn a_long_answer_opens_with_an_outline() {
    // Made by qqwing.
    let position = board(".74.53.........3..96....2...5.13...72...9..1...7..6.3.......5.....4....1..9......");
    let answer = ask(&position, "1r7c2".parse().unwrap());
    assert!(
        answer.steps.len() > 8 && answer.opening[1].text.to_string().starts_with("In outline: "),
        "{}",
        said(&answer)
    );
}

#[test]
fn a_single_takes_one_step() {
    let (position, _) = puzzle();
    let single = Solver::standard().next(&position).unwrap().placements.first().unwrap();
    let answer = ask(&position, single);
    assert_eq!(answer.steps.iter().map(|hint| hint.step().technique.family()).collect::<Vec<_>>(), [Family::Single]);
    let rival = (single.rivals() & *position.live()).first().unwrap();
    assert!(ask(&position, rival).closing.unwrap().text.to_string().contains("cannot be"));
}

#[test]
fn the_lead_up_is_far_shorter_than_the_tutors_path() {
    let solver = Solver::with(TechniqueSet::up_to(Technique::NakedSingle));
    let is_easy = |puzzle: &Board| solver.path(*puzzle).count() == puzzle.open().len();
    let easy = (0..).map(|seed| minimal(Seed::new(seed))).find(is_easy).unwrap();
    let (mut trimmed, mut whole) = (0, 0);
    for (index, (_, step)) in solver.path(easy).enumerate().step_by(3) {
        let steps = why(&solver, &easy, step.placements.first().unwrap()).unwrap().steps.len();
        (trimmed, whole) = (trimmed + steps, whole + index + 1);
    }
    assert!(2 * trimmed < whole, "{trimmed} of {whole}");
}

#[test]
fn what_can_be_read_off_the_board_takes_no_steps() {
    let position = board(AMBIGUOUS);
    for (name, finding, words) in [
        ("6r1c1", WhyFinding::True, "r1c1 is 6: it is a given."),
        ("5r1c1", WhyFinding::False, "r1c1 cannot be 5: it is given as 6."),
        ("7r1c2", WhyFinding::False, "Row 1 has a 7 in r1c5, so r1c2 cannot be 7."),
    ] {
        let answer = ask(&position, name.parse().unwrap());
        assert_eq!((answer.finding, said(&answer).as_str(), answer.steps.len()), (finding, words, 0));
    }
}

#[test]
fn with_several_solutions_only_what_holds_in_all_is_proved() {
    let position = board(AMBIGUOUS);
    let solutions = search::solutions(&position, 10);
    for candidate in position.live().iter().step_by(4) {
        let expected = match solutions.iter().filter(|solution| solution.filled().contains(candidate)).count() {
            0 => WhyFinding::False,
            5 => WhyFinding::True,
            _ => WhyFinding::Undecided,
        };
        assert_eq!(ask(&position, candidate).finding, expected, "{candidate}");
    }
}

#[test]
fn a_wrong_entry_is_led_to_its_contradiction() {
    let (mut position, solution) = puzzle();
    let is_short = |wrong: &Candidate| ending::plain_contradiction(&position, *wrong).is_some_and(|step| step.size > 2);
    let wrong = (*position.live() - solution).iter().find(is_short).unwrap();
    position.place(wrong);
    let answer = ask(&position, wrong);
    assert!(said(&answer).starts_with("Your entry is wrong"));
    assert_eq!(answer.steps.iter().map(Hint::name).collect::<Vec<_>>(), ["Contradiction"]);
    // A true candidate that the wrong digit hides is still proved true.
    let hidden = (wrong.rivals() & solution).iter().find(|other| other.cell != wrong.cell).unwrap();
    let answer = ask(&position, hidden);
    assert!(answer.finding == WhyFinding::True && said(&answer).starts_with("First, your entry in"));
}

#[test]
fn struck_candidates_are_put_back_and_proved() {
    let (start, solution) = puzzle();
    for (set, words) in
        [(solution, "It was struck out by mistake"), (CandidateSet::ALL - solution, "It was rightly struck out")]
    {
        let (candidate, mut position) = ((*start.live() & set).first().unwrap(), start);
        position.eliminate(&candidate.into());
        let answer = ask(&position, candidate);
        assert!(said(&answer).starts_with(words) && !answer.steps.is_empty(), "{}", said(&answer));
    }
}

#[test]
fn a_puzzle_with_no_solution_proves_nothing() {
    let position = board(&format!("{:.<81}", "12345678.........9"));
    for name in ["1r5c5", "1r1c1"] {
        assert_eq!(ask(&position, candidates(name).first().unwrap()).finding, WhyFinding::NoSolution);
    }
}

#[test]
fn a_cancelled_search_finds_nothing() {
    let (solver, (position, _)) = (Solver::standard(), puzzle());
    solver.cancel.cancel();
    assert_eq!(why(&solver, &position, position.live().first().unwrap()).unwrap().finding, WhyFinding::NotFound);
}

/// Each of these once kept a step on a board where leaving out earlier ones had spoiled its pattern.
#[test]
fn a_step_that_is_kept_is_still_a_pattern_where_it_is_told() {
    // Made by qqwing.
    for (puzzle, candidate) in [
        ("............673...62.9....8........2.8926........1.7...915..62..5....8.3.728...15", "5r5c8"),
        (".61..8...32..6......7..1......4.21....43..9.6.8..9......8.1...7..96..3..21....6..", "5r8c6"),
        ("8..1.....67...5.8..32..96........3.1....5.......3..9.2.9.78...6..1........79.382.", "6r4c8"),
    ] {
        // In tests, explaining a step checks each of its statements against the board.
        let answer = ask(&board(puzzle), candidate.parse().unwrap());
        assert!(!answer.steps.is_empty() && answer.steps.iter().all(|hint| !hint.explain().frames.is_empty()));
    }
}

#[test]
fn a_chain_of_four_cells_beats_two_sets_of_eight() {
    let puzzle = board("4......7......5...6..971......4...2..4...35.682....4.....2.8.3.7...3.6....5.....8");
    let candidate = "5r8c9".parse().unwrap();
    let (position, _) =
        Solver::standard().path(puzzle).find(|(_, step)| step.eliminations.contains(candidate)).unwrap();
    let is_rival = |step: &Step| step.eliminations.contains(candidate);
    assert!(Solver::standard().scene(&position).all(Technique::AlsXz).iter().any(is_rival));
    let [only] = &ask(&position, candidate).steps[..] else { panic!("more than one step") };
    assert_eq!(crate::engine::route::length(only.step()).to_string(), "3 links");
}

/// Marks alone, with one solution and no room for another candidate. Its easiest path has over a hundred nested nets.
const CROWDED: &str = "\
    1234567891234.678.1234.678.123456..9.2.45678.1234.6.8.1234567.91234.67891234..789\
    12345678.123.56789123456.8.12..5...91234567..1...5.78.12345.7891.....789...4..7..\
    1234.6.89.2345678912.456789123456.89....56789...456.891.3456789..34.6789......7.9\
    1234.6..9.234.6..91234567891..4567.9...4.6.....34567...23456.891.34.6.8.123456789\
    1234.6..912.45.78912.4...8912345.789.23.567..123456789123.5.789123....89..34..78.\
    1234.6..9123456..912.456789.2..5.7..12345678.123456789123456789123.5678...34.678.\
    12...6..912345678912.4..789123.5678912.45678..234..7.912345.7.912..5678912.456789\
    1234567.91234..78912345.789123.5.789.23.567891.3.56789..3.5.7891....67.91234567.9\
    1234.6..912.4....912.456789.234..7891.345.78.1234..789123.567.9123.56789123456789";

#[test]
fn a_proof_past_reading_is_not_sought() {
    let position = crate::engine::format::read(CROWDED).remove(0).unwrap().board;
    let answer = why(&Solver::standard(), &position, "r3c3=2".parse().unwrap()).unwrap();
    assert_eq!(answer.finding, WhyFinding::NotFound);
    assert!(answer.opening[0].text.plain().contains("short enough to read"));
}
