//! What each game is made of: an instrument for every part that a score can ask for.

use super::layer::Wave::{Grains, Noise, Reed, Sine};
use super::layer::{Layer, layer};

pub type Instrument = &'static [Layer];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Material {
    Hide,
    Glass,
    Stone,
    #[default]
    Wood,
    Wax,
}

impl Material {
    pub fn of_track(track: &str) -> Self {
        match track {
            "herd" => Self::Hide,
            "gems" => Self::Glass,
            "blocks" => Self::Stone,
            "hex" => Self::Wax,
            _ => Self::Wood,
        }
    }

    pub(super) fn kit(self) -> &'static Kit {
        match self {
            Self::Hide => &HIDE,
            Self::Glass => &GLASS,
            Self::Stone => &STONE,
            Self::Wood => &WOOD,
            Self::Wax => &WAX,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Part {
    /// The lightest contact.
    Touch,
    /// Something heavy is set down.
    Knock,
    /// Plays the tune.
    Lead,
    /// Holds a chord under it.
    Hold,
    /// What is scattered.
    Dust,
    /// Rises in pitch and level.
    Swell,
    /// The same in every game.
    Own(Instrument),
}

pub(super) struct Kit {
    /// Steps that its notes are moved along the scale, which gives the same score another chord in each game.
    pub register: i8,
    /// Stretches the gaps of a run in turn.
    pub lilt: [f32; 3],
    touch: Instrument,
    knock: Instrument,
    lead: Instrument,
    hold: Instrument,
    dust: Instrument,
    swell: Instrument,
}

impl Kit {
    pub fn layers(&self, part: Part) -> Instrument {
        match part {
            Part::Touch => self.touch,
            Part::Knock => self.knock,
            Part::Lead => self.lead,
            Part::Hold => self.hold,
            Part::Dust => self.dust,
            Part::Swell => self.swell,
            Part::Own(instrument) => instrument,
        }
    }
}

/// Hooves, hide drums, a horn and dry grass, at a gallop.
const HIDE: Kit = Kit {
    register: 0,
    lilt: [0.7, 0.7, 1.6],
    // A hoof lands twice: heel, then toe.
    touch: &[
        layer(Sine, 1.0, 0.7, 0.4).bent(0.4, 0.012),
        layer(Noise(0.25), 2.2, 0.7, 0.3),
        layer(Sine, 1.5, 0.7, 0.45).bent(0.3, 0.01).late(0.022),
        layer(Noise(0.3), 3.1, 0.5, 0.3).late(0.022),
    ],
    // The overtones are a round skin's.
    knock: &[
        layer(Sine, 1.0, 0.9, 1.0).bent(0.7, 0.05),
        layer(Sine, 1.59, 0.6, 0.6).bent(0.5, 0.05),
        layer(Sine, 2.3, 0.45, 0.4).bent(0.4, 0.04),
        layer(Noise(0.7), 4.0, 0.55, 0.3),
    ],
    lead: &[
        layer(Sine, 1.0, 1.0, 0.9).bent(0.25, 0.03),
        layer(Sine, 2.0, 0.4, 0.5).bent(0.25, 0.03),
        layer(Sine, 2.92, 0.3, 0.22),
        layer(Noise(0.8), 3.0, 0.45, 0.1),
    ],
    hold: &[layer(Reed(1, 0.7), 1.0, 1.0, 1.0).swelling(0.16).bent(-0.15, 0.09)],
    dust: &[layer(Grains(500.0, 0.5), 3.2, 1.0, 1.0).swelling(0.15), layer(Noise(0.5), 3.6, 0.25, 0.8).swelling(0.2)],
    swell: &[
        layer(Grains(70.0, 0.08), 1.0, 1.2, 1.0).swelling(0.8).bent(-1.0, 0.45),
        layer(Noise(0.5), 4.0, 0.3, 1.0).swelling(0.85).bent(-1.5, 0.45),
    ],
};

/// Two tones a hair apart beat, as a glass's do.
pub const CRYSTAL: Instrument = &[
    layer(Sine, 1.0, 0.8, 1.3),
    layer(Sine, 1.005, 0.35, 1.0),
    layer(Sine, 2.32, 0.35, 0.55),
    layer(Sine, 4.25, 0.2, 0.22),
];
pub const SHARDS: Instrument = &[layer(Grains(45.0, 0.005), 3.0, 0.6, 1.1), layer(Grains(70.0, 0.008), 4.5, 0.4, 0.8)];

/// Glass and crystal.
const GLASS: Kit = Kit {
    register: 4,
    lilt: [0.85; 3],
    touch: &[layer(Sine, 1.0, 0.8, 1.1), layer(Sine, 2.32, 0.9, 0.9), layer(Sine, 4.25, 0.25, 0.4)],
    knock: &[
        layer(Sine, 1.0, 0.6, 0.5),
        layer(Sine, 4.0, 0.6, 0.8),
        layer(Sine, 9.28, 0.25, 0.4),
        layer(Sine, 4.0, 0.25, 0.6).late(0.045),
    ],
    lead: CRYSTAL,
    // A wet finger on a rim.
    hold: &[layer(Sine, 1.0, 0.8, 1.1).swelling(0.2), layer(Sine, 2.007, 0.45, 1.0).swelling(0.3)],
    dust: SHARDS,
    swell: &[
        layer(Sine, 1.0, 0.5, 1.0).swelling(0.88).bent(-1.0, 0.42),
        layer(Sine, 2.32, 0.2, 1.0).swelling(0.88).bent(-1.0, 0.42),
        layer(Grains(80.0, 0.006), 3.0, 0.3, 1.0).swelling(0.8).bent(-1.0, 0.42),
    ],
};

/// It has one echo.
pub const PLUCK: Instrument =
    &[layer(Reed(1, 0.45), 1.0, 1.0, 0.85), layer(Sine, 4.0, 0.2, 0.2), layer(Sine, 1.0, 0.3, 0.6).late(0.13)];
pub const SLAB: Instrument = &[
    layer(Reed(1, 0.6), 1.0, 1.0, 0.7).bent(1.0, 0.025),
    layer(Noise(0.3), 5.0, 0.7, 0.25),
    layer(Grains(260.0, 0.2), 11.0, 0.4, 0.55),
];
pub const NEON: Instrument =
    &[layer(Reed(2, 0.45), 0.997, 0.7, 1.0).swelling(0.1), layer(Sine, 2.008, 0.4, 0.9).swelling(0.2)];

/// Soft electric plucks, and stone.
const STONE: Kit = Kit {
    register: -1,
    lilt: [1.0; 3],
    touch: &[layer(Reed(2, 0.2), 2.0, 1.0, 0.75), layer(Noise(0.2), 5.0, 0.4, 0.2)],
    knock: SLAB,
    lead: PLUCK,
    hold: NEON,
    dust: &[layer(Grains(130.0, 0.12), 1.8, 1.2, 0.9), layer(Noise(0.6), 0.9, 0.25, 0.6)],
    swell: &[layer(Reed(2, 0.6), 1.0, 0.6, 1.0).swelling(0.88).bent(-2.0, 0.44)],
};

/// A bar is carved so that its overtones lie at four and ten times its pitch.
pub const MARIMBA: Instrument =
    &[layer(Sine, 1.0, 1.0, 0.85), layer(Sine, 4.0, 0.45, 0.28), layer(Sine, 9.9, 0.16, 0.08)];

/// Wooden tiles and bars, and bamboo pipes and chimes.
const WOOD: Kit = Kit {
    register: 3,
    lilt: [1.25, 0.75, 1.0],
    touch: &[layer(Sine, 1.0, 1.0, 0.5), layer(Sine, 2.57, 0.7, 0.3), layer(Noise(0.4), 3.4, 0.5, 0.14)],
    knock: &[
        layer(Sine, 1.0, 0.8, 0.55),
        layer(Sine, 2.76, 0.9, 0.35),
        layer(Sine, 5.4, 0.45, 0.18),
        layer(Noise(0.4), 6.0, 0.4, 0.1),
    ],
    lead: MARIMBA,
    hold: &[
        layer(Reed(2, 0.12), 2.0, 0.8, 1.0).swelling(0.14).bent(-0.12, 0.1).wavering(0.006),
        layer(Noise(0.08), 4.0, 0.22, 0.45).swelling(0.15),
    ],
    dust: &[layer(Grains(38.0, 0.025), 1.0, 1.3, 1.0)],
    swell: &[
        layer(Noise(0.04), 1.0, 0.5, 1.0).swelling(0.85).bent(-1.0, 0.42),
        layer(Grains(60.0, 0.04), 2.0, 0.6, 1.0).swelling(0.8).bent(-1.3, 0.45),
    ],
};

/// Soft wax, drops of honey, and the hive's hum. A drop's pitch rises as its bubble shrinks.
const WAX: Kit = Kit {
    register: 1,
    lilt: [1.3, 1.15, 1.0],
    touch: &[layer(Sine, 1.0, 1.0, 1.0).bent(-0.9, 0.035).swelling(0.15)],
    knock: &[
        layer(Sine, 1.0, 0.8, 0.7).bent(0.9, 0.06).swelling(0.07),
        layer(Noise(0.25), 3.0, 0.4, 0.4).bent(1.0, 0.06).swelling(0.15),
        layer(Sine, 2.0, 0.65, 0.55).bent(-1.0, 0.05).swelling(0.2).late(0.08),
    ],
    lead: &[layer(Sine, 1.0, 1.0, 0.9).bent(-0.8, 0.05).swelling(0.04), layer(Sine, 2.0, 0.4, 0.45).bent(-1.0, 0.05)],
    hold: &[layer(Reed(1, 1.3), 0.5, 0.9, 1.0).swelling(0.25).wavering(0.014)],
    dust: &[
        layer(Sine, 1.0, 0.5, 0.16).bent(-0.8, 0.04).late(0.03),
        layer(Sine, 2.0, 0.3, 0.14).bent(-0.8, 0.035).late(0.11),
        layer(Reed(1, 1.3), 0.25, 0.4, 0.9).swelling(0.25).wavering(0.02),
    ],
    swell: &[layer(Reed(1, 1.4), 0.5, 0.6, 1.0).swelling(0.85).bent(-1.0, 0.44).wavering(0.03)],
};
