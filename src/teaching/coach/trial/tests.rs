use super::*;
use crate::engine::search::solutions;
use crate::engine::technique::Level;
use crate::teaching::coach::testing::positions;

/// Positions in which no basic step is left, each with its solution.
fn stuck() -> impl Iterator<Item = (Board, CandidateSet)> {
    let boards = positions(0..12).filter(|(_, next)| next.level() > Level::Medium).step_by(3).take(4);
    boards.map(|(board, _)| (board, solutions(&board, 1)[0].filled()))
}

fn follow(trial: &mut Trial, candidate: Candidate) -> TrialStanding {
    assert!(trial.enter(candidate));
    trial.fill_singles();
    trial.standing().unwrap()
}

#[track_caller]
fn assert_sound(Offer { conclusions, .. }: &Offer, truth: &CandidateSet) {
    assert!(!conclusions.is_empty() && conclusions.placements.is_subset(truth));
    assert!(!conclusions.eliminations.intersects(truth));
}

#[test]
fn a_line_that_fails_is_trimmed_to_a_proof_of_its_removal() {
    let (mut played, mut told) = (0, 0);
    for (board, truth) in stuck() {
        for candidate in board.live().iter().step_by(5) {
            let mut trial = Trial::new(&board);
            match follow(&mut trial, candidate) {
                TrialStanding::Refuted(_, offer) => {
                    assert_sound(&offer, &truth);
                    assert_eq!(offer.conclusions.eliminations, candidate.into());
                    assert!(trial.board().live().iter().all(|more| !trial.enter(more)), "it stops there");
                    (played, told) = (played + trial.line().len(), told + offer.frames.len() - 2);
                }
                TrialStanding::Filled => assert!(truth.contains(candidate)),
                other => assert!(matches!(other, TrialStanding::Open), "{other:?}"),
            }
        }
    }
    assert!(told > 0 && 3 * told < 2 * played, "{told} of {played}");
}

#[test]
fn what_every_option_agrees_on_is_offered() {
    let mut agreements = 0;
    for (board, truth) in stuck() {
        let truths = board.live().iter().step_by(7).flat_map(|candidate| candidate.constraints());
        for options in truths.map(|truth| board.options(truth)).filter(|options| options.len() <= 3) {
            let mut trial = Trial::new(&board);
            for option in options.iter() {
                // A few singles, as by hand: most lines then neither fail nor fill the grid.
                trial.enter(option);
                place_singles(&mut trial.board()).into_iter().take(6).for_each(|single| _ = trial.enter(single));
                trial.set_aside();
            }
            let TrialStanding::Exhausted(_, offer) = trial.standing().unwrap() else {
                panic!("{options:?} in {board:?}")
            };
            offer.inspect(|offer| assert_sound(offer, &truth)).inspect(|_| agreements += 1);
        }
    }
    assert!(agreements > 10, "{agreements}");
}

#[test]
fn suppositions_within_suppositions_refute_any_false_candidate() {
    let mut nested = 0;
    for (board, truth) in stuck() {
        let stays_open = |wrong: &Candidate| crate::engine::technique::forcing::by_singles(&board, *wrong).is_none();
        for wrong in (*board.live() - truth).iter().filter(stays_open).take(4) {
            let mut trial = Trial::new(&board);
            let mut standing = follow(&mut trial, wrong);
            let offer = loop {
                standing = match standing {
                    TrialStanding::Refuted(_, offer) => break offer,
                    TrialStanding::RefutedWithin(..) => {
                        nested += 1;
                        trial.take_back_refuted();
                        trial.fill_singles();
                        trial.standing().unwrap()
                    }
                    _ => {
                        let board = trial.board();
                        let tightest = board.live().iter().min_by_key(|next| board.marks(next.cell).len());
                        follow(&mut trial, tightest.unwrap())
                    }
                };
            };
            assert_sound(&offer, &truth);
        }
    }
    assert!(nested > 3, "{nested}");
}

#[test]
fn what_holds_anyway_is_told_before_the_supposition() {
    let (board, _) = positions(0..1).next().unwrap();
    let mut preludes = 0;
    for wrong in (*board.live() - solutions(&board, 1)[0].filled()).iter().step_by(7) {
        let TrialStanding::Refuted(_, offer) = follow(&mut Trial::new(&board), wrong) else { continue };
        let texts: Vec<_> = offer.frames.iter().map(|frame| frame.text.to_string()).collect();
        let before = texts.iter().take_while(|text| text.starts_with("Whatever is supposed")).count();
        assert!(texts[before].starts_with("Suppose that"), "{texts:?}");
        assert!(texts.iter().all(|text| !text.starts_with("Then, ") || text.starts_with("Then, with")), "{texts:?}");
        preludes += before;
    }
    assert!(preludes > 0);
}
