use std::io;
use std::path::{Path, PathBuf};

use super::GameId;
use crate::engine::format::safe;

/// Each message is whole, with its cause, and safe to put on the screen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder for settings and saves: set {} to one", super::HOME_VARIABLE)]
    NoHome,
    #[error("there is no saved game {0}: `sudoku-tutor games` lists them")]
    NotFound(GameId),
    #[error("game {id} is damaged: {}. It is kept in {}", safe(cause), shown(kept))]
    Damaged { id: GameId, cause: String, kept: PathBuf },
    #[error("game {id} was saved by a newer version of sudoku-tutor (format {version}) and is left as it is")]
    Newer { id: GameId, version: u64 },
    #[error("line {line} of {} is damaged and was skipped: {}", shown(path), safe(cause))]
    DamagedProgress { path: PathBuf, line: usize, cause: String },
    #[error("{} holds progress from a newer version of sudoku-tutor, which is skipped and left as it is", shown(path))]
    NewerProgress { path: PathBuf },
    #[error("that collection is no longer in the list")]
    NoCollection,
    #[error("the collection in {} is damaged: {}. Open its file again to mend it", shown(path), safe(cause))]
    DamagedCollection { path: PathBuf, cause: String },
    /// The cause comes first, as a status line may have no room for the path.
    #[error("{cause}: cannot {verb} {}", shown(path))]
    Disk { verb: &'static str, path: PathBuf, cause: String },
    #[error("the disk is not answering")]
    Stalled,
}

impl StoreError {
    /// For `map_err`.
    pub(super) fn cannot(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| {
            let text = error.to_string();
            let cause = text.split(" (os error").next().unwrap_or_default().to_owned();
            Self::Disk { verb, path: path.to_owned(), cause }
        }
    }
}

fn shown(path: &Path) -> String {
    safe(&path.to_string_lossy())
}
