//! The menu: all that can be done on the screen beneath, in a few groups. It shows each item's keys, and so teaches them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::program::settings::{Action, MenuGroup, Slot};
use crate::program::tui::input::{Gesture, Input, Target};
use crate::program::tui::screen::{CommandInfo, Context, Cover, Screen, Table};
use crate::program::tui::view::{Canvas, Menu, layout};

const GROUPS_WIDTH: u16 = 22;
const ITEMS_WIDTH: u16 = 44;

struct Item {
    letter: Option<char>,
    /// Its own key, or else its three in this menu.
    keys: String,
    command: CommandInfo,
}

pub struct MainMenu {
    /// None is empty, and there is at least the one that holds quitting.
    groups: Vec<(MenuGroup, Vec<Item>)>,
    group: Menu,
    /// The chosen item, once its group has been entered.
    item: Option<Menu>,
}

impl MainMenu {
    pub fn over(cx: &Context, commands: Vec<CommandInfo>) -> Box<dyn Screen> {
        let items_of = |group| {
            let item = |command: &CommandInfo| {
                let (_, letter) = command.menu_place().filter(|place| place.0 == group)?;
                let keys = command.key_to_name(&commands, &cx.settings.keymap, false).unwrap_or_default();
                Some(Item { letter, keys, command: command.clone() })
            };
            let mut items: Vec<_> = commands.iter().filter_map(item).collect();
            if group != MenuGroup::Here {
                items.sort_by_key(|item| item.command.action());
            }
            (!items.is_empty()).then_some((group, items))
        };
        let groups = MenuGroup::ALL.into_iter().filter_map(items_of).collect();
        Box::new(Self { groups, group: Menu::default(), item: None })
    }

    fn items(&self) -> &[Item] {
        self.groups.get(self.group.index).map_or(&[], |(_, items)| items)
    }

    fn choose(&self, cx: &mut Context, index: usize) {
        cx.close();
        self.items().get(index).into_iter().for_each(|item| cx.send(Input::Command(item.command.trigger)));
    }

    /// Returns whether a group or an item has this letter.
    fn follow_letter(&mut self, cx: &mut Context, letter: char) -> bool {
        if self.item.is_some() {
            let found = self.items().iter().position(|item| item.letter == Some(letter));
            return found.inspect(|&index| self.choose(cx, index)).is_some();
        }
        let found = self.groups.iter().position(|(group, _)| group.heading().0 == letter);
        found.inspect(|&index| (self.group, self.item) = (Menu { index }, Some(Menu::default()))).is_some()
    }

    /// A row with its letter, which stands out while it can be pressed.
    fn label(cx: &Context, letter: Option<char>, is_live: bool, name: String, slot: Slot) -> Line<'static> {
        let style = if is_live { cx.theme.strong(Slot::Accent) } else { cx.theme.ink(Slot::Muted) };
        let letter = Span::styled(format!("{}  ", letter.unwrap_or(' ')), style);
        Line::from(vec![letter, Span::styled(name, cx.theme.ink(slot))])
    }
}

impl Screen for MainMenu {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        if let Some(Menu { index }) = self.item {
            table.on(Action::Confirm, move |this, cx| this.choose(cx, index)).footer("choose");
            table.on(Action::HintBack, |this, _| this.item = None).also([Action::Left]).footer("groups");
            table.list(self.items().len(), |this| this.item.get_or_insert_default());
        } else {
            table.on(Action::Confirm, |this, _| this.item = Some(Menu::default())).also([Action::Right]).footer("open");
            table.list(self.groups.len(), |this| &mut this.group);
        }
        let search = |_: &mut Self, cx: &mut Context| {
            cx.close();
            cx.send(Action::Commands);
        };
        table.on(Action::Commands, search).footer("find by name");
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        match *input {
            Input::Key(key) => return key.typed().is_some_and(|letter| self.follow_letter(cx, letter)),
            Input::Mouse(Gesture::Click, Target::Tab(index)) => {
                (self.group, self.item) = (Menu { index }, Some(Menu::default()));
            }
            Input::Mouse(Gesture::Click, Target::Row(index)) => self.choose(cx, index),
            _ => return false,
        }
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let rows = self.groups.iter().map(|(_, items)| items.len()).max().unwrap_or(0).max(self.groups.len()) as u16;
        let inside = layout::below(canvas.dialog(area, &self.title(), GROUPS_WIDTH + ITEMS_WIDTH + 2, rows + 2), 1);
        for (index, ((group, _), row)) in self.groups.iter().zip(inside.rows()).enumerate() {
            let ((letter, name), row) = (group.heading(), Rect { width: GROUPS_WIDTH, ..row });
            let label = Self::label(cx, Some(letter), self.item.is_none(), name.into(), Slot::Text);
            canvas.line(Rect { x: row.x + 1, ..row }, label);
            if index == self.group.index {
                canvas
                    .restyle(row, if self.item.is_none() { cx.theme.chosen() } else { cx.theme.strong(Slot::Accent) });
                canvas.put(row.right(), row.y, '▸', cx.theme.strong(Slot::Accent));
            }
            canvas.target(row, Target::Tab(index));
        }
        let list = Rect { x: inside.x + GROUPS_WIDTH + 2, width: ITEMS_WIDTH, ..inside };
        let row = |index: usize| {
            let Item { letter, keys, command } = &self.items()[index];
            let slot = if command.refusal.is_some() { Slot::Muted } else { Slot::Text };
            (Self::label(cx, *letter, self.item.is_some(), command.name(), slot), keys.clone())
        };
        Menu::draw_rows(self.item, canvas, list, self.items().len(), row);
    }

    fn title(&self) -> String {
        "Menu".into()
    }

    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn takes_letters(&self) -> bool {
        true
    }
}
