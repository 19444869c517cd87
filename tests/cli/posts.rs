//! Answering a stuck player.

use serde_json::json;

use super::*;

/// `PUZZLE`, then `state` with these notes. Its r1c1 and r1c2 are 5 and 6, r1c3 is a given 4, and r1c5 is 3.
fn post(state: &str, notes: &[(usize, &str)]) -> String {
    let cell = |(index, symbol): (usize, char)| {
        notes.iter().find(|note| note.0 == index).map_or(symbol.into(), |note| note.1.into())
    };
    let cells: Vec<String> = state.chars().enumerate().map(cell).collect();
    let rows: Vec<_> = cells.chunks(9).map(|row| row.join(" ")).collect();
    format!("Today's puzzle:\n{PUZZLE}\n\nThis is where I am stuck:\n\n{}\n\nAny ideas?", rows.join("\n"))
}

fn jotted() -> String {
    post(PUZZLE, &[(0, "23"), (1, "467"), (4, "12")])
}

#[test]
fn jottings_are_no_mistakes_unless_they_are_said_to_be_complete() {
    let hint = piped(&["hint", "--json", "-"], &jotted()).says(0, "read as jotted").says(0, "stale").record();
    assert_eq!((&hint["position"], &hint["mistakes"]), (&library(PUZZLE, "").into(), &json!([])));
    assert_eq!(piped(&["check", "--json", "-"], &jotted()).record()["notes"], "jotted");
    piped(&["hint", "--notes", "complete", "-"], &jotted()).says(1, "two mistakes").says(1, "read as complete");
    run(&["hint", "--notes", "jotted", &library(PUZZLE, "511")]).says(0, "read as jotted");
}

#[test]
fn a_nudge_stays_a_nudge_in_every_markup() {
    let reply = |markup, stage| piped(&["reply", "--as", markup, "--stage", stage, "-"], &jotted()).says(0, "").out;
    let step = &piped(&["reply", "--json", "-"], &jotted()).record()["steps"][0];
    let (name, placed) = (step["name"].as_str().unwrap(), &step["placements"][0]);
    let result = format!("{}={}", placed["cell"].as_str().unwrap(), placed["digit"]);
    for (markup, named) in
        [("markdown", format!(">!**{name}**")), ("bbcode", format!("[b]{name}[/b]")), ("plain", format!("\n{name}"))]
    {
        for stage in ["name", "place", "pattern", "proof"] {
            let text = reply(markup, stage);
            assert!(text.contains(&named) && text.contains("4 in r1c2"), "{text}");
            assert_eq!(text.contains(&result), stage == "proof", "{text}");
        }
    }
    let markdown = reply("markdown", "proof");
    let told = markdown
        .lines()
        .skip_while(|line| !line.starts_with("    "))
        .filter(|line| !line.starts_with("    ") && !line.is_empty());
    assert!(
        told.clone().count() > 1 && told.clone().all(|line| line.starts_with(">!") && line.ends_with("!<")),
        "{markdown}"
    );
}

#[test]
fn a_wrong_digit_or_a_missing_candidate_comes_first() {
    let wrong = post(&PUZZLE.replacen('.', "2", 1), &[]);
    let reply = |stage, text: &str| piped(&["reply", "--stage", stage, "-"], text).says(1, "cannot be finished").out;
    assert_eq!(reply("name", &wrong), "A digit is wrong.\n");
    assert_eq!(reply("proof", &wrong), "A digit is wrong.\nCheck r1c1.\nr1c1 cannot be 2.\n");
    assert!(reply("place", &library(PUZZLE, "511")).ends_with("missing from the notes.\nCheck the notes of r1c1.\n"));
}

#[test]
fn a_piped_post_is_one_game_though_its_last_line_has_no_end() {
    let post = format!("{PUZZLE}\nand I got as far as\n{}", PUZZLE.replacen('.', "5", 1));
    let converted = piped(&["convert", "--to", "library", "-"], &post).succeeds().out;
    assert_eq!(converted.trim_end(), library(&PUZZLE.replacen('.', "+5", 1), ""));
}

#[test]
fn a_title_is_no_markup_in_a_reply() {
    let posts = format!("{PUZZLE} [url=x]a[/url]\n{PUZZLE} **b** >!c <kbd>\n");
    let reply = |markup| piped(&["reply", "--as", markup, "--stage", "name", "-"], &posts).succeeds().out;
    assert!(reply("bbcode").contains("Line 1: (url=x)a(/url)\n"));
    assert!(reply("markdown").contains("Line 2: b\\*\\* &gt;\\!c &lt;kbd&gt;\n"));
}

#[test]
fn a_route_goes_to_the_end() {
    let answer = run(&["reply", "--route", "--json", "--as", "bbcode", PUZZLE]).succeeds().record();
    assert_eq!(answer["solution"], SOLUTION);
    assert!(answer["text"].as_str().unwrap().contains("[code]"));
}
