//! The settings that can be changed on screen. Each change goes into the user's file too.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::engine::technique::Level;
use crate::program::settings::{Action, Change, Images, ShowMistakes, Switch};
use crate::program::tui::input::Input;
use crate::program::tui::screen::{Context, Cover, Screen, Table};
use crate::program::tui::view::{Canvas, Menu, Prose, layout};

#[derive(Clone, Copy)]
enum Row {
    Theme,
    Images,
    Mistakes,
    Basics,
    Switch(Switch),
    Techniques,
}

const ROWS: [(Row, &str); 14] = [
    (Row::Theme, "Theme"),
    (Row::Images, "Draw the board as an image"),
    (Row::Mistakes, "Show wrong digits"),
    (Row::Basics, "My basics are"),
    (Row::Switch(Switch::FillNotes), "Start games with candidates filled in"),
    (Row::Switch(Switch::Houses), "Tint the cursor's row, column and box"),
    (Row::Switch(Switch::SameDigit), "Mark the digit under the cursor"),
    (Row::Switch(Switch::Clock), "Show the clock"),
    (Row::Switch(Switch::BigDigits), "Big digits on large terminals"),
    (Row::Switch(Switch::Ascii), "ASCII characters only"),
    (Row::Switch(Switch::Azerty), "AZERTY: digits without Shift"),
    (Row::Switch(Switch::EasiestFirst), "Hint the easiest step, not the key move"),
    (Row::Switch(Switch::Shorthand), "End proofs with forum shorthand"),
    (Row::Techniques, "Techniques for hints…"),
];

#[derive(Default)]
pub struct Options {
    menu: Menu,
}

/// The choice after the current one, or before it.
fn turned<T: PartialEq + Copy>(all: &[T], current: T, forward: bool) -> T {
    let index = all.iter().position(|&choice| choice == current).unwrap_or(0);
    all[(index + if forward { 1 } else { all.len() - 1 }) % all.len()]
}

pub fn turn_theme(cx: &mut Context, forward: bool) {
    let names: Vec<_> = cx.settings.theme_names().collect();
    cx.change(Change::Theme(turned(&names, &cx.settings.theme, forward).into()));
}

pub const fn basics_in_words(level: Level) -> &'static str {
    match level {
        Level::Easy => "singles only",
        Level::Medium => "up to pairs and triples",
        Level::Hard => "up to fish and wings",
        Level::Expert => "up to simple chains",
        Level::Master => "all but forcing",
        Level::Extreme => "everything",
    }
}

impl Row {
    fn turn(self, cx: &mut Context, forward: bool) {
        match self {
            Self::Theme => turn_theme(cx, forward),
            Self::Images => cx.change(Change::Images(turned(Images::ALL, cx.settings.images, forward))),
            Self::Mistakes => cx.change(Change::Mistakes(turned(ShowMistakes::ALL, cx.settings.mistakes, forward))),
            Self::Basics => cx.change(Change::Basics(turned(Level::ALL, cx.settings.basics, forward))),
            Self::Switch(switch) => cx.change(Change::Switch(switch, !cx.settings.is_on(switch))),
            Self::Techniques => cx.send(Action::Techniques),
        }
    }

    fn value(self, cx: &Context) -> String {
        match (self, cx.settings.mistakes) {
            (Self::Theme, _) => cx.settings.theme.clone(),
            (Self::Images, _) => cx.settings.images.id().into(),
            (Self::Mistakes, ShowMistakes::Never) => "never".into(),
            (Self::Mistakes, ShowMistakes::Conflict) => "if they break a rule".into(),
            (Self::Mistakes, ShowMistakes::AtOnce) => "at once".into(),
            (Self::Basics, _) => basics_in_words(cx.settings.basics).into(),
            (Self::Switch(switch), _) => if cx.settings.is_on(switch) { "on" } else { "off" }.into(),
            (Self::Techniques, _) => format!("{} on", cx.settings.techniques.iter().count()),
        }
    }
}

impl Screen for Options {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        let (row, _) = ROWS[self.menu.index];
        table
            .on(Action::Confirm, move |_, cx| row.turn(cx, true))
            .also([Action::Right, Action::Toggle])
            .footer("change");
        table.on(Action::HintBack, move |_, cx| row.turn(cx, false)).also([Action::Left]).footer("change back");
        table.list(ROWS.len(), |this| &mut this.menu);
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        self.menu.handle_at_once(cx, input, ROWS.len())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let inside = layout::below(canvas.dialog(area, &self.title(), 56, ROWS.len() as u16 + 5), 1);
        let (list, foot) = layout::split_bottom(inside, 4);
        self.menu.draw(canvas, list, ROWS.len(), |index| (Line::raw(ROWS[index].1), ROWS[index].0.value(cx)));
        let foot = Rect { x: foot.x + 1, width: foot.width - 2, ..foot };
        let more = "Keys and themes of your own go in the file that `sudoku-tutor config path` names.";
        Prose::new(cx, foot).gap().muted(more).draw(canvas, foot);
    }

    fn title(&self) -> String {
        "Settings".into()
    }

    fn cover(&self) -> Cover {
        Cover::Dialog
    }
}
