//! Sound cues. What each sounds like is in `audio`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tap,
    Undo,
    Warn,
    Lose,
    Win,
    // These are made of the material of the game whose music is playing.
    Pick,
    Tick,
    Land,
    Refuse,
    Clear,
    Good,
    Great,
    Superb,
    /// Rises for 0.4 s, before a set piece.
    WindUp,
    /// A long run has changed the scene.
    Stage,
    Rise,
    Charge,
    Magic,
    Freeze,
    Blast,
    // Voices.
    Ostrich,
    Zebra,
    Deer,
    Elephant,
    Lion,
    Bear,
    Buffalo,
    Bee,
    // Blocks.
    Spin,
    FourRows,
    EmptyWell,
    // Gems' combinations.
    ArrowAndArrow,
    ArrowAndBomb,
    BombAndBomb,
    PrismAndArrow,
    PrismAndBomb,
    PrismAndPrism,
}

impl Sound {
    pub const ALL: [Self; 37] = {
        use Sound::*;
        [
            Tap,
            Undo,
            Warn,
            Lose,
            Win,
            Pick,
            Tick,
            Land,
            Refuse,
            Clear,
            Good,
            Great,
            Superb,
            WindUp,
            Stage,
            Rise,
            Charge,
            Magic,
            Freeze,
            Blast,
            Ostrich,
            Zebra,
            Deer,
            Elephant,
            Lion,
            Bear,
            Buffalo,
            Bee,
            Spin,
            FourRows,
            EmptyWell,
            ArrowAndArrow,
            ArrowAndBomb,
            BombAndBomb,
            PrismAndArrow,
            PrismAndBomb,
            PrismAndPrism,
        ]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub sound: Sound,
    /// Steps up the scale from the sound's own pitch.
    pub note: i8,
}

/// What should be playing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Music {
    /// A game's name, or `home`.
    pub track: &'static str,
    /// From 0 to 1, as the board comes into danger.
    pub tension: f32,
}

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}
