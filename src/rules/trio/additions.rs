//! What version 2 adds to a written position: marks, a wild kind and orders.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Id, Kind, MOST_ORDERS, MOST_TILES, Mark, Order, Place, Trio};
use crate::rules::{Events, quoted};

/// Those of [`Additions`].
pub const KEYS: &[&str] = &["position.marks", "position.wild", "position.goals", "position.goals.orders"];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Additions {
    marks: Vec<String>,
    pub wild: Option<u32>,
    goals: Goals,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Goals {
    orders: Vec<Vec<u32>>,
}

impl Additions {
    pub fn add_to(&self, trio: &mut Trio) -> Result<(), String> {
        trio.wild = self.wild.and_then(|name| kind_named(name, trio));
        if trio.triple().is_some() {
            return Err("the tray holds a triple, with its wild tiles".into());
        } else if let Some(spare) = trio.spares().first() {
            return Err(format!("the tray holds a tile of kind {} that no other can join", name_of(*spare, trio)));
        } else if self.marks.len() > MOST_TILES {
            return Err(format!("it is over the limit of {MOST_TILES} marks"));
        } else if self.goals.orders.len() > MOST_ORDERS {
            return Err(format!("it is over the limit of {MOST_ORDERS} orders"));
        }
        for written in &self.goals.orders {
            let order = read_order(written, trio)?;
            trio.orders.push(order);
        }
        if !self.marks.is_empty() {
            self.add_marks(trio)?;
        }
        Ok(())
    }

    fn add_marks(&self, trio: &mut Trio) -> Result<(), String> {
        let mut marks = vec![None; trio.heap.places.len()];
        for written in &self.marks {
            let refuse = |cause: &str| format!("the mark {} {cause}", quoted(written));
            let (id, mark) = read_mark(written, trio).map_err(refuse)?;
            let is_chained = |other: Id| marks[usize::from(other)] == Some(Mark::Chain);
            if marks[usize::from(id)].is_some() {
                return Err(refuse("is on a tile that has one already"));
            } else if matches!(mark, Mark::Key(_)) && marks.contains(&Some(mark)) {
                return Err(refuse("is the second key of its shape"));
            } else if mark == Mark::Chain && trio.heap.beside(id).into_iter().flatten().any(is_chained) {
                return Err(refuse("is beside another chain, and each would hold the other"));
            }
            marks[usize::from(id)] = Some(mark);
        }
        for shape in 0..3 {
            if marks.contains(&Some(Mark::Lock(shape))) && !marks.contains(&Some(Mark::Key(shape))) {
                return Err(format!("there is a lock{0} and no key{0}", shape + 1));
            }
        }
        trio.marks = marks.into();
        for id in trio.left.ids() {
            trio.release_if_due(id, &mut Events::ignored());
        }
        Ok(())
    }
}

fn kind_named(name: u32, trio: &Trio) -> Option<Kind> {
    trio.names.binary_search(&name).ok().map(|kind| kind as Kind)
}

fn name_of(id: Id, trio: &Trio) -> u32 {
    trio.names[usize::from(trio.kind(id))]
}

fn read_mark(written: &str, trio: &Trio) -> Result<(Id, Mark), &'static str> {
    let mut words = written.split_whitespace();
    let mut number = || words.next().and_then(|word| word.parse().ok()).ok_or("is not X Y LAYER MARK");
    let place = Place { x: number()?, y: number()?, layer: number()? };
    let name = words.next().filter(|_| words.next().is_none());
    let Some((_, mark)) = Mark::NAMED.iter().find(|(known, _)| Some(*known) == name) else {
        return Err("does not end in one of ice1 to ice3, chain, face-down, cloud, key1 to key3 and lock1 to lock3");
    };
    Ok((trio.heap.at(place).ok_or("is where there is no tile")?, *mark))
}

fn read_order(written: &[u32], trio: &Trio) -> Result<Order, String> {
    let &[name, triples, takes] = written else { return Err("an order is [kind, triples, takes]".into()) };
    let refuse = |cause: &str| Err(format!("the order for kind {name} {cause}"));
    let Some(kind) = kind_named(name, trio).filter(|kind| trio.wild != Some(*kind)) else {
        return refuse("is for a kind that is wild, or that no tile has");
    };
    let tiles = trio.kinds.iter().filter(|other| **other == kind || trio.wild == Some(**other)).count();
    if trio.orders.iter().any(|order| order.kind == kind) {
        refuse("is there twice")
    } else if triples == 0 || triples as usize > tiles / 3 {
        refuse("must ask for at least one triple, and no more than its tiles can make")
    } else if takes == 0 || takes as usize > trio.left.count() {
        refuse("must allow at least one take, and no more than the heap has tiles")
    } else {
        Ok(Order { kind, triples, takes })
    }
}

/// Adds the keys that the game uses to `sim`'s report.
pub fn report(trio: &Trio, report: &mut Value) {
    if !trio.marks.is_empty() {
        let mut marks = Vec::new();
        for (id, mark) in trio.marked() {
            let Place { x, y, layer } = trio.heap.places[usize::from(id)];
            marks.push(Value::from(format!("{x} {y} {layer} {}", mark.name())));
        }
        report["marks"] = marks.into();
    }
    if let Some(wild) = trio.wild {
        report["wild"] = trio.names[usize::from(wild)].into();
    }
    if !trio.orders.is_empty() {
        let open = trio.orders.iter().filter(|order| order.is_open());
        let orders = open.map(|order| json!([trio.names[usize::from(order.kind)], order.triples, order.takes]));
        report["goals"] = json!({"orders": orders.collect::<Value>()});
    }
}
