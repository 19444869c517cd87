//! What the screens above the board ask of it.

use super::basics::play_on;
use super::hinting::Hinting;
use crate::engine::explain::words::{count, shorthand};
use crate::program::settings::Action;
use crate::program::tui::input::Order;
use crate::program::tui::screen::Context;
use crate::program::tui::screens::games;
use crate::program::tui::screens::picker::{Choice, Picker};
use crate::teaching::coach::post::written;
use crate::teaching::game::{Game, HintDepth, Label};

pub fn obey(cx: &mut Context, game: &mut Game, hinting: &mut Hinting, order: &Order) {
    let undo = cx.key(Action::Undo);
    match order {
        Order::Each(orders) => orders.iter().for_each(|order| obey(cx, game, hinting, order)),
        Order::Show(hint) => hinting.show(cx, game, hint),
        Order::Apply(hints) => {
            game.apply_hints(hints);
            hinting.close();
            cx.say(format!("Played {}. {undo} takes that back.", count(hints.len(), "step")));
        }
        Order::ApplyBasics(level, steps) => {
            game.apply_basics(*level, steps);
            hinting.close();
            cx.say(format!("Did your basics: {}. {undo} takes that back.", count(steps.len(), "step")));
        }
        Order::ApplyClaim(step) | Order::ApplyChain(step) => {
            let apply = if matches!(order, Order::ApplyChain(_)) { Game::apply_chain } else { Game::apply_claim };
            if apply(game, step) {
                game.give_reason(Some(step.step().technique), &written(step));
            }
            cx.say(format!("Played your {}. {undo} takes that back.", step.step().technique));
        }
        Order::ApplyWhatIf(conclusions, lines) => {
            if game.apply_what_if(**conclusions) {
                game.give_reason(None, lines);
            }
            let result = shorthand(&conclusions.placements, &conclusions.eliminations);
            cx.say(format!("You have proved {result}. {undo} takes that back."));
        }
        Order::SetChain(text) => _ = game.set_chain(text),
        Order::SawProof(technique) => {
            game.saw_hint(*technique, HintDepth::Name);
            game.saw_hint(*technique, HintDepth::Proof);
        }
        Order::SawHelp(help) => game.saw_help(*help),
        Order::PlayOn(hardest) => play_on(cx, game, *hardest),
        Order::Restart if game.restart() => cx.say(format!("Restarted. {undo} takes that back.")),
        Order::Restart => cx.say("This is the start."),
        Order::SetSavepoint(name) => {
            cx.say(match game.savepoint(name) {
                Some(_) => format!("Moved “{name}” here. {undo} takes that back."),
                None => format!("Set “{name}”. {} goes back to it.", cx.key(Action::Savepoints)),
            });
            game.set_savepoint(name);
        }
        Order::ReturnTo(name) => {
            game.return_to_savepoint(name);
            cx.say(format!("Back at “{name}”."));
        }
        Order::DropSavepoint(name) => {
            game.drop_savepoint(name);
            cx.say(format!("Deleted “{name}”. {undo} takes that back."));
        }
    }
}

pub fn offer_restart(cx: &mut Context, game: &Game) {
    let (puzzle, label) = (*game.position().puzzle(), Label { retry: true, ..game.label.clone() });
    let fresh = Choice::new("A fresh attempt", "from 0:00; this one is kept", move |cx| {
        games::begin(cx, puzzle, label.clone());
    });
    let clear = Choice::new("Clear the board", "the clock runs on", |cx| cx.send(Order::Restart));
    cx.open(Picker::new("Restart the puzzle", [fresh, clear]));
}
