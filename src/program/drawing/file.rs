//! Writing a picture or a document to its file: whole, or not at all.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Figure, raster};

/// A file beside the place where it is to go. Dropping it removes it.
struct DraftFile(NamedTempFile);

impl DraftFile {
    fn of(bytes: &[u8], folder: &Path) -> io::Result<Self> {
        // Opened by hand, to get an ordinary file's permissions and not those of a private one.
        let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(Self(file))
    }
}

/// The folder that a file of this path would lie in.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unless it `replaces`, this fails with `AlreadyExists` where the path is taken.
pub fn write(path: &Path, bytes: &[u8], replaces: bool) -> io::Result<()> {
    // A file that is replaced keeps the links to it, and who may read it.
    let old = path.canonicalize().ok().filter(|_| replaces);
    let path = old.as_deref().unwrap_or(path);
    let DraftFile(file) = DraftFile::of(bytes, folder_of(path))?;
    if let Some(old) = &old {
        file.as_file().set_permissions(old.metadata()?.permissions())?;
    }
    if replaces { file.persist(path) } else { file.persist_noclobber(path) }.map(drop).map_err(|failed| failed.error)
}

/// Writes the first of `sudoku-1.png`, `sudoku-2.png`… that the folder lacks, and returns its path.
pub fn add_png(folder: &Path, figure: &Figure) -> io::Result<PathBuf> {
    let in_folder =
        |error: io::Error| io::Error::new(error.kind(), format!("cannot write in {}: {error}", folder.display()));
    std::fs::create_dir_all(folder).map_err(in_folder)?;
    let (DraftFile(mut file), mut number) = (DraftFile::of(&raster::png(figure)?, folder).map_err(in_folder)?, 1u32);
    loop {
        let path = folder.join(format!("sudoku-{number}.png"));
        match file.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => {
                (file, number) = (failed.file, number + 1)
            }
            Err(failed) => return Err(in_folder(failed.error)),
        }
    }
}
