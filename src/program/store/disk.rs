//! The file operations on which the guarantees rest.

use std::borrow::Cow;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::StoreError;

/// How long to wait for a lock. A copy that was stopped while it held one must not hang this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// Turns "no such file" into `None`.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

pub fn read(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    if_present(fs::read(path)).map_err(StoreError::cannot("read", path))
}

/// A stored file as text, though an editor gave it a byte order mark.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A log, which is empty if it is missing. This waits for any append, so that half of one is not taken for damage.
pub fn read_locked(path: &Path) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|mut file| {
        wait_for_lock(|| file.try_lock_shared())?;
        file.read_to_end(&mut bytes)
    });
    if_present(read).map(|_| bytes).map_err(StoreError::cannot("read", path))
}

/// Adds all of the lines to a locked file, or none of them.
pub fn append_lines(file: &mut File, lines: &[u8]) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A line that a crash cut short must not swallow the next.
    let break_first: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    let written = file.write_all(&[break_first, lines].concat()).and_then(|()| file.sync_data());
    written.or_else(|error| file.set_len(length).and(Err(error)))
}

/// The file's first bytes, or nothing if it cannot be read.
pub fn glance(path: &Path, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    bytes
}

pub fn create_parent(path: &Path) -> Result<(), StoreError> {
    let Some(folder) = path.parent() else { return Ok(()) };
    fs::create_dir_all(folder).map_err(StoreError::cannot("create", folder))
}

/// Opens a file for writing, creating it if need be, and keeps other copies of the program out until it is dropped.
pub fn open_locked(path: &Path) -> Result<File, StoreError> {
    create_parent(path)?;
    let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
    opened.and_then(|file| wait_for_lock(|| file.try_lock()).map(|()| file)).map_err(StoreError::cannot("write", path))
}

pub fn wait_for_lock(try_lock: impl Fn() -> Result<(), TryLockError>) -> io::Result<()> {
    let deadline = Instant::now() + LOCK_PATIENCE;
    // Any other error means a file system without locks, where saving unlocked beats not saving.
    while let Err(TryLockError::WouldBlock) = try_lock() {
        if Instant::now() > deadline {
            return Err(io::Error::other("Another copy of sudoku-tutor holds the lock"));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(())
}

/// Gives `path` its new contents all at once, by way of `draft`. On failure the old contents stay.
pub fn replace(path: &Path, draft: &Path, parts: &[&[u8]]) -> Result<(), StoreError> {
    let write = || {
        let mut file = File::create(draft)?;
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft, path)
    };
    write().map_err(|error| {
        // A draft that cannot be removed is overwritten by the next.
        let _ = fs::remove_file(draft);
        StoreError::cannot("write", path)(error)
    })?;
    sync_parent(path);
    Ok(())
}

/// Makes a new name outlast a power cut, on the systems that can.
fn sync_parent(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}
