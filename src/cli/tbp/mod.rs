//! TBP, the bot protocol of falling-block games, from both ends.

mod guest;
mod program;
mod server;

use serde::{Deserialize, Serialize};

pub use guest::Guest;
pub use server::run;

use crate::bots::blocks::Placement;
use crate::rules::blocks::{Piece, Spin, read_shape};

const LONGEST_MESSAGE: u64 = 1 << 20;
const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];
const SPINS: [(&str, Option<Spin>); 3] = [("none", None), ("mini", Some(Spin::Mini)), ("full", Some(Spin::Full))];

#[derive(Serialize, Deserialize)]
struct Move {
    location: Location,
    spin: String,
}

#[derive(Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    letter: char,
    orientation: String,
    x: i8,
    y: i8,
}

impl Move {
    fn of(Placement { piece, spin }: Placement) -> Self {
        let [x, y] = piece.centre();
        let location = Location { letter: piece.shape.letter(), orientation: ORIENTATIONS[piece.state].into(), x, y };
        Self { location, spin: SPINS.iter().find(|(_, known)| *known == spin).unwrap_or(&SPINS[0]).0.into() }
    }

    fn placement(&self) -> Result<Placement, String> {
        let Location { letter, orientation, x, y } = &self.location;
        let state = ORIENTATIONS.iter().position(|known| known == orientation).ok_or("no such orientation")?;
        let (_, spin) = SPINS.iter().find(|(name, _)| *name == self.spin).ok_or("no such spin")?;
        let centre = [x, y].map(|number| *number.clamp(&-8, &64));
        Ok(Placement { piece: Piece::centred(read_shape(*letter)?, state, centre), spin: *spin })
    }
}
