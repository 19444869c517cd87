//! The games of an XML document, one at a time and with no tree built.

use std::io::Cursor;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::record::FoundRecord;
use super::safe::excerpt;
use super::{Problem, ReadError, Record};

/// More text than any name or grid has. The rest of an element's text is passed over.
const LONGEST_TEXT: usize = 1000;

/// What one program's elements mean.
pub trait Dialect: Send {
    fn open(&mut self, tag: &Tag);

    /// `text` is what stood in the element after its last child. Returns the game that this ends, if any.
    fn close(&mut self, name: &str, text: &str) -> Option<FoundRecord>;
}

pub struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    pub fn name(&self) -> &str {
        self.0.name().0
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        // The check for repeated attributes takes time as the square of their number.
        let found = self.0.attributes().with_checks(false).map_while(Result::ok).find(|found| found.key.0 == name)?;
        Some(unescape(&found.value).map_or_else(|_| found.value.to_string(), String::from))
    }
}

pub struct Games {
    reader: quick_xml::Reader<Cursor<String>>,
    /// None after an error.
    dialect: Option<Box<dyn Dialect>>,
    depth: usize,
    /// The line that the byte at `counted` is on.
    line: usize,
    counted: usize,
    game_line: usize,
}

impl Games {
    pub fn new(text: String, first_line: usize, dialect: Box<dyn Dialect>) -> Self {
        let mut reader = quick_xml::Reader::from_reader(Cursor::new(text));
        reader.config_mut().expand_empty_elements = true;
        Self { reader, dialect: Some(dialect), depth: 0, line: first_line, counted: 0, game_line: first_line }
    }

    fn line_at(&mut self, position: u64) -> usize {
        let passed = self.reader.get_ref().get_ref().as_bytes().get(self.counted..position as usize).unwrap_or(&[]);
        self.line += memchr::memchr_iter(b'\n', passed).count();
        self.counted += passed.len();
        self.line
    }

    fn next_game(&mut self, dialect: &mut dyn Dialect) -> Result<Option<FoundRecord>, Problem> {
        let (mut buffer, mut text) = (Vec::new(), String::new());
        loop {
            let line = self.line_at(self.reader.buffer_position());
            buffer.clear();
            match self
                .reader
                .read_event_into(&mut buffer)
                .map_err(|error| Problem::Xml(excerpt(&error.to_string(), 100)))?
            {
                Event::Start(start) => {
                    let tag = Tag(start);
                    self.game_line = if tag.name() == "game" { line } else { self.game_line };
                    self.depth += 1;
                    text.clear();
                    dialect.open(&tag);
                }
                Event::End(end) => {
                    self.depth = self.depth.saturating_sub(1);
                    if let Some(found) = dialect.close(end.name().0, &std::mem::take(&mut text)) {
                        return Ok(Some(found));
                    }
                }
                Event::Text(_) | Event::CData(_) | Event::GeneralRef(_) if text.len() > LONGEST_TEXT => {}
                Event::Text(part) => text += &part,
                Event::CData(part) => text += &part,
                Event::GeneralRef(name) => text += &unescape(&format!("&{};", &*name)).unwrap_or_default(),
                Event::DocType(types) if types.contains("<!ENTITY") => {
                    return Err(Problem::Unsupported("XML that declares entities".into()));
                }
                Event::Eof if self.depth > 0 => return Err(Problem::Xml("it ends inside an element".into())),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }
}

impl Iterator for Games {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut dialect = self.dialect.take()?;
        match self.next_game(&mut *dialect) {
            Ok(found) => {
                self.dialect = found.is_some().then_some(dialect);
                found.map(|found| found.at(self.game_line))
            }
            Err(problem) => Some(Err(problem.at(self.line))),
        }
    }
}
