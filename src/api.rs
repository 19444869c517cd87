//! What the library exports. All of it is promised for good, so it is small and hides the engine's own types.

use std::fmt;
use std::str::FromStr;

use crate::engine::explain::plain::Frame;
use crate::engine::generate::{self, Request, Seed};
use crate::engine::grid::{Board, Candidate, Cell, Digit};
use crate::engine::route::Route;
use crate::engine::search::{Diagnosis, Solutions};
use crate::engine::technique::{Cancel, Level, Solver, Technique};
use crate::engine::{format, proof, rating, tutor};

/// Why something could not be done. It displays as a message for a person.
///
/// ```
/// use sudoku_tutor::{ErrorKind, Position};
///
/// assert_eq!("not a puzzle".parse::<Position>().unwrap_err().kind(), ErrorKind::Unreadable);
/// assert_eq!(".".repeat(81).parse::<Position>()?.rate().unwrap_err().kind(), ErrorKind::ManySolutions);
/// # Ok::<(), sudoku_tutor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What went wrong, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not exactly one classic puzzle.
    Unreadable,
    /// No way to fill the grid obeys the rules.
    NoSolution,
    /// The puzzle has several solutions, where one is needed.
    ManySolutions,
    /// An entry is wrong, or a true candidate was struck out.
    Mistake,
    /// A bounded search ended with no result.
    GaveUp,
    /// The checker refused a step, which is a fault in this library.
    Unproved,
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl ErrorKind {
    fn because(self, cause: impl fmt::Display) -> Error {
        Error { kind: self, message: cause.to_string() }
    }
}

/// A puzzle, with whatever digits have been placed in it and candidates struck from it.
///
/// It parses from any format that the program reads, and displays as a HoDoKu library line, which loses nothing.
///
/// ```
/// use sudoku_tutor::{Level, Position, Solutions};
///
/// let position = Position::generate(Level::Hard, 7)?;
/// assert_eq!(position.solutions(), Solutions::One);
/// assert_eq!(position.to_string().parse(), Ok(position));
/// assert!("not a puzzle".parse::<Position>().is_err());
/// # Ok::<(), sudoku_tutor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    diagnosis: Diagnosis,
}

impl Position {
    fn new(board: Board) -> Self {
        let diagnosis = Diagnosis::of(&board);
        Self { board: diagnosis.inform(&board), diagnosis }
    }

    /// A new puzzle of exactly this level, with one solution. Within a version, a seed always gives the same one.
    pub fn generate(level: Level, seed: u64) -> Result<Self, Error> {
        let request = Request { level: Some(level), ..Request::default() };
        let board = generate::generate(&request, Seed::new(seed), &Cancel::default(), |_| {});
        board.map(Self::new).map_err(|cause| ErrorKind::GaveUp.because(cause))
    }

