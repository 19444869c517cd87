use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::solution::PlayedMove;
use super::*;
use crate::engine::format::post::Markup;
use crate::engine::generate::{Seed, minimal};
use crate::engine::grid::{CandidateSet, CellSet, Constraint, House};
use crate::engine::notation::post::read_post;
use crate::engine::technique::{Solver, Step, Technique, TechniqueSet};
use crate::engine::{route, search};
use crate::testing::sketch::sketch;
use crate::testing::{board, candidates};

/// After basics it has an XYZ-Wing, and then a Skyscraper that leaves singles.
const PUZZLE: &str = "..49......8.....49.1...78.3...2......3.4...28.9...1.6...7.....28...5....95...2..4";
const WING: &str = "XYZ-Wing: r2c7,r8c9,r9c7 => r8c7<>6";
const SKYSCRAPER: &str = "(6)r1c2 = r1c9 - r8c9 = (6)r8c3 => -6 r2c3";
const NOTATIONS: &str = include_str!("notations.txt");

fn judged(board: &Board, text: &str) -> Walkthrough {
    let walkthrough = follow(board, &read_post(text).unwrap()).unwrap();
    // Telling a step checks each of its statements.
    walkthrough.steps.iter().flat_map(JudgedStep::hints).for_each(|hint| _ = hint.explain());
    walkthrough
}

/// `Some(true)` if the writer is blamed.
fn blame(walkthrough: &Walkthrough) -> Option<bool> {
    walkthrough.trouble().map(|(_, objection)| objection.blames())
}

fn words(walkthrough: &Walkthrough) -> String {
    let told =
        |(step, objection): (&JudgedStep, &Objection)| format!("line {}: {}", step.line, objection.failure.frame.text);
    walkthrough.trouble().map(told).unwrap_or_default()
}

fn rounds(usual: u64) -> u64 {
    std::env::var("SUDOKU_TUTOR_FUZZ_POSTS").map_or(usual, |count| count.parse().unwrap())
}

/// Each text, with its sketch and what it removes.
fn samples() -> Vec<(Board, CandidateSet, String)> {
    let (mut samples, mut setting) = (Vec::new(), (Board::EMPTY, CandidateSet::EMPTY));
    let text = NOTATIONS.replace("\r\n", "\n").replace("\n\nThat gives", "\nThat gives");
    for block in text.split("\n\n").skip(1) {
        match block.split('@').collect::<Vec<_>>()[..] {
            ["", clauses, removed] => setting = (sketch(clauses).assuming_unique(), candidates(removed)),
            _ => samples.push((setting.0, setting.1, block.to_owned())),
        }
    }
    samples
}

