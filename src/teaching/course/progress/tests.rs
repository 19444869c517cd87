use std::time::Duration;

use jiff::SignedDuration;

use super::*;
use crate::engine::technique::Technique::*;

fn hour(hours: i64) -> Timestamp {
    Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hours)
}

fn drill(hours: i64, technique: Technique, outcome: DrillOutcome, seconds: u64, help: Help) -> Record {
    let time = Duration::from_secs(seconds);
    Record { at: hour(hours), event: Event::Drill { technique, kind: DrillKind::Named, outcome, time, help } }
}

fn of(log: &[Record]) -> Progress {
    Progress::of(log, hour(10_000))
}

fn good_sitting(hours: i64, technique: Technique) -> Vec<Record> {
    vec![drill(hours, technique, DrillOutcome::Right, 10, Help::None); 3]
}

fn hint_with_answer(hours: i64, technique: Technique) -> [Record; 2] {
    [Event::Hint { technique }, Event::Answer { technique }].map(|event| Record { at: hour(hours), event })
}

#[test]
fn a_newcomer_is_led_from_lesson_to_drill_to_puzzle_to_the_next_lesson() {
    let mut progress = Progress::default();
    assert_eq!(progress.next(hour(0)), Next::Learn(FullHouse));
    progress.note(&Record { at: hour(0), event: Event::Lesson { lesson: FullHouse.into() } });
    assert_eq!(progress.next(hour(0)), Next::Practice(FullHouse));
    good_sitting(1, FullHouse).iter().for_each(|record| progress.note(record));
    assert_eq!(progress.next(hour(1)), Next::Play(FullHouse));
    progress.note(&Record { at: hour(2), event: Event::Used { technique: FullHouse, times: 20 } });
    assert_eq!(progress.next(hour(2)), Next::Learn(HiddenSingle));
    assert_eq!(progress.next(hour(24)), Next::Review(FullHouse));
}

#[test]
fn mastery_needs_reviews_a_day_and_a_week_apart() {
    let after = |hours: &[i64]| {
        let log: Vec<_> = hours.iter().flat_map(|&hours| good_sitting(hours, XWing)).collect();
        of(&log).skill(XWing).mastery()
    };
    assert_eq!(after(&[]), Mastery::New);
    assert_eq!(after(&[0, 1, 2, 24, 48]), Mastery::Known);
    assert_eq!(after(&[0, 24, 7 * 24]), Mastery::Mastered);
    assert_eq!(after(&[7 * 24, 0, 24]), Mastery::Mastered, "the log's order does not matter");
}

#[test]
fn accuracy_speed_and_help_are_counted() {
    let progress = of(&[
        drill(0, XWing, DrillOutcome::Right, 30, Help::None),
        drill(0, XWing, DrillOutcome::Right, 50, Help::None),
        drill(0, XWing, DrillOutcome::Right, 400, Help::None),
        drill(0, XWing, DrillOutcome::Right, 1, Help::Nudge),
        drill(0, XWing, DrillOutcome::Right, 1, Help::Answer),
        drill(0, XWing, DrillOutcome::Wrong, 1, Help::None),
        drill(0, XWing, DrillOutcome::OtherReason, 1, Help::None),
        drill(0, XWing, DrillOutcome::GaveUp, 1, Help::None),
    ]);
    let skill = progress.skill(XWing);
    assert_eq!((skill.accuracy(), skill.speed(), skill.drills_helped), (Some(0.5), Some(Duration::from_secs(50)), 2));
    assert_eq!(skill.mastery(), Mastery::Learning);
}

#[test]
fn what_a_known_technique_builds_on_is_not_taught_again() {
    let uses = |hours| Record { at: hour(hours), event: Event::Used { technique: XWing, times: 2 } };
    let progress = of(&[uses(0), uses(1)]);
    assert_eq!(progress.next(hour(500)), Next::Learn(NakedSingle));
    assert_eq!(progress.toward(SashimiXWing), Next::Learn(FinnedXWing));
}

#[test]
fn a_hint_for_an_unknown_technique_is_no_lapse() {
    let progress = of(&hint_with_answer(0, Aic));
    let skill = progress.skill(Aic);
    assert_eq!((skill.hints, skill.mastery(), skill.due()), (1, Mastery::New, None));
}

#[test]
fn a_nudge_passes_a_review_and_the_answer_fails_it() {
    let due_after = |hint: &[Record]| of(&[&good_sitting(0, XWing), hint].concat()).skill(XWing).due();
    let hint = hint_with_answer(24, XWing);
    assert_eq!([due_after(&hint[..1]), due_after(&hint)], [Some(hour(7 * 24 - 6)), Some(hour(2 * 24 - 6))]);
}

