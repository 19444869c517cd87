use super::*;
use crate::engine::grid::{Candidate, CandidateSet, Digit, House};
use crate::teaching::course::bank::{self, EntryKind};
use crate::teaching::course::progress::{DrillOutcome, Guidance};
use crate::teaching::course::question::Attempt;
use crate::teaching::course::{best_hint, solution};
use crate::testing::{assert_numbers_stand_apart, assert_sound};

/// What fits beside a board in a terminal of 80 by 24, with a line to say how to answer.
const MOST_IN_A_PANE: usize = 290;

fn hints(technique: Technique) -> impl Iterator<Item = Hint> {
    bank::entries(technique, EntryKind::Drill).map(move |entry| best_hint(technique, &entry.board).unwrap().unwrap())
}

fn read(frame: &Frame) -> usize {
    let text = frame.text.to_string();
    assert!(text.ends_with(['.', '?']) && !text.contains("  "), "{text:?}");
    assert_numbers_stand_apart(frame);
    text.len()
}

/// Answers near the model. `salt` varies them from one position to the next.
fn slips(question: &Question, truth: &CandidateSet, salt: usize) -> Vec<Reply> {
    let board = &question.board;
    let nth = |set: CandidateSet| set.iter().nth(salt * 7 % set.len().max(1));
    let near: Option<Candidate> =
        nth(*board.live() & CandidateSet::product(DigitSet::ALL, question.model.cells().any_peers()));
    let near = near.into_iter();
    match question.model {
        Reply::Cells(cells) => {
            near.flat_map(|it| [Reply::Cells(it.cell.into()), Reply::Cells(cells.with(it.cell))]).collect()
        }
        Reply::Candidates(_) => near.map(|it| Reply::Candidates(it.into())).collect(),
        Reply::Digit(digit) => vec![Reply::Digit(Digit::at((digit.index() + 1 + salt % 8) % 9))],
        Reply::Count(count) => vec![Reply::Count(count + 1)],
        Reply::Result(answer) => {
            let ruin = |it: Candidate| {
                let mut ruined = answer;
                ruined.toggle_elimination(it);
                Reply::Result(ruined)
            };
            nth(*truth & *board.live()).map(ruin).into_iter().collect()
        }
        Reply::Digits(_) | Reply::Yes(_) => Vec::new(),
    }
}

/// Gives the tutor's answers to the end, and the step that they come to.
fn finish(mut question: Question) -> Hint {
    loop {
        let verdict = question.judge(&question.model).unwrap();
        assert_eq!(
            verdict.grade,
            Grade::Right,
            "{:?}: {:?} in {:?}",
            question.prompt.text,
            verdict.frame.text,
            question.board
        );
        match verdict.then {
            Some(next) => question = next,
            None => return verdict.hint.unwrap(),
        }
    }
}

#[test]
fn every_hunt_is_played_with_right_and_wrong_answers_on_every_bank_position() {
    for technique in Technique::ALL.iter().copied().filter(|&technique| covers(technique)) {
        let (mut positions, mut refused) = (0, 0);
        for (salt, hint) in hints(technique).enumerate() {
            let solved = [solution(hint.board()).unwrap()];
            let mut next = Some(of(&hint).unwrap_or_else(|fault| panic!("{fault} in {:?}", hint.board())));
            while let Some(question) = next {
                let length = read(&question.prompt) + question.tips.iter().map(read).max().unwrap();
                assert!(length <= MOST_IN_A_PANE, "{:?} {:?}", question.prompt.text, question.tips[0].text);
                for detour in &question.detours {
                    assert!(
                        matches!(question.judge(detour).unwrap().grade, Grade::Wrong | Grade::DeadEnd),
                        "{technique}"
                    );
                }
                for slip in slips(&question, &solved[0].filled(), salt) {
                    let verdict =
                        question.judge(&slip).unwrap_or_else(|fault| panic!("{fault}: {slip:?} in {:?}", hint.board()));
                    read(&verdict.frame);
                    assert!(
                        verdict.grade == Grade::Wrong || !matches!(slip, Reply::Result(_)),
                        "{technique}: {slip:?}"
                    );
                    refused += usize::from(verdict.grade == Grade::Wrong);
                    // Whatever is let through must lead to a sound step.
                    verdict.then.into_iter().for_each(|onward| assert_sound(&finish(onward), &solved));
                }
                let verdict = question.judge(&question.model).unwrap();
                assert_eq!(verdict.grade, Grade::Right, "{technique}: {:?} in {:?}", verdict.frame.text, hint.board());
                read(&verdict.frame);
                assert!(verdict.then.is_some() || verdict.hint.unwrap().step().technique == technique);
                next = verdict.then;
            }
            positions += 1;
        }
        assert!(positions > 0 && refused >= positions, "{technique}: {refused} refused in {positions}");
    }
}

