//! Games and progress on disk. docs/saves.md describes the files.

mod collections;
mod disk;
mod error;
mod folder;
mod id;
mod listing;
mod progress;
mod save_file;
mod saver;
mod solves;
#[cfg(test)]
mod tests;
mod writer;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

pub use collections::{Arrangement, Collected, Collection, Collections, Grade, Sorting};
pub use error::StoreError;
pub use id::GameId;
pub use listing::Listing;
pub use progress::{ProgressLog, StoredProgress};
pub use save_file::Summary;
pub use saver::Saver;
pub use solves::Solves;
pub use writer::{Flusher, SaveStatus};

use crate::engine::format::library;
use crate::engine::grid::Board;
use crate::teaching::game::Game;
use crate::teaching::habit::History;
use folder::{GameFolder, Shelf};
use save_file::{SaveFile, Unopenable};
use solves::SolveLog;

const HOME_VARIABLE: &str = "SUDOKU_TUTOR_HOME";
/// A save's two library lines come within this, even with every candidate struck out.
const HEAD_BYTES: u64 = 8192;

/// Where everything is kept. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// The folder in `SUDOKU_TUTOR_HOME`, or else the system's usual ones.
    pub fn locate() -> Result<Self, StoreError> {
        if let Some(home) = std::env::var_os(HOME_VARIABLE).filter(|home| !home.is_empty()) {
            return Ok(Self::at(Path::new(&home)));
        }
        let folders = directories::ProjectDirs::from("", "", env!("CARGO_PKG_NAME")).ok_or(StoreError::NoHome)?;
        Ok(Self { config: folders.config_dir().to_owned(), data: folders.data_dir().to_owned() })
    }

    /// Settings and saves together under one folder.
    pub fn at(home: &Path) -> Self {
        Self { config: home.to_owned(), data: home.to_owned() }
    }

    pub fn pictures_folder(&self) -> PathBuf {
        self.data.join("pictures")
    }

    pub fn settings_path(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub fn progress(&self) -> ProgressLog {
        ProgressLog::at(self.data.join("progress.jsonl"))
    }

    pub fn collections(&self) -> Collections {
        Collections::at(self.data.join("collections"))
    }

    /// Starts saving a new game. A failure to write shows in the saver's status.
    pub fn create(&self, game: &Game) -> Saver {
        Saver::create(self, game)
    }

    /// For a game that cannot be saved here: puts it among the system's temporary files, and says how to get it back.
    pub fn keep_elsewhere(&self, game: &Game) -> Option<String> {
        let home = tempfile::Builder::new().prefix("sudoku-tutor-").tempdir().ok()?;
        let elsewhere = Self::at(home.path());
        let mut saver = elsewhere.create(game);
        saver.flush(game).ok()?;
        let copy = elsewhere.folder().find(&saver.id())?;
        let _ = home.keep();
        Some(format!("The whole game is in {}, to be moved into {}", copy.display(), self.data.join("games").display()))
    }

    /// Opens a game. A damaged save is moved aside; one from a newer version is left as it is.
    pub fn resume(&self, id: &GameId) -> Result<(Game, Saver), StoreError> {
        let path = self.folder().find(id).ok_or_else(|| StoreError::NotFound(id.clone()))?;
        let (game, file) = self.read(id, &path, |mut file| Ok((file.game()?, file)))?;
        let saver = Saver::resume(self, id.clone(), file, &game);
        Ok((game, saver))
    }

    /// Opens the unfinished game that was saved last, and tells of the newer saves that would not open.
    pub fn resume_latest(&self) -> (Option<(Game, Saver)>, Vec<StoreError>) {
        let (folder, mut problems) = (self.folder(), Vec::new());
        let last = folder.last_unfinished();
        let resumed = self.resume_first(last.clone(), &mut problems).or_else(|| {
            let ids = folder.unfinished_by_age().map_err(|problem| problems.push(problem)).ok()?;
            self.resume_first(ids.into_iter().filter(|id| Some(id) != last.as_ref()), &mut problems)
        });
        (resumed, problems)
    }

    fn resume_first(
        &self,
        ids: impl IntoIterator<Item = GameId>,
        problems: &mut Vec<StoreError>,
    ) -> Option<(Game, Saver)> {
        ids.into_iter().find_map(|id| match self.resume(&id) {
            Ok(resumed) => Some(resumed).filter(|(game, _)| !game.is_finished()),
            Err(StoreError::NotFound(_)) => None,
            Err(problem) => {
                problems.push(problem);
                None
            }
        })
    }

    /// The newest unfinished game that began from this position, or stands at it. Saves that do not open are passed
    /// over: `list` reports them.
    pub fn unfinished_at(&self, position: &Board) -> Option<Summary> {
        let (folder, line) = (self.folder(), format!("\"{}\"", library::write(position)));
        folder.unfinished_by_age().ok()?.into_iter().find_map(|id| {
            let path = folder.find(&id)?;
            let head = disk::glance(&path, HEAD_BYTES);
            disk::text(&head).contains(&line).then_some(())?;
            SaveFile::parse(&disk::read(&path).ok()??).ok()?.summary(id).ok()
        })
    }

    /// Whether a game that began from this position was ever solved.
    pub fn has_solved(&self, start: &Board) -> bool {
        let line = library::write(start);
        self.solve_log().read(&mut Vec::new()).iter().any(|solve| solve.start == line)
    }

    /// Every game and solve. This reads every save, so keep it off the drawing thread.
    ///
    /// A solve that only its save knows of, as in one from an earlier release or another computer, is logged now.
    pub fn list(&self) -> Listing {
        let mut listing = Listing::default();
        for shelf in Shelf::ALL {
            let saves = self.folder().saves(shelf).map_err(|problem| listing.problems.push(problem));
            for (id, entry) in saves.unwrap_or_default() {
                match self.read(&id, &entry.path(), |file| file.summary(id.clone())) {
                    Ok(summary) => listing.games.push(summary),
                    Err(StoreError::NotFound(_)) => {}
                    Err(problem) => listing.problems.push(problem),
                }
            }
        }
        listing.games.sort_by_cached_key(|game| (Reverse(game.played), game.id.clone()));
        listing.solves = self.solve_log().read(&mut listing.problems);
        let mut news = Vec::new();
        for solve in listing.games.iter_mut().flat_map(|game| &mut game.solve) {
            if listing.solves.learn(solve) {
                news.push(solve.clone());
            }
            // The log's word stands: an earlier release's save has no date but the one worked out here and now.
            solve.solved = listing.solves.first_word_on(solve);
        }
        if !news.is_empty() {
            // The saves still hold them, and the next listing tries again.
            let _ = self.solve_log().add(&news);
        }
        listing
    }

    /// As `list`, for best times and dailies.
    pub fn history(&self) -> History {
        self.list().history()
    }

    /// Deletes a save. Its solve stays on record.
    pub fn delete(&self, id: &GameId) -> Result<(), StoreError> {
        let bytes = self.folder().find(id).and_then(|path| disk::read(&path).ok()?);
        let solve =
            bytes.and_then(|bytes| SaveFile::parse(&bytes).and_then(|file| file.summary(id.clone())).ok()?.solve);
        let log = || solve.as_ref().map_or(Ok(()), |solve| self.solve_log().add([solve]));
        let logged = log();
        self.folder().delete(id)?;
        // On a full disk, deleting is what makes room.
        logged.or_else(|_| log())
    }

    fn solve_log(&self) -> SolveLog {
        SolveLog::at(self.data.join("solves.jsonl"))
    }

    fn folder(&self) -> GameFolder {
        GameFolder::at(self.data.join("games"))
    }

    fn read<T>(
        &self,
        id: &GameId,
        path: &Path,
        open: impl FnOnce(SaveFile) -> Result<T, Unopenable>,
    ) -> Result<T, StoreError> {
        let bytes = disk::read(path)?.ok_or_else(|| StoreError::NotFound(id.clone()))?;
        SaveFile::parse(&bytes).and_then(open).map_err(|flaw| match flaw {
            Unopenable::Newer(version) => StoreError::Newer { id: id.clone(), version },
            Unopenable::Damaged(cause) => {
                StoreError::Damaged { id: id.clone(), cause, kept: self.folder().set_aside(id, path) }
            }
        })
    }
}
