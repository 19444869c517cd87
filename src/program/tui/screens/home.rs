//! The home screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::program::settings::{Action, Slot};
use crate::program::tui::input::Input;
use crate::program::tui::screen::{Context, Screen, Table};
use crate::program::tui::view::{Canvas, Menu, banner, layout};

const WIDTH: u16 = 44;

#[derive(Default)]
pub struct Home {
    menu: Menu,
}

/// Each row's name, action and a line about it.
fn rows(cx: &Context) -> Vec<(&'static str, Action, &'static str)> {
    let resume = cx.playing.is_some().then_some(("Back to the game", Action::Back, "It is as you left it."));
    let always = [
        ("Play", Action::NewGame, "A new puzzle, today's, a saved game or a collection."),
        ("Learn", Action::WhatNext, "Lessons and practice, from the first puzzle to the hardest."),
        ("Bring your own puzzle", Action::Import, "A picture, a link, a file or a post. Pasting works anywhere."),
        ("Type a puzzle in", Action::TypeIn, "From a newspaper, with typos caught as you go."),
        ("Settings", Action::Settings, "Themes, and how much the board tells you."),
    ];
    resume.into_iter().chain(always).collect()
}

fn title_lines(cx: &Context) -> Vec<Line<'static>> {
    let (strong, light) = (cx.theme.ink(Slot::Accent), cx.theme.ink(Slot::Text));
    let line = |first: &'static str, second| {
        Line::from(vec![Span::styled(first, strong), Span::raw("  "), Span::styled(second, light)])
    };
    match cx.theme.ascii {
        true => vec![Line::default(), line("S U D O K U ", "T U T O R"), Line::default()],
        false => banner::SUDOKU.into_iter().zip(banner::TUTOR).map(|(first, second)| line(first, second)).collect(),
    }
}

impl Screen for Home {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        let rows = rows(cx);
        let (_, action, _) = rows[self.menu.index.min(rows.len() - 1)];
        table.on(Action::Confirm, move |_, cx| cx.send(action)).footer("choose");
        table.list(rows.len(), |this| &mut this.menu);
        table.on(Action::Home, |_, cx| cx.close_all()).when(cx.playing.is_some()).named("Back to the game");
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        let count = rows(cx).len();
        self.menu.handle_at_once(cx, input, count)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (rows, muted) = (rows(cx), cx.theme.ink(Slot::Muted));
        let whole = layout::centered(area, area.width, rows.len() as u16 + 10);
        let motto = Line::styled("Every hint comes with its proof.", muted);
        let head = title_lines(cx).into_iter().chain([motto]);
        let (menu, foot) = layout::split_bottom(canvas.lines(whole, head.map(Line::centered)), 2);
        let inside = canvas.dialog(menu, "", WIDTH - 4, rows.len() as u16);
        self.menu.draw(canvas, inside, rows.len(), |index| (Line::raw(rows[index].0), String::new()));
        let about = rows.get(self.menu.index).map_or("", |row| row.2);
        canvas.line(layout::below(foot, 1), Line::styled(about, muted).centered());
    }

    fn title(&self) -> String {
        "Home".into()
    }
}
