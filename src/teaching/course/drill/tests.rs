use std::collections::HashSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::quiz::NearMiss;
use super::*;
use crate::engine::explain::Role;
use crate::engine::grid::{Candidate, CandidateSet};
use crate::teaching::course::progress::{DrillOutcome, Guidance};
use crate::teaching::course::question::{Attempt, Feedback, Grade};
use crate::teaching::course::solution;
use crate::testing::{board, candidates};

/// Holds a Sue de Coq that removes three candidates, and no single.
const SUE_DE_COQ: &str = ":0000:x:1+95.4.+3+8+6+34+768+19+5+2..+2...1+47......2+3.25..3..6..+34..871...8.7....523..4.+7.........3:\
                          641 941 142 642 744 746 849 974 976 579 979 989 691 692 193 994 695 995 996 697::";
/// Holds a Pointing on 3, and naked pairs.
const POINTING: &str = ":0000:x:5..8+26..+1+2.1.3+5.8.....+4+1.528+654+1+2+73917+4+3.9+2+6.+923+6.+7.+1.+4+1.+2.8...7+52+19+3.+4....5.+41+2.:::";

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(7)
}

fn drill(technique: Technique, line: &str) -> Question {
    Drill::named(best_hint(technique, &board(line)).unwrap().unwrap()).question()
}

fn strike(question: &Question, names: &str) -> Feedback {
    question.judge(&Reply::Result(MarkedResult::striking(candidates(names)))).unwrap()
}

#[test]
fn every_technique_has_a_drill_with_help_and_an_answer_that_is_right() {
    let mut rng = rng();
    for &technique in Technique::ALL {
        let drill = Drill::named(position(technique, Pick::Any, &mut rng).unwrap()).question();
        assert!(bank::entries(technique, EntryKind::Drill).all(|entry| entry.board != drill.board), "not disguised");
        let verdict = drill.judge(&drill.model).unwrap();
        assert_eq!((verdict.grade, verdict.hint.unwrap().step().technique), (Grade::Right, technique));
        for shown in drill.tips.iter().map(|tip| tip.marks.visible()) {
            assert!(!shown.is_empty(), "{technique}");
            assert!(shown.iter().all(|(.., role)| !matches!(role, Role::Eliminate | Role::Place)), "{technique}");
        }
    }
}

#[test]
fn an_answer_is_whole_partial_or_wrong_and_a_lucky_guess_is_wrong() {
    let drill = drill(Technique::SueDeCoq, SUE_DE_COQ);
    for (marks, grade, words) in [
        ("1r7c4 4r7c7 9r9c1", Grade::Right, "That is Sue de Coq"),
        ("1r7c4", Grade::Partial, "removes two more candidates"),
        ("1r7c4 4r7c7 9r9c1 4r9c1", Grade::Wrong, "No Sue de Coq here lets you remove the 4 in r9c1"),
        ("1r7c4 4r7c7 9r9c1 2r1c4", Grade::Wrong, "No Sue de Coq here lets you remove the 2 in r1c4"),
    ] {
        let verdict = strike(&drill, marks);
        assert_eq!(verdict.grade, grade, "{marks}");
        assert!(verdict.frame.text.to_string().contains(words), "{}", verdict.frame.text);
    }
}

#[test]
fn a_wrong_answer_is_asked_for_its_cells_and_a_later_right_one_earns_nothing() {
    let mut attempt = Attempt::new(drill(Technique::SueDeCoq, SUE_DE_COQ), Guidance::Alone);
    attempt.hear(strike(&attempt.question, "4r9c1"));
    for cells in ["r7c12", "r7c9", "r9c3"] {
        attempt.advance().unwrap();
        assert!(attempt.question.prompt.text.to_string().starts_with("Which cells did you mean?"));
        attempt.hear(attempt.question.judge(&Reply::Cells(cells.parse().unwrap())).unwrap());
    }
    let told = attempt.verdict.as_ref().unwrap().frame.text.to_string();
    assert!(told.contains("4 belongs to the line side, so it is locked in row 7 only"), "{told}");
    attempt.advance().unwrap();
    attempt.hear(strike(&attempt.question, "1r7c4 4r7c7 9r9c1"));
    assert_eq!((attempt.is_over(), attempt.outcome), (true, Some(DrillOutcome::Wrong)));
}

#[test]
fn the_other_reason_is_named() {
    let verdict = strike(&drill(Technique::NakedPair, POINTING), "3r7c7");
    assert_eq!((verdict.grade, verdict.hint.unwrap().step().technique), (Grade::OtherReason, Technique::Pointing));
}

#[test]
fn any_instance_counts() {
    let (mut rng, mut others) = (rng(), 0);
    for technique in [Technique::HiddenSingle, Technique::Pointing, Technique::XyChain, Technique::AlsXz] {
        for _ in 0..3 {
            let model = position(technique, Pick::Any, &mut rng).unwrap();
            let drill = Drill::named(model.clone()).question();
            for hint in crate::testing::hints(technique, &drill.board).iter().take(4) {
                others += usize::from(*hint != model);
                assert_eq!(
                    drill.judge(&Reply::Result(MarkedResult::of(hint.step()))).unwrap().grade,
                    Grade::Right,
                    "{hint:?}"
                );
            }
        }
    }
    assert!(others > 10);
}

