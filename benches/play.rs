//! What a player feels, measured on the real binary through a pseudo-terminal.
//!
//! `cargo bench --bench play [PUZZLE]`. The puzzle, if given, is the one whose peak memory is measured.
//! With `-- --images`, only the board as an image is measured.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/terminal/harness/mod.rs"]
mod harness;

use std::fs;
use std::time::{Duration, Instant};

use harness::{Home, PUZZLE, Terminal};

const STARTS: usize = 40;
const KEYS: usize = 300;
const SAVES: usize = 5_000;
const MOVES: usize = 20_000;
const BURST: usize = 1_000;
const IDLE: Duration = Duration::from_secs(10);
/// For each protocol, what a terminal with characters of 10×20 pixels would answer.
const IMAGES: [(&str, &str); 3] = [
    ("sixel", "\x1bP>|foot\x1b\\\x1b[6;20;10t\x1b[?62;4c"),
    ("kitty", "\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;20;10t\x1b[?62c"),
    ("iTerm2", "\x1bP>|WezTerm\x1b\\\x1b[6;20;10t\x1b[?62c"),
];
/// A position of our generator's, whose easiest step is a chain of seven links.
const CHAIN: &str = ":0000:x:+5+7+1+9.6.8.3+4+6+2+58719+98+2.1..5.6+9+5..+28+3+1+4+17+89+3.2.+23+8+1+6+5+9..+7.9..1...+1.4..+93..85+3+62.+19.:419 439 474 477 677 479 679 689 789::";
const END_OF_IMAGE_FRAME: &[u8] = b"\x1b[?2026l";

fn main() {
    let puzzle = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    println!("{:46}{:>10}{:>10}{:>10}", "milliseconds", "median", "99%", "worst");
    IMAGES.into_iter().for_each(images);
    if std::env::args().any(|argument| argument == "--images") {
        return;
    }
    starts();
    keys("a new game", 1);
    keys("20,000 moves", MOVES);
    if cfg!(target_os = "linux") {
        idle("text", "");
        idle("an image", IMAGES[0].1);
        memory("an ordinary game", PUZZLE);
        puzzle.inspect(|puzzle| memory("the puzzle given", puzzle));
    }
}

/// The program in full color, as most people run it.
fn open(home: &Home, arguments: &[&str]) -> Terminal {
    open_sized(home, arguments, 80, 24)
}

fn open_sized(home: &Home, arguments: &[&str], columns: u16, rows: u16) -> Terminal {
    let mut command = home.command(arguments);
    for name in ["NO_COLOR", "TMUX", "STY", "ZELLIJ", "KONSOLE_VERSION", "TERM_PROGRAM"] {
        command.env_remove(name);
    }
    command.env("COLORTERM", "truecolor");
    Terminal::run_sized(command, columns, rows)
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    println!("{what:46}{:10.1}{:10.1}{:10.1}", at(50), at(99), at(100));
}

/// From before the process is made until the first frame is drawn down to its line of keys.
fn time_starts(what: &str, home: &Home) {
    let start = || {
        let began = Instant::now();
        let mut terminal = open(home, &[]);
        terminal.wait_until("a frame", |terminal| terminal.screen().contents_between(23, 0, 23, 80).contains("help"));
        let took = began.elapsed();
        terminal.quit();
        took
    };
    report(&format!("start, {what}"), (0..STARTS).map(|_| start()).collect());
}

fn starts() {
    let home = Home::new();
    time_starts("no saves", &home);
    let id = home.saved_game(&"12".repeat(50));
    time_starts("1 save", &home);
    for copy in 1..SAVES {
        fs::copy(home.save_path(&id), home.save_path(&format!("copy{copy}"))).unwrap();
    }
    time_starts("5,000 unfinished saves", &home);
}

/// Saves a game of this many entries, typed in bursts that a terminal's buffer can hold.
fn long_game(home: &Home, moves: usize) -> String {
    let id = home.saved_game("");
    let mut terminal = home.open_board(&[]);
    for typed in (0..moves).step_by(BURST) {
        let burst = BURST.min(moves - typed);
        terminal.press(&"12".chars().cycle().take(burst).collect::<String>());
        terminal.wait_until("the save", |_| home.saved_entries(&id).len() == typed + burst);
    }
    terminal.quit();
    id
}

