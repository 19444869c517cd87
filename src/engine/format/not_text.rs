//! The kinds of file that people bring by mistake, known by their first bytes.

use std::io::{self, Read};

use super::Problem;

const SIGNATURES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a ZIP archive, such as a workbook or a .hsol file from HoDoKu"),
    (b"\xd0\xcf\x11\xe0", "an Office document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"%PDF", "a PDF document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];

/// Why the bytes cannot be read as text, if they are such a file. Those that it looks at go into `start`.
pub fn recognize(bytes: &mut impl Read, start: &mut Vec<u8>) -> io::Result<Option<Problem>> {
    bytes.take(4).read_to_end(start)?;
    let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)) else {
        return Ok(None);
    };
    // A ZIP archive names its first file from byte 30 on.
    bytes.take(36).read_to_end(start)?;
    Ok(Some(if start.ends_with(b"SudokuData") { Problem::Hsol } else { Problem::NotText(kind) }))
}
