//! Switching techniques on and off for hints.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::technique::{Technique, TechniqueSet};
use crate::program::settings::{Action, Change, Slot};
use crate::program::tui::input::Input;
use crate::program::tui::screen::{Context, Screen, Table};
use crate::program::tui::view::{Canvas, Menu};

#[derive(Default)]
pub struct Techniques {
    menu: Menu,
}

impl Screen for Techniques {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        let (technique, on) = (Technique::ALL[self.menu.index], cx.settings.techniques);
        let keep = |techniques| move |_: &mut Self, cx: &mut Context| cx.change(Change::Techniques(techniques));
        let switched =
            if on.contains(technique) { on - TechniqueSet::of(technique) } else { on | TechniqueSet::of(technique) };
        table.on(Action::Confirm, keep(switched)).also([Action::Toggle]).footer("on/off");
        table.on('u', keep(TechniqueSet::up_to(technique))).footer("only up to here");
        table.on('a', keep(TechniqueSet::ALL)).named("All of them");
        table.on('d', keep(TechniqueSet::standard())).named("The usual ones").footer("usual");
        table.list(Technique::ALL.len(), |this| &mut this.menu);
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        self.menu.handle(cx, input, Technique::ALL.len())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.dialog(area, &self.title(), 54, (area.height - 4).min(35));
        self.menu.draw(canvas, inside, Technique::ALL.len(), |index| {
            let technique = Technique::ALL[index];
            let (tick, slot) = match cx.settings.techniques.contains(technique) {
                true => (if cx.theme.ascii { "[x] " } else { "[✓] " }, Slot::Text),
                false => ("[ ] ", Slot::Muted),
            };
            let tick = Span::styled(tick, cx.theme.ink(Slot::Success));
            let label = Line::from(vec![tick, Span::styled(technique.name(), cx.theme.ink(slot))]);
            (label, format!("{} {:>4}", technique.level(), technique.difficulty()))
        });
    }

    fn title(&self) -> String {
        "Techniques for hints".into()
    }
}
