//! The searchable list of commands.

use super::picker::{Choice, Picker};
use crate::program::settings::Action;
use crate::program::tui::input::Input;
use crate::program::tui::screen::{CommandInfo, Context, Screen};

/// What can be done on the screen beneath, each with its keys.
pub fn over(cx: &Context, mut commands: Vec<CommandInfo>) -> Box<dyn Screen> {
    let (all, keymap) = (commands.clone(), &cx.settings.keymap);
    commands
        .sort_by_key(|command| (command.menu_place().map_or(usize::MAX, |place| place.0 as usize), command.action()));
    let choice = |command: &CommandInfo| {
        let (trigger, action) = (command.trigger, command.action());
        // The list is the only way to a move that has no key.
        let is_sought = |action: Action| !action.everyday_words().is_empty() || command.keys(&all, keymap).is_empty();
        let is_wanted = command.menu_place().is_some() || action.is_some_and(is_sought);
        let keys = command.key_to_name(&all, keymap, false).unwrap_or_default();
        let choice = Choice::new(command.name(), keys, move |cx| cx.send(Input::Command(trigger)));
        (is_wanted && action != Some(Action::Commands)).then(|| choice.keywords(command.keywords()))
    };
    Box::new(Picker::new("Find a command", commands.iter().filter_map(choice)).searchable().opened_by(Action::Commands))
}
