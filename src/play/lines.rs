//! Splits a stream into records: one a line, or each over several.

use std::io::{self, BufRead, Read};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::record::{MAX_BYTES, ReadError, Record, trimmed};

pub struct Records<R> {
    input: R,
    lines_read: usize,
    /// A line that was read to see if it went on with a record, and that begins the next.
    next_line: Option<Vec<u8>>,
}

/// Each record with the number of its first line, as soon as its last line has arrived.
pub fn records<R: BufRead>(input: R) -> Records<R> {
    Records { input, lines_read: 0, next_line: None }
}

impl<R: BufRead> Records<R> {
    /// A line, or as much of it as shows that it is too large. `None` at the end of the input.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        const ROOM: usize = MAX_BYTES + "\r\n".len() + 1;
        if let Some(line) = self.next_line.take() {
            return Ok(Some(line));
        }
        let mut line = Vec::new();
        let read = self.input.by_ref().take(ROOM as u64).read_until(b'\n', &mut line)?;
        if read == ROOM && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        self.lines_read += 1;
        Ok((read > 0).then_some(line))
    }

    fn read(&mut self) -> io::Result<Option<(usize, Result<Record, ReadError>)>> {
        let mut text = Vec::new();
        while trimmed(&text).is_empty() {
            let Some(line) = self.read_line()? else { return Ok(None) };
            text = line;
        }
        let first_line = self.lines_read;
        let mut nesting = Nesting::default();
        nesting.follow(&text);
        while nesting.is_open()
            && let Some(line) = self.read_line()?
        {
            if !nesting.goes_on_with(&line) {
                self.next_line = Some(line);
                break;
            }
            nesting.follow(&line);
            if text.len() <= MAX_BYTES + "\r\n".len() {
                text.extend(line);
            }
        }
        let mut record =
            Record::parse(text.strip_suffix(b"\n").map_or(&text, |text| text.strip_suffix(b"\r").unwrap_or(text)));
        if let Err(ReadError::Json(error)) = &mut record {
            error.line += first_line - 1;
        }
        Ok(Some((first_line, record)))
    }
}

impl<R: BufRead> Iterator for Records<R> {
    type Item = io::Result<(usize, Result<Record, ReadError>)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// How far into its brackets a record is.
#[derive(Default)]
struct Nesting {
    depth: i64,
    in_string: bool,
    /// The last byte that was not blank.
    last: u8,
}

impl Nesting {
    fn follow(&mut self, line: &[u8]) {
        let mut bytes = line.iter();
        while let Some(byte) = bytes.next() {
            match (self.in_string, byte) {
                (_, b'"') => self.in_string = !self.in_string,
                (true, b'\\') => _ = bytes.next(),
                (false, b'{' | b'[') => self.depth += 1,
                (false, b'}' | b']') => self.depth -= 1,
                _ => {}
            }
        }
        self.last = line.trim_ascii_end().last().copied().unwrap_or(self.last);
    }

    /// No string in JSON spans lines, so nothing can mend a line that ends in one.
    fn is_open(&self) -> bool {
        self.depth > 0 && !self.in_string
    }

    /// A record that was cut short must not take the next one with it.
    fn goes_on_with(&self, line: &[u8]) -> bool {
        let expects_value = self.last == b':' || self.last == b'[' || (self.last == b',' && self.depth > 1);
        match line.first() {
            Some(b'{') => expects_value && !is_whole_record(line),
            Some(first) if first.is_ascii_alphabetic() => {
                expects_value && ["true", "false", "null"].iter().any(|word| line.starts_with(word.as_bytes()))
            }
            _ => true,
        }
    }
}

fn is_whole_record(line: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        game: Option<IgnoredAny>,
    }
    serde_json::from_slice(line).is_ok_and(|keys: Keys| keys.game.is_some())
}
