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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            [0, 999, 1000, 12_030_004].map(|value| number(value).to_string()),
            ["0", "999", "1,000", "12,030,004"]
        );
    }
}
