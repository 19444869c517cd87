//! Looking for the next hint before it is asked for. Each search ends by itself, and then nothing runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use crate::engine::grid::Board;
use crate::engine::route::{self, Preference, Route};
use crate::engine::search::Solutions;
use crate::engine::technique::{Solver, TechniqueSet};
use crate::engine::tutor::Unproved;
use crate::program::settings::Switch;
use crate::program::tui::screen::Context;
use crate::program::tui::task::Task;
use crate::teaching::game::{Counsel, Guidance, Next, Outlook, Position, Pupil};

/// How the player wants one hint looked for.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    /// The techniques that are off may be used.
    pub tries_all: bool,
    /// The easiest step is better than waiting for a route.
    pub is_hurried: bool,
}

impl Wish {
    pub fn techniques(self, cx: &Context, position: &Position) -> TechniqueSet {
        if self.tries_all { TechniqueSet::ALL } else { cx.hint_techniques(position) }
    }

    /// Key moves are what lies beyond basics on the way to the one solution, so they need both.
    pub fn follows_route(self, cx: &Context, position: &Position) -> bool {
        let has_basics = (route::basics() - cx.hint_techniques(position)).is_empty();
        let wants_easiest = self.is_hurried || cx.settings.is_on(Switch::EasiestFirst);
        has_basics && position.solutions() == Solutions::One && !wants_easiest
    }
}

/// The position as the tutor sees it for this player.
pub fn outlook(cx: &Context, position: &Position) -> Outlook {
    let progress = &cx.learner.progress;
    position.outlook_of(Pupil::at(position, Preference::new(progress.known(), progress.learning())))
}

#[derive(Clone)]
pub enum FoundHint {
    /// It is being looked for.
    Pending,
    Step(Box<Counsel>),
    Nothing,
    Fault(Unproved),
}

#[derive(Clone, PartialEq)]
struct HintQuery {
    outlook: Outlook,
    techniques: TechniqueSet,
    route: Option<Arc<Route>>,
}

/// One kind of search, for the position on the board and for the one after the hint on show.
struct SearchAhead<T> {
    work: fn(&HintQuery, &Solver) -> T,
    now: Option<(HintQuery, Task<T>)>,
    then: Option<(HintQuery, Task<T>)>,
}

impl<T: Send + Sync + 'static> SearchAhead<T> {
    fn new(work: fn(&HintQuery, &Solver) -> T) -> Self {
        Self { work, now: None, then: None }
    }

    fn start(&self, cx: &mut Context, question: HintQuery) -> (HintQuery, Task<T>) {
        let (asked, work) = (question.clone(), self.work);
        (question, cx.spawn(move |cancel| work(&asked, &Solver::cancellable(asked.techniques, cancel))))
    }

    /// The result, if it is known. If not, it is being looked for.
    fn result(&mut self, cx: &mut Context, question: HintQuery) -> Option<&T> {
        if self.now.as_ref().is_none_or(|(asked, _)| *asked != question) {
            let ready = self.then.take().filter(|(asked, _)| *asked == question);
            self.now = Some(ready.unwrap_or_else(|| self.start(cx, question)));
        }
        self.now.as_ref()?.1.result()
    }

    fn prepare(&mut self, cx: &mut Context, question: HintQuery) {
        self.then = Some(self.start(cx, question));
    }
}

/// The search for a route from one board.
struct Routing {
    from: Board,
    task: Task<Option<Arc<Route>>>,
    percent: Arc<AtomicU8>,
}

impl Routing {
    fn start(cx: &mut Context, outlook: Outlook, from: Board, techniques: TechniqueSet) -> Self {
        let percent = Arc::<AtomicU8>::default();
        let shared = Arc::clone(&percent);
        let task = cx.spawn(move |cancel| {
            let solver = Solver::cancellable(techniques, cancel);
            outlook.route_from(&solver, &from, &mut |done| shared.store(done, Relaxed)).map(Arc::new)
        });
        Self { from, task, percent }
    }
}

/// What comes next, and the board that a route will be needed from, if any.
type Forecast = (Result<Next<Counsel>, Unproved>, Option<Board>);