    /// The cell's digit, given or placed.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.board.value(cell)
    }

    /// The cell's candidates, in order: none if it is filled.
    pub fn candidates(&self, cell: Cell) -> Vec<Digit> {
        self.board.marks(cell).iter().collect()
    }

    /// Whether every cell holds a digit.
    pub fn is_solved(&self) -> bool {
        self.board.is_solved()
    }

    /// How many solutions the puzzle has as it was set. A player's mistake does not change this.
    pub fn solutions(&self) -> Solutions {
        self.diagnosis.solutions
    }

    /// The filled grid, if the puzzle has exactly one solution.
    pub fn solution(&self) -> Option<Self> {
        self.diagnosis.solution.map(Self::new)
    }

    /// The wrong entries, and the true candidates that were struck out.
    pub fn mistakes(&self) -> Vec<Candidate> {
        self.diagnosis.mistakes.iter().collect()
    }

    /// The easiest next step, with its proof checked.
    ///
    /// `None` once the grid is full, or if it has many solutions and no step is found that holds in all of them.
    /// A position with a mistake or with no solution is an error.
    pub fn hint(&self) -> Result<Option<Hint>, Error> {
        self.require_sound()?;
        let hint =
            tutor::Hint::next(&Solver::standard(), &self.board).map_err(|cause| ErrorKind::Unproved.because(cause))?;
        Ok(hint.map(|hint| Hint { hint, diagnosis: self.diagnosis.clone() }))
    }

    /// The steps of the shortest way to the end that a bounded search finds, with nothing above the position's level.
    ///
    /// With many solutions it stops where logic does. A position with a mistake or with no solution is an error.
    ///
    /// ```
    /// use sudoku_tutor::{Level, Position};
    ///
    /// let route = Position::generate(Level::Expert, 1)?.route()?;
    /// assert!(route.last().is_some_and(|hint| hint.apply().is_solved()));
    /// # Ok::<(), sudoku_tutor::Error>(())
    /// ```
    pub fn route(&self) -> Result<Vec<Hint>, Error> {
        self.require_sound()?;
        let route = Route::shortest(&Solver::standard(), &self.board);
        let checked = |(before, step)| {
            let hint = tutor::Hint::checked(&before, step).map_err(|cause| ErrorKind::Unproved.because(cause))?;
            Ok(Hint { hint, diagnosis: self.diagnosis.clone() })
        };
        route.iter().flat_map(Route::steps).map(checked).collect()
    }

    /// How hard the rest of the puzzle is. It must have one solution, and no mistake.
    ///
    /// ```
    /// use sudoku_tutor::{Level, Position};
    ///
    /// let rating = Position::generate(Level::Expert, 1)?.rate()?;
    /// assert_eq!((rating.level, rating.hardest.level()), (Level::Expert, Level::Expert));
    /// assert!(rating.rating > 3.0);
    /// # Ok::<(), sudoku_tutor::Error>(())
    /// ```
    pub fn rate(&self) -> Result<Rating, Error> {
        self.require_sound()?;
        let kind = if self.solutions() == Solutions::Many { ErrorKind::ManySolutions } else { ErrorKind::GaveUp };
        let rated = rating::rate(&self.board, &Cancel::default()).map_err(|cause| kind.because(cause))?;
        Ok(Rating {
            rating: rated.rating.to_f64(),
            level: rated.level,
            hardest: rated.hardest,
            minutes: rated.minutes(),
        })
    }

    fn require_sound(&self) -> Result<(), Error> {
        match (self.solutions(), self.diagnosis.mistakes.first()) {
            (Solutions::None, _) => Err(ErrorKind::NoSolution.because("the puzzle has no solution")),
            (_, Some(mistake)) => {
                Err(ErrorKind::Mistake.because(format_args!("there is a mistake in {}", mistake.cell)))
            }
            _ => Ok(()),
        }
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let records = format::read(text).into_iter().collect::<Result<Vec<_>, _>>();
        let records = records.map_err(|cause| ErrorKind::Unreadable.because(cause))?;
        match &records[..] {
            [record] => Ok(Self::new(record.board)),
            _ => Err(ErrorKind::Unreadable.because(format_args!("the text holds {} puzzles, not one", records.len()))),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format::library::write(&self.board))
    }
}

/// A step whose proof the checker has passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    hint: tutor::Hint,
    diagnosis: Diagnosis,
}

impl Hint {
    /// The technique that it uses.
    pub fn technique(&self) -> Technique {
        self.hint.step().technique
    }

    /// The candidates that it shows to be true.
    pub fn placements(&self) -> Vec<Candidate> {
        self.hint.step().placements.iter().collect()
    }

    /// The candidates that it shows to be false, apart from those that its placements clear anyway.
    pub fn eliminations(&self) -> Vec<Candidate> {
        self.hint.step().eliminations.iter().collect()
    }

    /// The proof in words: a sentence or two for each frame, with every lemma unfolded. The wording may improve.
    pub fn explanation(&self) -> Vec<String> {
        self.hint.explain().unfolded().iter().map(|(_, frame)| frame.text.to_string()).collect()
    }

    /// The proof as it is shown: one frame for each entry of [`explanation`](Self::explanation).
    ///
    /// ```
    /// use sudoku_tutor::{Level, Position, Role};
    ///
    /// let hint = Position::generate(Level::Easy, 1)?.hint()?.expect("an open puzzle has a step");
    /// let last = hint.frames().pop().expect("a proof has frames");
    /// assert!(last.highlights.iter().any(|highlight| highlight.role == Role::Place));
    /// # Ok::<(), sudoku_tutor::Error>(())
    /// ```
    pub fn frames(&self) -> Vec<Frame> {
        Frame::all(&self.hint.explain())
    }

    /// The certificate that the checker passed. It serializes as the `proof` of a step in the program's JSON.
    pub fn certificate(&self) -> Certificate {
        Certificate(self.hint.certificate().clone())
    }

    /// The position after the step.
    pub fn apply(&self) -> Position {
        Position { board: self.hint.after(), diagnosis: self.diagnosis.clone() }
    }
}

/// Why a step holds, in a form that a program can check. Serialize it to look inside.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(transparent)]
pub struct Certificate(proof::Certificate);

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// On Sudoku Explainer's scale, with one decimal.
    pub rating: f64,
    /// The level of `hardest`.
    pub level: Level,
    /// The hardest technique on the tutor's own path.
    pub hardest: Technique,
    /// What a typical player takes, with one decimal.
    pub minutes: f64,
}
