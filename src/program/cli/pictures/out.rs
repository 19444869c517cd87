//! `--out` and `--force`: the file to write.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{anyhow, bail};

use crate::engine::format::{excerpt, safe};
use crate::program::drawing::{file, lacking};
use crate::program::output::complain;

#[derive(clap::Args)]
pub struct Out {
    /// The file to write
    #[arg(long = "out", short = 'o', value_name = "FILE")]
    path: PathBuf,
    /// Replace the file if there is one
    #[arg(long)]
    force: bool,
}

impl Out {
    /// The path, safe to show.
    pub fn name(&self) -> String {
        excerpt(&self.path.to_string_lossy(), 200)
    }

    pub fn ends_in(&self, extension: &str) -> bool {
        self.path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    /// Says what stands in the way, before any long work is done.
    pub fn check(&self) -> anyhow::Result<()> {
        let folder = file::folder_of(&self.path);
        if !folder.is_dir() {
            bail!("cannot write {}: there is no folder {}", self.name(), excerpt(&folder.to_string_lossy(), 200));
        } else if self.path.exists() && !self.path.is_file() {
            bail!("cannot write {}: it is a folder or a device", self.name());
        } else if !self.force && self.path.symlink_metadata().is_ok() {
            return Err(self.taken());
        }
        Ok(())
    }

    pub fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        file::write(&self.path, bytes, self.force).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => self.taken(),
            _ => anyhow!("cannot write {}: {error}", self.name()),
        })
    }

    fn taken(&self) -> anyhow::Error {
        anyhow!("{} already exists; --force replaces it", self.name())
    }
}

/// Warns of the characters that will show as boxes, or not at all.
pub fn note_lacking<'a>(texts: impl IntoIterator<Item = &'a str>) {
    let text: String = texts.into_iter().map(safe).collect();
    let symbols: BTreeSet<_> = lacking(&text).filter(|symbol| !symbol.is_whitespace()).collect();
    if !symbols.is_empty() {
        let symbols = excerpt(&symbols.into_iter().collect::<String>(), 20);
        complain(format_args!("the built-in font cannot draw: {symbols}"));
    }
}
