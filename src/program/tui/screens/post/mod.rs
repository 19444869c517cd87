//! Walking through a pasted post, and posting the player's own solution.

mod own;

pub use own::copy_solution;

use super::games;
use super::reader::{Leg, Tour};
use super::wait::wait;
use crate::engine::explain::words::capital;
use crate::engine::explain::{Frame, Marks, no_solution};
use crate::engine::grid::Board;
use crate::engine::notation::{self, post::PostedStep};
use crate::engine::search;
use crate::engine::technique::Level;
use crate::engine::tutor::{Hint, Unproved};
use crate::program::settings::Slot;
use crate::program::tui::input::Order;
use crate::program::tui::screen::Context;
use crate::teaching::coach::claim::Footing;
use crate::teaching::coach::post::{JudgedStep, Pasted, StepForm, StepVerdict, Walkthrough, follow};
use crate::teaching::game::{Game, Help, Label};

/// Walks through a text that has both a grid and steps. Returns whether it has.
pub fn paste_with_grid(cx: &mut Context, text: &str) -> bool {
    let Some(Pasted { grid: Some(grid), steps }) = Pasted::of_post(text) else { return false };
    if search::count(&grid.board, 1) == 0 {
        cx.warn(format!("The post cannot be followed: {}", no_solution(&grid.board)));
        return true;
    }
    let (board, title) = (grid.board, grid.title);
    let work = move |_: &_, _| follow(&Footing::of_import(&board).sound, &steps);
    wait(cx, "Following the post", work, move |cx, walkthrough| {
        let label = Label { origin: title.clone(), ..Label::default() };
        let Some(tour) = tour(cx, walkthrough) else { return };
        cx.open(tour.ending("play this puzzle", move |cx| games::begin(cx, board, label.clone())));
    });
    true
}

/// Walks through steps for the game on the board. Returns whether the text is such: one chain is for building on.
pub fn paste_steps(cx: &mut Context, game: &Game, text: &str) -> bool {
    let Some(Pasted { grid: None, steps }) = Pasted::of_post(text) else { return false };
    if matches!(&steps[..], [only] if StepForm::of(only) == StepForm::Chain || notation::read_cases(text).is_some()) {
        return false;
    }
    let boards = [*game.position().puzzle(), game.position().corrected().board()];
    let is_finished = game.is_finished();
    wait(
        cx,
        "Following the post",
        move |_, _| from_either(boards, &steps),
        move |cx, walkthrough| {
            let Some(tour) = tour(cx, walkthrough) else { return };
            if !is_finished {
                cx.send(Order::SawHelp(Help::Path));
            }
            cx.open(tour);
        },
    );
    true
}

/// The steps may be a whole solution, or begin where the player is.
fn from_either([puzzle, now]: [Board; 2], steps: &[PostedStep]) -> Result<Walkthrough, Unproved> {
    let troubles = |walkthrough: &Walkthrough| walkthrough.steps.iter().filter_map(JudgedStep::objection).count();
    let whole = follow(&Footing::of_import(&puzzle).sound, steps)?;
    if troubles(&whole) == 0 || now == puzzle {
        return Ok(whole);
    }
    let from_here = follow(&Footing::of_import(&now).sound, steps)?;
    Ok(if troubles(&from_here) < troubles(&whole) { from_here } else { whole })
}

fn tour(cx: &mut Context, walkthrough: &Result<Walkthrough, Unproved>) -> Option<Tour> {
    let walkthrough = walkthrough.as_ref().map_err(|fault| cx.warn(capital(fault))).ok()?;
    let page = |title, board: &Board, text: String| Leg::new(title, board, vec![Frame::new(text, Marks::default())]);
    let opening = format!("{} The basics between the steps are played for you.", walkthrough.summary());
    let steps = walkthrough.steps.iter().filter(|step| !step.is_routine());
    let legs = steps.flat_map(|step| basics(&step.basics).chain(legs_of(step))).chain(basics(&walkthrough.closing));
    let end = walkthrough.closing.last().map(Hint::after).or(walkthrough.steps.last().map(JudgedStep::after))?;
    let last = page("The end", &end, walkthrough.summary());
    Some(Tour::new("A posted solution", page("The post", &walkthrough.start, opening), legs.chain([last])))
}

/// Singles need no telling.
fn basics(hints: &[Hint]) -> impl Iterator<Item = Leg> {
    let told = hints.iter().filter(|hint| hint.step().technique.level() > Level::Easy);
    told.map(|hint| Leg::of_step(&format!("Unsaid: {}", hint.name()), hint).minor())
}

/// All the links of a net at once would hide the board.
fn without_links(marks: &Marks) -> Marks {
    let mut plain = Marks::default();
    for (cell, digit, role) in marks.visible() {
        match digit {
            Some(digit) => plain.digit(role, digit, cell),
            None => plain.cells(role, cell),
        };
    }
    plain
}

/// What was written, over the whole pattern, and then the same in our words.
fn legs_of(step: &JudgedStep) -> Vec<Leg> {
    let quoted = |marks: &Marks| Frame::new(format!("“{}”", step.quote), marks.clone());
    let leg = |verdict: &str, board: &Board, frames: Vec<Frame>, flag| {
        let mut leg = Leg::new(&format!("Line {}: {verdict}", step.line), board, frames);
        leg.flag = Some(flag);
        leg
    };
    match &step.verdict {
        StepVerdict::Proved(hints) | StepVerdict::ProvedEarlier(hints) => {
            let of_hint = |(index, hint): (usize, &Hint)| {
                let told = hint.explain();
                let quote = (index == 0).then(|| quoted(&without_links(told.summary())));
                let frames = quote.into_iter().chain(told.frames).collect();
                let mut leg = leg(hint.name(), hint.board(), frames, ('✓', Slot::Success));
                leg.hint = Some(hint.clone());
                if hints.len() > 1 {
                    leg.walk.subtitle = format!("Part {} of {}", index + 1, hints.len());
                } else if matches!(step.verdict, StepVerdict::ProvedEarlier(_)) {
                    leg.walk.subtitle = "In an earlier position".to_owned();
                }
                leg
            };
            hints.iter().enumerate().map(of_hint).collect()
        }
        StepVerdict::Moot(frame) => {
            vec![leg("it holds", &step.board, vec![quoted(&frame.marks), frame.clone()], ('✓', Slot::Success))]
        }
        StepVerdict::Stopped(objection) => {
            let failure = &objection.failure;
            let frames =
                [quoted(&failure.frame.marks), failure.frame.clone()].into_iter().chain(failure.remark.clone());
            let (verdict, sign) = if objection.blames() { ("it fails", '×') } else { ("not followed", '?') };
            vec![leg(verdict, &step.board, frames.collect(), (sign, Slot::Warning))]
        }
    }
}
