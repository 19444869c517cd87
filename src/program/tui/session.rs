//! The app together with its files: the effects that need a disk but no terminal.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::civil::Date;

use super::app::{App, Event};
use super::screen::Effect;
use super::screens::games;
use super::task::Job;
use crate::engine::format::library;
use crate::program::drawing::file;
use crate::program::history::local_date;
use crate::program::store::{Flusher, GameId, ProgressLog, SaveStatus, Saver, StoreError};
use crate::teaching::game::Game;

/// The effects that are left for the terminal.
pub enum Errand {
    Run(Job),
    Copy(String),
    Suspend,
    Quit,
}

/// Lets another thread wait for the disk, for when the loop is stuck and the program must end.
#[derive(Clone, Default)]
pub struct Lifeline(Arc<Mutex<Option<Flusher>>>);

impl Lifeline {
    /// Waits for every move so far of the game on the board. Returns a message if they did not get there.
    pub fn flush(&self) -> Vec<String> {
        let flusher = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        flusher
            .iter()
            .filter_map(|flush| flush().err())
            .map(|error| format!("the game was not saved: {error}"))
            .collect()
    }
}

pub struct Session {
    pub app: App,
    saver: Option<Saver>,
    /// Games that left the board while the disk was failing. Their savers go on trying.
    stranded: Vec<(Game, Saver)>,
    /// Opened by the first record.
    log: Option<ProgressLog>,
    waiting: VecDeque<Event>,
    lifeline: Lifeline,
    /// As of the last check.
    today: Option<Date>,
}

impl Session {
    pub fn new(app: App) -> Self {
        Self {
            app,
            saver: None,
            stranded: Vec::new(),
            log: None,
            waiting: VecDeque::new(),
            lifeline: Lifeline::default(),
            today: None,
        }
    }

    pub fn lifeline(&self) -> Lifeline {
        self.lifeline.clone()
    }

    pub fn handle(&mut self, event: Event) -> Vec<Errand> {
        let mut errands = Vec::new();
        self.waiting.push_back(event);
        while let Some(event) = self.waiting.pop_front() {
            for effect in self.app.update(event) {
                errands.extend(self.perform(effect));
            }
        }
        if let (Some(saver), Some(game)) = (&mut self.saver, self.app.game()) {
            saver.save(game);
        }
        errands
    }

    fn perform(&mut self, effect: Effect) -> Option<Errand> {
        let outcome = match effect {
            Effect::Run(job) => return Some(Errand::Run(job)),
            Effect::Copy(text) => return Some(Errand::Copy(text)),
            Effect::SavePicture(figure) => file::add_png(&self.app.cx.store.pictures_folder(), &figure)
                .map(|path| self.app.cx.say(format!("Saved the picture as {}", path.display())))
                .map_err(|error| format!("The picture was not saved: {error}")),
            Effect::Suspend => return Some(Errand::Suspend),
            Effect::Quit => return Some(Errand::Quit),
            Effect::Begin(game) => {
                self.begin(*game);
                Ok(())
            }
            Effect::Record(record) => {
                self.log.get_or_insert_with(|| self.app.cx.store.progress()).append(record);
                Ok(())
            }
            Effect::Resume(id) => self.resume(&id).map_err(|error| error.to_string()),
            Effect::Keep(change) => change
                .write(&self.app.cx.store.settings_path())
                .map_err(|error| format!("The change holds only until you quit: {error}")),
        };
        self.waiting.extend(outcome.err().map(Event::Failed));
        None
    }

    /// A position that is being played already is not saved a second time unless the player says so.
    fn begin(&mut self, mut game: Game) {
        if let Some((saver, playing)) = self.saver.as_mut().zip(self.app.game()) {
            // So that the game on the board is among those looked at. A failure shows in the saver's status.
            let _ = saver.flush(playing);
        }
        let cx = &mut self.app.cx;
        match (!game.label.retry).then(|| cx.store.unfinished_at(game.start())).flatten() {
            Some(saved) => {
                games::offer_resuming(cx, saved, game);
                self.waiting.push_back(Event::Wake);
            }
            None => {
                game.label.retry |= cx.store.has_solved(game.start());
                let saver = cx.store.create(&game);
                self.open(game, saver);
            }
        }
    }

    pub fn resume(&mut self, id: &GameId) -> Result<(), StoreError> {
        self.app.cx.store.resume(id).map(|(game, saver)| self.open(game, saver))
    }

