//! How the animals of `versus` play: what each values, how far it looks, and how often its paw slips.

use super::beam::{Beam, key_of};
use super::placements::Placements;
use super::search::PLANS_A_SLICE;
use super::situation::{Aim, Situation};
use super::stack;
use super::weights::Weights;
use crate::bots::search::until_done;
use crate::bots::{Comparison, Search, best};
use crate::rules::blocks::{Blocks, COLUMNS, Move, Opponent, Piece, Style, Well};
use crate::rules::random::Random;
use crate::rules::{Rules, Step};

/// From this height on, with the meter's rows counted in, an animal is nervous and slips twice as often.
const NERVOUS_HEIGHT: u32 = 13;
/// The style `combo` builds in this many columns, until it has this many rows to clear.
const TOWER_COLUMNS: usize = 7;
const TOWER_ROWS: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub struct Character {
    pub style: Style,
    /// The pieces that it plans after the one in hand.
    pub foresight: usize,
    /// The stacks that it keeps in mind at each depth.
    pub width: usize,
    pub holds: bool,
    /// Of a thousand pieces, how many land a column off or wrongly turned.
    pub slips: u32,
}

impl Character {
    pub fn of(opponent: Opponent) -> Self {
        let (foresight, width, holds, slips) = match opponent {
            Opponent::Chick => (0, 1, false, 130),
            Opponent::Deer => (0, 1, false, 77),
            Opponent::Mole => (0, 1, true, 68),
            Opponent::Zebra => (1, 3, true, 38),
            Opponent::Buffalo => (1, 3, true, 46),
            Opponent::Ostrich => (1, 3, true, 49),
            Opponent::Bear => (2, 3, true, 31),
            Opponent::Elephant => (2, 4, true, 6),
            Opponent::Lion => (4, 8, true, 72),
            Opponent::Owl | Opponent::Guest => (5, 32, true, 0),
        };
        Self { style: opponent.style(), foresight, width, holds, slips }
    }

    /// Where it locks the piece of `side`. `None` once the game is over.
    pub fn choose(self, side: &Blocks) -> Option<Piece> {
        let mut thought = Thought::new(self, side)?;
        Some(until_done(|| thought.place()))
    }

    /// The game as this animal sees it.
    fn situation(self, side: &Blocks) -> Option<Situation> {
        let mut situation = Situation::of(side)?;
        if !self.holds {
            situation.queue = side.coming().iter().copied().collect();
            situation.spare = None;
        }
        situation.queue.truncate(self.foresight);
        // Only the best of them know kicks and spins.
        situation.is_modern = matches!(self.style, Style::Spinner | Style::AllRound);
        if matches!(self.style, Style::Plain | Style::Tidy) {
            situation.aim = Aim::Lines;
            situation.garbage = 0;
        }
        Some(situation)
    }

    fn weights(self) -> Weights {
        let [attack, lines, dig] = [Aim::Attack, Aim::Lines, Aim::Dig].map(|aim| *Weights::of(aim));
        match self.style {
            Style::Plain => Weights { clear: [900, 1000, 1100, 1200], ..lines },
            Style::Tidy => lines,
            Style::Digger => dig,
            Style::Combo => Weights { combo: 350, ..dig },
            Style::Stacker => Weights {
                clear: [-600, -750, -900, 200],
                shaft_row: 110,
                shaft_column: [250, 0, 0, 0, 0],
                spare_i: 200,
                over_garbage: [-90, -30],
                garbage_row: 300,
                ..lines
            },
            Style::Hasty => Weights { clear: [-250, 0, 0, 0], shaft_row: 40, ..dig },
            Style::Spinner => Weights { slot: attack.slot.map(|value| value * 5 / 4), ..attack },
            Style::AllRound => attack,
        }
    }

    /// The chance comes from the position, so that asking again gives the same answer.
    fn slip(self, side: &Blocks, meant: Piece) -> Option<Piece> {
        let mut random = Random::new(key_of(&side.well, Some(meant.shape)) ^ side.turns() as u64);
        let is_nervous = side.well.height() + side.incoming.rows() >= NERVOUS_HEIGHT;
        if random.below(1000) >= self.slips * if is_nervous { 2 } else { 1 } {
            return None;
        }
        let above = Piece { y: side.well.height() as i8, ..meant };
        let astray = match random.below(5) {
            0 | 1 => above.moved(-1, 0),
            2 | 3 => above.moved(1, 0),
            _ => Piece { state: (meant.state + 1) % 4, ..above },
        };
        let landed = side.well.fits(astray).then(|| side.well.landing(astray).canonical())?;
        side.moves_to(landed).map(|_| landed)
    }
}

/// An animal at work on one piece.
pub struct Thought {
    character: Character,
    side: Blocks,
    on_tower: Option<Piece>,
    beam: Beam,
}

impl Thought {
    pub fn new(character: Character, side: &Blocks) -> Option<Self> {
        let situation = character.situation(side)?;
        Some(Self {
            character,
            side: side.clone(),
            on_tower: if character.style == Style::Combo { place_on_tower(&situation) } else { None },
            beam: Beam::new(&situation, &character.weights(), character.width, None),
        })
    }

    fn place(&mut self) -> Option<Piece> {
        let meant = self.on_tower.or_else(|| Some(self.beam.work(PLANS_A_SLICE)?.placements[0].piece))?;
        Some(self.character.slip(&self.side, meant).unwrap_or(meant))
    }
}

impl Search<Move> for Thought {
    fn work(&mut self) -> Option<Comparison<Move>> {
        Some(Comparison::of_one(vec![Step::Move(Move::Opponent(self.place()?))]))
    }
}

/// A place that builds up beside an open shaft. `None` once it is time to clear.
fn place_on_tower(situation: &Situation) -> Option<Piece> {
    let Situation { well, garbage, streaks, incoming, .. } = situation;
    let ready = well.0[..TOWER_COLUMNS].iter().fold(!garbage, |all, column| all & column).count_ones();
    if streaks.combo > 0 || ready >= TOWER_ROWS || well.height() + incoming >= NERVOUS_HEIGHT {
        return None;
    }
    let mut places = Vec::new();
    for (start, _) in situation.starts() {
        places.extend(Placements::of(well, start, false).iter());
    }
    places.retain(|piece| piece.cells().iter().all(|[x, _]| (*x as usize) < TOWER_COLUMNS));
    best(places, |piece| {
        let mut tower = *well;
        tower.lock(*piece);
        // The shaft is judged as level with the tower's edge, so that it costs nothing.
        let edge = (1 << stack::heights(&tower)[TOWER_COLUMNS - 1]) - 1;
        let levelled =
            Well(std::array::from_fn::<_, COLUMNS, _>(|x| if x < TOWER_COLUMNS { tower.0[x] } else { edge }));
        i64::from(stack::value(&levelled, *garbage, 0, None, Weights::of(Aim::Lines))) - 40 * i64::from(piece.y)
    })
}