#[test]
fn sets_run_from_plain_to_crowded_and_twelve_pass_before_a_position_comes_back() {
    let mut seen = HashSet::new();
    for turn in 0..12 {
        let set = (0..5).map(|band| {
            let mut entries: Vec<_> = bank::entries(Technique::SueDeCoq, EntryKind::Drill).collect();
            Pick::Ranked { band, bands: 5, turn }.arrange(&mut entries, &mut rng());
            assert!(seen.insert(entries[0].origin.seed));
            (
                best_hint(Technique::SueDeCoq, &entries[0].board).unwrap().unwrap().step().size,
                entries[0].board.live().len(),
            )
        });
        assert!(set.collect::<Vec<_>>().is_sorted());
    }
}

#[test]
fn emptying_a_cell_of_its_other_digits_is_as_good_as_filling_it() {
    let hint = position(Technique::BugPlusOne, Pick::Any, &mut rng()).unwrap();
    let Candidate { cell, digit } = hint.step().placements.first().unwrap();
    let others = CandidateSet::product(hint.board().marks(cell).without(digit), cell);
    let drill = Drill::named(hint).question();
    let grade = |placements, eliminations| {
        drill.judge(&Reply::Result(MarkedResult::new(placements, eliminations))).unwrap().grade
    };
    let one: CandidateSet = others.first().unwrap().into();
    assert_eq!(grade(CandidateSet::EMPTY, others), Grade::Right);
    assert_eq!(grade(CandidateSet::EMPTY, one), Grade::Partial);
    assert_eq!(grade(one, CandidateSet::EMPTY), Grade::Wrong);
}

#[test]
fn a_cell_takes_one_placement_and_a_candidate_one_mark() {
    let [one, two] = ["1r1c1", "2r1c1"].map(|name| name.parse().unwrap());
    let mut answer = MarkedResult::default();
    answer.toggle_placement(one);
    answer.toggle_placement(two);
    assert_eq!(answer.placements, two.into());
    answer.toggle_elimination(two);
    assert_eq!(answer, MarkedResult::striking(two.into()));
    answer.toggle_elimination(two);
    assert_eq!(answer, MarkedResult::default());
}

#[test]
fn a_mixed_drill_names_its_technique_only_as_help() {
    let hint = position(Technique::XyWing, Pick::Any, &mut rng()).unwrap();
    let drill = Drill::mixed(hint, TechniqueSet::up_to(Technique::XyWing)).question();
    assert_eq!([&drill.prompt, &drill.tips[0]].map(|it| it.text.to_string().contains("XY-Wing")), [false, true]);
}

#[test]
fn a_quiz_is_valid_exactly_when_its_conclusion_is_true() {
    let (mut rng, mut reasons) = (rng(), [0; 2]);
    for &technique in Technique::ALL {
        for flaw in [None, Some(NearMiss::Misaimed), Some(NearMiss::Misplaced)] {
            let quiz = quiz::with(flaw, technique, &mut rng).unwrap();
            let solution = solution(&quiz.board).unwrap();
            let is_true = |(cell, digit, role)| match role {
                Role::Place | Role::Eliminate => {
                    Some(Reply::Yes((solution.value(cell) == digit) == (role == Role::Place)))
                }
                _ => None,
            };
            let conclusions: Vec<_> = quiz.prompt.marks.visible().into_iter().filter_map(is_true).collect();
            assert_eq!((conclusions, quiz.model), (vec![quiz.model], Reply::Yes(flaw.is_none())), "{technique}");
            let reason = quiz.judge(&quiz.model).unwrap().frame.text.to_string();
            if flaw.is_some() && reason.starts_with("It fails. ") {
                reasons[usize::from(reason.contains("does not remove"))] += 1;
            }
        }
    }
    assert!(reasons.iter().all(|&count| count > 25), "{reasons:?}");
}

#[test]
fn cells_that_are_no_set_are_refused_at_once() {
    let inquiry = strike(&drill(Technique::SueDeCoq, SUE_DE_COQ), "4r9c1").then.unwrap();
    let told = inquiry.judge(&Reply::Cells("r7c1,r1c4".parse().unwrap())).unwrap();
    assert_eq!((told.grade, told.then.is_none()), (Grade::Wrong, true));
    assert!(told.frame.text.to_string().contains("but r1c4 does not see r7c1"), "{}", told.frame.text);
}

#[test]
fn a_wrong_digit_in_the_cell_of_a_bug_gets_its_reason_at_once() {
    let hint = position(Technique::BugPlusOne, Pick::Any, &mut rng()).unwrap();
    let Candidate { cell, digit } = hint.step().placements.first().unwrap();
    let other = Candidate::new(cell, hint.board().marks(cell).without(digit).first().unwrap());
    let told = Drill::named(hint).question().judge(&Reply::Result(MarkedResult::placing(other.into()))).unwrap();
    assert_eq!((told.grade, told.then.is_none()), (Grade::Wrong, true));
    assert!(told.frame.text.to_string().contains("two places"), "{}", told.frame.text);
}
