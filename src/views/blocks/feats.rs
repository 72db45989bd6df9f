//! How much a lock deserves, and which of the great clears it is.

use super::palette::Palette;
use crate::rules::blocks::{Feat, Spin};
use crate::scene::Color;
use crate::views::common::callout::Celebration;

/// A feat with a look and a sound of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Signature {
    Spin,
    FourRows,
    EmptyWell,
}

impl Signature {
    /// The rarest, if a lock is two of them.
    pub fn of(feat: &Feat) -> Option<Self> {
        if feat.emptied {
            Some(Self::EmptyWell)
        } else if feat.spin.is_some() {
            Some(Self::Spin)
        } else {
            (feat.rows == 4).then_some(Self::FourRows)
        }
    }
}

/// `None` for a lock that neither clears nor spins.
pub fn celebration_of(feat: &Feat) -> Option<Celebration> {
    let is_full_spin = feat.spin == Some(Spin::Full);
    let is_hard = feat.rows == 4 || (is_full_spin && feat.rows > 0);
    if feat.emptied || (is_full_spin && feat.rows == 3) || feat.combo >= 10 {
        Some(Celebration::Superb)
    } else if is_hard || feat.combo >= 5 {
        Some(Celebration::Great)
    } else if feat.rows > 1 || feat.spin.is_some() || feat.combo >= 2 {
        Some(Celebration::Good)
    } else {
        (feat.rows > 0).then_some(Celebration::Plain)
    }
}

/// The colours of its particles. The first is that of its light.
pub fn colors_of(feat: &Feat, palette: &'static Palette) -> &'static [Color; 3] {
    match Signature::of(feat) {
        Some(Signature::Spin) => &palette.spin,
        Some(Signature::FourRows) => &palette.four_rows,
        Some(Signature::EmptyWell) => &palette.empty_well,
        None if feat.combo >= 2 => &palette.combo,
        None => &palette.clear,
    }
}
