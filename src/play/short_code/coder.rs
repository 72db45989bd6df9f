//! Numbers as bytes, by adaptive binary arithmetic coding. Released links fix every detail of it.

use std::collections::HashMap;

use crate::play::record::ReadError;

/// A few bytes can stand for very many numbers, so this is what bounds the work of reading a code.
const MOST_NUMBERS: usize = 200_000;
const LONGEST_NUMBER: u32 = 62;
/// A number's leading digits are counted apart for as long as they come to less than this.
const LEADING_LIMIT: u64 = 64;

/// Where a value stands in a record's start.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Place {
    /// How many keys have been written before it.
    pub keys: usize,
    pub depth: usize,
    pub index: usize,
}

/// What a number is. Each context learns which numbers are likely in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Context {
    TextLength,
    TextByte,
    Kind(Place),
    Length(Place),
    Difference(Place),
    LineCount,
    Verb { after: Option<usize> },
    ArgumentCount { verb: usize },
    Argument { verb: usize, index: usize },
}

/// Which bit of a number is meant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Bit {
    IsLongerThan(u32),
    Digit { length: u32, leading: u64 },
    IsNegative,
}

impl Bit {
    fn digit(length: u32, leading: u64) -> Self {
        Self::Digit { length, leading: leading.min(LEADING_LIMIT) }
    }
}

/// What the writer and the reader keep in step.
struct Interval {
    low: u32,
    high: u32,
    /// The zeros and the ones so far.
    counts: HashMap<(Context, Bit), [u64; 2]>,
}

impl Interval {
    fn new() -> Self {
        Self { low: 0, high: u32::MAX, counts: HashMap::new() }
    }

    /// Keeps one of two parts. `is_one` is given the last value of the lower part, which stands for a one.
    fn narrow(&mut self, context: Context, bit: Bit, is_one: impl FnOnce(u32) -> bool) -> bool {
        let [zeros, ones] = self.counts.entry((context, bit)).or_default();
        let width = u64::from(self.high - self.low);
        let middle = self.low + (width * (2 * *ones + 1) / (2 * (*zeros + *ones) + 2)) as u32;
        let is_one = is_one(middle);
        if is_one {
            *ones += 1;
            self.high = middle;
        } else {
            *zeros += 1;
            self.low = middle + 1;
        }
        is_one
    }

    /// Takes off the top byte, if both ends agree on it.
    fn take_settled_byte(&mut self) -> Option<u8> {
        let byte = self.low >> 24;
        if byte != self.high >> 24 {
            return None;
        }
        self.low <<= 8;
        self.high = self.high << 8 | 0xff;
        Some(byte as u8)
    }
}

pub struct Writer {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Writer {
    pub fn new() -> Self {
        Self { interval: Interval::new(), bytes: Vec::new() }
    }

    pub fn number(&mut self, context: Context, number: u64) {
        let value = number + 1;
        let length = value.ilog2();
        for shorter in 0..=length {
            self.bit(context, Bit::IsLongerThan(shorter), shorter < length);
        }
        for place in (0..length).rev() {
            self.bit(context, Bit::digit(length, value >> (place + 1)), value >> place & 1 == 1);
        }
    }

    pub fn signed(&mut self, context: Context, number: i64) {
        self.number(context, number.unsigned_abs());
        if number != 0 {
            self.bit(context, Bit::IsNegative, number < 0);
        }
    }

    pub fn text(&mut self, text: &str) {
        self.number(Context::TextLength, text.len() as u64);
        for byte in text.bytes() {
            self.number(Context::TextByte, byte.into());
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        // The ends differ in their top bytes, so this byte and the zeros that the reader adds lie between them.
        self.bytes.push((self.interval.low >> 24) as u8 + 1);
        self.bytes
    }

    fn bit(&mut self, context: Context, bit: Bit, is_one: bool) {
        self.interval.narrow(context, bit, |_| is_one);
        while let Some(byte) = self.interval.take_settled_byte() {
            self.bytes.push(byte);
        }
    }
}

pub struct Reader<'a> {
    interval: Interval,
    /// The four bytes that are being compared with the interval.
    window: u32,
    unread: std::slice::Iter<'a, u8>,
    numbers_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut reader = Self { interval: Interval::new(), window: 0, unread: bytes.iter(), numbers_read: 0 };
        for _ in 0..4 {
            reader.advance();
        }
        reader
    }

    pub fn number(&mut self, context: Context) -> Result<u64, ReadError> {
        self.numbers_read += 1;
        if self.numbers_read > MOST_NUMBERS {
            return Err(ReadError::Damaged);
        }
        let length = (0..=LONGEST_NUMBER).find(|&shorter| !self.bit(context, Bit::IsLongerThan(shorter)));
        let length = length.ok_or(ReadError::Damaged)?;
        let mut value = 1;
        for _ in 0..length {
            value = value << 1 | u64::from(self.bit(context, Bit::digit(length, value)));
        }
        Ok(value - 1)
    }

    pub fn signed(&mut self, context: Context) -> Result<i64, ReadError> {
        let size = self.number(context)? as i64;
        Ok(if size != 0 && self.bit(context, Bit::IsNegative) { -size } else { size })
    }

    pub fn text(&mut self) -> Result<String, ReadError> {
        let mut bytes = Vec::new();
        for _ in 0..self.number(Context::TextLength)? {
            bytes.push(self.number(Context::TextByte)?.try_into().map_err(|_| ReadError::Damaged)?);
        }
        String::from_utf8(bytes).map_err(|_| ReadError::Damaged)
    }

    fn bit(&mut self, context: Context, bit: Bit) -> bool {
        let is_one = self.interval.narrow(context, bit, |middle| self.window <= middle);
        while self.interval.take_settled_byte().is_some() {
            self.advance();
        }
        is_one
    }

    fn advance(&mut self) {
        self.window = self.window << 8 | u32::from(self.unread.next().copied().unwrap_or(0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_every_size_come_back() {
        let numbers: Vec<i64> = (0..55).flat_map(|power| [1 << power, 1 - (1 << power)]).collect();
        let mut writer = Writer::new();
        for number in &numbers {
            writer.signed(Context::LineCount, *number);
        }
        let bytes = writer.finish();
        let mut reader = Reader::new(&bytes);
        assert!(numbers.iter().all(|number| reader.signed(Context::LineCount).ok() == Some(*number)));
    }

    #[test]
    fn a_few_bytes_cannot_stand_for_endless_numbers() {
        let mut writer = Writer::new();
        writer.text(&" ".repeat(MOST_NUMBERS));
        let bytes = writer.finish();
        assert!(bytes.len() < 50 && Reader::new(&bytes).text().is_err());
    }
}
