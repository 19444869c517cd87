//! The compression of a PDF's streams.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;

pub fn deflated(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes)?;
    encoder.finish()
}
