//! Reads the one form of PNG that the baker writes: a byte a texel, no filters, and one chunk of data.
//!
//! A general decoder, with its tables, would take a thirtieth of all that the page may fetch before Home.

use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush};

const SIGNATURE_BYTES: usize = 8;
const CHECKSUM_BYTES: usize = 4;

/// The contents of the first chunk of this kind.
pub fn chunk<'a>(png: &'a [u8], kind: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = png.get(SIGNATURE_BYTES..)?;
    loop {
        let (length, after_length) = rest.split_first_chunk()?;
        let (found, after_kind) = after_length.split_first_chunk()?;
        let (contents, after_contents) = after_kind.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if found == kind {
            return Some(contents);
        }
        rest = after_contents.get(CHECKSUM_BYTES..)?;
    }
}

pub struct RowReader {
    unread: &'static [u8],
    state: Box<InflateState>,
}

impl RowReader {
    pub fn new(png: &'static [u8]) -> Self {
        let unread = chunk(png, b"IDAT").unwrap_or_default();
        // Its pack has been checked as a whole.
        Self { unread, state: InflateState::new_boxed(DataFormat::ZLibIgnoreChecksum) }
    }

    pub fn read_row(&mut self, row: &mut [u8]) {
        let mut filter = [0];
        self.fill(&mut filter);
        assert!(filter == [0], "a sheet has a filter: run `cargo xtask assets`");
        self.fill(row);
    }

    fn fill(&mut self, mut bytes: &mut [u8]) {
        while !bytes.is_empty() {
            let done = inflate(&mut self.state, self.unread, bytes, MZFlush::None);
            assert!(done.bytes_written > 0, "the baker writes every row");
            self.unread = &self.unread[done.bytes_consumed..];
            bytes = &mut bytes[done.bytes_written..];
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::scene::atlas::{SHAPES, SHEETS};

    #[test]
    fn every_sheet_is_read_as_a_general_decoder_reads_it() {
        for sheet in SHEETS.iter().chain([&SHAPES]) {
            let file = sheet.png().unwrap();
            let mut general = ::png::Decoder::new(Cursor::new(file)).read_info().unwrap();
            assert_eq!(chunk(file, b"PLTE"), general.info().palette.as_deref());
            assert_eq!(chunk(file, b"tRNS"), general.info().trns.as_deref());
            let mut reader = RowReader::new(file);
            let mut row = vec![0; sheet.size[0] as usize];
            for _ in 0..sheet.size[1] {
                reader.read_row(&mut row);
                assert_eq!(row, general.next_row().unwrap().unwrap().data());
            }
        }
    }
}