#[test]
fn each_notation_is_followed_or_refused() {
    let mut faults = Vec::new();
    for (board, removed, text) in samples() {
        let expected = ["? ", "! "].iter().position(|sign| text.starts_with(sign)).map(|at| at == 1);
        let walkthrough = judged(&board, &text[if expected.is_some() { 2 } else { 0 }..]);
        let shown: CandidateSet =
            walkthrough.steps.iter().flat_map(JudgedStep::hints).map(|it| it.step().eliminations).collect();
        if blame(&walkthrough) != expected || shown != if expected.is_none() { removed } else { CandidateSet::EMPTY } {
            faults.push(format!("{text}\n  {:?} {shown:?} {}", blame(&walkthrough), words(&walkthrough)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn basics_are_played_between_the_steps() {
    let walkthrough = judged(&board(PUZZLE), &format!("After basics:\n1. {WING}\n2. {SKYSCRAPER}; stte"));
    let forms: Vec<_> = walkthrough.steps.iter().map(|step| (step.line, step.form)).collect();
    assert_eq!(forms, [(2, StepForm::Pattern), (3, StepForm::Chain), (3, StepForm::Ending)], "{}", words(&walkthrough));
    assert_eq!(walkthrough.summary(), "Every step holds, and the puzzle is solved.");
    let path = walkthrough.path();
    assert!(path[0].board() == &board(PUZZLE) && path.windows(2).all(|pair| pair[0].after() == *pair[1].board()));
}

#[test]
fn a_false_ending_says_what_is_still_needed() {
    let walkthrough = judged(&board(PUZZLE), &format!("{WING}; stte"));
    assert_eq!(walkthrough.trouble().unwrap().1.failure.fault, Fault::FalseFinish);
    assert!(words(&walkthrough).ends_with("The easiest step that is left is a Skyscraper."), "{}", words(&walkthrough));
    for vague in ["; btte", ", which solves it"] {
        assert_eq!(blame(&judged(&board(PUZZLE), &format!("{WING}{vague}"))), Some(false), "{vague}");
    }
}

#[test]
fn later_steps_are_judged_after_one_that_is_not_followed() {
    let walkthrough = judged(&board(PUZZLE), &format!("By magic, r8c7<>6.\n2. {SKYSCRAPER}"));
    assert_eq!(walkthrough.summary(), "Of 2 steps, 1 holds and 1 could not be followed.");
    assert!(!walkthrough.end().is_solved());
}

#[test]
fn a_step_that_needs_an_unsaid_one_is_not_blamed() {
    let walkthrough = judged(&board(PUZZLE), SKYSCRAPER);
    assert_eq!(blame(&walkthrough), Some(false), "{}", words(&walkthrough));
}

#[test]
fn a_step_may_be_told_again_in_words() {
    let again = "If r9c7 is 7, then r2c7 is 6. If r9c7 is 1, then r8c9 is 6. Then r9c7 is not 7.";
    let walkthrough = judged(&board(PUZZLE), &format!("{WING}\n{again}\n2. {SKYSCRAPER}"));
    assert_eq!(walkthrough.summary(), "Every step holds, and the puzzle is solved.", "{}", words(&walkthrough));
}

#[test]
fn a_false_result_ends_the_post() {
    let walkthrough = judged(&board(PUZZLE), &format!("Hidden Single: r1c1=6\n{WING}"));
    assert_eq!((blame(&walkthrough), walkthrough.steps.len()), (Some(true), 1));
}

#[test]
fn a_quote_stays_text() {
    let walkthrough = judged(&board(PUZZLE), "\x1b]2;x\x07 \x10 r8c7<>6");
    assert!(!walkthrough.steps[0].quote.contains(char::is_control));
}

/// Each technique's example, with all of its results and with just one.
#[test]
fn all_that_we_write_reads_back() {
    let mut faults = Vec::new();
    for line in include_str!("../../../engine/explain/tests/positions.tsv").lines() {
        let [id, position, ..] = line.split('\t').collect::<Vec<_>>()[..] else { continue };
        let Ok(technique) = id.parse::<Technique>() else { continue };
        let board = board(position);
        let whole = Hint::next(&Solver::with(TechniqueSet::of(technique)), &board).unwrap().unwrap();
        let first = whole.step().eliminations.first().filter(|_| whole.step().eliminations.len() > 1);
        let part = first
            .and_then(|first| Hint::checked(&board, Step { eliminations: first.into(), ..whole.step().clone() }).ok());
        for hint in [whole].into_iter().chain(part) {
            let walkthrough = judged(&board, &written(&hint));
            if walkthrough.trouble().is_some() || walkthrough.end().live().intersects(&hint.step().removed(&board)) {
                faults.push(format!("{}\n  {}", written(&hint), words(&walkthrough)));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Every cell that the text points at, found without the readers.
fn pointed_at(text: &str) -> CellSet {
    let of_word = |word: &str| {
        let word = word.trim_start_matches(|symbol| !"rcb".contains(symbol));
        let numbers =
            |letter: char| word.split(letter).skip(1).flat_map(|it| it.chars().map_while(|digit| digit.to_digit(10)));
        let is_named =
            |house: &House| numbers(['r', 'c', 'b'][house.index() / 9]).any(|it| it == u32::from(house.number()));
        word.parse::<CellSet>().unwrap_or_else(|_| House::all().filter(is_named).map(House::cells).collect())
    };
    text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).map(of_word).collect()
}

fn moves(puzzle: Board) -> Vec<Hint> {
    let solver = Solver::standard();
    let path = Hint::path(&solver, puzzle).map(Result::unwrap);
    path.filter(|hint| !route::basics().contains(hint.step().technique)).collect()
}

/// `SUDOKU_TUTOR_FUZZ_POSTS=3000 cargo test --release --lib post::tests -- --nocapture` goes through more.
#[test]
fn our_routes_read_back_and_a_damaged_step_proves_only_what_it_names() {
    let (mut rng, mut damaged, mut refused) = (ChaCha8Rng::seed_from_u64(23), 0, 0);
    let puzzles = (0..).map(|seed| board(&minimal(Seed::new(seed)).to_string()));
    for (puzzle, moves) in puzzles.map(|it| (it, moves(it))).filter(|it| !it.1.is_empty()).take(rounds(10) as usize) {
        let post = moves.iter().map(written).collect::<Vec<_>>().join("\n") + "; btte";
        let walkthrough = judged(&puzzle, &post);
        assert!(
            blame(&walkthrough).is_none() && walkthrough.end().is_solved(),
            "{puzzle}\n{post}\n{}",
            words(&walkthrough)
        );

        let (original, solution) = (moves.choose(&mut rng).unwrap(), search::solutions(&puzzle, 1)[0].filled());
        let mut text = written(original).into_bytes();
        let numerals: Vec<_> = (original.name().len()..text.len()).filter(|&at| text[at].is_ascii_digit()).collect();
        let at = *numerals.choose(&mut rng).unwrap();
        text[at] = b'1' + (text[at] - b'1' + rng.random_range(1..9)) % 9;
        let text = String::from_utf8(text).unwrap();
        let walkthrough = judged(original.board(), &text);
        (damaged, refused) = (damaged + 1, refused + usize::from(walkthrough.trouble().is_some()));
        if walkthrough.trouble().is_none() {
            let stated = read_post(&text).unwrap()[0].results.stated;
            assert!(
                stated.placements.is_subset(&solution) && !stated.eliminations.intersects(&solution),
                "{puzzle}\n{text}"
            );
            for hint in walkthrough.steps.iter().flat_map(JudgedStep::hints) {
                // A pattern's name stands for the rest of that very pattern.
                let is_named = read_post(&text).unwrap()[0].techniques().contains(hint.step().technique)
                    && hint.step().technique < Technique::Aic;
                let is_pointed_at =
                    |truth: &Constraint| hint.board().options(*truth).cells().intersects(pointed_at(&text));
                assert!(is_named || hint.certificate().truths().iter().all(is_pointed_at), "{puzzle}\n{text}");
            }
        }
    }
    println!("{damaged} routes read back; {refused} of their damaged steps were refused, and the rest still hold");
    assert!(2 * refused > damaged, "{refused} of {damaged}");
}

#[test]
fn an_own_solution_reads_back_with_its_grids() {
    let (puzzle, mut played) = (board(PUZZLE), Vec::new());
    for hint in Hint::path(&Solver::standard(), puzzle).map(Result::unwrap) {
        let text = (!route::basics().contains(hint.step().technique)).then(|| written(&hint));
        played.push(PlayedMove { result: hint.step().conclusions(), text, is_hint: false });
    }
    let solution = Solution::of(&puzzle, &played, true).unwrap();
    for &markup in Markup::ALL {
        let text = solution.post().write(markup);
        let Pasted { grid, steps } = Pasted::read(&text).unwrap();
        let start = grid.unwrap().board;
        assert_eq!(start.givens_only(), puzzle, "{text}");
        assert_eq!(follow(&start, &steps).unwrap().summary(), "Every step holds, and the puzzle is solved.", "{text}");
    }
    insta::assert_snapshot!(solution.post().write(Markup::Plain));

    played.iter_mut().find(|played| played.text.is_some()).unwrap().text = None;
    let texts: Vec<_> = Solution::of(&puzzle, &played, true).unwrap().steps.into_iter().map(|step| step.text).collect();
    assert_eq!(texts, ["r8c7<>6 (no reason given)".to_owned(), format!("Skyscraper: {SKYSCRAPER}")]);
}

/// Splices the samples into each other. Nothing may panic, and no line may lie outside the text.
#[test]
fn the_readers_survive_any_text() {
    const SCRAPS: &str = "(|)|[|]|{|}|=|-|+|,|:|;|.|\n|<>|=>|->|\\|/|<3>|r|c|b|n|0|7| |é|漢|\0|İ|UR|BUG|if|now|so|stte|r1c1|5r3|2N4|A1|\
        row 3|removed|Kraken|X-Wing|1. |[b]|*|#";
    let (mut rng, samples) = (ChaCha8Rng::seed_from_u64(24), samples());
    let scraps: Vec<_> = SCRAPS.split('|').chain(["|", "||"]).collect();
    for round in 0..rounds(10) * 100 {
        let (board, _, text) = samples.choose(&mut rng).unwrap();
        let mut symbols: Vec<char> = text.chars().collect();
        for _ in 0..rng.random_range(1..5) {
            let start = rng.random_range(0..=symbols.len());
            let reach = if rng.random_ratio(1, 8) { symbols.len() } else { 3 };
            let end = rng.random_range(start..=symbols.len().min(start + reach));
            let scrap = if rng.random_ratio(1, 10) {
                &samples.choose(&mut rng).unwrap().2
            } else {
                *scraps.choose(&mut rng).unwrap()
            };
            symbols.splice(start..end, scrap.chars());
        }
        let text = String::from_iter(symbols);
        let steps = std::panic::catch_unwind(|| read_post(&text).unwrap()).unwrap_or_else(|_| panic!("{text}"));
        assert!(steps.iter().all(|step| (1..=text.split('\n').count()).contains(&step.line)), "{text}");
        // Judging takes far longer than reading.
        if round % 50 == 0 {
            std::panic::catch_unwind(|| judged(board, &text)).unwrap_or_else(|_| panic!("{text}"));
        }
    }
}
