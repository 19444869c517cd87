//! Every technique is told, reads as its snapshot does, and is caught out when it is wrong.

mod showcase;

use std::collections::{BTreeSet, HashSet};

use super::statement::BlankAnswer;
use super::story::LONGEST_FRAME;
use super::{Arrow, Explanation, Marks, Role, Story, explain, explain_in_print, questions, tell};
use crate::engine::format::diagram;
use crate::engine::generate::{Seed, minimal};
use crate::engine::grid::{Board, CandidateSet, CellSet, DigitSet};
use crate::engine::technique::links::{End, linked};
use crate::engine::technique::{Family, Level, Solver, Step, Technique, TechniqueSet};
use crate::engine::tutor::true_example;
use crate::testing::sketch::sketch;
use crate::testing::{board, candidates};

/// A step of each technique, on positions from the project's own generator.
fn examples() -> impl Iterator<Item = (Board, Step)> {
    include_str!("positions.tsv").lines().map(|line| {
        let (id, position) = line.split_once('\t').unwrap();
        let board = board(position);
        (board, Solver::with(TechniqueSet::of(id.parse().unwrap())).next(&board).expect(id))
    })
}

fn assert_well_told(board: &Board, step: &Step, told: &Explanation) {
    let texts: Vec<String> = told.unfolded().iter().map(|(_, frame)| frame.text.to_string()).collect();
    let is_shorthand = |word: &str| {
        let numerals = word.bytes().filter(u8::is_ascii_digit).count();
        word.split_once('r').is_some_and(|(_, rest)| rest.contains('c')) && numerals > 2
    };
    for text in &texts {
        assert!(text.len() <= LONGEST_FRAME && text.ends_with('.'), "{text}");
        assert!(!text.split(' ').any(is_shorthand), "{text}");
    }
    for pair in told.unfolded().windows(2).filter(|pair| pair[1].0 > pair[0].0) {
        assert!(!pair[1].1.text.to_string().starts_with("Then"), "a fold seems to follow from its summary: {texts:#?}");
    }
    let top: HashSet<String> = told.frames.iter().map(|frame| frame.text.to_string()).collect();
    assert_eq!(top.len(), told.frames.len(), "a frame is repeated: {texts:#?}");
    if step.technique.level() >= Level::Hard {
        let shown = |candidate| told.frames[0].marks.candidate_role(candidate);
        let mut targets = if step.placements.is_empty() { step.eliminations } else { step.placements }.iter();
        assert!(targets.all(|target| matches!(shown(target), Some(Role::Eliminate | Role::Place))), "{}", texts[0]);
    }
    // The other families also draw links that hold only under a supposition.
    if !matches!(step.technique.family(), Family::Forcing | Family::Impossible | Family::Counting) {
        told.unfolded().into_iter().for_each(|(_, frame)| assert_links_hold(board, &frame.marks));
    }
}

fn assert_links_hold(board: &Board, marks: &Marks) {
    for &Arrow { kind, from, to } in marks.arrows() {
        let mut sets = marks.labels().iter().map(|label| label.cells).chain([CellSet::EMPTY]);
        assert!(
            sets.any(|set| linked(board, kind, End::from(from).in_set(set), to).is_ok()),
            "{kind:?} {from:?} {to:?}"
        );
    }
}

/// The frames, one to a line.
fn prose(told: &Explanation) -> String {
    told.unfolded().into_iter().map(|(depth, frame)| format!("\n{}- {}", "  ".repeat(depth), frame.text)).collect()
}

fn assert_snapshot(name: &str, printed: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, printed);
    });
}

#[test]
fn each_technique_reads_as_its_snapshot() {
    let mut untold = TechniqueSet::ALL;
    for (board, step) in examples() {
        let told = explain(&board, &step);
        assert_well_told(&board, &step, &told);
        let (grid, key) = diagram::for_proof(&board, told.summary());
        assert_snapshot(step.technique.id(), &format!("{}\n\n{grid}\n{key}\n{}", told.nudge.text, prose(&told)));
        untold -= TechniqueSet::of(step.technique);
    }
    assert_eq!(untold.iter().collect::<Vec<_>>(), [], "positions.tsv needs a line for each");
}

/// `explain` checks each statement, and fails on a false one.
#[test]
fn every_statement_holds_along_whole_paths() {
    let (solver, mut seen) = (Solver::standard(), TechniqueSet::default());
    for (board, step) in (0..60).flat_map(|seed| solver.path(minimal(Seed::new(seed)).assuming_unique())) {
        assert_well_told(&board, &step, &explain(&board, &step));
        seen |= TechniqueSet::of(step.technique);
    }
    assert!(seen.iter().count() >= 20, "only {seen:?} came up");
}

#[test]
fn print_has_the_same_words_and_the_same_summary() {
    for (board, step) in examples() {
        let shown = |told: Explanation| (prose(&told), diagram::for_proof(&board, told.summary()));
        assert_eq!(shown(explain_in_print(&board, &step)), shown(explain(&board, &step)), "{}", step.technique);
    }
}

