//! A record without its moves, as numbers.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::coder::{Context, Place, Reader, Writer};
use crate::play::record::ReadError;
use crate::rules::MAX_NUMBER;

const INTEGER: u64 = 0;
const STRING: u64 = 1;
const LIST: u64 = 2;
const OBJECT: u64 = 3;
/// Anything else, as JSON text.
const OTHER: u64 = 4;
/// Later items of a list share this one's place.
const LAST_INDEX: usize = 3;
const DEEPEST: usize = 16;

/// The state of a walk through a value, which is the same in writing and in reading.
#[derive(Default)]
pub struct Walk {
    keys: usize,
    /// Tiles are listed in order, so each of their numbers is near the last in its place.
    last_integers: HashMap<Place, i64>,
}

impl Walk {
    pub fn write(&mut self, value: &Value, place: Place, writer: &mut Writer) {
        let integer = value.as_i64().filter(|integer| integer.unsigned_abs() <= MAX_NUMBER);
        if let Some(integer) = integer {
            let last = self.last_integers.insert(place, integer).unwrap_or(0);
            writer.number(Context::Kind(place), INTEGER);
            writer.signed(Context::Difference(place), integer - last);
        } else if let Value::String(text) = value {
            writer.number(Context::Kind(place), STRING);
            writer.text(text);
        } else if let Value::Array(items) = value {
            writer.number(Context::Kind(place), LIST);
            writer.number(Context::Length(place), items.len() as u64);
            for (index, item) in items.iter().enumerate() {
                self.write(item, self.inside(place, index), writer);
            }
        } else if let Value::Object(members) = value {
            writer.number(Context::Kind(place), OBJECT);
            writer.number(Context::Length(place), members.len() as u64);
            for (key, member) in members {
                writer.text(key);
                self.keys += 1;
                self.write(member, self.inside(place, 0), writer);
            }
        } else {
            writer.number(Context::Kind(place), OTHER);
            writer.text(&value.to_string());
        }
    }

    pub fn read(&mut self, place: Place, reader: &mut Reader) -> Result<Value, ReadError> {
        if place.depth > DEEPEST {
            return Err(ReadError::Damaged);
        }
        match reader.number(Context::Kind(place))? {
            INTEGER => {
                let integer = self.last_integers.entry(place).or_default();
                *integer = integer.checked_add(reader.signed(Context::Difference(place))?).ok_or(ReadError::Damaged)?;
                Ok((*integer).into())
            }
            STRING => reader.text().map(Value::String),
            LIST => {
                let mut items = Vec::new();
                for _ in 0..reader.number(Context::Length(place))? {
                    items.push(self.read(self.inside(place, items.len()), reader)?);
                }
                Ok(Value::Array(items))
            }
            OBJECT => {
                let mut members = Map::new();
                for _ in 0..reader.number(Context::Length(place))? {
                    let key = reader.text()?;
                    self.keys += 1;
                    members.insert(key, self.read(self.inside(place, 0), reader)?);
                }
                Ok(Value::Object(members))
            }
            OTHER => serde_json::from_str(&reader.text()?).map_err(|_| ReadError::Damaged),
            _ => Err(ReadError::Damaged),
        }
    }

    fn inside(&self, outer: Place, index: usize) -> Place {
        Place { keys: self.keys, depth: outer.depth + 1, index: index.min(LAST_INDEX) }
    }
}
