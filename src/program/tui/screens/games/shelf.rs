//! A collection together with what the player has done in it: which puzzles to list, and which comes next.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::rating;
use crate::engine::search::{Diagnosis, Solutions};
use crate::engine::technique::{Cancel, Level};
use crate::program::store::{Arrangement, Collection, GameId, Grade, Listing, Sorting, Store};

/// How long grading goes on before its results are shown.
const GRADING_SPELL: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum PuzzleState {
    #[default]
    New,
    Begun {
        game: GameId,
        percent: usize,
        elapsed: Duration,
    },
    /// In the time of its first solve.
    Solved(Duration),
}

impl PuzzleState {
    pub fn solved_in(&self) -> Option<Duration> {
        if let Self::Solved(time) = *self { Some(time) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateFilter {
    All,
    New,
    Begun,
    Solved,
}

impl StateFilter {
    pub const fn name(self) -> &'static str {
        match self {
            Self::All => "All",
            Self::New => "New",
            Self::Begun => "Begun",
            Self::Solved => "Solved",
        }
    }

    fn admits(self, state: &PuzzleState) -> bool {
        matches!(
            (self, state),
            (Self::All, _)
                | (Self::New, PuzzleState::New)
                | (Self::Begun, PuzzleState::Begun { .. })
                | (Self::Solved, PuzzleState::Solved(_))
        )
    }
}

/// `states` and `grades` have one item for each puzzle.
#[derive(Clone)]
pub struct Shelf {
    pub collection: Arc<Collection>,
    pub states: Vec<PuzzleState>,
    pub grades: Vec<Option<Grade>>,
    pub arrangement: Arrangement,
}

impl Shelf {
    /// This reads the disk.
    pub fn read(store: &Store, listing: &Listing, collection: Collection) -> Self {
        let mut known = HashMap::new();
        // Later items replace earlier ones: the newest game stands for its puzzle, unless there is a solve.
        for game in listing.games.iter().rev().filter(|game| !game.finished) {
            let state =
                PuzzleState::Begun { game: game.id.clone(), percent: game.percent_done(), elapsed: game.elapsed };
            known.insert(game.start.as_str(), state);
        }
        let mut solves: Vec<_> = listing.solves.iter().collect();
        solves.sort_by_key(|solve| Reverse(solve.solved.at));
        known.extend(solves.iter().map(|solve| (solve.start.as_str(), PuzzleState::Solved(solve.solved.clock))));
        let states = collection.puzzles.iter().map(|it| known.get(it.start.as_str()).cloned().unwrap_or_default());
        Self {
            states: states.collect(),
            grades: store.collections().grades(&collection),
            arrangement: store.collections().arrangement(collection.id),
            collection: Arc::new(collection),
        }
    }

    pub fn level(&self, place: usize) -> Option<Level> {
        if let Some(Grade::Level(level)) = self.grades[place] { Some(level) } else { None }
    }

    /// Whether these words, in lower case, start its number or are in its title.
    pub fn is_called(&self, place: usize, words: &str) -> bool {
        let title = self.collection.puzzles[place].title.as_deref().unwrap_or_default();
        (place + 1).to_string().starts_with(words.trim_start_matches('#')) || title.to_lowercase().contains(words)
    }

    pub fn count(&self, filter: StateFilter) -> usize {
        self.states.iter().filter(|state| filter.admits(state)).count()
    }

    /// The places of the puzzles to list, in their order. Those that lack what they are sorted by come last.
    pub fn listed(&self, filter: StateFilter) -> Vec<usize> {
        let Arrangement { sorting, level: wanted } = self.arrangement;
        let level = |place| self.level(place);
        let is_listed =
            |&place: &usize| filter.admits(&self.states[place]) && (wanted.is_none() || level(place) == wanted);
        let mut places: Vec<_> = (0..self.states.len()).filter(is_listed).collect();
        match sorting {
            Sorting::AsListed => {}
            Sorting::EasiestFirst => places.sort_by_key(|&place| (level(place).is_none(), level(place))),
            Sorting::HardestFirst => places.sort_by_key(|&place| Reverse(level(place))),
            Sorting::QuickestFirst => {
                places.sort_by_key(|&place| self.states[place].solved_in().unwrap_or(Duration::MAX))
            }
        }
        places
    }

    pub fn is_to_do(&self, place: usize) -> bool {
        self.states[place].solved_in().is_none()
            && self.grades[place] != Some(Grade::Unplayable)
            && !self.collection.puzzles[place].start.is_empty()
    }

    /// The first puzzle to do after the one that starts so, going round the list, and then among those not listed.
    pub fn next_after(&self, start: &str) -> Option<usize> {
        let (mut listed, puzzles) = (self.listed(StateFilter::All), &self.collection.puzzles);
        let current = listed.iter().position(|&place| puzzles[place].start == start);
        listed.rotate_left(current.unwrap_or(0));
        let has_solution =
            |place: usize| puzzles[place].board().is_some_and(|it| Diagnosis::of(&it).solutions != Solutions::None);
        let mut places = listed.into_iter().chain(0..puzzles.len());
        places.find(|&place| puzzles[place].start != start && self.is_to_do(place) && has_solution(place))
    }
}

/// Grades these puzzles in turn for a short while, and keeps the results.
pub fn grade_some(store: &Store, collection: &Collection, places: &[usize], cancel: &Cancel) -> Vec<(usize, Grade)> {
    let (began, mut graded) = (Instant::now(), Vec::new());
    for &place in places {
        let grade = collection.puzzles[place].board().map_or(Grade::Unplayable, |board| {
            let diagnosis = Diagnosis::of(&board);
            match diagnosis.solutions {
                Solutions::One => Grade::Level(rating::hardest(diagnosis.puzzle(&board), cancel).level()),
                Solutions::Many => Grade::SeveralSolutions,
                Solutions::None => Grade::Unplayable,
            }
        });
        // A search that was cut short gives too low a level.
        if cancel.is_cancelled() {
            break;
        }
        graded.push((place, grade));
        if began.elapsed() >= GRADING_SPELL {
            break;
        }
    }
    store.collections().keep_grades(collection.id, &graded);
    graded
}
