//! From bytes, with any line ends, to numbered lines of bounded length.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Problem, ReadError, not_text, safe};

/// How far past the limit the end of a line is looked for. An input such as /dev/zero has none.
const LONGEST_SKIP: usize = 256 << 20;

const BUFFER: usize = 1 << 16;

type Bytes<'a> = Box<dyn Read + Send + 'a>;

/// Whether a call may wait for more input, or must make do with what has arrived.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Yes,
    No,
}

pub struct Lines<'a> {
    input: BufReader<Bytes<'a>>,
    limit: usize,
    line: Vec<u8>,
    number: usize,
    passed: u64,
    after_return: bool,
    overlong: bool,
    ended: bool,
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}

impl<'a> Lines<'a> {
    /// A line longer than `limit` bytes gives an error in its place.
    pub fn new(bytes: impl Read + Send + 'a, limit: usize) -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER, Box::new(bytes)),
            limit,
            line: Vec::new(),
            number: 0,
            passed: 0,
            after_return: false,
            overlong: false,
            ended: false,
        }
    }

    /// About how many bytes of the input have been read.
    pub fn passed(&self) -> u64 {
        self.passed
    }

    /// Whether some of the next line has arrived.
    pub fn has_more(&self) -> bool {
        !matches!(self.input.buffer(), [] | [b'\n'])
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// The next line and its number. None at the end, or when it has not arrived and may not be waited for.
    pub fn next(&mut self, wait: Wait) -> Option<Result<(usize, &str), ReadError>> {
        self.pass_line_feed();
        if self.ended || (wait == Wait::No && (self.overlong || line_end(self.input.buffer()).is_none())) {
            return None;
        }
        self.number += 1;
        match self.read_line() {
            Ok(()) if self.ended && self.line.is_empty() => None,
            // Files that were put end to end have a byte-order mark at the start of each.
            Ok(()) => Some(Ok((self.number, str::from_utf8(&self.line).unwrap_or("").trim_start_matches('\u{feff}')))),
            Err(problem) => {
                self.ended |= !self.overlong;
                Some(Err(problem.at(self.number)))
            }
        }
    }

    fn read_line(&mut self) -> Result<(), Problem> {
        if self.number == 1 {
            self.open()?;
        }
        if std::mem::take(&mut self.overlong) && !self.advance(LONGEST_SKIP, false)? {
            self.number -= 1;
            return Err(Problem::Stopped("the line has no end".into()));
        }
        self.overlong = !self.advance(self.limit, true)?;
        if self.overlong { Err(Problem::TooLarge { what: "the line", bytes: self.limit }) } else { Ok(()) }
    }

    /// Moves past the next line end, unless it is more than `limit` bytes away.
    fn advance(&mut self, limit: usize, keep: bool) -> Result<bool, Problem> {
        self.line.clear();
        // One long line must not hold its memory for the rest of the input.
        self.line.shrink_to(BUFFER);
        let mut length = 0;
        while !self.ended {
            match self.input.fill_buf() {
                Ok(bytes) => self.ended = bytes.is_empty(),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(stopped(error)),
            }
            self.pass_line_feed();
            let bytes = self.input.buffer();
            let (part, end) = line_end(bytes).map_or((bytes, None), |end| (&bytes[..end], Some(bytes[end])));
            length += part.len();
            if length > limit {
                return Ok(false);
            }
            if keep {
                self.line.extend_from_slice(part);
            }
            self.consume(part.len() + usize::from(end.is_some()));
            if let Some(end) = end {
                self.after_return = end == b'\r';
                break;
            }
        }
        Ok(true)
    }

    /// Completes a CR LF. The LF is never waited for, since a lone CR ends a line too.
    fn pass_line_feed(&mut self) {
        if let Some(&byte) = self.input.buffer().first()
            && std::mem::take(&mut self.after_return)
            && byte == b'\n'
        {
            self.consume(1);
        }
    }

    fn consume(&mut self, count: usize) {
        self.input.consume(count);
        self.passed += count as u64;
    }

    /// Refuses a file of another kind. Text is UTF-8, unless a byte-order mark says otherwise.
    fn open(&mut self) -> Result<(), Problem> {
        let mut bytes = std::mem::replace(self.input.get_mut(), Box::new(io::empty()));
        let mut start = Vec::new();
        if let Some(problem) = not_text::recognize(&mut bytes, &mut start).map_err(stopped)? {
            return Err(problem);
        }
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(UTF_8)).bom_override(true);
        let text = decoder.build_with_buffer(Cursor::new(start).chain(bytes), vec![0; BUFFER]).map_err(stopped)?;
        *self.input.get_mut() = Box::new(text);
        Ok(())
    }
}

fn stopped(error: io::Error) -> Problem {
    Problem::Stopped(safe(&error.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
            let room = into.len().min(1);
            self.0.read(&mut into[..room])
        }
    }

    fn all(bytes: impl Read + Send) -> Vec<Result<(usize, String), usize>> {
        let mut lines = Lines::new(bytes, 5);
        let text = |(number, line): (usize, &str)| (number, line.to_owned());
        std::iter::from_fn(|| lines.next(Wait::Yes).map(|line| line.map(text).map_err(|error| error.line))).collect()
    }

    #[test]
    fn every_line_end_counts_once_however_the_bytes_arrive() {
        let bytes = b"a\r\nb\r\rtoo long\r\n\xe9\nd";
        let line = |number, text: &str| Ok((number, text.to_owned()));
        let expected = [line(1, "a"), line(2, "b"), line(3, ""), Err(4), line(5, "\u{fffd}"), line(6, "d")];
        assert_eq!(all(&bytes[..]), expected);
        assert_eq!(all(Trickle(bytes)), expected);
    }

    #[test]
    fn an_endless_line_ends_the_reading() {
        assert_eq!(all(io::repeat(b'1')), [Err(1), Err(1)]);
    }
}
