//! Sound cues. What each sounds like is in `audio`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tap,
    Pick,
    Tick,
    Land,
    Refuse,
    Clear,
    Rise,
    Warn,
    Charge,
    Magic,
    Freeze,
    Blast,
    Undo,
    Lose,
    Win,
}

impl Sound {
    pub const ALL: [Self; 15] = {
        use Sound::*;
        [Tap, Pick, Tick, Land, Refuse, Clear, Rise, Warn, Charge, Magic, Freeze, Blast, Undo, Lose, Win]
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
