//! Sound cues. What each sounds like is in `audio`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    // These are the same in every game.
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
    /// The first of the four steps of celebration, each longer, richer and louder than the last.
    Clear,
    Good,
    Great,
    Superb,
    /// Rises for 0.4 s, before a skill or a combination.
    WindUp,
    /// A long run has changed the scene.
    Stage,
    Rise,
    Charge,
    Magic,
    /// Ice, in every game.
    Freeze,
    Blast,
    // Herd's levels.
    Lantern,
    Lasso,
    RopeSnap,
    Splash,
    // Trio's marks, wild tiles and orders.
    TileThaw,
    TileUnchain,
    TileTurn,
    TileWild,
    TileUnlock,
    TileOrder,
    TileCloud,
    // Voices, each under 0.9 s.
    Ostrich,
    Zebra,
    Deer,
    Elephant,
    Lion,
    Bear,
    Buffalo,
    Bee,
    // What a clear of Hex goes over. A breeze is a line that ends at a gap.
    Honey,
    Wax,
    Thorn,
    Breeze,
    Hatch,
    Queen,
    // Blocks' feats. These and the combinations are whole fanfares, and need no step of celebration beside them.
    Spin,
    FourRows,
    EmptyWell,
    // Gems' mechanics.
    Chain,
    Crate,
    /// Moss is torn away.
    Moss,
    MossSpreads,
    /// A fossil is delivered.
    Fossil,
    /// Flutters for 0.4 s.
    Moth,
    Dispenser,
    Portal,
    // What a lock does for a goal of Blocks.
    Crumble,
    Kindle,
    Fizzle,
    // Gems' combinations.
    ArrowAndArrow,
    ArrowAndBomb,
    BombAndBomb,
    MothAndMoth,
    MothAndSpecial,
    PrismAndMoth,
    PrismAndArrow,
    PrismAndBomb,
    PrismAndPrism,
}

impl Sound {
    pub const ALL: [Self; 68] = {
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
            Lantern,
            Lasso,
            RopeSnap,
            Splash,
            TileThaw,
            TileUnchain,
            TileTurn,
            TileWild,
            TileUnlock,
            TileOrder,
            TileCloud,
            Ostrich,
            Zebra,
            Deer,
            Elephant,
            Lion,
            Bear,
            Buffalo,
            Bee,
            Honey,
            Wax,
            Thorn,
            Breeze,
            Hatch,
            Queen,
            Spin,
            FourRows,
            EmptyWell,
            Chain,
            Crate,
            Moss,
            MossSpreads,
            Fossil,
            Moth,
            Dispenser,
            Portal,
            Crumble,
            Kindle,
            Fizzle,
            ArrowAndArrow,
            ArrowAndBomb,
            BombAndBomb,
            MothAndMoth,
            MothAndSpecial,
            PrismAndMoth,
            PrismAndArrow,
            PrismAndBomb,
            PrismAndPrism,
        ]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub sound: Sound,
    /// Steps up the scale from the sound's own pitch. Its length stays the same.
    pub note: i8,
}

/// What should be playing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Music {
    /// A game's name, or `home`. It also chooses the material of the effects.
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
