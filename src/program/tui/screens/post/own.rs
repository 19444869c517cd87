//! The player's own solution: set beside the short route, and copied for a forum.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::engine::explain::words::{capital, count, shorthand};
use crate::engine::grid::Conclusions;
use crate::engine::route::{self, Ceiling, Purpose, Route};
use crate::engine::technique::{Cancel, Solver, Step, TechniqueSet};
use crate::engine::tutor::Unproved;
use crate::program::settings::Action;
use crate::program::tui::screen::{Context, Screen, Table};
use crate::program::tui::screens::share::Copied;
use crate::program::tui::screens::wait::wait;
use crate::program::tui::view::{Canvas, Prose};
use crate::teaching::coach::post::{Solution, SolutionStep};
use crate::teaching::game::Game;

/// The route would give an unfinished game away, so there the solution so far is only copied.
pub fn copy_solution(cx: &mut Context, game: &Game) {
    let (game, is_finished) = (game.clone(), game.is_finished());
    let work = move |cancel: &Cancel, _| -> Result<_, Unproved> {
        let solver = Solver::cancellable(TechniqueSet::standard(), cancel);
        let route = || Route::find(&solver, game.position().puzzle(), Purpose::Reading, Ceiling::OwnLevel, &mut |_| {});
        Ok((Solution::of_game(&game)?, is_finished.then(route).flatten()))
    };
    wait(cx, "Writing your solution", work, |cx, written| match written {
        Err(fault) => cx.warn(capital(fault)),
        Ok((solution, _)) if solution.steps.is_empty() && solution.end.is_solved() => {
            cx.say("Basics solve this puzzle, so there is no step to post.");
        }
        Ok((solution, _)) if solution.steps.is_empty() => {
            cx.say("Nothing to post yet: play a chain, a claim or a what-if that goes beyond basics.");
        }
        Ok((solution, None)) => Copied::copy(cx, solution.post()),
        Ok((solution, Some(route))) => cx.open(Comparison::of(solution, route)),
    });
}

/// A step's name and length, and its result.
type Row = (String, String);

struct Comparison {
    solution: Solution,
    columns: [(&'static str, Vec<Row>); 2],
    top: usize,
}

fn row(name: String, result: Conclusions) -> Row {
    (name, shorthand(&result.placements, &result.eliminations).to_string())
}

fn measured(step: &Step) -> String {
    format!("{}, {}", step.technique, route::length(step))
}

impl Comparison {
    fn of(solution: &Solution, route: &Route) -> Self {
        let own = |step: &SolutionStep| {
            let name = step.hints.first().map_or("No reason given".to_owned(), |hint| measured(hint.step()));
            row(if step.is_hint { format!("{name} (a hint)") } else { name }, step.result)
        };
        let short = route.moves().iter().map(|taken| row(measured(&taken.step), taken.step.conclusions()));
        let columns = [("Yours", solution.steps.iter().map(own).collect()), ("The short route", short.collect())];
        Self { solution: solution.clone(), columns, top: 0 }
    }
}

impl Screen for Comparison {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        let longest = self.columns.iter().map(|(_, rows)| rows.len()).max().unwrap_or(0);
        table
            .on(Action::Confirm, |this, cx| Copied::copy(cx, this.solution.post()))
            .also([Action::CopyHint])
            .footer("copy yours");
        table.on(Action::Down, |this, _| this.top += 1).when(self.top + 1 < longest);
        table.on(Action::Up, |this, _| this.top -= 1).when(self.top > 0);
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let halves = Layout::horizontal([Constraint::Fill(1); 2]).margin(1).spacing(2).areas::<2>(area);
        for ((title, rows), half) in self.columns.iter().zip(halves) {
            let mut text = Prose::new(cx, half);
            text.heading(&format!("{title}: {}", count(rows.len(), "step"))).gap();
            for ((name, result), number) in rows.iter().zip(1..).skip(self.top) {
                text.plain(&format!("{number}. {name}")).muted(result);
            }
            text.draw(canvas, half);
        }
    }

    fn title(&self) -> String {
        "Your solution, beyond basics".into()
    }
}