#[test]
fn any_instance_counts() {
    let mut others = 0;
    for technique in [Technique::SueDeCoq, Technique::AlsXz, Technique::XyChain, Technique::Aic, Technique::XWing] {
        for hint in hints(technique).take(6) {
            for other in crate::testing::hints(technique, hint.board()).iter().filter(|other| **other != hint).take(2) {
                let (mut question, mut guide) = (Some(of(&hint).unwrap()), of(other).unwrap());
                // A chain may be complete before the other one ends.
                while let Some(asked) = question.filter(|it| !matches!(it.form, Form::Result { .. })) {
                    let Some(next) = guide.judge(&guide.model).unwrap().then else { break };
                    let verdict = asked.judge(&guide.model).unwrap();
                    assert_eq!(verdict.grade, Grade::Right, "{technique}: {:?}", verdict.frame.text);
                    (question, guide) = (verdict.then, next);
                }
                others += 1;
            }
        }
    }
    assert!(others > 10, "{others}");
}

#[test]
fn what_holds_as_a_claim_is_no_mistake_in_a_hunt() {
    let board = crate::testing::sketch::sketch("r1c1,r5c5,r1c9:12 1r9:r9c15 1r8:r8c19");
    let [ends, bridge] = ["r1c19", "r8c19"].map(|cells| cells.parse::<CellSet>().unwrap());
    let claim = crate::teaching::coach::claim::Claim::new(Technique::WWing, [ends, bridge]);
    assert!(claim.judge(&board).unwrap().is_valid());
    let question = of(&best_hint(Technique::WWing, &board).unwrap().unwrap()).unwrap();
    assert_eq!(question.judge(&Reply::Cells(ends)).unwrap().grade, Grade::DeadEnd);
}

#[test]
fn watching_a_sue_de_coq_shows_dead_ends_and_leaves_the_result_to_the_learner() {
    let mut attempt = Attempt::new(of(&hints(Technique::SueDeCoq).next().unwrap()).unwrap(), Guidance::Watch);
    let mut told = String::new();
    while attempt.is_watching() {
        attempt.advance().unwrap();
        told.extend(attempt.verdict.iter().map(|verdict| verdict.frame.text.to_string()));
    }
    assert!(told.contains("That is too few") && told.contains(": enough. But"), "{told}");
    assert_eq!(attempt.outcome, None);
    attempt.hear(attempt.question.judge(&attempt.question.model).unwrap());
    assert_eq!(attempt.outcome, Some(DrillOutcome::Right));
}

#[test]
fn where_to_look_is_told_only_to_a_learner_who_does_the_looking() {
    let question = of(&hints(Technique::SueDeCoq).next().unwrap()).unwrap();
    let tells =
        |guidance| Attempt::new(question.clone(), guidance).tip().map(|it| it.text.to_string().contains("Look in"));
    assert_eq!([Guidance::Watch, Guidance::Guided, Guidance::Asked].map(tells), [Some(false), Some(true), None]);
}

#[test]
fn a_set_that_leads_nowhere_is_told_why() {
    let mut reasons = Vec::new();
    for hint in hints(Technique::AlsXz).take(4) {
        let question = of(&hint).unwrap();
        let tried = hint.board().bivalue().iter().map(|cell| question.judge(&Reply::Cells(cell.into())));
        reasons.extend(
            tried.map(Result::unwrap).filter(|it| it.grade == Grade::DeadEnd).map(|it| it.frame.text.to_string()),
        );
    }
    assert!(reasons.iter().any(|reason| reason.contains("sees all of theirs")), "{reasons:?}");
}

#[test]
fn a_subset_is_sought_in_a_house_of_its_first_cell() {
    for hint in hints(Technique::NakedPair) {
        let first = of(&hint).unwrap();
        let second = first.judge(&first.model).unwrap().then.unwrap();
        let marks = &second.tips.last().unwrap().marks;
        let is_shaded = |house: &House| house.cells().iter().all(|cell| marks.cell_role(cell).is_some());
        assert!(first.model.cells().common_houses().iter().any(|house| is_shaded(&house)), "{}", hint.board());
    }
}
