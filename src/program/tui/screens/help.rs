//! Help: the keys of the screen beneath as they are now, then the mouse and the colors of a hint.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::explain::Role;
use crate::engine::explain::words::capital;
use crate::program::settings::{Action, Code, Key, MenuGroup, Slot};
use crate::program::tui::input::{Target, Trigger};
use crate::program::tui::screen::{CommandInfo, Context, Screen, Table};
use crate::program::tui::theme::cue;
use crate::program::tui::view::{Canvas, layout};

const COLUMN: u16 = 39;
const KEY_WIDTH: usize = 12;
const RULE: &str = "Fill the grid so that each row, column and box holds 1 to 9 once.";
const ARROWS: [Code; 4] = [Code::Left, Code::Down, Code::Up, Code::Right];

/// What is done in any of four directions.
const BY_DIRECTION: [(&str, [Action; 4]); 3] =
    [("Move", Action::MOVES), ("Jump by a box", Action::BOX_JUMPS), ("Select a run of cells", Action::SELECTING_MOVES)];

const MOUSE: [(&str, &str); 9] = [
    ("Click", "Choose a cell, or a button"),
    ("Cell, digit", "Write the pad's digit"),
    ("Digit, cells", "Write it in each of them"),
    ("Double click", "Place a cell's last note"),
    ("Right click", "Toggle the note there"),
    ("Right click", "On the pad: filter"),
    ("Drag", "Select cells"),
    ("Ctrl+click", "Add a cell to those"),
    ("Wheel", "Turn pages"),
];

const ROLES: [(Role, &str); 9] = [
    (Role::Pivot, "The pattern's heart"),
    (Role::SetA, "A first set or side"),
    (Role::SetB, "A second"),
    (Role::SetC, "A third"),
    (Role::Fin, "A fin or other exception"),
    (Role::On, "True, if we suppose so"),
    (Role::Off, "False, if we suppose so"),
    (Role::Eliminate, "Proved false"),
    (Role::Place, "Proved true"),
];

type Column = Vec<Line<'static>>;

pub struct Help {
    commands: Vec<CommandInfo>,
    page: usize,
}

fn entry(cx: &Context, keys: &str, does: impl ToString) -> Line<'static> {
    let keys = Span::styled(format!("{keys:>KEY_WIDTH$} "), cx.theme.strong(Slot::Accent));
    Line::from(vec![keys, Span::raw(does.to_string())])
}

/// As many of the keys as fit in their column.
fn fitting(keys: impl IntoIterator<Item = String>) -> String {
    let join = |all: String, key: String| {
        if all.chars().count() + key.chars().count() < KEY_WIDTH { format!("{all} {key}") } else { all }
    };
    keys.into_iter().reduce(join).unwrap_or_default()
}

/// `Shift+arrows`, `h j k l`: each set of keys for the four directions. `None` if theirs do not come in such sets.
fn sets_of_four(cx: &Context, actions: [Action; 4]) -> Option<Vec<String>> {
    let keys = actions.map(|action| cx.settings.keymap.keys(action).collect::<Vec<_>>());
    let set = |index: usize| {
        let four = keys.each_ref().map(|keys| keys[index]);
        let prefix = four[0].modifiers();
        let bare = four.map(|key| key.to_string().replacen(&prefix, "", 1)).join(" ");
        let name = if four.map(|key| key.code) == ARROWS {
            capital(format!("{prefix}arrows"))
        } else {
            format!("{prefix}{bare}")
        };
        (four.iter().all(|&key| key.modifiers() == prefix) && name.chars().count() <= KEY_WIDTH).then_some(name)
    };
    keys.iter().all(|own| own.len() == keys[0].len()).then(|| (0..keys[0].len()).map(set).collect())?
}

impl Help {
    pub fn over(_: &Context, commands: Vec<CommandInfo>) -> Box<dyn Screen> {
        Box::new(Self { commands, page: 0 })
    }

