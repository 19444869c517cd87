//! The way to the next digit is true, needs each of its steps, and is told without notes.

use super::*;
use crate::engine::explain::Role;
use crate::engine::grid::CandidateSet;
use crate::engine::technique::{Family, single};

/// Positions of digits alone, in which no single is left.
fn stuck(count: usize) -> impl Iterator<Item = Board> {
    let filled = (0..).map(|seed| minimal(Seed::new(seed)).assuming_unique()).map(|mut board| {
        single::fill_all(&mut board);
        board
    });
    filled.filter(|board| !board.is_solved()).take(count)
}

fn next_digit(board: &Board) -> NextDigit {
    NextDigit::find(&Solver::standard(), board, Preference::default()).unwrap().unwrap()
}

#[test]
fn few_removals_lead_to_one_digit_and_each_is_used() {
    let (mut ours, mut easiest, mut spare) = (0, 0, 0);
    for board in stuck(60) {
        let found = next_digit(&board);
        let (last, removals) = found.steps().split_last().unwrap();
        assert!(!last.step().placements.is_empty() && removals.iter().all(|hint| hint.step().placements.is_empty()));
        followed(board, found.steps().iter().map(|hint| (*hint.board(), hint.step().clone())).collect());
        for skipped in 0..removals.len() {
            let mut reached = board;
            let all_hold = found.steps().iter().enumerate().filter(|(index, _)| *index != skipped).all(|(_, hint)| {
                let holds = trim::holds(&reached, hint.step(), hint.certificate());
                hint.step().apply(&mut reached);
                holds
            });
            spare += usize::from(all_hold);
        }
        ours += removals.len();
        easiest += Solver::standard().path(board).take_while(|(_, step)| step.placements.is_empty()).count();
    }
    // A certificate can hold where its pattern, among more candidates, is no longer there to be told.
    assert!(30 * spare <= ours, "{spare} of {ours}");
    assert!(2 * ours <= easiest, "{ours} against {easiest}");
}

#[test]
fn the_argument_removes_nothing_and_suggests_notes_only_when_long() {
    let mut suggested = 0;
    for board in stuck(60) {
        let found = next_digit(&board);
        let told = found.explain();
        let text: String = told.unfolded().iter().map(|(_, frame)| frame.text.plain().to_lowercase()).collect();
        assert!(!text.contains("remove"), "{text}");
        assert!(found.conclusions().eliminations.is_empty());
        assert!(told.frames.iter().all(|frame| found.pencilled(&frame.marks).is_subset(board.live())));
        let level = found.hardest().step().technique.level();
        let suggests = found.advice_on_notes().is_some();
        assert!(suggests || level < Level::Master && found.steps().len() <= 4, "{board}");
        assert!(!suggests || level > Level::Medium || found.steps().len() > 2, "{board}");
        suggested += usize::from(suggests);
    }
    assert!((1..40).contains(&suggested), "{suggested}");
}

#[test]
fn a_single_is_its_own_argument() {
    let found = next_digit(&board(MASTER));
    assert_eq!((found.steps().len(), found.name().as_str(), found.advice_on_notes()), (1, "Hidden Single", None));
    assert!(found.pencilled(found.explain().summary()).is_empty());
}

#[test]
fn a_pattern_of_several_digits_is_pencilled_whole() {
    let mut patterns = 0;
    for found in stuck(60).map(|board| next_digit(&board)) {
        let (hint, marks) = (found.hardest(), found.hardest().explain().pattern);
        if matches!(hint.step().technique.family(), Family::Uniqueness | Family::Wing) {
            let is_tinted = |cell| marks.cell_role(cell).is_some_and(|role| !matches!(role, Role::Area | Role::Off));
            let mut shown = hint.board().live().iter().filter(|candidate| is_tinted(candidate.cell));
            let removed: CandidateSet = found.steps().iter().map(|hint| hint.step().eliminations).collect();
            assert!(shown.all(|it| (found.pencilled(&marks) | removed).contains(it)), "{}", found.board());
            patterns += 1;
        }
    }
    assert!(patterns > 0);
}
