//! Naming a savepoint, and going back to one.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::program::settings::Action;
use crate::program::tui::input::{Input, Order};
use crate::program::tui::screen::{Context, Cover, Screen, Table};
use crate::program::tui::view::{Canvas, Field, Grid, Menu, Prose, layout};
use crate::teaching::game::{Game, Savepoint, clock_face};

fn closing_with<S>(order: Order) -> impl FnOnce(&mut S, &mut Context) {
    move |_, cx| {
        cx.close();
        cx.send(order);
    }
}

pub struct Naming {
    field: Field,
    suggested: String,
}

impl Naming {
    pub fn of(game: &Game) -> Self {
        let is_free = |name: &String| game.savepoints().iter().all(|savepoint| savepoint.name != *name);
        let suggested = (1..).map(|number| format!("Savepoint {number}")).find(is_free).unwrap_or_default();
        Self { field: Field::new(36), suggested }
    }
}

impl Screen for Naming {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        let name = Some(self.field.text().trim()).filter(|typed| !typed.is_empty()).unwrap_or(&self.suggested);
        table.on(Action::Confirm, closing_with(Order::SetSavepoint(name.into()))).footer("set");
    }

    fn handle(&mut self, _: &mut Context, input: &Input) -> bool {
        self.field.edit(input)
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.dialog(area, &self.title(), 40, 3);
        self.field.draw(canvas, Rect { height: 1, ..layout::below(inside, 1) }, &self.suggested);
    }

    fn title(&self) -> String {
        "Name this savepoint".into()
    }

    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn takes_text(&self) -> bool {
        true
    }
}

pub struct Savepoints {
    /// Newest first, and never empty.
    points: Vec<Savepoint>,
    menu: Menu,
}

impl Savepoints {
    pub fn open(cx: &mut Context, game: &Game) {
        match game.savepoints() {
            [] => cx.say(format!("There is no savepoint yet. {} sets one.", cx.key(Action::Savepoint))),
            points => cx.open(Self { points: points.iter().rev().cloned().collect(), menu: Menu::default() }),
        }
    }
}

impl Screen for Savepoints {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        let name = &self.points[self.menu.index].name;
        table.on(Action::Confirm, closing_with(Order::ReturnTo(name.clone()))).footer("go back to it");
        table.on(Action::Clear, closing_with(Order::DropSavepoint(name.clone()))).footer("delete");
        table.list(self.points.len(), |this| &mut this.menu);
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        self.menu.handle(cx, input, self.points.len())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let board = cx.board(area);
        Grid::of_position(&self.points[self.menu.index].position).draw(canvas, &board);
        let list = Prose::new(cx, board.pane).heading("Savepoints").gap().draw(canvas, board.pane);
        let row = |index: usize| (Line::raw(&self.points[index].name), clock_face(self.points[index].at).to_string());
        self.menu.draw(canvas, list, self.points.len(), row);
    }

    fn title(&self) -> String {
        "Savepoints".into()
    }

    fn cover(&self) -> Cover {
        Cover::Board
    }
}