/// A path takes only the easiest steps. These are the longer and odder ones, with overlaps, groups and many targets.
#[test]
fn every_statement_holds_in_the_steps_that_a_path_passes_over() {
    let mut told = 0;
    for (board, example) in examples().filter(|(_, step)| step.technique.family() != Family::Forcing) {
        let all = Solver::with(TechniqueSet::of(example.technique)).all(&board);
        for step in all.iter().rev().step_by(all.len().div_ceil(8)) {
            assert_well_told(&board, step, &explain(&board, step));
            told += 1;
        }
    }
    assert!(told > 100, "only {told} steps");
}

/// The board with one thing changed: a candidate gone, a removed one back, a cell emptied or filled, or the entries given.
fn damaged(board: Board, about: CandidateSet) -> impl Iterator<Item = Board> {
    let changed = move |change: &dyn Fn(&mut Board)| {
        let mut changed = board;
        change(&mut changed);
        changed
    };
    let rebuilt = move |kept, struck| {
        let mut rebuilt = board.keeping(kept).as_unique_as(&board);
        rebuilt.eliminate(&struck);
        rebuilt
    };
    let (struck, filled) = (board.struck(), !board.open());
    let without = about.iter().map(move |one| changed(&|board| board.eliminate(&one.into())));
    let placed = about.iter().map(move |one| changed(&|board| board.place(one)));
    let restored = struck.iter().map(move |one| rebuilt(filled, struck - one.into()));
    let emptied = (filled & about.cells().any_peers()).iter().map(move |cell| rebuilt(filled.without(cell), struck));
    let all_given = Board::new(*board.values(), filled).map(|given| given.as_unique_as(&board));
    all_given.into_iter().chain(without).chain(placed).chain(restored).chain(emptied)
}

#[test]
fn each_kind_of_statement_is_caught_on_a_board_where_it_is_false() {
    // These speak only of where cells lie, or of the prose itself. Tests beside them damage them.
    let of_any_board = [
        "Sees",
        "Share",
        "AllIn",
        "Overlap",
        "Crossing",
        "Form",
        "show::{{closure}}>",
        "Number",
        "prose",
        "the end of a supposition",
    ];
    let (mut used, mut caught) = (BTreeSet::new(), BTreeSet::new());
    for (board, step) in examples() {
        let kinds = |against: &Board, faulty: bool| -> BTreeSet<&str> {
            let story = tell(Story::new(&board, &step).checked_against(against), &board, &step).completed();
            story.findings().iter().filter(|(_, checked)| checked.is_err() == faulty).map(|&(kind, _)| kind).collect()
        };
        let mut own = kinds(&board, false);
        own.retain(|kind| !of_any_board.iter().any(|name| kind.ends_with(name)));
        let marked = explain(&board, &step).summary().visible().into_iter().map(|(cell, ..)| cell).collect::<CellSet>();
        for wrong in damaged(board, CandidateSet::product(DigitSet::ALL, marked) & *board.live()) {
            if own.is_subset(&caught) {
                break;
            }
            caught.extend(kinds(&wrong, true));
        }
        used.extend(own);
    }
    assert_eq!(used.difference(&caught).collect::<Vec<_>>(), Vec::<&&str>::new());
    assert!(used.len() >= 40, "only {used:?}");
}

#[test]
fn a_proof_makes_questions_that_do_not_give_their_answers_away() {
    let board = sketch("r1c1:12 r1c5:23 r5c5:34 r5c9:14");
    let step = Solver::with(TechniqueSet::of(Technique::XyChain)).next(&board).unwrap();
    let (asked, told) = (questions(&board, &step), explain(&board, &step));
    for (frame, question) in &asked {
        assert!(question.text.to_string().contains("___"));
        assert!(told.frames[*frame].text.to_string().starts_with(&question.answered.to_string()));
    }
    let (_, last) = asked.last().unwrap();
    assert_eq!(last.answer, BlankAnswer::Candidates(candidates("1r1c9 1r5c1")));
    assert!(step.eliminations.iter().all(|target| last.marks.candidate_role(target).is_none()));
}

#[test]
fn a_simpler_pattern_in_disguise_is_not_taken_for_an_example() {
    let (solver, simpler) =
        (Solver::with(TechniqueSet::of(Technique::AlsXz)), Solver::with(TechniqueSet::up_to(Technique::XyChain)));
    let mut replaced = 0;
    for (board, _) in examples().filter(|(_, step)| step.technique.level() == Level::Hard) {
        let known: Vec<_> = simpler.all(&board).iter().map(|step| step.removed(&board)).collect();
        let is_true = |step: &Step| !known.iter().any(|removed| step.eliminations.is_subset(removed));
        if solver.all(&board).iter().any(is_true) {
            assert!(is_true(&true_example(&solver, &board).unwrap()), "{board:?}");
            replaced += usize::from(!is_true(&solver.next(&board).unwrap()));
        }
    }
    assert!(replaced > 0);
}
