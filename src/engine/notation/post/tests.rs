use super::*;
use crate::testing::candidates;

/// Each step's line, and its removals.
fn outline(text: &str) -> Vec<(usize, String)> {
    let told = |step: &PostedStep| (step.line, format!("{:?}", step.results.stated.eliminations));
    read_post(text).unwrap().iter().map(told).collect()
}

#[test]
fn remarks_and_grids_are_passed_over() {
    let text = "A nice one!\n| 12  3a  4 | 5 6b 7 | 8 9 12c |\n\n1) (1=2)r1c1 - (2=1)r1c5 => -1 r1c9; (3=4)r2c1 - (4=3)r2c5\n\
        => -3 r2c9\n141 candidates, 803 links.\nHidden Pair: 1,2 in r3c12 => r3c1<>5";
    assert_eq!(outline(text), [(4, "{1r1c9}".into()), (4, "{3r2c9}".into()), (7, "{5r3c1}".into())]);
}

#[test]
fn results_are_read_from_sentences() {
    for (text, removed, placed) in [
        ("so you can remove the 9's in r6c9 and r78c8", "9r6c9 9r78c8", ""),
        ("the 4 in r1c1 can be eliminated", "4r1c1", ""),
        ("r5c79 are not <2>, and thus r5c7 must be 3", "2r5c79", "3r5c7"),
        ("r1c1 can't be 2 or 9", "29r1c1", ""),
        ("- removes 3/6 from H1", "36r8c1", ""),
        ("SINGLE: A8 set to 4, unique in Box", "", "4r1c8"),
        ("=> [r2c2]<>2|1", "12r2c2", ""),
    ] {
        let stated = read_post(text).unwrap()[0].results.stated;
        assert_eq!((stated.eliminations, stated.placements), (candidates(removed), candidates(placed)), "{text}");
    }
}

#[test]
fn implications_that_state_no_result_have_the_evident_one() {
    for (text, removed, placed) in [
        ("r3c2=1 -> r2c2=2\nr3c2=4 -> r6c2=5 -> r2c2=2", "", "2r2c2"),
        ("r3c2=4 -> r9c2=1 -> r2c2=2\nr3c2<>4 -> r3c2=1 -> r2c2=2", "", "2r2c2"),
        ("(R2,C2)=1 => (R3,C2)=4 => (R2,C2)=2", "1r2c2", ""),
        ("if r2c2=1 then r3c2=4, and r6c2 is empty", "1r2c2", ""),
    ] {
        let [step] = &read_post(text).unwrap()[..] else { panic!("{text}") };
        let stated = step.results.stated;
        assert_eq!((stated.eliminations, stated.placements), (candidates(removed), candidates(placed)), "{text}");
    }
}

#[test]
fn an_ending_goes_with_the_step_before_it() {
    for (ending, rest) in [("; stte", Some(Rest::Singles)), ("\nlclste", Some(Rest::Basics)), (", but not stte", None)]
    {
        let [step] = &read_post(&format!("X-Wing on 3{ending}")).unwrap()[..] else { panic!("{ending}") };
        assert_eq!(step.ending.map(|ending| ending.rest), rest);
    }
}

#[test]
fn what_is_too_long_is_refused() {
    assert_eq!(read_post(&" ".repeat(MOST_POST_BYTES)), Ok(Vec::new()));
    assert_eq!(read_post(&" ".repeat(MOST_POST_BYTES + 1)), Err(Oversized::Text));
    assert_eq!(read_post(&"Naked Single: r1c1=1\n".repeat(MOST_STEPS + 1)), Err(Oversized::Steps));
    assert!(read_post(&"r1c1 ".repeat(1000)).unwrap()[0].slip.is_some());
}
