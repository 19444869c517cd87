//! Where each game's file lies.

use std::fs::{self, DirEntry, File};
use std::path::{Path, PathBuf};

use super::{GameId, StoreError, disk};

const EXTENSION: &str = ".jsonl";
/// Names the game that was saved last. It only spares a search, so it may be missing or wrong.
const LAST: &str = ".last";

/// Finished games lie apart, so that finding the game to resume never has to look at them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Unfinished,
    Finished,
}

impl Shelf {
    pub const ALL: [Self; 2] = [Self::Unfinished, Self::Finished];
}

#[derive(Clone, Debug)]
pub struct GameFolder(PathBuf);

impl GameFolder {
    pub fn at(path: PathBuf) -> Self {
        Self(path)
    }

    /// Held while a save is compared and replaced, moved or deleted.
    pub fn lock(&self) -> Result<File, StoreError> {
        disk::open_locked(&self.0.join(".lock"))
    }

    pub fn find(&self, id: &GameId) -> Option<PathBuf> {
        Shelf::ALL.into_iter().map(|shelf| self.path(shelf, id)).find(|path| path.is_file())
    }

    pub fn saves(&self, shelf: Shelf) -> Result<Vec<(GameId, DirEntry)>, StoreError> {
        let folder = self.shelf(shelf);
        let entries = disk::if_present(fs::read_dir(&folder)).map_err(StoreError::cannot("read", &folder))?;
        let named = |entry: DirEntry| {
            let id = entry.file_name().to_str()?.strip_suffix(EXTENSION)?.parse().ok()?;
            (entry.file_type().ok()?.is_file() || entry.path().is_file()).then_some((id, entry))
        };
        Ok(entries.into_iter().flatten().flatten().filter_map(named).collect())
    }

    /// The game that was saved last, if that is known and it is unfinished.
    pub fn last_unfinished(&self) -> Option<GameId> {
        let id = fs::read_to_string(self.0.join(LAST)).ok()?.trim().parse().ok()?;
        self.path(Shelf::Unfinished, &id).is_file().then_some(id)
    }

    /// Newest first, by the files' own times: none is opened.
    pub fn unfinished_by_age(&self) -> Result<Vec<GameId>, StoreError> {
        let dated = |(id, entry): (GameId, DirEntry)| (entry.metadata().and_then(|file| file.modified()).ok(), id);
        let mut saves: Vec<_> = self.saves(Shelf::Unfinished)?.into_iter().map(dated).collect();
        saves.sort_unstable();
        Ok(saves.into_iter().rev().map(|(_, id)| id).collect())
    }

    /// Replaces a save, and then moves it if it changes shelf: at no moment are there two, or none. Hold the lock.
    pub fn write(&self, id: &GameId, shelf: Shelf, parts: &[&[u8]]) -> Result<(), StoreError> {
        let target = self.path(shelf, id);
        let current = self.find(id).unwrap_or_else(|| target.clone());
        disk::create_parent(&target)?;
        if shelf == Shelf::Unfinished && self.last_unfinished().as_ref() != Some(id) {
            let _ = fs::write(self.0.join(LAST), id.to_string());
        }
        disk::replace(&current, &self.draft(id), parts)?;
        if current != target {
            fs::rename(&current, &target).map_err(StoreError::cannot("write", &target))?;
        }
        Ok(())
    }

    pub fn delete(&self, id: &GameId) -> Result<(), StoreError> {
        let not_found = || StoreError::NotFound(id.clone());
        self.find(id).ok_or_else(not_found)?;
        // On a full disk the lock may not be had, and deleting is what makes room.
        let _lock = self.lock();
        let path = self.find(id).ok_or_else(not_found)?;
        // There is a draft only if the program was killed while it wrote one.
        let _ = fs::remove_file(self.draft(id));
        fs::remove_file(&path).map_err(StoreError::cannot("delete", &path))
    }

    /// Moves a damaged save out of the way, and returns where it is now: where it was, if it cannot be moved.
    pub fn set_aside(&self, id: &GameId, path: &Path) -> PathBuf {
        let _lock = self.lock();
        let place = |copy: u32| {
            let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
            self.0.join("damaged").join(format!("{id}{suffix}{EXTENSION}"))
        };
        let free = (1..u32::MAX).map(place).find(|place| !place.exists());
        let moved = free.filter(|free| disk::create_parent(free).is_ok() && fs::rename(path, free).is_ok());
        moved.unwrap_or_else(|| path.to_owned())
    }

    fn shelf(&self, shelf: Shelf) -> PathBuf {
        match shelf {
            Shelf::Unfinished => self.0.clone(),
            Shelf::Finished => self.0.join("finished"),
        }
    }

    fn path(&self, shelf: Shelf, id: &GameId) -> PathBuf {
        self.shelf(shelf).join(format!("{id}{EXTENSION}"))
    }

    fn draft(&self, id: &GameId) -> PathBuf {
        self.0.join(format!(".{id}.draft"))
    }
}
