//! Tells the six combinations of specials apart, and judges what a round deserves.

use crate::rules::gems::{Board, Cells, Gem, Gems, Power, Reach, Round, Spot};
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
}

impl Pairing {
    fn of(gems: [Gem; 2]) -> Self {
        let prisms = gems.iter().filter(|gem| **gem == Gem::Prism).count();
        let bombs = gems.iter().filter(|gem| matches!(gem, Gem::Colored(_, Power::Bomb))).count();
        match (prisms, bombs) {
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
        }
    }

    pub fn celebration(self) -> Celebration {
        match self {
            Self::Crossfire | Self::Comets | Self::Supernova => Celebration::Great,
            Self::Lasers | Self::Fireworks | Self::Rainbow => Celebration::Superb,
        }
    }

    /// Whether the prism makes copies that go off one by one. In the other pairings the two gems merge into one blast.
    pub fn is_volley(self) -> bool {
        matches!(self, Self::Lasers | Self::Fireworks)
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
    /// `board` is as it was before the swap.
    pub fn of(board: &Board, pair: [Spot; 2]) -> Option<Self> {
        let [first, second] = pair.map(|spot| board.at(spot).filter(|gem| gem.is_special()));
        let pairing = Pairing::of([first?, second?]);
        Some(Self { pairing, pair, targets: Gems::first_round(board, pair).blasts.first()?.cells })
    }
}

/// For a round that no combination set off.
pub fn celebration_of(round: &Round) -> Celebration {
    let has_prism = round.made.iter().any(|made| made.gem == Gem::Prism) || fires_prism(round);
    if round.number >= 6 {
        Celebration::Superb
    } else if round.number >= 4 || has_prism || round.blasts.len() >= 3 {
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
        (round.blasts.len() >= 2, "gems-chain"),
        (makes(|gem| matches!(gem, Gem::Colored(_, Power::Bomb))), "gems-made-bomb"),
        (!round.made.is_empty(), "gems-made-blaster"),
    ];
    feats.into_iter().find_map(|(is_done, name)| is_done.then_some(name))
}

fn fires_prism(round: &Round) -> bool {
    round.blasts.iter().any(|blast| matches!(blast.reach, Reach::Color(_)))
}
