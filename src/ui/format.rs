//! Numbers as text, without allocating.

use std::fmt::{Arguments, Write};

pub type Short = arrayvec::ArrayString<48>;

/// Whatever part of `text` fits.
pub fn short(text: Arguments) -> Short {
    let mut short = Short::new();
    _ = short.write_fmt(text);
    short
}

/// With commas between thousands, as both English and Chinese write them.
pub fn number(value: u64) -> Short {
    match value {
        ..1000 => short(format_args!("{value}")),
        _ => short(format_args!("{},{:03}", number(value / 1000), value % 1000)),
    }
}

pub fn tenths(count: u64) -> Short {
    short(format_args!("{}.{}", number(count / 10), count % 10))
}

/// Minutes and seconds, with 0 to 3 decimal places.
pub fn clock(milliseconds: u64, places: usize) -> Short {
    let mut text =
        short(format_args!("{}:{:02}.{:03}", milliseconds / 60_000, milliseconds / 1000 % 60, milliseconds % 1000));
    text.truncate(text.len() - (3 - places) - usize::from(places == 0));
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_never_rounds_up() {
        assert_eq!([0, 1, 3].map(|places| clock(65_999, places).to_string()), ["1:05", "1:05.9", "1:05.999"]);
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            [0, 999, 1000, 12_030_004].map(|value| number(value).to_string()),
            ["0", "999", "1,000", "12,030,004"]
        );
    }
}
