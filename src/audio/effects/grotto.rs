//! The instruments and notes of Gems' mechanics. Each has a material of its own, to be heard through the gems' glass.

use super::layer::Wave::{Grains, Noise, Reed, Sine};
use super::layer::layer;
use super::materials::Part::{self, Own};
use super::materials::{CRYSTAL, MARIMBA};
use super::scores::Run;

/// The overtones are a free bar's.
const IRON: Part = Own(&[
    layer(Sine, 1.0, 0.8, 1.0),
    layer(Sine, 2.76, 0.9, 0.7),
    layer(Sine, 5.4, 0.4, 0.4),
    layer(Noise(0.5), 4.0, 0.6, 0.12),
]);
const RATTLE: Part = Own(&[layer(Grains(90.0, 0.02), 1.0, 1.0, 1.0)]);
const PLANK: Part = Own(&[
    layer(Sine, 1.0, 0.9, 0.7).bent(0.3, 0.015),
    layer(Noise(0.15), 2.57, 0.9, 0.7),
    layer(Noise(0.6), 5.0, 0.7, 0.25),
]);
const SPLINTERS: Part = Own(&[layer(Grains(160.0, 0.15), 1.0, 1.0, 1.0)]);
/// Roots give way faster and faster.
const RIP: Part = Own(&[
    layer(Grains(420.0, 0.4), 1.0, 1.0, 1.0).bent(-1.2, 0.16).swelling(0.55),
    layer(Noise(0.6), 0.5, 0.3, 1.0).bent(-1.0, 0.16).swelling(0.55),
]);
const PLOP: Part = Own(&[layer(Sine, 1.0, 1.0, 1.0).bent(-0.8, 0.04).swelling(0.1)]);
const OOZE: Part = Own(&[
    layer(Reed(1, 0.6), 1.0, 1.0, 1.0).bent(0.35, 0.14).swelling(0.4).wavering(0.03),
    layer(Grains(110.0, 0.12), 3.0, 0.6, 1.0).swelling(0.4),
]);
const SHELL: Part = Own(MARIMBA);
const GLEAM: Part = Own(CRYSTAL);
/// One beat of a wing: a puff of air with a little pitch in it.
pub const WING: Part = Own(&[
    layer(Noise(0.35), 2.0, 1.0, 1.0).swelling(0.35),
    layer(Sine, 1.0, 0.5, 1.0).bent(-0.3, 0.03).swelling(0.35),
]);
const BRASS: Part = Own(&[
    layer(Reed(3, 0.35), 1.0, 1.0, 1.0).bent(0.5, 0.02),
    layer(Sine, 2.76, 0.4, 0.7),
    layer(Noise(0.4), 5.0, 0.4, 0.2),
]);
const WHOOSH: Part = Own(&[
    layer(Noise(0.2), 2.0, 1.0, 1.0).bent(1.6, 0.35).swelling(0.4),
    layer(Sine, 1.0, 0.4, 1.0).bent(1.0, 0.2).swelling(0.5).wavering(0.012),
]);

/// A snap, and loose links fall.
pub const CHAIN: &[Run] = &[
    Run(IRON, 0.0, 0.0, &[9], 0.2, 1.0),
    Run(IRON, 0.08, 0.055, &[13, 11, 12], 0.09, 0.5),
    Run(RATTLE, 0.04, 0.0, &[18], 0.3, 0.6),
];
/// A board gives, then breaks.
pub const CRATE: &[Run] = &[Run(PLANK, 0.0, 0.04, &[4, 2], 0.12, 1.0), Run(SPLINTERS, 0.03, 0.0, &[13], 0.24, 1.0)];
/// A rip, and the last root lets go.
pub const MOSS: &[Run] = &[Run(RIP, 0.0, 0.0, &[14], 0.22, 1.0), Run(PLOP, 0.15, 0.0, &[4], 0.09, 0.5)];
/// Two low swells that sink, as bad news does.
pub const MOSS_SPREADS: &[Run] = &[Run(OOZE, 0.0, 0.17, &[1, -1], 0.28, 1.0)];
/// It drops in the tray, rolls up the scale, and gleams.
pub const FOSSIL: &[Run] = &[
    Run(BRASS, 0.0, 0.0, &[3], 0.1, 0.6),
    Run(SHELL, 0.07, 0.07, &[7, 8, 10], 0.25, 0.8),
    Run(GLEAM, 0.28, 0.03, &[12, 15], 0.4, 0.55),
];
pub const MOTH: &[Run] = &[Run(WING, 0.0, 0.05, &[5, 4, 6, 5, 7, 6, 8, 9], 0.055, 1.0)];
/// A latch, and the gate drops.
pub const DISPENSER: &[Run] = &[Run(IRON, 0.0, 0.0, &[7], 0.04, 0.35), Run(BRASS, 0.06, 0.0, &[0], 0.17, 1.0)];
pub const PORTAL: &[Run] = &[Run(WHOOSH, 0.0, 0.0, &[5], 0.4, 1.0)];
