//! The table of what a screen can do. It is made anew for each event and each frame, so it is never out of date.

use super::Context;
use crate::engine::explain::words::capital;
use crate::engine::grid::Digit;
use crate::program::settings::{Action, Key, Keymap, MenuGroup};
use crate::program::tui::input::{Gesture, Input, Target, Trigger};
use crate::program::tui::view::Menu;

/// All that the footer, the menu and help need to know of a command.
#[derive(Clone, Debug)]
pub struct CommandInfo {
    pub trigger: Trigger,
    /// Other actions whose keys run it.
    aliases: Vec<Action>,
    name: Option<String>,
    pub footer: Option<String>,
    /// Why it cannot be done just now.
    pub refusal: Option<String>,
    /// It is the first of nine, one for each digit.
    pub stands_for_digits: bool,
}

impl CommandInfo {
    pub fn action(&self) -> Option<Action> {
        if let Trigger::Action(action) = self.trigger { Some(action) } else { None }
    }

    /// What the menu and help call it.
    pub fn name(&self) -> String {
        let has_own_name = self.action().is_some_and(|action| action.menu_place().is_some());
        let from_footer = || self.footer.as_ref().filter(|_| !has_own_name).map(capital);
        self.name.clone().or_else(from_footer).unwrap_or_else(|| self.action().map_or("", Action::summary).into())
    }

    /// Its group in the menu, and its letter there. Plain moves are in none.
    pub fn menu_place(&self) -> Option<(MenuGroup, Option<char>)> {
        match self.trigger {
            Trigger::Item(letter) => Some((MenuGroup::Here, Some(letter))),
            Trigger::Action(action) if let Some((group, letter)) = action.menu_place() => Some((group, Some(letter))),
            Trigger::Action(Action::Back | Action::Menu) | Trigger::Note(_) => None,
            Trigger::Action(action) if action.digit().is_some() => None,
            Trigger::Action(_) => (self.name.is_some() || self.footer.is_some()).then_some((MenuGroup::Here, None)),
        }
    }

    /// What a search for it may hold, besides its name.
    pub fn keywords(&self) -> String {
        self.action()
            .map(|action| [action.id(), action.summary(), action.everyday_words()].join(" "))
            .unwrap_or_default()
    }

    /// The keys that reach it among `all` the commands of its screen, the main one first.
    pub fn keys(&self, all: &[Self], keymap: &Keymap) -> Vec<Key> {
        let keys = self.action().into_iter().chain(self.aliases.iter().copied()).flat_map(|action| keymap.keys(action));
        keys.filter(|&key| trigger_among(all.iter(), key, keymap) == Some(self.trigger)).collect()
    }

    /// Its main key, or else its keys in the menu. While text is typed, letters are no keys.
    pub fn key_to_name(&self, all: &[Self], keymap: &Keymap, takes_text: bool) -> Option<String> {
        let key = self.keys(all, keymap).into_iter().find(|key| !takes_text || key.typed().is_none());
        let (group, letter) = self.menu_place().filter(|_| !takes_text).unzip();
        key.map(|key| key.to_string()).or_else(|| keymap.menu_path(group?, letter??))
    }
}

/// Of the commands that have the key, the first in the table gets it.
fn trigger_among<'a>(
    mut commands: impl Iterator<Item = &'a CommandInfo>,
    key: Key,
    keymap: &Keymap,
) -> Option<Trigger> {
    let actions: Vec<_> = keymap.actions(key).collect();
    let bare = keymap.action(Key { alt: false, shift: false, ..key }).filter(|_| actions.is_empty());
    let note = bare.and_then(Action::digit).map(Trigger::Note);
    let has_key = |command: &&CommandInfo| {
        let mut own = command.action().into_iter().chain(command.aliases.iter().copied());
        own.any(|action| actions.contains(&action)) || Some(command.trigger) == note
    };
    commands.find(has_key).map(|command| command.trigger)
}

type Run<S> = Box<dyn FnOnce(&mut S, &mut Context)>;

/// A row of a table, whose methods say more about it.
pub struct Command<S: ?Sized> {
    info: CommandInfo,
    applies: bool,
    run: Run<S>,
}

impl<S: ?Sized> Command<S> {
    /// Shows it in the footer with these words. A narrow terminal drops the last ones.
    pub fn footer(&mut self, words: impl ToString) -> &mut Self {
        self.info.footer = Some(words.to_string());
        self
    }

    pub fn footer_if(&mut self, is_wanted: bool, words: impl ToString) -> &mut Self {
        if is_wanted { self.footer(words) } else { self }
    }

    /// What the menu and help call it here, where the action's own summary would not do.
    pub fn named(&mut self, name: impl ToString) -> &mut Self {
        self.info.name = Some(name.to_string());
        self
    }

