//! What is wrong with some JSON, in the terms of whoever wrote it: a key or a line, and not a type of Rust's.

use std::fmt;

use serde::de::DeserializeOwned;

use super::{MAX_NUMBER, quoted};

/// serde quotes a wrong string whole, however long it is.
const LONGEST_CAUSE: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct JsonError {
    pub kind: JsonFault,
    /// From 1.
    pub line: usize,
    column: usize,
    /// In English, without the place.
    cause: String,
}

/// A key is written with those around it, as in `position.goals.score`.
#[derive(Clone, Debug, PartialEq)]
pub enum JsonFault {
    MissingComma,
    Unfinished,
    Syntax,
    MissingKey(String),
    RepeatedKey(String),
    WrongValue(String),
}

/// Parses the value of the key `name`, or with an empty name a whole file.
pub fn parse_json<T: DeserializeOwned>(name: &str, json: &[u8]) -> Result<T, JsonError> {
    serde_json::from_slice(json).map_err(|error| JsonError::of(&error, name, json))
}

impl JsonError {
    fn of(error: &serde_json::Error, name: &str, json: &[u8]) -> Self {
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let earlier_lines = json.split_inclusive(|byte| *byte == b'\n').take(error.line().saturating_sub(1));
        let offset = (earlier_lines.map(<[u8]>::len).sum::<usize>() + error.column()).min(json.len());
        let (kind, cause) = if error.is_data() {
            explain_value(message, name, &json[..offset])
        } else if error.is_eof() {
            (JsonFault::Unfinished, "it ends with a bracket or a quotation mark still open".into())
        } else {
            explain_syntax(message, json[..offset].last().copied())
        };
        Self { kind, line: error.line(), column: error.column(), cause }
    }

    /// For a value that must be an object, and is not.
    pub fn not_an_object(name: &str) -> Self {
        Self { kind: JsonFault::WrongValue(name.into()), line: 1, column: 1, cause: "must be an object".into() }
    }
}

impl fmt::Display for JsonError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { kind, line, column, cause } = self;
        match kind {
            JsonFault::MissingComma | JsonFault::Syntax => {
                write!(f, "bad JSON: {cause} at line {line}, column {column}")
            }
            JsonFault::Unfinished => write!(f, "bad JSON: {cause}"),
            JsonFault::MissingKey(key) | JsonFault::RepeatedKey(key) | JsonFault::WrongValue(key) => {
                write!(f, "the key {} {cause}", quoted(key))
            }
        }
    }
}

/// `found` is the byte at which the parser stopped.
fn explain_syntax(message: &str, found: Option<u8>) -> (JsonFault, String) {
    let starts_a_value = found.is_some_and(|byte| byte.is_ascii_alphanumeric() || b"\"[{-".contains(&byte));
    if message.starts_with("expected `,`") && starts_a_value {
        return (JsonFault::MissingComma, "a comma is missing".into());
    }
    let cause = match message {
        "trailing comma" => "there is a comma too many",
        "trailing characters" => "there is text after the last }",
        "key must be a string" => "a key lacks its double quotation marks",
        "expected `:`" => "a colon is missing",
        "expected value" | "expected ident" => "a value is missing, or lacks its double quotation marks",
        _ if message.starts_with("expected `,`") => "a comma or a closing bracket is missing",
        _ if message.starts_with("control character") => "a string is not closed, or holds a control character",
        _ => message,
    };
    (JsonFault::Syntax, cause.into())
}

/// `read` is the JSON up to where the parser stopped.
fn explain_value(message: &str, name: &str, read: &[u8]) -> (JsonFault, String) {
    let field = |start| message.strip_prefix(start).map(|field: &str| field.trim_matches('`'));
    if let Some(field) = field("missing field ") {
        // The parser has just left the object that lacks it.
        return (JsonFault::MissingKey(joined([name, &open_keys(read), field])), "is missing".into());
    }
    // A wrong list or object may have been entered already.
    let key = joined([name, &open_keys(read.strip_suffix(b"{").unwrap_or(read))]);
    if message.starts_with("duplicate field ") {
        return (JsonFault::RepeatedKey(key), "is there twice".into());
    }
    let cause = match message.rsplit_once(", expected ") {
        Some((found, wanted)) => {
            let found = found.split_once(": ").map_or(found, |(_, found)| found);
            format!("has {:.LONGEST_CAUSE$} where it needs {}", plain_value(found), plain_type(wanted))
        }
        None => format!("is wrong: {message:.LONGEST_CAUSE$}"),
    };
    (JsonFault::WrongValue(key), cause)
}

fn plain_value(found: &str) -> String {
    let number = ["integer ", "floating point ", "boolean "].iter().find_map(|kind| found.strip_prefix(kind));
    match found {
        "sequence" => "a list".into(),
        "map" => "an object".into(),
        _ if found.starts_with("invalid length") => "a list of another length".into(),
        _ if found.starts_with("string") => format!("the {found}"),
        _ => number.unwrap_or(found).replace('`', ""),
    }
}

fn plain_type(wanted: &str) -> String {
    match wanted {
        "u8" => format!("a whole number from 0 to {}", u8::MAX),
        "u32" => format!("a whole number from 0 to {}", u32::MAX),
        "u64" | "usize" => format!("a whole number from 0 to {MAX_NUMBER}"),
        "i32" | "i64" => "a whole number".into(),
        "a boolean" => "true or false".into(),
        "a character" => "one letter".into(),
        "a sequence" => "a list".into(),
        _ if wanted == "a map" || wanted.starts_with("struct ") => "an object".into(),
        _ => wanted.replace("an array of length", "a list of"),
    }
}

fn joined<const N: usize>(keys: [&str; N]) -> String {
    keys.into_iter().filter(|key| !key.is_empty()).collect::<Vec<_>>().join(".")
}

/// The latest key of each object that is still open at the end of `json`, with dots between.
fn open_keys(json: &[u8]) -> String {
    /// The latest key, and whether the next string is a key. A list has neither.
    struct Open<'a> {
        key: &'a [u8],
        is_object: bool,
        expects_key: bool,
    }
    let mut open: Vec<Open> = Vec::new();
    let mut string_start = None;
    let mut bytes = json.iter().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match (string_start, byte, open.last_mut()) {
            (Some(_), b'\\', _) => _ = bytes.next(),
            (Some(start), b'"', inner) => {
                string_start = None;
                if let Some(inner) = inner.filter(|inner| inner.expects_key) {
                    inner.key = &json[start..index];
                    inner.expects_key = false;
                }
            }
            (None, b'"', _) => string_start = Some(index + 1),
            (None, b'{' | b'[', _) => {
                open.push(Open { key: b"", is_object: *byte == b'{', expects_key: *byte == b'{' })
            }
            (None, b'}' | b']', _) => _ = open.pop(),
            (None, b',', Some(inner)) => inner.expects_key = inner.is_object,
            _ => {}
        }
    }
    let keys = open.iter().filter(|open| !open.key.is_empty()).map(|open| String::from_utf8_lossy(open.key));
    keys.collect::<Vec<_>>().join(".")
}
