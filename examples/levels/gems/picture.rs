//! Turns a plan into a position. The head of `plans/gems.txt` gives the marks and settings.

use clearing::internal::rules::gems::{Board, Gem, Power, Spot, Supply, write_board, write_ice};
use serde_json::{Map, Value, json};

use crate::plan::Plan;

/// Each `deal` has other gems in the cells that the picture leaves open.
pub fn position(plan: &Plan, colors: u8, deal: u64) -> Value {
    let mut board = board_of(plan, colors);
    Supply::new(Vec::new(), colors, u64::from(plan.random().below(u32::MAX)) + deal).deal(&mut board);
    let dispensers: Vec<_> = list(plan, "dispensers").map(dispenser).collect();
    let mut position =
        json!({"board": write_board(&board), "colors": colors, "goals": goals(plan, &board, &dispensers)});
    if board.ice_layers() > 0 {
        position["ice"] = write_ice(&board).into();
    }
    if board.matches_squares {
        position["squares"] = true.into();
    }
    let portals = list(plan, "portals").map(|portal| portal.split('>').map(number).collect()).collect();
    let exits = list(plan, "exits").map(number).collect();
    for (key, items) in [("dispensers", dispensers), ("portals", portals), ("exits", exits)] {
        if !items.is_empty() {
            position[key] = items.into();
        }
    }
    position
}

fn board_of(plan: &Plan, colors: u8) -> Board {
    let mut board = Board::empty(plan.picture[0].len() as i8, plan.picture.len() as i8);
    board.matches_squares = plan.count("squares") > 0;
    for (y, row) in (0..).zip(plan.picture.iter().rev()) {
        for (x, mark) in (0..).zip(row.chars()) {
            let spot = Spot::new(x, y);
            // No two neighbours, nor two cells one apart, are alike.
            let colored = |power| Some(Gem::Colored((x + 2 * y + x / 3) as u8 % colors, power));
            board.gems[spot] = match mark {
                'R' => Some(Gem::plain(0)),
                'Y' => Some(Gem::plain(2)),
                'c' | 'C' => colored(Power::Plain),
                '-' => colored(Power::Row),
                '|' | '!' => colored(Power::Column),
                '+' | '&' => colored(Power::Bomb),
                '~' => colored(Power::Moth),
                '*' => Some(Gem::Prism),
                '#' | 's' => Some(Gem::Stone),
                '1' | 'x' => Some(Gem::Crate(1)),
                '2' => Some(Gem::Crate(2)),
                '3' => Some(Gem::Crate(3)),
                '%' | 'm' => Some(Gem::Moss),
                '@' => Some(Gem::Fossil),
                _ => None,
            };
            match mark {
                '.' => board.open.remove(spot),
                'i' | 'C' | 's' | 'x' | 'm' => board.ice[spot] = 1,
                'I' => board.ice[spot] = 2,
                _ => {}
            }
            if "cC&!".contains(mark) {
                board.chained.add(spot);
            }
        }
    }
    board
}

fn goals(plan: &Plan, board: &Board, dispensers: &[Value]) -> Map<String, Value> {
    let has = |gem, mark: &str| !board.cells_of(gem).is_empty() || dispensers.iter().any(|each| each["gives"] == mark);
    let things = [
        ("ice", board.ice_layers() > 0),
        ("stones", has(Gem::Stone, "#")),
        ("chains", !board.chained.is_empty()),
        ("crates", !board.holding(Gem::is_crate).is_empty()),
        ("moss", has(Gem::Moss, "%")),
        ("fossils", has(Gem::Fossil, "@")),
    ];
    let mut goals = Map::new();
    for (key, is_there) in things {
        if is_there && list(plan, "spare").all(|spared| spared != key) {
            goals.insert(key.into(), true.into());
        }
    }
    let wanted = ["a", "b", "c", "d", "e"].into_iter().filter(|color| plan.count(color) > 0);
    let colors: Map<_, _> = wanted.map(|color| (color.into(), plan.count(color).into())).collect();
    if !colors.is_empty() {
        goals.insert("colors".into(), colors.into());
    }
    if plan.count("score") > 0 {
        goals.insert("score".into(), plan.count("score").into());
    }
    goals
}

fn list<'a>(plan: &'a Plan, key: &str) -> impl Iterator<Item = &'a str> {
    plan.word(key).into_iter().flat_map(|items| items.split(','))
}

/// What is no number stays a word, which the rules then refuse by name.
fn number(word: &str) -> Value {
    word.parse::<u8>().map_or(word.into(), Value::from)
}

fn dispenser(written: &str) -> Value {
    let values = written.split(':').map(number);
    Value::Object(["x", "gives", "count", "every"].map(String::from).into_iter().zip(values).collect())
}
