//! Tells the nine combinations of specials apart, and judges what a round deserves.

use crate::rules::gems::{Cells, Gem, Power, Reach, Round, Spot, State};
use crate::scene::Sound;
use crate::views::common::callout::Celebration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pairing {
    /// Two blasters.
    Crossfire,
    /// A blaster and a bomb.
    Comets,
    /// Two bombs.
    Supernova,
    /// A prism and a blaster.
    Lasers,
    /// A prism and a bomb.
    Fireworks,
    /// Two prisms.
    Rainbow,
    /// Two moths.
    Swarm,
    /// A moth, and a blaster or a bomb.
    Airlift,
    /// A prism and a moth.
    Migration,
}

impl Pairing {
    fn of(gems: [Gem; 2]) -> Self {
        let prisms = gems.iter().filter(|gem| **gem == Gem::Prism).count();
        let bombs = gems.iter().filter(|gem| matches!(gem, Gem::Colored(_, Power::Bomb))).count();
        let moths = gems.iter().filter(|gem| gem.power() == Some(Power::Moth)).count();
        match (prisms, bombs) {
            _ if moths == 2 => Self::Swarm,
            (0, _) if moths == 1 => Self::Airlift,
            _ if moths == 1 => Self::Migration,
            (0, 0) => Self::Crossfire,
            (0, 1) => Self::Comets,
            (0, _) => Self::Supernova,
            (1, 0) => Self::Lasers,
            (1, _) => Self::Fireworks,
            _ => Self::Rainbow,
        }
    }

    /// The message that names it, and its sound.
    pub fn name_and_sound(self) -> (&'static str, Sound) {
        match self {
            Self::Crossfire => ("gems-crossfire", Sound::ArrowAndArrow),
            Self::Comets => ("gems-comets", Sound::ArrowAndBomb),
            Self::Supernova => ("gems-supernova", Sound::BombAndBomb),
            Self::Lasers => ("gems-lasers", Sound::PrismAndArrow),
            Self::Fireworks => ("gems-fireworks", Sound::PrismAndBomb),
            Self::Rainbow => ("gems-rainbow", Sound::PrismAndPrism),
            Self::Swarm => ("gems-swarm", Sound::MothAndMoth),
            Self::Airlift => ("gems-airlift", Sound::MothAndSpecial),
            Self::Migration => ("gems-migration", Sound::PrismAndMoth),
        }
    }

    pub fn celebration(self) -> Celebration {
        match self {
            Self::Crossfire | Self::Comets | Self::Supernova | Self::Swarm | Self::Airlift => Celebration::Great,
            Self::Lasers | Self::Fireworks | Self::Migration | Self::Rainbow => Celebration::Superb,
        }
    }

    /// Whether the prism makes copies that go off one by one. In the other pairings the two gems merge into one blast.
    pub fn is_volley(self) -> bool {
        matches!(self, Self::Lasers | Self::Fireworks | Self::Migration)
    }
}

/// Two specials that have been swapped together.
#[derive(Clone, Copy)]
pub struct Combination {
    pub pairing: Pairing,
    /// Gems that merge do so at the second.
    pub pair: [Spot; 2],
    /// The cells that it acts on directly.
    pub targets: Cells,
}

impl Combination {
    /// `state` is as it was before the swap.
    pub fn of(state: &State, pair: [Spot; 2]) -> Option<Self> {
        let [first, second] = pair.map(|spot| state.board.at(spot).filter(|gem| gem.is_special()));
        let pairing = Pairing::of([first?, second?]);
        let round = state.first_round(pair);
        let direct = if matches!(pairing, Pairing::Swarm | Pairing::Airlift) {
            round.cleared
        } else {
            round.blasts.first()?.cells
        };
        Some(Self { pairing, pair, targets: direct })
    }
}

/// For a round that no combination set off.
pub fn celebration_of(round: &Round) -> Celebration {
    let has_prism = round.made.iter().any(|made| made.gem == Gem::Prism) || fires_prism(round);
    if round.number >= 6 {
        Celebration::Superb
    } else if round.number >= 4 || has_prism || specials_fired(round) >= 3 {
        Celebration::Great
    } else if round.number >= 2 || !round.made.is_empty() || !round.blasts.is_empty() {
        Celebration::Good
    } else {
        Celebration::Plain
    }
}

/// The message that names the best thing that a round does, besides carrying a cascade on.
pub fn name_of(round: &Round) -> Option<&'static str> {
    let makes = |wanted: fn(Gem) -> bool| round.made.iter().any(|made| wanted(made.gem));
    let feats = [
        (makes(|gem| gem == Gem::Prism), "gems-made-prism"),
        (fires_prism(round), "gems-sweep"),
        (specials_fired(round) >= 2, "gems-chain"),
        (makes(|gem| matches!(gem, Gem::Colored(_, Power::Bomb))), "gems-made-bomb"),
        (makes(|gem| gem.power() == Some(Power::Moth)), "gems-made-moth"),
        (!round.made.is_empty(), "gems-made-blaster"),
    ];
    feats.into_iter().find_map(|(is_done, name)| is_done.then_some(name))
}

/// A moth's flight is the second half of its firing.
fn specials_fired(round: &Round) -> usize {
    round.blasts.iter().filter(|blast| !matches!(blast.reach, Reach::Flight(..))).count()
}

fn fires_prism(round: &Round) -> bool {
    round.blasts.iter().any(|blast| matches!(blast.reach, Reach::Color(_)))
}
