//! Splits a stream into records: one a line, or pretty-printed over several.

use std::io::{self, BufRead, Read};

use super::record::{MAX_BYTES, ReadError, Record};

pub struct Records<R> {
    input: R,
    lines_read: usize,
}

/// Each record with the number of its first line, as soon as its last line has arrived.
pub fn records<R: BufRead>(input: R) -> Records<R> {
    Records { input, lines_read: 0 }
}

impl<R: BufRead> Records<R> {
    /// Appends a line, or as much of it as shows that `text` is too large. False at the end of the input.
    fn append_line(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        let room = (MAX_BYTES + "\r\n".len() + 1).saturating_sub(text.len()).max(1);
        let read = self.input.by_ref().take(room as u64).read_until(b'\n', text)?;
        if read == room && !text.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        self.lines_read += 1;
        Ok(read > 0)
    }

    /// A pretty-printer indents all but the outer braces, so a line that starts like a record is the next one.
    fn next_line_continues(&mut self) -> io::Result<bool> {
        Ok(self.input.fill_buf()?.first().is_some_and(|first| *first != b'{' && !first.is_ascii_alphabetic()))
    }

    fn read(&mut self) -> io::Result<Option<(usize, Result<Record, ReadError>)>> {
        let mut text = Vec::new();
        while text.trim_ascii().is_empty() {
            text.clear();
            if !self.append_line(&mut text)? {
                return Ok(None);
            }
        }
        let first_line = self.lines_read;
        let mut too_large = false;
        if matches!(text.trim_ascii_end().last(), Some(b'{' | b'[' | b',')) {
            let mut depth = depth_change(&text);
            while depth > 0 && self.next_line_continues()? {
                if text.len() > MAX_BYTES {
                    too_large = true;
                    text.clear();
                }
                let start = text.len();
                self.append_line(&mut text)?;
                depth += depth_change(&text[start..]);
            }
        }
        let record = if too_large { Err(ReadError::TooLarge) } else { Record::parse(text.trim_ascii_end()) };
        Ok(Some((first_line, record)))
    }
}

impl<R: BufRead> Iterator for Records<R> {
    type Item = io::Result<(usize, Result<Record, ReadError>)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// Brackets opened less brackets closed, outside strings, which in JSON never span lines.
fn depth_change(line: &[u8]) -> i64 {
    let mut depth = 0;
    let mut in_string = false;
    let mut bytes = line.iter();
    while let Some(byte) = bytes.next() {
        match (in_string, byte) {
            (_, b'"') => in_string = !in_string,
            (true, b'\\') => _ = bytes.next(),
            (false, b'{' | b'[') => depth += 1,
            (false, b'}' | b']') => depth -= 1,
            _ => {}
        }
    }
    depth
}
