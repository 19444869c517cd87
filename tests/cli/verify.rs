use serde_json::json;

use super::*;

fn path() -> Value {
    run(&["solve", "--json", PUZZLE]).succeeds().record()
}

fn verify(answer: &Value) -> Outcome {
    piped(&["verify", "-"], &answer.to_string())
}

#[test]
fn its_own_answers_are_proved_however_they_are_laid_out() {
    let (path, hints) =
        (path(), run(&["hint", "--all", "--json", "--technique", "hidden-single,pointing,als-xz", PUZZLE]).record());
    let verdicts = piped(&["verify", "--json", "-"], &format!("{hints}\n\n{path:#}\n")).succeeds().records();
    let count = |answer: &Value| answer["steps"].as_array().unwrap().len();
    assert_eq!(verdicts, [json!({"line": 1, "proved": count(&hints)}), json!({"line": 3, "proved": count(&path)})]);
}

#[test]
fn a_true_conclusion_needs_its_own_proof() {
    let mut forged = path();
    forged["steps"][0]["eliminations"] = json!([{"cell": "r1c1", "digit": 2}]);
    verify(&forged).says(1, "step 1 (hidden-single) is rejected: the proof does not show that 2r1c1 is false");
}

#[test]
fn a_solution_must_be_the_grid_that_the_steps_reach() {
    let (mut other, mut short) = (path(), path());
    other["solution"] = "1".repeat(81).into();
    short["steps"].as_array_mut().unwrap().pop();
    [other, short].iter().for_each(|forged| _ = verify(forged).says(1, "is not the grid that its steps reach"));
}

#[test]
fn the_steps_of_a_hint_do_not_build_on_each_other() {
    let mut answer = path();
    answer.as_object_mut().unwrap().remove("solution");
    verify(&answer).says(1, "is rejected");
}

#[test]
fn uniqueness_is_counted_and_not_taken_on_trust() {
    let puzzle = run(&["generate", "--technique", "unique-rectangle-1", "--level", "hard", "--seed", "1"]).out;
    let path = piped(&["solve", "--json", "-"], &puzzle).succeeds().record();
    verify(&path).succeeds();
    let mut placed = path.clone();
    let grid: String =
        puzzle.trim().chars().map(|cell| if cell == '.' { ".".into() } else { format!("+{cell}") }).collect();
    placed["position"] = library(&grid, "").into();
    verify(&placed).says(1, "the givens do not have exactly one solution");
    let hidden = path.to_string().replace("\"assumes_uniqueness\":true", "\"assumes_uniqueness\":false");
    piped(&["verify", "-"], &hidden).says(1, "but the step says that it does not");
}

#[test]
fn nesting_has_a_limit() {
    let mut answer = run(&["hint", "--json", PUZZLE]).record();
    let proof = std::mem::replace(&mut answer["steps"][0]["proof"], "PROOF".into());
    let nested = |depth: usize| {
        let proof = format!("{}{proof}{}", r#"{"form":"derivation","steps":["#.repeat(depth), "]}".repeat(depth));
        piped(&["verify", "-"], &answer.to_string().replace("\"PROOF\"", &proof))
    };
    nested(39).succeeds();
    nested(41).says(1, "nested more than 40 deep");
    nested(100_000).says(1, "nested more than 40 deep");
}

#[test]
fn anything_else_is_refused_and_stops_nothing() {
    piped(&["verify", "-"], "").says(1, "the input is empty");
    let text = format!("\x1b[2J\n{{}}\n{{\"line\":1,\"error\":\"\\u001b[2J\"}}\n{}\n", path());
    let outcome = piped(&["verify", "-"], &text)
        .says(1, "line 1: not the JSON")
        .says(1, "line 2: not the JSON")
        .says(1, "line 3: ");
    assert!(outcome.out.starts_with("line 4: ") && !outcome.errors.contains('\x1b'));
}

#[test]
fn it_says_what_it_proves_and_passes_over_fields_that_it_does_not_know() {
    let mut answer = run(&["hint", "--json", PUZZLE]).record();
    answer["later"] = json!({"steps": [1]});
    answer["steps"][0]["technique"] = "x-wing".into();
    assert_eq!(verify(&answer).succeeds().out, "line 1: 1 step proved (conclusions only, not names or prose)\n");
    for command in [&["why", "--json", PUZZLE, "r1c1=2"][..], &["reply", "--json", "--route", PUZZLE]] {
        assert!(verify(&run(command).record()).succeeds().out.contains("proved"), "{command:?}");
    }
}

#[test]
fn a_proof_has_a_limit_and_a_long_record_is_checked_step_by_step() {
    let mut answer = run(&["hint", "--json", PUZZLE]).record();
    let step = answer["steps"][0].clone();
    answer["steps"] = vec![step; 1000].into();
    assert!(verify(&answer).succeeds().out.contains("1000 steps proved"));
    answer["steps"][0]["proof"]["padding"] = vec![0; 1 << 20].into();
    verify(&answer).says(1, "a step's proof is larger than the limit of 2 MiB");
    answer["steps"][0]["proof"] = json!(["derivation", vec![0; 1 << 20]]);
    verify(&answer).says(1, "expected a proof, as an object");
}
