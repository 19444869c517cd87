//! Keeping one game's file up to date.

use std::time::Duration;

use super::folder::{GameFolder, Shelf};
use super::save_file::{GameStanding, Kinship, SaveFile};
use super::solves::{Solve, SolveLog};
use super::writer::{Destination, Flusher, SaveStatus, Shared, Writer};
use super::{GameId, Store, StoreError, disk};
use crate::teaching::game::{Event, Game, Label};

/// How far the clock may run on before that alone is worth a write.
const CLOCK_STEP: Duration = Duration::from_secs(5);

/// Saves one game in the background. Always hand it the game that it was made for.
pub struct Saver {
    writer: Writer<GameFile>,
    id: Shared<GameId>,
    sent: Sent,
}

/// How much of the game the writer has been given.
#[derive(Default)]
struct Sent {
    events: usize,
    clock: Duration,
    label: Label,
}

impl Sent {
    fn all_of(game: &Game) -> Self {
        Self { events: game.events().len(), clock: game.elapsed(), label: game.label.clone() }
    }
}

impl Saver {
    pub(super) fn create(store: &Store, game: &Game) -> Self {
        let mut saver = Self::start(store, GameId::random(), SaveFile::new(game), false, Sent::default());
        saver.send(game);
        saver
    }

    pub(super) fn resume(store: &Store, id: GameId, file: SaveFile, game: &Game) -> Self {
        Self::start(store, id, file, true, Sent::all_of(game))
    }

    fn start(store: &Store, id: GameId, file: SaveFile, is_stored: bool, sent: Sent) -> Self {
        let id = Shared::new(id);
        let (folder, log) = (store.folder(), store.solve_log());
        Self {
            writer: Writer::start(GameFile { folder, log, id: id.share(), file, is_stored, logged: None }),
            id,
            sent,
        }
    }

    /// Hands over what is new, if anything. It does no I/O, and its cost does not grow with the game.
    pub fn save(&mut self, game: &Game) {
        self.send_if_changed(game, CLOCK_STEP);
    }

    /// Saves everything, the exact clock included, and waits for the disk.
    pub fn flush(&mut self, game: &Game) -> Result<(), StoreError> {
        self.send_if_changed(game, Duration::from_millis(1));
        self.writer.flush()
    }

    /// Waits, from any thread, for all that has been handed over.
    pub fn flusher(&self) -> Flusher {
        self.writer.flusher()
    }

    pub fn status(&self) -> SaveStatus {
        self.writer.status()
    }

    /// The id under which the game is saved now. It changes if something else has changed that save.
    pub fn id(&self) -> GameId {
        self.id.lock().clone()
    }

    fn send_if_changed(&mut self, game: &Game, clock_step: Duration) {
        let Sent { events, clock, label } = &self.sent;
        if game.events().len() > *events || game.elapsed().abs_diff(*clock) >= clock_step || game.label != *label {
            self.send(game);
        }
    }

    fn send(&mut self, game: &Game) {
        let events = game.events().get(self.sent.events..).unwrap_or_default().to_vec();
        self.writer.send((events, GameStanding::of(game)));
        self.sent = Sent::all_of(game);
    }
}

struct GameFile {
    folder: GameFolder,
    log: SolveLog,
    id: Shared<GameId>,
    file: SaveFile,
    /// The game has been on the disk with every event so far.
    is_stored: bool,
    /// What the log is known to hold.
    logged: Option<Solve>,
}

impl GameFile {
    /// How the save of this id compares with ours, if there is one. One that we cannot read is not ours to replace.
    fn kinship(&self, id: &GameId) -> Result<Option<Kinship>, StoreError> {
        let bytes = self.folder.find(id).map(|path| disk::read(&path)).transpose()?.flatten();
        Ok(bytes.map(|bytes| SaveFile::parse(&bytes).map_or(Kinship::Diverged, |other| self.file.kinship(&other))))
    }

    /// A save is replaced only by one that holds all of its events. Otherwise this game takes a new id.
    fn write_save(&mut self) -> Result<(), StoreError> {
        let _lock = self.folder.lock()?;
        let id = self.id.lock().clone();
        let id = match self.kinship(&id)? {
            Some(Kinship::Later) => return Ok(()),
            // The game was deleted elsewhere, and a running clock is no reason to bring it back.
            None if self.is_stored => return Ok(()),
            Some(Kinship::Diverged) => self.branch(),
            Some(Kinship::Earlier) | None => id,
        };
        let shelf = if self.file.is_finished() { Shelf::Finished } else { Shelf::Unfinished };
        let (header, lines) = self.file.contents();
        self.folder.write(&id, shelf, &[&header, lines])?;
        self.is_stored = true;
        Ok(())
    }

    fn log_solve(&mut self) -> Result<(), StoreError> {
        let solve = self.file.solve();
        if solve != self.logged {
            self.log.add(&solve)?;
            self.logged = solve;
        }
        Ok(())
    }

    fn branch(&self) -> GameId {
        let mut id = GameId::random();
        while self.folder.find(&id).is_some() {
            id = GameId::random();
        }
        self.id.lock().clone_from(&id);
        id
    }
}

impl Destination for GameFile {
    type Change = (Vec<Event>, GameStanding);

    fn accept(&mut self, (events, standing): Self::Change) {
        self.is_stored &= events.is_empty();
        self.file.extend(&events, standing);
    }

    fn write(&mut self) -> Result<(), StoreError> {
        // Each is tried whatever becomes of the other.
        self.write_save().and(self.log_solve())
    }
}
