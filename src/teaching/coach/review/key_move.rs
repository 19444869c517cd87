//! Which of a finished game's moves mattered, and how the tutor would have gone.

use super::{Moment, MomentKind};
use crate::engine::explain::words::{and, count, number, shorthand};
use crate::engine::explain::{Frame, Role, paint};
use crate::engine::grid::{Board, CellSet, Conclusions};
use crate::engine::proof::check;
use crate::engine::route::{self, Move, Preference, Route};
use crate::engine::technique::Solver;
use crate::teaching::coach::frame;
use crate::teaching::game::{Game, clock_face};

/// The most moves of a route that one frame has room to name.
const MOST_NAMED: usize = 3;

/// Basic steps are taken for granted: this is the board once there are none.
fn after_basics(mut board: Board) -> Board {
    Solver::with(route::basics()).path(board).for_each(|(_, step)| step.apply(&mut board));
    board
}

/// The place among the moments of the one that mattered, and what there is to say. Nothing if basics solve the puzzle.
pub fn weigh(solver: &Solver, game: &Game, moments: &[Moment]) -> (Option<usize>, Vec<Frame>) {
    let stuck = |moment: &Moment| after_basics(moment.position.corrected().board());
    let start = moments.first().map(stuck).filter(|start| !start.is_solved() && game.is_finished());
    let Some(start) = start.filter(|_| game.position().solution().is_some()) else { return (None, Vec::new()) };
    let decisive = moments.iter().rposition(|moment| !stuck(moment).is_solved());
    let tutors = Route::of_tutor(solver, &start, Preference::default()).and_then(|route| tell_route(route.moves()));
    let mattered = decisive.map(|index| tell_decisive(&moments[index], &idle(start, &moments[..=index])));
    (decisive, mattered.into_iter().chain(tutors).collect())
}

fn is_hard(moment: &Moment) -> bool {
    match moment.kind {
        MomentKind::Justified { technique, .. } => !route::basics().contains(technique),
        MomentKind::Hint { technique: Some(technique), .. } => {
            !route::basics().contains(technique) && !moment.result.is_empty()
        }
        MomentKind::Leap | MomentKind::Tried => true,
        MomentKind::Mistake { .. } | MomentKind::Hint { .. } | MomentKind::Help(_) => false,
    }
}

/// Says how many of the moves beyond basics the later ones could have done without, if any.
fn idle(start: Board, moments: &[Moment]) -> String {
    let mut hard: Vec<&Moment> = moments.iter().filter(|moment| is_hard(moment)).collect();
    // The removals of one pattern are one move.
    hard.dedup_by(|next, one| {
        !next.is_own_result() && next.steps.iter().any(|step| one.steps.iter().any(|it| it.step() == step.step()))
    });
    let made = hard.len();
    if !solves(start, &hard) {
        return String::new();
    }
    for index in (0..made).rev() {
        let dropped = hard.remove(index);
        if !solves(start, &hard) {
            hard.insert(index, dropped);
        }
    }
    match made - hard.len() {
        0 => String::new(),
        idle => format!(" Of your {} beyond basics, {} could have been left out.", count(made, "move"), number(idle)),
    }
}

/// Whether basics and these moves solve the board, each move counting only if its proof holds there.
fn solves(mut board: Board, moves: &[&Moment]) -> bool {
    for moment in moves {
        if moment.is_own_result() {
            moment.result.apply(&mut board);
        }
        for hint in moment.steps.iter().filter(|_| !moment.is_own_result()) {
            let (placements, eliminations) =
                (hint.step().placements & *board.live(), hint.step().eliminations & *board.live());
            if check(&board, hint.certificate(), &placements, &eliminations).is_ok() {
                hint.step().apply(&mut board);
            }
        }
        board = after_basics(board);
    }
    board.is_solved()
}

fn tell_decisive(moment: &Moment, idle: &str) -> Frame {
    let what = match moment.kind {
        MomentKind::Justified { technique, .. } => format!("your {technique}"),
        MomentKind::Hint { technique: Some(technique), .. } => format!("the hint's {technique}"),
        MomentKind::Leap => "your leap".into(),
        MomentKind::Tried => "your what-if".into(),
        MomentKind::Mistake { .. } | MomentKind::Hint { .. } | MomentKind::Help(_) => "the tutor's".into(),
    };
    let subject = moment.subject.map(|subject| subject.cell);
    let place = subject.map_or(String::new(), |cell| format!(" for {}", paint(Role::Pivot, cell)));
    let text = format!(
        "The move that mattered was {what}{place}, at {}: after it only basics remained.{idle}",
        clock_face(moment.at)
    );
    frame(text, |marks| marks.cells(Role::Pivot, subject.into_iter().collect::<CellSet>()))
}

fn tell_route(moves: &[Move]) -> Option<Frame> {
    let text = match moves {
        [] => return None,
        [only] => {
            let Conclusions { placements, eliminations } = only.step.conclusions();
            let result = placements.first().map_or_else(
                || shorthand(&placements, &eliminations.first().into_iter().collect()).to_string(),
                |placed| format!("{}={}", placed.cell, placed.digit),
            );
            format!("One move beyond basics is enough: the {} that gives {result}.", only.step.technique)
        }
        _ if moves.len() <= MOST_NAMED => {
            let names: Vec<_> = moves.iter().map(|taken| taken.step.technique).collect();
            format!("The tutor's route takes {} beyond basics: {}.", count(moves.len(), "move"), and(&names))
        }
        _ => format!("The tutor's route takes {} beyond basics.", count(moves.len(), "move")),
    };
    Some(frame(text, |marks| marks))
}
