//! The part of a link after its `?`.

use percent_encoding::percent_decode_str;

pub fn parameter(query: &str, name: &str) -> Option<String> {
    let value = query.split(['&', '#']).find_map(|pair| pair.trim_start_matches("amp;").strip_prefix(name))?;
    Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
}
