//! The screens, and the commands that work on all of them.
//!
//! `lens`, `picker`, `wait`, `share` and `reader` are shared, and import no other screen. One that must open a screen
//! which imports it sends an action, or asks for a `Place`.

mod chain;
mod claim;
pub mod classroom;
mod commands;
mod editor;
pub mod games;
mod help;
mod home;
pub mod import;
mod lens;
mod menu;
mod options;
mod pause;
mod picker;
pub mod play;
mod post;
mod reader;
pub mod review;
mod savepoints;
mod share;
mod steps;
mod takebacks;
mod techniques;
mod trial;
mod wait;
mod why;

pub use home::Home;
pub use play::Play;

use super::screen::{CommandInfo, Context, Effect, Navigation, Place, Screen, Table};
use crate::program::settings::Action;

/// The commands that follow a screen's own. Under a dialog or a question, there are only those that leave.
pub fn anywhere(cx: &Context, can_close: bool, is_modal: bool) -> Table<()> {
    let mut table = Table::<()>::default();
    table.on(Action::Back, |_, cx| cx.close()).when(can_close).footer("close");
    table.on(Action::Back, overview(menu::MainMenu::over)).named("The menu");
    table.on(Action::Suspend, |_, cx| cx.request(Effect::Suspend));
    table.on(Action::Help, overview(help::Help::over)).when(!is_modal).footer("help");
    table.on(Action::Quit, |_, cx| cx.request(Effect::Quit)).footer_if(!can_close && !is_modal, "quit");
    if is_modal {
        return table;
    }
    table.on(Action::Menu, overview(menu::MainMenu::over)).footer("menu");
    table.on(Action::Commands, overview(commands::over));
    table.on(Action::Home, |_, cx| cx.visit(Home::default()));
    table.on(Action::Settings, |_, cx| cx.visit(options::Options::default()));
    table.on(Action::Techniques, |_, cx| cx.visit(techniques::Techniques::default()));
    table.on(Action::SavePicture, |_, cx| cx.navigation.push(Navigation::SavePicture));
    table.on(Action::NextTheme, |_, cx| {
        options::turn_theme(cx, true);
        cx.say(format!("Theme: {}", cx.settings.theme));
    });
    games::entrances(cx, &mut table);
    import::entrances(cx, &mut table);
    classroom::entrances(cx, &mut table);
    table
}

fn overview(make: fn(&Context, Vec<CommandInfo>) -> Box<dyn Screen>) -> impl FnOnce(&mut (), &mut Context) {
    move |_, cx| cx.navigation.push(Navigation::Overview(make))
}

pub fn go(cx: &mut Context, place: Place) {
    match place {
        Place::Lesson(technique) => classroom::open_lesson(cx, technique),
        Place::Toward(technique) => classroom::toward(cx, technique),
    }
}
