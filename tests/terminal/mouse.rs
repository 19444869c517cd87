//! A game from the home screen to its end, with no key pressed.

use crate::harness::{Home, PUZZLE, SOLUTION, Terminal};

fn click(terminal: &mut Terminal, (x, y): (u16, u16)) {
    terminal.press(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
}

/// The last place on the screen where the words stand.
fn place_of(terminal: &mut Terminal, words: &str) -> (u16, u16) {
    let find = |terminal: &Terminal| {
        let rows = (0..).zip(terminal.screen().rows(0, 80));
        rows.filter_map(|(y, row)| Some((row[..row.rfind(words)?].chars().count() as u16, y))).last()
    };
    terminal.wait_until(words, |terminal| find(terminal).is_some());
    find(terminal).unwrap()
}

fn click_on(terminal: &mut Terminal, words: &str) {
    let place = place_of(terminal, words);
    click(terminal, place);
}

#[test]
fn a_game_is_played_by_mouse_alone() {
    let home = Home::new();
    let mut terminal = home.open_board(&["play", PUZZLE]);
    let (left, top) = place_of(&mut terminal, "Digit");
    let pad = |digit: u16| (left + 8 * ((digit - 1) % 3), top + 2 + 3 * ((digit - 1) / 3));
    let (first, second) = (terminal.place(1, 1), terminal.place(1, 2));

    // A cell and then its digit; a note, and a double click to place it.
    [first, pad(9), second].into_iter().for_each(|place| click(&mut terminal, place));
    terminal.wait_for_cell(1, 1, "(9)");
    click_on(&mut terminal, "Notes");
    click(&mut terminal, pad(1));
    terminal.wait_for_cell(1, 2, "1");
    click_on(&mut terminal, "Digit");
    [second, second].into_iter().for_each(|place| click(&mut terminal, place));
    terminal.wait_for_cell(1, 2, "(1)");

    // A hint to its end, and a check from the menu.
    for words in ["hint", "where to look", "the pattern", "the proof", "play it", "menu", "Check my puzzle"] {
        click_on(&mut terminal, words);
    }
    terminal.wait_for("No mistakes so far");

    // Each digit, and then its cells.
    let grid = terminal.grid();
    for digit in 1..=9 {
        click(&mut terminal, pad(digit));
        for (index, _) in (0..).zip(SOLUTION.bytes()).filter(|&(_, byte)| u16::from(byte - b'0') == digit) {
            if !grid[usize::from(index)].starts_with(['[', '(']) {
                let place = terminal.place(index / 9 + 1, index % 9 + 1);
                click(&mut terminal, place);
            }
        }
    }
    terminal.wait_for("Solved");
    click_on(&mut terminal, "quit");
    assert!(terminal.wait_for_exit().success());
    let game = &home.games()[0];
    assert_eq!((&game["finished"], &game["mistakes_made"]), (&true.into(), &0.into()));
}
