//! A dialog that offers choices, each with what it does.

use std::any::TypeId;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::program::settings::{Action, Slot};
use crate::program::tui::input::Input;
use crate::program::tui::screen::{Context, Cover, Screen, ScreenId, Table};
use crate::program::tui::view::{Canvas, Field, Menu, layout};

const WIDTH: u16 = 54;
const MOST_ROWS: u16 = 22;

pub struct Choice {
    label: String,
    detail: String,
    /// More words for a search to match.
    keywords: String,
    act: Box<dyn Fn(&mut Context)>,
}

impl Choice {
    /// `act` runs once the dialog has closed.
    pub fn new(label: impl ToString, detail: impl ToString, act: impl Fn(&mut Context) + 'static) -> Self {
        Self { label: label.to_string(), detail: detail.to_string(), keywords: String::new(), act: Box::new(act) }
    }

    pub fn keywords(self, keywords: impl ToString) -> Self {
        Self { keywords: keywords.to_string(), ..self }
    }
}

pub struct Picker {
    title: String,
    choices: Vec<Choice>,
    search: Option<Field>,
    menu: Menu,
    id: ScreenId,
}

impl Picker {
    pub fn new(title: impl ToString, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self {
            title: title.to_string(),
            choices: choices.into_iter().collect(),
            search: None,
            menu: Menu::default(),
            id: ScreenId::Type(TypeId::of::<Self>()),
        }
    }

    pub fn opened_by(self, action: Action) -> Self {
        Self { id: ScreenId::OpenedBy(action), ..self }
    }

    pub fn searchable(self) -> Self {
        Self { search: Some(Field::new(40)), ..self }
    }

    pub fn starting_at(self, index: usize) -> Self {
        Self { menu: Menu { index }, ..self }
    }

    /// The choices that hold the most of the words typed, those whose label starts with the text first.
    fn matching(&self) -> Vec<&Choice> {
        let typed = self.search.as_ref().map(|field| field.text().to_lowercase()).unwrap_or_default();
        let held = |choice: &Choice| {
            let words = format!("{} {} {}", choice.label, choice.keywords, choice.detail).to_lowercase();
            let starts =
                |word: &&str| words.match_indices(word).any(|(at, _)| !words[..at].ends_with(char::is_alphabetic));
            // A long word says more than "my" or "a" does.
            typed.split_whitespace().filter(starts).map(str::len).sum::<usize>()
        };
        let most = self.choices.iter().map(held).max().unwrap_or(0).max(usize::from(!typed.trim().is_empty()));
        let mut found: Vec<_> = self.choices.iter().filter(|choice| held(choice) == most).collect();
        found.sort_by_cached_key(|choice| {
            let label = choice.label.to_lowercase();
            (!label.starts_with(&typed), !label.contains(&typed))
        });
        found
    }
}

impl Screen for Picker {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        let (count, index) = (self.matching().len(), self.menu.index);
        let choose = move |this: &mut Self, cx: &mut Context| {
            cx.close();
            (this.matching()[index].act)(cx);
        };
        table.on(Action::Confirm, choose).when(index < count).footer("choose");
        table.list(count, |this| &mut this.menu);
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        if self.search.as_mut().is_some_and(|field| field.edit(input)) {
            self.menu.index = 0;
            return true;
        }
        let count = self.matching().len();
        self.menu.handle_at_once(cx, input, count)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (found, head) = (self.matching(), if self.search.is_some() { 2 } else { 1 });
        let rows = (self.choices.len() as u16).min(MOST_ROWS).min(area.height - head - 5);
        let inside = canvas.dialog(area, &self.title, WIDTH, head + rows + 1);
        if let Some(field) = &self.search {
            field.draw(canvas, Rect { height: 1, ..inside }, " type to search");
        }
        let list = Rect { height: rows, ..layout::below(inside, head) };
        if found.is_empty() {
            canvas.line(list, Line::styled(" Nothing matches.", cx.theme.ink(Slot::Muted)));
        }
        let row = |index: usize| (Line::raw(&found[index].label), found[index].detail.clone());
        self.menu.draw(canvas, list, found.len(), row);
    }

    fn title(&self) -> String {
        self.title.clone()
    }

    fn id(&self) -> ScreenId {
        self.id
    }

    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn takes_text(&self) -> bool {
        self.search.is_some()
    }
}
