//! Keys, pastes and sizes, as real terminals send them.

use std::fs;

use crate::harness::{CTRL_C, Home, PUZZLE, Terminal};

fn has_printed(terminal: &Terminal, text: &str) -> bool {
    terminal.bytes().windows(text.len()).any(|bytes| bytes == text.as_bytes())
}

#[test]
fn no_part_of_a_sequence_and_no_shifted_digit_changes_the_board() {
    let home = Home::new();
    let id = home.saved_game("");
    let mut terminal = home.open_board(&[]);
    terminal.press("\x1b\x1b[B\x1b\x1b[A\x1b[?62;4c\x1b]11;rgb:1A1A/2222/3333\x07\x1bP>|A 12\x1b\\!&(");
    terminal.enter('9');
    terminal.quit();
    assert_eq!(home.saved_entries(&id), "9");
}

#[test]
fn the_kitty_protocol_is_used_where_it_is_offered_and_left_as_found() {
    let home = Home::new();
    fs::write(home.path("config.toml"), "keys.digit-5 = 'shift+enter'").unwrap();
    let mut terminal = home.open_board(&["play", PUZZLE]);
    terminal.wait_for("cannot tell Shift+Enter");
    assert!(has_printed(&terminal, "\x1b[?u") && !has_printed(&terminal, "\x1b[>"));
    terminal.press("\x1b[?0u\x1b[13;2u");
    terminal.wait_for_cell(1, 1, "(5)");
    terminal.quit();
    assert!(has_printed(&terminal, "\x1b[>29u") && has_printed(&terminal, "\x1b[<u"));
}

#[test]
fn a_paste_that_comes_as_keys_makes_one_game() {
    let rows: Vec<_> = PUZZLE.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()).collect();
    let grids = format!("{}\r\r\r9{}\r", rows.join("\r"), &rows.join("\r")[1..]);
    for opener in ["", "I"] {
        let home = Home::new();
        std::fs::write(home.path("config.toml"), "keys.import = 'I'").unwrap();
        let mut terminal = home.open(&[]);
        terminal.wait_for("Home");
        terminal.press(&format!("{opener}{grids}"));
        terminal.wait_for("read as one game");
        // A key that does nothing takes the remark away.
        terminal.press("z");
        terminal.wait_for_cell(1, 1, "(9)");
        terminal.quit();
        let games = home.games();
        assert_eq!((games.len(), home.saved_entries(games[0]["id"].as_str().unwrap())), (1, String::new()));
    }
}

#[test]
fn a_paste_that_never_closes_times_out() {
    let home = Home::new();
    let mut terminal = home.open(&[]);
    terminal.wait_for("Home");
    terminal.press(&format!("\x1b[200~{PUZZLE}"));
    terminal.wait_for_board();
    terminal.press(&format!("\x1b[200~12{CTRL_C}"));
    assert!(terminal.wait_for_exit().success() && terminal.is_restored());
}

#[test]
fn an_absurd_size_gets_what_fits() {
    let home = Home::new();
    let mut terminal = Terminal::run_sized(home.command(&["play", PUZZLE]), u16::MAX, u16::MAX);
    terminal.wait_for("quit");
    terminal.resize(80, 24);
    terminal.wait_for_board();
    terminal.quit();
}

#[test]
fn in_gnu_screen_the_mouse_stays_off_for_escs_sake_and_no_frame_is_left() {
    let home = Home::new();
    let mut command = home.command(&["play", PUZZLE]);
    command.env("TERM", "screen.xterm-256color");
    let mut terminal = Terminal::run(command);
    terminal.wait_for_board();
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    terminal.quit();
    let mut single_screen = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    single_screen.process(String::from_utf8_lossy(terminal.bytes()).replace("?1049", "?9999").as_bytes());
    assert_eq!(single_screen.screen().contents().trim(), "");
}

#[test]
fn a_terminal_that_draws_signs_double_wide_gets_ascii() {
    for (answer, is_ascii) in [("\x1b[2;4R", false), ("\x1b[2;7R", true)] {
        let home = Home::new();
        let mut terminal = home.open_board(&["play", PUZZLE]);
        assert!(has_printed(&terminal, "\x1b[6n"));
        terminal.press(&format!("{answer}l"));
        terminal.wait_for("r1c2");
        terminal.wait_until("the whole frame", |terminal| terminal.screen().contents().is_ascii() == is_ascii);
        terminal.quit();
    }
}
