//! The INPUT argument: a puzzle or link, a file of text or a picture, or `-` for standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, Read};

use crate::engine::format::{Problem, excerpt, read_bytes};
use crate::scan::{self, Scan, ScanError};

/// A file that could not be opened. Its message is safe to show.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("\"{0}\" is neither a file nor a puzzle")]
    Missing(String),
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
}

/// The bytes behind an argument.
pub struct Source {
    pub bytes: Box<dyn Read + Send>,
    /// How many there are, unless they come through a pipe.
    pub size: Option<u64>,
    /// The argument is the puzzle itself, on one line.
    pub is_literal: bool,
}

/// What a source turns out to hold.
pub enum Content {
    Text(Source),
    Picture(Result<Box<Scan>, ScanError>),
}

impl Source {
    /// A file, or standard input for `-`.
    pub fn file(name: &OsStr) -> Result<Self, OpenError> {
        if name == "-" {
            return Ok(Self { bytes: Box::new(io::stdin()), size: None, is_literal: false });
        }
        let open = || {
            let file = File::open(name)?;
            let facts = file.metadata()?;
            if facts.is_dir() {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            Ok(Self { bytes: Box::new(file), size: facts.is_file().then_some(facts.len()), is_literal: false })
        };
        open().map_err(|cause| OpenError::Unreadable(shown(name), cause))
    }

    /// The same, or else the argument's own text if there is a puzzle in it, well formed or not.
    pub fn input(argument: &OsStr) -> Result<Self, OpenError> {
        if argument == "-" || std::fs::symlink_metadata(argument).is_ok() {
            return Self::file(argument);
        }
        let text = argument.as_encoded_bytes();
        if matches!(&read_bytes(text)[..], [Err(error)] if error.problem == Problem::NoPuzzle) {
            return Self::file(argument).map_err(|error| match error {
                OpenError::Unreadable(_, ref cause) if cause.kind() == io::ErrorKind::PermissionDenied => error,
                _ => OpenError::Missing(shown(argument)),
            });
        }
        let (size, is_literal) = (Some(text.len() as u64), !text.contains(&b'\n'));
        Ok(Self { bytes: Box::new(Cursor::new(text.to_vec())), size, is_literal })
    }

    /// Tells a picture from text by its first bytes, and reads it if it is one.
    pub fn content(mut self) -> Result<Content, OpenError> {
        let mut file = Vec::new();
        let mut read = |file: &mut Vec<u8>, most: u64| {
            self.bytes
                .by_ref()
                .take(most)
                .read_to_end(file)
                .map_err(|cause| OpenError::Unreadable("the input".into(), cause))
        };
        let has_ended = read(&mut file, scan::SIGNATURE_LENGTH as u64)? < scan::SIGNATURE_LENGTH;
        if !scan::is_picture(&file) {
            // A terminal that has said that its input has ended would wait to say it again.
            let rest = if has_ended { Box::new(io::empty()) } else { self.bytes };
            return Ok(Content::Text(Self { bytes: Box::new(Cursor::new(file).chain(rest)), ..self }));
        }
        if self.size.is_some_and(|size| size > scan::MOST_BYTES) {
            return Ok(Content::Picture(Err(ScanError::TooManyBytes)));
        }
        read(&mut file, scan::MOST_BYTES)?;
        Ok(Content::Picture(scan::read_file(&file).map(Box::new)))
    }
}

fn shown(argument: &OsStr) -> String {
    excerpt(&argument.to_string_lossy(), 200)
}