    /// Puts a game on the board. Game and saver change together, so that neither ever meets the wrong other.
    pub fn open(&mut self, game: Game, saver: Saver) {
        let id = saver.id();
        *self.lifeline.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(saver.flusher());
        if let (Some(mut old), Some(left)) = (self.saver.replace(saver), self.app.game())
            && old.flush(left).is_err()
        {
            self.stranded.push((left.clone(), old));
        }
        self.app.play(id, game);
        self.waiting.push_back(Event::Wake);
    }

    /// Tells the app how saving is going. Returns whether the screen changes, as it also may at midnight.
    pub fn check_saving(&mut self) -> bool {
        self.stranded.retain(|(_, saver)| saver.status() != SaveStatus::Saved);
        let branched = self.check_branching();
        let trouble = self.statuses().find_map(|(what, status)| match status {
            SaveStatus::Failing(error) => Some(format!("{what}: {error}")),
            SaveStatus::Saving | SaveStatus::Saved => None,
        });
        let is_known = trouble.is_some() || !self.is_saving();
        let today = local_date(self.app.cx.wall_time);
        let is_new_day = self.today.replace(today).is_some_and(|before| before != today);
        (is_known && self.app.report_saving(trouble)) || branched || is_new_day
    }

    fn check_branching(&mut self) -> bool {
        let Some(saver) = &self.saver else { return false };
        let (id, cx) = (saver.id(), &mut self.app.cx);
        let branched = cx.playing.replace(id.clone()).is_some_and(|known| known != id);
        if branched {
            cx.say(format!("Another window changed this game, so yours goes on as game {id}. Both are kept."));
        }
        branched
    }

    /// Each with the words that a failure opens with.
    fn statuses(&self) -> impl Iterator<Item = (&'static str, SaveStatus)> {
        let game = self.saver.iter().map(|saver| ("Not saved", saver.status()));
        let earlier = self.stranded.iter().map(|(_, saver)| ("Not saved (an earlier game)", saver.status()));
        game.chain(earlier).chain(self.log.iter().map(|log| ("Progress not saved", log.status())))
    }

    pub fn is_saving(&self) -> bool {
        self.statuses().any(|(_, status)| status == SaveStatus::Saving)
    }

    /// Waits for the disk. Returns a message for whatever did not get there.
    pub fn flush(&mut self) -> Vec<String> {
        self.flush_games().into_iter().chain(self.flush_progress()).collect()
    }

    fn flush_progress(&mut self) -> Option<String> {
        self.app.cx.finish_crediting();
        let records: Vec<_> =
            self.app.cx.effects.extract_if(.., |effect| matches!(effect, Effect::Record(_))).collect();
        records.into_iter().for_each(|record| drop(self.perform(record)));
        self.log.as_ref()?.flush().err().map(|error| format!("your latest progress was not saved: {error}"))
    }

    /// A lost game's message has its position.
    fn flush_games(&mut self) -> Vec<String> {
        let stranded = self.stranded.iter_mut().map(|(game, saver)| (&*game, saver));
        let lost = |(game, saver): (&Game, &mut Saver)| {
            let error = saver.flush(game).err()?;
            let copy = self.app.cx.store.keep_elsewhere(game).map(|advice| advice + "\n").unwrap_or_default();
            Some(format!("the game was not saved: {error}\n{copy}To go on with it: {}", command_to_play(game)))
        };
        stranded.chain(self.app.game().zip(self.saver.as_mut())).filter_map(lost).collect()
    }
}

/// A command for this system's shells that opens the game's position. It names the program as the player did.
fn command_to_play(game: &Game) -> String {
    let called = std::env::args_os().next().and_then(|name| name.into_string().ok());
    let (usual, line) = (env!("CARGO_PKG_NAME"), library::write(&game.position().board()));
    let for_unix = || shlex::try_join([called.as_deref()?, "play", &line]).ok().filter(|_| cfg!(unix));
    // A library line has nothing that any shell expands in double quotes. PowerShell would not run a quoted path.
    let is_bare = |name: &&str| name.chars().all(|symbol| symbol.is_alphanumeric() || r"\:._-".contains(symbol));
    for_unix().unwrap_or_else(|| format!("{} play \"{line}\"", called.as_deref().filter(is_bare).unwrap_or(usual)))
}