/// Times single keys in a game that already has this many moves, until they are drawn and until they are on disk.
fn keys(what: &str, moves: usize) {
    let home = Home::new();
    let id = long_game(&home, moves);
    if moves > 1 {
        time_starts(what, &home);
    }
    let mut terminal = open(&home, &[]);
    terminal.wait_for_board();
    let event_bytes = || fs::metadata(home.save_path(&id)).unwrap().len();
    let (mut to_frame, mut to_disk) = (Vec::new(), Vec::new());
    for digit in ['5', '9'].into_iter().cycle().take(KEYS) {
        let (before, began) = (event_bytes(), Instant::now());
        terminal.enter(digit);
        to_frame.push(began.elapsed());
        // The header's length wavers by a few bytes; an event adds more than 60.
        terminal.wait_until("the save", |_| event_bytes() > before + 50);
        to_disk.push(began.elapsed());
    }
    report(&format!("key to frame, {what}"), to_frame);
    report(&format!("key to disk, {what}"), to_disk);
}

/// How long it takes until a frame with pixels in it has arrived whole, and its bytes.
fn image_frame(terminal: &mut Terminal, keys: &str) -> (Duration, usize) {
    let (before, began) = (terminal.bytes().len(), Instant::now());
    terminal.press(keys);
    terminal.wait_until("an image", |terminal| {
        memchr::memmem::find(&terminal.bytes()[before..], END_OF_IMAGE_FRAME).is_some()
    });
    (began.elapsed(), terminal.bytes().len() - before)
}

/// Moves the cursor at 140×45 over a board with all its candidates, and over one with a hint's chain drawn.
fn images((protocol, answers): (&str, &str)) {
    for (what, puzzle) in [("", PUZZLE), (" with a chain", CHAIN)] {
        let home = Home::new();
        fs::write(home.path("config.toml"), "hints.easiest-first = true").unwrap();
        let mut terminal = open_sized(&home, &["play", puzzle], 140, 45);
        terminal.wait_for("r1c1");
        terminal.press("al");
        terminal.wait_for("r1c2");
        if puzzle == CHAIN {
            terminal.press("H");
            terminal.wait_for("A play it");
            while !terminal.shows("whole proof") {
                let before = terminal.bytes().len();
                terminal.press("H");
                terminal.wait_until("the next page", |terminal| terminal.bytes().len() > before);
            }
        }
        let (_, whole) = image_frame(&mut terminal, answers);
        let moves = ["l", "j", "l"].into_iter().cycle().take(KEYS).map(|key| image_frame(&mut terminal, key));
        let (times, mut bytes): (Vec<_>, Vec<_>) = moves.unzip();
        report(&format!("key to frame, {protocol}{what} at 140×45"), times);
        bytes.sort();
        let (median, most) = (bytes[KEYS / 2], bytes[KEYS - 1]);
        println!("  bytes for a cursor move: median {median}, most {most}; whole board {whole}");
    }
}

/// The time that all of the program's threads have spent on a core.
fn cpu_time(terminal: &Terminal) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", terminal.process_id())).unwrap();
    let statistics = threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    statistics.map(|line| Duration::from_nanos(line.split(' ').next().unwrap().parse().unwrap())).sum()
}

fn idle(board: &str, answers: &str) {
    let home = Home::new();
    let mut terminal = open(&home, &["play", PUZZLE]);
    terminal.wait_for("help");
    terminal.press(answers);
    terminal.wait_for("0:02");
    let before = cpu_time(&terminal);
    std::thread::sleep(IDLE);
    let share = cpu_time(&terminal).saturating_sub(before).div_duration_f64(IDLE);
    println!("idle CPU, with {board} and the clock running: {:.3}% of one core", 100.0 * share);
}

/// Fills in the notes, and then takes and applies hints until the puzzle is solved.
fn memory(what: &str, puzzle: &str) {
    let home = Home::new();
    let mut terminal = open(&home, &["play", puzzle]);
    terminal.wait_for("help");
    terminal.press("a");
    while !terminal.shows("Solved") {
        terminal.press("H");
        terminal.wait_until("a hint", |terminal| terminal.shows("A play it") || terminal.shows("Solved"));
        terminal.press("A");
        terminal.wait_until("the hint to close", |terminal| !terminal.shows("A play it"));
    }
    let status = fs::read_to_string(format!("/proc/{}/status", terminal.process_id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kibibytes: f64 = peak.trim_end_matches("kB").trim().parse().unwrap();
    println!("peak memory, {what} solved by hints: {:.1} MB", kibibytes * 1024.0 / 1e6);
}