pub struct Ahead {
    easiest: SearchAhead<FoundHint>,
    next: SearchAhead<Forecast>,
    /// The route that hints follow for as long as the player does, and what it was found for.
    route: Option<Arc<Route>>,
    found_for: (TechniqueSet, Preference),
    routing: Option<Routing>,
}

impl Default for Ahead {
    fn default() -> Self {
        Self {
            easiest: SearchAhead::new(|asked, solver| match asked.outlook.easiest(solver) {
                Ok((_, Some(hint))) => FoundHint::Step(Box::new(Counsel::Step(Guidance { hint, place: None }))),
                Ok((_, None)) => FoundHint::Nothing,
                Err(fault) => FoundHint::Fault(fault),
            }),
            next: SearchAhead::new(|HintQuery { outlook, route, .. }, solver| {
                (outlook.counsel(solver, route.as_deref()), outlook.route_needed_at(solver, route.as_deref()))
            }),
            route: None,
            found_for: Default::default(),
            routing: None,
        }
    }
}

impl Ahead {
    /// The hint for this position, which is looked for if it is not known. Where no route leads on, it is the easiest step.
    pub fn hint(&mut self, cx: &mut Context, position: &Position, wish: Wish) -> FoundHint {
        let (outlook, techniques) = (outlook(cx, position), wish.techniques(cx, position));
        let is_fitted = !outlook.pupil.keeps_notes || wish.follows_route(cx, position);
        let key = if is_fitted { self.key(cx, outlook, techniques) } else { Some(FoundHint::Nothing) };
        let found = match key {
            Some(FoundHint::Nothing) => {
                self.easiest.result(cx, HintQuery { outlook, techniques, route: None }).cloned()
            }
            found => found,
        };
        found.unwrap_or(FoundHint::Pending)
    }

    /// The next digit, a basic step or the key move. The route is looked for while basics are still left.
    fn key(&mut self, cx: &mut Context, outlook: Outlook, techniques: TechniqueSet) -> Option<FoundHint> {
        let wanted = (techniques, outlook.pupil.preference);
        if std::mem::replace(&mut self.found_for, wanted) != wanted {
            (self.route, self.routing) = (None, None);
        }
        let (next, needed) =
            self.next.result(cx, HintQuery { outlook, techniques, route: self.route.clone() })?.clone();
        let needed = if let Ok(Next::NeedsRoute(board)) = &next { Some(**board) } else { needed };
        if needed != self.routing.as_ref().map(|routing| routing.from) {
            self.routing = needed.map(|from| Routing::start(cx, outlook, from, techniques));
        }
        let found = self.routing.as_ref().and_then(|routing| routing.task.result()).cloned();
        if let Some(route) = found.clone().filter(|route| *route != self.route) {
            self.route = route;
            // Starts the search for the move on the new route. A basic step need not wait for that.
            self.next.result(cx, HintQuery { outlook, techniques, route: self.route.clone() });
            if matches!(next, Ok(Next::NeedsRoute(_))) {
                return None;
            }
        }
        match next {
            Ok(Next::Step(counsel)) => Some(FoundHint::Step(counsel)),
            Ok(Next::NeedsRoute(_)) => found.map(|_| FoundHint::Nothing),
            Ok(Next::Nothing) => Some(FoundHint::Nothing),
            Err(fault) => Some(FoundHint::Fault(fault)),
        }
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_deref()
    }

    /// The percentage done of the search for a route, while there is one.
    pub fn routed(&self) -> Option<u8> {
        let running = self.routing.as_ref().filter(|routing| routing.task.result().is_none())?;
        Some(running.percent.load(Relaxed))
    }

    /// Uses the time in which the player reads one hint to find the one after it.
    pub fn look_past(&mut self, cx: &mut Context, position: &Position, counsel: &Counsel, wish: Wish) {
        let outlook = outlook(cx, position).after_counsel(counsel);
        let question = HintQuery { outlook, techniques: cx.hint_techniques(position), route: None };
        if !outlook.pupil.keeps_notes || wish.follows_route(cx, position) {
            self.next.prepare(cx, HintQuery { route: self.route.clone(), ..question });
        } else {
            self.easiest.prepare(cx, question);
        }
    }

    /// Stops the searches. The route in hand is kept.
    pub fn cancel(&mut self) {
        *self = Self { route: self.route.take(), found_for: self.found_for, ..Self::default() };
    }
}