    /// Nothing for a command with no key, or one that another line stands for.
    fn lines_of(&self, cx: &Context, command: &CommandInfo) -> Column {
        let action = match command.trigger {
            Trigger::Action(action) => action,
            Trigger::Note(digit) if digit.index() == 0 => return vec![entry(cx, "Alt+digit", command.name())],
            _ => return Vec::new(),
        };
        let is_plain = |action| self.commands.iter().any(|it| it.action() == Some(action) && it.menu_place().is_none());
        let family =
            BY_DIRECTION.into_iter().find(|(_, four)| four.contains(&action) && four.iter().all(|&it| is_plain(it)));
        let keys = command.keys(&self.commands, &cx.settings.keymap);
        match family.and_then(|(does, four)| Some((does, four[0], sets_of_four(cx, four)?))) {
            Some((does, first, sets)) if action == first => sets.iter().map(|set| entry(cx, set, does)).collect(),
            Some(_) => Vec::new(),
            None if command.stands_for_digits => {
                vec![entry(cx, &format!("{}-{}", cx.key(action), cx.key(Action::Digit9)), command.name())]
            }
            None if keys.is_empty() || action.digit().is_some() && command.footer.is_none() => Vec::new(),
            None => vec![entry(cx, &fitting(keys.iter().map(Key::to_string)), command.name())],
        }
    }

    /// The screen's own keys come first, and those for looking at a grid after those of the program.
    fn keys_in_order(&self, cx: &Context) -> Column {
        let mut commands: Vec<_> = self.commands.iter().collect();
        commands.sort_by_key(|command| {
            let group = command.action().and_then(Action::menu_place).map(|(group, _)| group);
            let is_rare = group == Some(MenuGroup::Filters) || group.is_none() && command.action() > Some(Action::Menu);
            (is_rare && command.footer.is_none(), command.action().is_none(), command.action())
        });
        commands.into_iter().flat_map(|command| self.lines_of(cx, command)).collect()
    }

    fn pages(&self, cx: &Context) -> Vec<Vec<Column>> {
        let theme = &cx.theme;
        let section = |name: &str, lines: Column| -> Column {
            let heading = Line::styled(format!("{:KEY_WIDTH$} {name}", ""), theme.strong(Slot::Corner));
            [heading].into_iter().chain(lines).collect()
        };
        let sample = |(role, meaning): (Role, &'static str)| {
            let (cell, digit) = (theme.chip(Slot::Fill(role)), theme.candidate(role));
            let cell = Span::styled(format!("   {}", cue(role)), cell);
            Line::from(vec!["      ".into(), cell, " ".into(), Span::styled("5", digit), " ".into(), meaning.into()])
        };
        let letters = entry(cx, "A B C", "A set that the proof names");
        let others = vec![
            section("Mouse", MOUSE.map(|(gesture, does)| entry(cx, gesture, does)).into()),
            section("Cells and digits in a hint", ROLES.map(sample).into_iter().chain([letters]).collect()),
        ];
        let keys = self.keys_in_order(cx);
        let height = keys.len().div_ceil(2).clamp(1, usize::from(cx.area.height) - 2);
        let columns: Vec<_> = keys.chunks(height).map(<[_]>::to_vec).collect();
        columns.chunks(2).map(<[_]>::to_vec).chain([others]).collect()
    }
}

impl Screen for Help {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        let is_last = self.page + 1 >= self.pages(cx).len();
        let onward = [Action::HintForward, Action::Right, Action::Down, Action::PageDown, Action::Toggle];
        table.on(Action::Confirm, |this, _| this.page += 1).also(onward).when(!is_last).footer("go on");
        table.on(Action::Confirm, |_, cx| cx.close()).footer("done");
        let backward = [Action::Left, Action::Up, Action::PageUp];
        table.on(Action::HintBack, |this, _| this.page -= 1).also(backward).when(self.page > 0).footer("back");
        table.on(Action::Help, |_, cx| cx.close());
        table.seal();
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let mut pages = self.pages(cx);
        let (count, page) = (pages.len(), self.page.min(pages.len() - 1));
        let height = pages.iter().flatten().map(Vec::len).max().unwrap_or(0) as u16;
        let whole = layout::centered(area, COLUMN * pages[page].len() as u16, height);
        for (index, column) in (0..).zip(pages.swap_remove(page)) {
            canvas.lines(Rect { x: whole.x + COLUMN * index, width: COLUMN, ..whole }, column);
        }
        if page == 0 {
            canvas.line(area, Line::raw(format!(" {RULE}")));
        }
        let rest = format!("All else is in the menu: {}", cx.key(Action::Menu));
        canvas.line(layout::split_bottom(area, 1).1, Line::styled(rest, cx.theme.ink(Slot::Muted)).centered());
        let place = Line::styled(format!("page {} of {count} ", page + 1), cx.theme.ink(Slot::Muted));
        canvas.line(area, place.right_aligned());
        canvas.target(area, Target::Action(Action::Confirm));
    }

    fn title(&self) -> String {
        "Help".into()
    }
}
