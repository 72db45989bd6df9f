//! Undoes what chat and mail programs do to a link.

/// A link inside another link is escaped twice, and in a mail once more.
const MOST_LAYERS: usize = 3;
/// What stands for nothing, or for characters that no code has, and yet has letters in it.
const MARKUP: &[&str] = &[
    "<br>", "<br/>", "<br />", "<wbr>", "<wbr/>", "<wbr />", "&gt;", "&lt;", "&quot;", "&nbsp;", "&shy;", "\\n", "\\r",
];
/// What an editor makes of hyphens.
const DASHES: [(&str, &str); 4] = [("\u{2010}", "-"), ("\u{2011}", "-"), ("\u{2013}", "-"), ("\u{2014}", "--")];

/// Only the characters that codes have. Line breaks, quoting marks and backslashes go with the rest; a code knows its
/// own end and has a checksum, so the words that follow it do no harm.
pub fn code_characters(text: &[u8]) -> String {
    let mut text = unescaped(text);
    for _ in 1..MOST_LAYERS {
        if text.iter().any(|byte| b"%&\\".contains(byte)) {
            text = unescaped(&text);
        }
    }
    let mut text = String::from_utf8_lossy(&text).into_owned();
    if !text.is_ascii() {
        for (dash, hyphens) in DASHES {
            text = text.replace(dash, hyphens);
        }
    }
    text.retain(|character| character.is_ascii_alphanumeric() || "-_.".contains(character));
    text
}

pub fn unescaped(mut text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    while let Some(first) = text.first() {
        let (byte, rest) = escape_at(text).unwrap_or((*first, &text[1..]));
        plain.push(byte);
        text = rest;
    }
    plain
}

/// The byte that an escape at the start of `text` stands for, and what follows it.
fn escape_at(text: &[u8]) -> Option<(u8, &[u8])> {
    match text {
        // In an address, and in quoted-printable mail.
        [b'%' | b'=', rest @ ..] | [b'\\', b'u', b'0', b'0', rest @ ..] => {
            let (digits, rest) = rest.split_at_checked(2)?;
            Some((byte_of(digits, 16)?, rest))
        }
        [b'&', b'#', b'x' | b'X', rest @ ..] => entity(rest, 16),
        [b'&', b'#', rest @ ..] => entity(rest, 10),
        [b'&', b'a', b'm', b'p', b';', rest @ ..] => Some((b'&', rest)),
        [b'&' | b'<' | b'\\', ..] => {
            MARKUP.iter().find_map(|markup| text.strip_prefix(markup.as_bytes())).map(|rest| (b' ', rest))
        }
        _ => None,
    }
}

/// `text` follows `&#`. What is beyond a byte is no part of a code, and becomes a space.
fn entity(text: &[u8], radix: u32) -> Option<(u8, &[u8])> {
    const LONGEST: usize = 8;
    let end = text.iter().take(LONGEST).position(|byte| *byte == b';')?;
    Some((byte_of(&text[..end], radix).unwrap_or(b' '), &text[end + 1..]))
}

fn byte_of(digits: &[u8], radix: u32) -> Option<u8> {
    u8::from_str_radix(str::from_utf8(digits).ok()?, radix).ok()
}
