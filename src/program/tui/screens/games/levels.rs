//! The levels of a new puzzle, and the other ways to one.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::begin::{make, next_of, remember_level, technique_picker};
use crate::engine::explain::words::capital;
use crate::engine::generate::Request;
use crate::engine::technique::Level;
use crate::program::settings::{Action, Slot};
use crate::program::tui::input::Input;
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::view::{Canvas, Menu, layout};
use crate::teaching::game::clock_face;
use crate::teaching::habit::History;

/// A name, a line about it, and what it does.
type OtherWay = (&'static str, &'static str, fn(&mut Context));

const OTHER_WAYS: [OtherWay; 3] = [
    ("By technique", "A puzzle that needs one of your choice", by_technique),
    ("Import", "A picture, a link, or a file of puzzles", |cx| cx.send(Action::Import)),
    ("Type one in", "From a newspaper or a book", |cx| cx.send(Action::TypeIn)),
];
const ROWS: usize = Level::ALL.len() + OTHER_WAYS.len();

const fn description(level: Level) -> &'static str {
    match level {
        Level::Easy => "Start here. Each digit is found by looking",
        Level::Medium => "A few notes will help",
        Level::Hard => "You will need to spot a pattern in your notes",
        Level::Expert => "Rarer patterns, and short trains of thought",
        Level::Master => "Long arguments across the grid",
        Level::Extreme => "The hardest there are. One can take hours",
    }
}

fn by_technique(cx: &mut Context) {
    cx.open(technique_picker("A puzzle that needs…", |cx, technique| {
        make(cx, Request { technique: Some(technique), ..Request::default() }, cx.fresh_seed());
    }));
}

pub struct LevelMenu(Menu);

impl LevelMenu {
    pub fn at(level: Level) -> Self {
        Self(Menu { index: level as usize })
    }

    pub fn commands(&self) -> Table<Self> {
        let (mut table, index) = (Table::<Self>::default(), self.0.index);
        let choose = move |_: &mut Self, cx: &mut Context| match Level::ALL.get(index) {
            Some(&level) => {
                remember_level(cx, level);
                next_of(cx, level);
            }
            None => (OTHER_WAYS[index - Level::ALL.len()].2)(cx),
        };
        table.on(Action::Confirm, choose).footer(if index < Level::ALL.len() { "play" } else { "choose" });
        table.list(ROWS, |this| &mut this.0);
        table
    }

    pub fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        self.0.handle_at_once(cx, input, ROWS)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, history: &History) {
        let theme = canvas.theme;
        self.0.draw(canvas, layout::below(area, 1), ROWS, |index| {
            let (name, about, record) = match Level::ALL.get(index) {
                Some(&level) => (capital(level), description(level), record(history, level)),
                None => {
                    let (name, about, _) = OTHER_WAYS[index - Level::ALL.len()];
                    (format!("{name}…"), about, String::new())
                }
            };
            let name = Span::styled(format!("{name:15}"), theme.strong(Slot::Text));
            (Line::from(vec![name, Span::styled(about, theme.ink(Slot::Muted))]), record)
        });
    }
}

fn record(history: &History, level: Level) -> String {
    let times = history.times(level);
    match (times.best, times.solved) {
        (Some(best), _) => format!("best {}", clock_face(best)),
        (None, 0) => String::new(),
        (None, solved) => format!("{solved} solved"),
    }
}