    /// The keys of these actions run it too.
    pub fn also(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Self {
        self.info.aliases.extend(actions);
        self
    }

    /// It is in the table only if it applies.
    pub fn when(&mut self, applies: bool) -> &mut Self {
        self.applies &= applies;
        self
    }

    /// If it is refused, it stays in the menu, and asking for it gives the reason.
    pub fn unless(&mut self, is_refused: bool, reason: impl ToString) -> &mut Self {
        if is_refused {
            self.info.refusal.get_or_insert_with(|| reason.to_string());
        }
        self
    }
}

/// The commands of a screen, or of a part `S` of one. Of two with the same trigger, the first counts.
pub struct Table<S: ?Sized> {
    commands: Vec<Command<S>>,
    is_sealed: bool,
}

impl<S: ?Sized> Default for Table<S> {
    fn default() -> Self {
        Self { commands: Vec::new(), is_sealed: false }
    }
}

impl<S: ?Sized + 'static> Table<S> {
    /// A command for an action, or for a letter under "This screen" in the menu. The latter needs a name or a footer.
    pub fn on(
        &mut self,
        trigger: impl Into<Trigger>,
        run: impl FnOnce(&mut S, &mut Context) + 'static,
    ) -> &mut Command<S> {
        let info = CommandInfo {
            trigger: trigger.into(),
            aliases: Vec::new(),
            name: None,
            footer: None,
            refusal: None,
            stands_for_digits: false,
        };
        self.commands.push_mut(Command { info, applies: !self.is_sealed, run: Box::new(run) })
    }

    /// One command for each of the actions, such as the four moves.
    pub fn each(
        &mut self,
        actions: impl IntoIterator<Item = Action>,
        run: impl FnOnce(&mut S, &mut Context, Action) + Clone + 'static,
    ) {
        for action in actions {
            let run = run.clone();
            self.on(action, move |this, cx| run(this, cx, action));
        }
    }

    /// The nine digit keys. Returns the first, which stands for all in the footer and in help.
    pub fn digits(&mut self, run: impl FnOnce(&mut S, &mut Context, Digit) + Clone + 'static) -> &mut Command<S> {
        let first = self.commands.len();
        for digit in Digit::all() {
            let run = run.clone();
            self.on(Action::of_digit(digit), move |this, cx| run(this, cx, digit));
        }
        self.commands[first].info.stands_for_digits = true;
        self.commands[first].named("Enter or note a digit")
    }

    /// The keys that move through a list of `count` rows.
    pub fn list(&mut self, count: usize, menu: fn(&mut S) -> &mut Menu) {
        let moves = Menu::MOVES.into_iter().filter(|_| count > 1);
        self.each(moves, move |this, _, action| menu(this).step(action, count));
    }

    /// Nothing else can be done, but to leave or quit: later commands are left out, and so are those of every screen.
    pub fn seal(&mut self) {
        self.is_sealed = true;
    }

    pub fn is_sealed(&self) -> bool {
        self.is_sealed
    }

    /// Adds the commands of a part, which `reach` finds. A sealed table, such as a question's, replaces all others.
    pub fn include<P: ?Sized + 'static>(&mut self, part: Table<P>, reach: fn(&mut S) -> Option<&mut P>) {
        if self.is_sealed {
            return;
        }
        if part.is_sealed {
            *self = Self { commands: Vec::new(), is_sealed: true };
        }
        self.commands.extend(part.commands.into_iter().map(|Command { info, applies, run }| {
            let run = move |this: &mut S, cx: &mut Context| {
                reach(this).into_iter().zip([run]).for_each(|(part, run)| run(part, cx))
            };
            Command { info, applies, run: Box::new(run) }
        }));
    }

    /// With commands that need no screen after its own.
    pub fn followed_by(mut self, common: Table<()>) -> Self {
        self.commands.extend(common.commands.into_iter().map(|Command { info, applies, run }| Command {
            info,
            applies,
            run: Box::new(move |_: &mut S, cx: &mut Context| run(&mut (), cx)),
        }));
        self
    }

    /// The commands that can be reached.
    pub fn listed(&self) -> Vec<CommandInfo> {
        let mut listed: Vec<CommandInfo> = Vec::new();
        for command in self.commands.iter().filter(|command| command.applies) {
            if listed.iter().all(|earlier| earlier.trigger != command.info.trigger) {
                listed.push(command.info.clone());
            }
        }
        listed
    }

    pub fn trigger_of(&self, key: Key, keymap: &Keymap) -> Option<Trigger> {
        trigger_among(self.listed().iter(), key, keymap)
    }

    /// Runs the command with this trigger, or else one that has it as an alias.
    pub fn run(mut self, trigger: Trigger, this: &mut S, cx: &mut Context) {
        self.commands.retain(|command| command.applies);
        let has_alias = |command: &Command<S>| command.info.aliases.iter().any(|&alias| trigger == alias.into());
        let own = self.commands.iter().position(|command| command.info.trigger == trigger);
        let Some(index) = own.or_else(|| self.commands.iter().position(has_alias)) else { return };
        let Command { info, run, .. } = self.commands.swap_remove(index);
        match info.refusal {
            Some(reason) => cx.say(reason),
            None => run(this, cx),
        }
    }
}

impl Menu {
    /// The mouse on a list of `count` rows: a click chooses a row, and a click on the chosen row is Enter.
    pub fn handle(&mut self, cx: &mut Context, input: &Input, count: usize) -> bool {
        if matches!(*input, Input::Mouse(Gesture::Click, Target::Row(row)) if row == self.index) {
            cx.send(Action::Confirm);
        }
        self.point(input, count)
    }

    /// The same for a list with nothing to preview, where the first click is Enter too.
    pub fn handle_at_once(&mut self, cx: &mut Context, input: &Input, count: usize) -> bool {
        self.point(input, count);
        matches!(input, Input::Wheel { .. }) || self.handle(cx, input, count)
    }
}