#[test]
fn following_the_advice_covers_the_course_with_prerequisites_first() {
    let mut progress = Progress::default();
    for _ in Technique::ALL {
        let Next::Learn(technique) = progress.next(hour(0)) else { panic!("{:?}", progress.next(hour(0))) };
        assert!(technique.prerequisites().iter().all(|&first| progress.skill(first).drills > 0), "{technique}");
        good_sitting(0, technique).iter().for_each(|record| progress.note(record));
        progress.skills[technique as usize].uses = 1;
    }
    assert_eq!(progress.count(Mastery::Known), Technique::ALL.len());
    assert!(matches!(progress.next(hour(0)), Next::Play(_)));
}

#[test]
fn a_review_is_cleared_though_its_sitting_began_early() {
    let early = [good_sitting(0, XWing), good_sitting(17, XWing)].concat();
    assert_eq!(of(&early).due(hour(20)), [XWing]);
    assert_eq!(of(&[early, good_sitting(20, XWing)].concat()).due(hour(20)), []);
}

#[test]
fn a_record_under_a_wrong_clock_neither_blocks_reviews_nor_passes_one() {
    let log = [good_sitting(0, XWing), vec![drill(90_000, XWing, DrillOutcome::Right, 5, Help::None)]].concat();
    let mut progress = Progress::of(&log, hour(48));
    assert_eq!((progress.due(hour(48)), progress.skill(XWing).drills), (vec![XWing], 4));
    good_sitting(48, XWing).iter().for_each(|record| progress.note(record));
    assert_eq!(progress.skill(XWing).due(), Some(hour(8 * 24 - 6)));
}

#[test]
fn help_fades_with_success_and_comes_back_after_giving_up() {
    use Guidance::{Alone, Asked, Guided};
    let mut progress = Progress::default();
    let outcomes = [
        DrillOutcome::Right,
        DrillOutcome::Wrong,
        DrillOutcome::Right,
        DrillOutcome::GaveUp,
        DrillOutcome::Right,
        DrillOutcome::Right,
    ];
    let stages = outcomes.map(|outcome| {
        let guidance = progress.skill(XWing).guidance;
        progress.note(&Record {
            at: hour(0),
            event: Event::Hunt { technique: XWing, guidance, outcome, help: Help::None },
        });
        progress.skill(XWing).guidance
    });
    assert_eq!(stages, [Guided, Guided, Asked, Guided, Asked, Alone]);
}

fn after(events: impl IntoIterator<Item = Event>) -> Progress {
    of(&events.into_iter().map(|event| Record { at: hour(0), event }).collect::<Vec<_>>())
}

#[test]
fn there_is_one_scale_and_failed_drills_outweigh_a_placement() {
    let mut progress = after([Event::Placed { technique: NakedTriple }]);
    let stages = |progress: &Progress| [NakedPair, NakedTriple, Pointing].map(|it| progress.skill(it).mastery());
    assert_eq!(stages(&progress), [Mastery::Known, Mastery::Known, Mastery::New]);
    assert_eq!(progress.count(Mastery::Known), progress.known().iter().count());
    (0..2).for_each(|_| progress.note(&drill(1, NakedPair, DrillOutcome::Wrong, 9, Help::None)));
    assert_eq!(stages(&progress), [Mastery::Learning, Mastery::Known, Mastery::New]);
    assert!(!progress.known().contains(NakedPair));
}

#[test]
fn what_is_being_learnt_is_what_was_last_worked_on_and_then_the_goal() {
    let (goal, read) = (Event::Goal { technique: SueDeCoq }, Event::Lesson { lesson: NakedPair.into() });
    let mut events = vec![goal, read, Event::Hint { technique: XWing }];
    let progress = after(events.clone());
    assert_eq!(
        (progress.learning(), progress.is_new(NakedPair), progress.is_new(XWing)),
        (Some(NakedPair), false, true)
    );
    events.extend(vec![Event::Used { technique: NakedPair, times: 1 }; GOAL_PUZZLES]);
    assert_eq!(after(events).learning(), Some(SueDeCoq));
}

#[test]
fn a_word_is_met_by_its_meaning_or_its_lesson_and_never_by_a_placement() {
    let [sees, pivot] = crate::teaching::glossary::terms_in(&"It sees the pivot.".into())[..] else { panic!() };
    let met = |event| [sees, pivot].map(|term| after([Event::clone(event)]).has_met(term));
    let events = [
        Event::Placed { technique: XyChain },
        Event::Word { word: sees.id() },
        Event::Lesson { lesson: XyWing.into() },
    ];
    assert_eq!(events.each_ref().map(met), [[false, false], [true, false], [false, true]]);
}

#[test]
fn hints_in_games_do_not_undo_what_is_known() {
    let hints = [1, 2, 3, 4].map(|hours| hint_with_answer(hours, XWing)).concat();
    assert_eq!(of(&[good_sitting(0, XWing), hints].concat()).skill(XWing).mastery(), Mastery::Known);
}
