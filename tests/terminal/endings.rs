//! Every way out saves the game and leaves the terminal usable.

use std::fs;

use portable_pty::{CommandBuilder, ExitStatus};
use rustix::process::Signal;

use crate::harness::{CTRL_C, CTRL_Z, Home, Terminal};
use crate::storage::{FickleFolder, NOT_SAVED};

/// Resumes a game, and ends it while it holds a move that only a save on the way out is likely to write.
fn end_with_a_move_unsaved(
    prepare: impl FnOnce(&Home, &mut CommandBuilder),
    end: impl FnOnce(&Home, &mut Terminal),
) -> (Terminal, ExitStatus) {
    let home = Home::new();
    let id = home.saved_game("1");
    let folder = FickleFolder::of(&home);
    let mut command = home.command(&[]);
    prepare(&home, &mut command);
    let mut terminal = Terminal::run(command);
    terminal.wait_for_board();
    assert!(!terminal.is_restored());
    folder.set_writable(false);
    terminal.enter('9');
    terminal.wait_for(NOT_SAVED);
    folder.set_writable(true);
    end(&home, &mut terminal);
    let status = terminal.wait_for_exit();
    assert_eq!(home.saved_entries(&id), "19");
    (terminal, status)
}

#[test]
fn the_quit_keys_save_and_restore() {
    for key in ["q", CTRL_C] {
        let (terminal, status) = end_with_a_move_unsaved(|_, _| (), |_, terminal| terminal.press(key));
        assert!(terminal.is_restored() && status.success());
    }
}

#[test]
fn signals_save_and_restore() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let (terminal, _) = end_with_a_move_unsaved(|_, _| (), |_, terminal| terminal.signal(signal));
        assert!(terminal.is_restored(), "{signal:?}");
    }
}

#[test]
fn a_closed_terminal_saves_and_exits_with_or_without_a_hangup_signal() {
    for is_signalled in [true, false] {
        let (_, status) = end_with_a_move_unsaved(
            |_, command| command.set_controlling_tty(is_signalled),
            |_, terminal| terminal.close(),
        );
        assert_eq!((status.signal(), status.exit_code()), (None, 129));
    }
}

/// Only a debug build can be made to panic.
#[cfg(debug_assertions)]
#[test]
fn a_panic_saves_restores_and_shows_its_message() {
    let (terminal, status) = end_with_a_move_unsaved(
        |home, command| command.env("SUDOKU_TUTOR_PANIC_FILE", home.path("panic")),
        |home, terminal| {
            fs::write(home.path("panic"), "").unwrap();
            terminal.press("l");
        },
    );
    assert!(terminal.is_restored() && !status.success());
    assert!(terminal.shows("panicked"), "{}", terminal.screen().contents());
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_the_game() {
    let home = Home::new();
    let id = home.saved_game("1");
    let mut shell = Terminal::run(home.command_of("sh", &["-i"]));
    shell.press("\"$TUTOR\"\n");
    shell.wait_for_board();
    shell.enter('9');
    shell.press(CTRL_Z);
    shell.wait_until("the shell", |shell| shell.shows("Stopped") && !shell.screen().alternate_screen());
    assert_eq!(home.saved_entries(&id), "19");
    assert!(!shell.screen().hide_cursor() && shell.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::None);

    shell.press("fg; exit\n");
    shell.wait_for_board();
    shell.wait_for_cell(1, 1, "(9)");
    shell.enter('5');
    shell.quit();
    assert_eq!(home.saved_entries(&id), "195");
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_saves_and_ends_the_program_though_the_terminal_has_stopped_reading() {
    use rustix::fs::{Mode, OFlags};
    use rustix::termios::{Action, tcflow};

    let home = Home::new();
    let id = home.saved_game("1");
    let mut terminal = home.open_board(&[]);
    let its_output = format!("/proc/{}/fd/1", terminal.process_id());
    tcflow(rustix::fs::open(its_output, OFlags::WRONLY | OFlags::NOCTTY, Mode::empty()).unwrap(), Action::OOff)
        .unwrap();
    terminal.press("9");
    terminal.wait_until("the save", |_| home.saved_entries(&id) == "19");
    terminal.signal(Signal::TERM);
    assert_eq!((terminal.wait_for_exit().exit_code(), home.saved_entries(&id).as_str()), (143, "19"));
}
