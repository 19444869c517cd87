//! Having the tutor play what the player finds too easy.

use super::Play;
use crate::engine::explain::words::{and, capital, count};
use crate::engine::technique::{Cancel, Level, Solver, Technique, TechniqueSet};
use crate::engine::tutor::{Hint, Unproved};
use crate::program::settings::{Action, Change};
use crate::program::tui::input::Order;
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::screens::games::technique_picker;
use crate::program::tui::screens::options::basics_in_words;
use crate::program::tui::screens::picker::{Choice, Picker};
use crate::program::tui::screens::wait::wait;
use crate::teaching::game::{Contradiction, Game, Help};

impl Play {
    pub(super) fn basics_commands(table: &mut Table<Self>) {
        table.on(Action::PlayIt, Self::if_sound(|this, cx| do_basics(cx, &this.game))).named("Do my basics");
        table.on(Action::BasicsLevel, |_, cx| cx.open(levels(cx)));
        table.on(Action::FillSingles, |this, cx| fill_singles(cx, &mut this.game));
        table.on(Action::PlayOn, Self::if_sound(|_, cx| cx.open(limits())));
    }
}

fn do_basics(cx: &mut Context, game: &Game) {
    let (position, techniques, level) = (game.position().clone(), cx.settings.techniques, cx.settings.basics);
    let search = move |cancel: &Cancel| position.basics(&Solver::cancellable(techniques, cancel), level);
    let play = move |cx: &mut Context, steps: &Result<Vec<Hint>, Unproved>| match steps {
        Ok(steps) if steps.is_empty() => cx.say(format!("No basics are left. {} gives a hint.", cx.key(Action::Hint))),
        Ok(steps) => cx.send(Order::ApplyBasics(level, steps.clone())),
        Err(fault) => cx.warn(capital(fault)),
    };
    // True basics are instant, and a wait would swallow the keys that follow.
    if level <= Level::Medium {
        return play(cx, &search(&Cancel::default()));
    }
    wait(cx, "Doing your basics", move |cancel, _| search(cancel), play);
}

fn levels(cx: &Context) -> Picker {
    let choice = |&level: &Level| {
        Choice::new(capital(level), basics_in_words(level), move |cx| {
            cx.change(Change::Basics(level));
            cx.say(format!("{} now plays {}.", cx.key(Action::PlayIt), basics_in_words(level)));
        })
    };
    Picker::new("What are your basics?", Level::ALL.iter().map(choice)).starting_at(cx.settings.basics as usize)
}

fn limits() -> Picker {
    let picker = technique_picker("Play on with nothing harder than…", |cx, hardest| cx.send(Order::PlayOn(hardest)));
    picker.starting_at(Technique::NakedSingle as usize)
}

pub fn play_on(cx: &mut Context, game: &Game, hardest: Technique) {
    let board = game.position().board();
    let techniques = cx.settings.techniques & TechniqueSet::up_to(hardest) | TechniqueSet::of(hardest);
    let search = move |cancel: &Cancel, _| -> Result<Vec<Hint>, Unproved> {
        Hint::path(&Solver::cancellable(techniques, cancel), board).collect()
    };
    wait(cx, "Playing on", search, move |cx, path| match path {
        Ok(hints) if hints.is_empty() => cx.say(format!("The next step is already harder than {hardest}.")),
        Ok(hints) => {
            cx.send(Order::SawHelp(Help::PlayOn));
            cx.send(Order::Apply(hints.clone()));
        }
        Err(fault) => cx.warn(fault),
    });
}

/// Fills in singles, and names the contradiction if they stop at one.
fn fill_singles(cx: &mut Context, game: &mut Game) {
    let (open, conflicts) = (game.position().open().len(), game.position().conflicts());
    let finds = format!("{} finds the mistake.", cx.key(Action::Hint));
    if !conflicts.is_empty() {
        return cx.warn(format!("No singles were filled in: the digits in {} clash. {finds}", and(conflicts)));
    }
    game.fill_singles();
    match (Contradiction::on(&game.position().board()), open - game.position().open().len()) {
        (Some(found), 0) => cx.warn(format!("No singles were filled in: {found}. {finds}")),
        (Some(found), filled) => cx.warn(format!("Stopped after {}: {found}. {finds}", count(filled, "single"))),
        (None, 0) => cx.say("There is no single to fill in."),
        (None, _) => {}
    }
}
