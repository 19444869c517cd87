//! `claim` with a whole solution.

use super::*;

const WING: &str = "XYZ-Wing: r2c7,r8c9,r9c7 => r8c7<>6";
const SKYSCRAPER: &str = "(6)r1c2 = r1c9 - r8c9 = (6)r8c3 => -6 r2c3";

#[test]
fn a_solution_that_holds_is_a_path_that_verify_follows() {
    let answer = run(&["claim", PUZZLE, "--json", "--steps", &format!("{WING}\n{SKYSCRAPER}; stte")]).succeeds();
    let record = answer.record();
    assert_eq!([&record["valid"], &record["solution"]], [&Value::from(true), &SOLUTION.into()]);
    assert_eq!([&record["verdicts"][1]["form"], &record["verdicts"][1]["techniques"][0]], ["chain", "skyscraper"]);
    piped(&["verify", "-"], &answer.out).succeeds();
}

#[test]
fn a_post_brings_its_own_grid() {
    let told =
        piped(&["claim", "-"], &format!("Today's X-Wing:\n{PUZZLE}\n\n1. {WING}\n2. {SKYSCRAPER}")).succeeds().out;
    assert!(told.contains("Skyscraper: r2c3<>6") && told.ends_with("the puzzle is solved.\n"), "{told}");
    piped(&["claim", "-"], WING).says(1, "no grid");
    run(&["claim", PUZZLE]).says(2, "no steps");
    piped(&["claim", "-"], &format!("{PUZZLE}{}", "\n".repeat(256 << 10))).says(1, "256 KiB");
}

#[test]
fn a_failure_names_its_line_and_quotes_it() {
    let typo = SKYSCRAPER.replace("r1c9", "r1c8");
    let answer = run(&["claim", PUZZLE, "--json", "--steps", &format!("{WING}\n\n{typo}")]);
    let failure = &answer.says(1, &format!("line 3 of the steps does not hold: {typo}")).record()["failure"];
    assert_eq!([&failure["line"], &failure["correction"]], [&Value::from(3), &SKYSCRAPER.into()]);

    let bare = run(&["claim", PUZZLE, "--json", "--steps", "r8c7<>6"]).says(1, "could not be followed").record();
    assert_eq!(bare["failure"]["kind"], "unproved");
}

#[test]
fn chain_takes_other_notations_and_checks_an_ending() {
    let whip = "z-chain[3]: r2c7{n6 n7} - r9c7{n7 n1} - r8c9{n1 .} ==> r8c7≠6";
    assert_eq!(run(&["claim", PUZZLE, "--json", "--chain", whip]).succeeds().record()["valid"], true);
    let overstated = run(&["claim", PUZZLE, "--chain", "(6=7)r2c7 - (7=16)b9p67 => -6 r8c7; stte"]);
    assert!(overstated.says(1, "does not hold: stte").out.contains("Skyscraper"));
}
