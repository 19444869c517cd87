//! Answering a stuck player from the board.

use data_encoding::BASE64;

use crate::harness::{Home, PUZZLE, Terminal};

/// What the program last asked the terminal to copy.
fn clipboard(terminal: &Terminal) -> String {
    let printed = String::from_utf8_lossy(terminal.bytes());
    let copied = printed.rsplit_once("\x1b]52;c;").and_then(|(_, rest)| rest.split_once('\x1b'));
    copied.map_or(String::new(), |(code, _)| String::from_utf8(BASE64.decode(code.as_bytes()).unwrap()).unwrap())
}

#[test]
fn a_post_with_jotted_notes_is_pasted_and_answered_with_a_nudge() {
    let mut cells: Vec<_> = PUZZLE.chars().map(String::from).collect();
    // None of these has its cell's true digit, and row 1 has an 8 already.
    cells[..3].clone_from_slice(&["15", "59", "28"].map(String::from));
    let rows: Vec<_> = cells.chunks(9).map(|row| row.join(" ")).collect();
    let home = Home::new();
    let mut terminal = home.open(&[]);
    terminal.wait_for("Home");
    terminal.press(&format!("\x1b[200~Stuck on this one:\r\r{}\r\rThanks!\x1b[201~", rows.join("\r")));
    terminal.wait_for("read as jotted");
    terminal.wait_for("8 in r1c3");
    terminal.press("H");
    terminal.wait_for("where to look");
    terminal.wait_for_cell(1, 1, "15");

    terminal.press("c");
    terminal.wait_until("a reply", |terminal| clipboard(terminal).contains("[b]"));
    terminal.press("\t");
    terminal.wait_until("Markdown", |terminal| clipboard(terminal).contains(">!**"));
    let reply = clipboard(&terminal);
    assert!(reply.contains("8 in r1c3") && !reply.contains(['=', '|']), "{reply}");
    terminal.quit();
    assert!(std::fs::read_to_string(home.path("config.toml")).unwrap().contains("copy-as = \"markdown\""));
}

#[test]
fn a_pasted_solution_is_walked_through_and_then_played() {
    let post = "..49......8.....49.1...78.3...2......3.4...28.9...1.6...7.....28...5....95...2..4\r\
        z-chain[3]: r2c7{n6 n7} - r9c7{n7 n1} - r8c9{n1 .} ==> r8c7 ≠ 6\r\
        (6)r1c2 = r1c9 - r8c9 = (6)r8c3 => -6 r2c3; stte";
    let home = Home::new();
    let mut terminal = home.open(&[]);
    terminal.wait_for("Home");
    terminal.press(&format!("\x1b[200~{post}\x1b[201~"));
    terminal.wait_for("Every step holds");
    for (keys, words) in [
        ("\r", "z-chain[3]"),
        ("\r", "Try"),
        ("\t", "Line 3: Skyscraper"),
        ("\t", "stte"),
        ("\r", "From here singles"),
        ("\r", "play this puzzle"),
    ] {
        terminal.press(keys);
        terminal.wait_for(words);
    }
    terminal.press("\r");
    terminal.wait_for_cell(1, 3, "[4]");
    terminal.wait_until("the game", |terminal| !terminal.shows("A posted solution"));
    terminal.quit();
    assert_eq!(home.games().len(), 1);
}
