//! Numbers as text, without allocating.

use std::cell::Cell;
use std::fmt::{Arguments, Write};

pub type Short = arrayvec::ArrayString<48>;

/// Whatever part of `text` fits.
pub fn short(text: Arguments) -> Short {
    let mut short = Short::new();
    _ = short.write_fmt(text);
    short
}

/// How a language writes numbers.
#[derive(Clone, Copy)]
pub struct NumberStyle {
    /// Between thousands.
    pub group: &'static str,
    pub decimal: &'static str,
    /// Smaller numbers are written in one run.
    pub least_grouped: u64,
}

thread_local! {
    /// Figures are written all through the views, most of which know nothing else of the language.
    static STYLE: Cell<NumberStyle> = const { Cell::new(NumberStyle { group: ",", decimal: ".", least_grouped: 1000 }) };
}

/// It holds for this thread, until another is set.
pub fn set_number_style(style: NumberStyle) {
    STYLE.set(style);
}

pub fn number(value: u64) -> Short {
    let NumberStyle { group, least_grouped, .. } = STYLE.get();
    grouped(value, if value < least_grouped { "" } else { group })
}

fn grouped(value: u64, group: &str) -> Short {
    match value {
        ..1000 => short(format_args!("{value}")),
        _ => short(format_args!("{}{group}{:03}", grouped(value / 1000, group), value % 1000)),
    }
}

pub fn tenths(count: u64) -> Short {
    short(format_args!("{}{}{}", number(count / 10), STYLE.get().decimal, count % 10))
}

pub fn hundredths(count: u64) -> Short {
    short(format_args!("{}{}{:02}", number(count / 100), STYLE.get().decimal, count % 100))
}

/// Minutes and seconds, with 0 to 3 decimal places.
pub fn clock(milliseconds: u64, places: usize) -> Short {
    let mut text = short(format_args!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60));
    if places > 0 {
        let fraction = milliseconds % 1000 / 10_u64.pow(3 - places as u32);
        _ = write!(text, "{}{fraction:0places$}", STYLE.get().decimal);
    }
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
    fn german_and_spanish_have_their_own_marks() {
        let written = ["de", "es"].map(|code| {
            set_number_style(crate::ui::Language::of_tag(code).unwrap().number_style());
            format!("{} {} {} {}", number(1234), number(1_234_567), hundredths(205), clock(65_430, 2))
        });
        assert_eq!(written, ["1.234 1.234.567 2,05 1:05,43", "1234 1.234.567 2,05 1:05,43"]);
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            [0, 999, 1000, 12_030_004].map(|value| number(value).to_string()),
            ["0", "999", "1,000", "12,030,004"]
        );
    }
}
