//! The notes of every effect.

use super::grotto::{self, WING};
use super::layer::Wave::{Grains, Noise, Reed, Sine};
use super::layer::layer;
use super::materials::Part::{self, Dust, Hold, Knock, Lead, Own, Swell, Touch};
use super::materials::{CRYSTAL, MARIMBA, NEON, PLUCK, SHARDS, SLAB};
use super::throat::Call;
use super::voices;
use crate::scene::Sound;

/// Who plays, the start and the gap between notes in seconds, the steps of the scale from middle C, the length of
/// each note in seconds, and the level beside the other runs.
pub struct Run(pub Part, pub f32, pub f32, pub &'static [i8], pub f32, pub f32);

pub struct Score {
    /// The root mean square of its loudest moment.
    pub loudness: f32,
    /// How much reverberation it has.
    pub room: f32,
    pub runs: &'static [Run],
    pub calls: &'static [Call],
}

const BELL: Part = Own(&[layer(Reed(3, 0.25), 1.0, 1.0, 1.0)]);
const GLUG: Part = Own(&[layer(Sine, 1.0, 1.0, 1.0).bent(-1.2, 0.07).swelling(0.2)]);
const SNAP: Part = Own(&[layer(Noise(0.5), 1.0, 1.0, 1.0)]);
const CRUMBS: Part = Own(&[layer(Grains(160.0, 0.2), 1.0, 1.0, 1.0)]);
const TWANG: Part = Own(&[layer(Reed(3, 0.8), 1.0, 1.0, 1.0).wavering(0.04)]);
const RUSTLE: Part = Own(&[layer(Noise(0.4), 1.0, 1.0, 1.0).swelling(0.3)]);
const BUZZ: Part = Own(&[layer(Reed(1, 1.2), 1.0, 1.0, 1.0).bent(-0.7, 0.2).swelling(0.3).wavering(0.03)]);
const TOOT: Part = Own(&[layer(Reed(1, 0.8), 1.0, 1.0, 1.0).swelling(0.12)]);
const BAR: Part = Own(MARIMBA);
const CHIME: Part = Own(CRYSTAL);
const GLINT: Part = Own(&[layer(Sine, 1.0, 1.0, 1.0), layer(Sine, 2.32, 0.25, 0.4)]);
const SHATTER: Part = Own(SHARDS);
const SLIDE: Part = Own(&[layer(Sine, 1.0, 1.0, 1.0).bent(0.8, 0.15).swelling(0.3)]);
const FROST: Part = Own(&[layer(Noise(0.2), 1.0, 0.5, 1.0).swelling(0.2), layer(Grains(120.0, 0.1), 1.0, 1.0, 0.8)]);
const SPRAY: Part = Own(&[layer(Noise(0.8), 1.0, 1.0, 1.0).bent(0.8, 0.3).swelling(0.08)]);
const DROP: Part = Own(&[layer(Sine, 1.0, 1.0, 1.0).bent(-0.9, 0.05)]);
const BOOM: Part =
    Own(&[layer(Reed(1, 0.7), 1.0, 1.0, 1.0).bent(1.5, 0.14), layer(Noise(0.9), 2.5, 0.8, 1.0).bent(2.0, 0.3)]);
const DRUM: Part = Own(&[layer(Reed(1, 0.35), 1.0, 1.0, 1.0).bent(1.0, 0.08)]);
const DART: Part = Own(&[
    layer(Reed(1, 0.3), 1.0, 0.8, 1.0).bent(1.8, 0.16),
    layer(Noise(0.25), 2.0, 0.6, 0.9).bent(1.5, 0.2).swelling(0.15),
]);
const WHIRL: Part = Own(&[
    layer(Reed(2, 0.4), 1.0, 0.8, 1.0).bent(-1.0, 0.09).swelling(0.5),
    layer(Noise(0.2), 3.0, 0.5, 1.0).bent(-1.5, 0.1).swelling(0.5),
]);
const GUST: Part = Own(&[layer(Noise(0.25), 1.0, 1.0, 1.0).bent(-2.5, 0.6).swelling(0.4)]);
const SCREE: Part = Own(&[layer(Grains(60.0, 0.02), 1.0, 1.0, 1.0), layer(Noise(0.5), 0.6, 0.5, 0.5)]);
const HALO: Part = Own(&[layer(Sine, 1.0, 1.0, 1.0).swelling(0.3).wavering(0.004)]);

// What is heard on every move is faint, and a rarer feat is louder.
const FAINT: f32 = 0.022;
const SOFT: f32 = 0.05;
const PLAIN: f32 = 0.08;
const FULL: f32 = 0.1;
const GRAND: f32 = 0.125;

// The table reads best with one run to a line.
#[rustfmt::skip]
pub fn score(sound: Sound) -> Score {
    let played = |loudness, room, runs| Score { loudness, room, runs, calls: &[] };
    let called = |calls| Score { loudness: FULL, room: 0.0, runs: &[], calls };
    match sound {
        Sound::Tap => played(SOFT, 0.0, &[Run(BAR, 0.0, 0.0, &[8], 0.12, 1.0)]),
        Sound::Undo => played(SOFT, 0.0, &[Run(SLIDE, 0.0, 0.0, &[3], 0.2, 1.0)]),
        Sound::Warn => played(PLAIN, 0.0, &[Run(BELL, 0.0, 0.18, &[4, 4], 0.32, 1.0)]),
        Sound::Lose => played(PLAIN, 0.2, &[
            Run(BAR, 0.0, 0.18, &[7, 5, 3], 0.45, 1.0),
            Run(BELL, 0.56, 0.02, &[-1, 2], 1.0, 0.6),
        ]),
        Sound::Win => played(GRAND, 0.3, &[
            Run(BAR, 0.0, 0.11, &[3, 5, 7], 0.35, 1.0),
            Run(BELL, 0.36, 0.015, &[0, 5, 8, 10], 1.2, 0.5),
            Run(GLINT, 0.5, 0.07, &[12, 13, 15], 0.4, 0.2),
        ]),

        Sound::Pick => played(SOFT, 0.0, &[
            Run(Touch, 0.0, 0.0, &[3], 0.08, 1.0),
            Run(Lead, 0.035, 0.0, &[7], 0.11, 0.75),
        ]),
        Sound::Tick => played(FAINT, 0.0, &[Run(Touch, 0.0, 0.0, &[7], 0.055, 1.0)]),
        Sound::Land => played(SOFT, 0.0, &[Run(Knock, 0.0, 0.0, &[-1], 0.18, 1.0)]),
        Sound::Refuse => played(SOFT, 0.0, &[
            Run(Knock, 0.0, 0.0, &[1], 0.1, 1.0),
            Run(Knock, 0.1, 0.0, &[-1], 0.15, 0.9),
        ]),
        Sound::Clear => played(PLAIN, 0.1, &[
            Run(Lead, 0.0, 0.055, &[3, 5], 0.28, 1.0),
            Run(Dust, 0.0, 0.0, &[10], 0.25, 0.3),
        ]),
        Sound::Good => played(0.093, 0.18, &[
            Run(Knock, 0.0, 0.0, &[0], 0.2, 0.6),
            Run(Lead, 0.0, 0.065, &[3, 5, 7], 0.3, 0.9),
            Run(Lead, 0.2, 0.0, &[8], 0.5, 1.0),
            Run(Dust, 0.1, 0.0, &[10], 0.45, 0.35),
        ]),
        Sound::Great => played(0.108, 0.25, &[
            Run(Knock, 0.0, 0.33, &[-2, 0], 0.28, 0.8),
            Run(Lead, 0.0, 0.06, &[2, 3, 5, 7, 8], 0.28, 0.8),
            Run(Lead, 0.33, 0.02, &[10, 12], 0.65, 0.7),
            Run(Hold, 0.28, 0.0, &[0, 3], 0.85, 0.35),
            Run(Dust, 0.3, 0.0, &[11], 0.7, 0.4),
        ]),
        Sound::Superb => played(GRAND, 0.32, &[
            Run(Knock, 0.0, 0.16, &[-2, -2, 0], 0.22, 0.9),
            Run(Lead, 0.0, 0.05, &[0, 3, 5, 7, 5, 8, 10, 12], 0.22, 0.75),
            Run(DRUM, 0.48, 0.0, &[-5], 0.55, 1.0),
            Run(Lead, 0.48, 0.02, &[10, 13], 0.7, 0.7),
            Run(Hold, 0.42, 0.0, &[0, 3, 7], 1.25, 0.36),
            Run(Dust, 0.48, 0.0, &[12], 1.0, 0.45),
            Run(Lead, 0.78, 0.1, &[12, 13, 15, 15], 0.35, 0.35),
        ]),
        Sound::WindUp => played(PLAIN, 0.0, &[
            Run(Swell, 0.0, 0.0, &[8], 0.45, 1.0),
            Run(Touch, 0.0, 0.08, &[0, 1, 2], 0.07, 0.25),
            Run(Touch, 0.23, 0.04, &[3, 4, 5, 6], 0.06, 0.45),
        ]),
        Sound::Stage => played(FULL, 0.35, &[
            Run(Hold, 0.0, 0.06, &[-1, 2], 0.7, 0.55),
            Run(Hold, 0.4, 0.06, &[0, 3, 6], 1.1, 0.55),
            Run(Lead, 0.1, 0.17, &[5, 8, 11, 10], 0.55, 0.55),
            Run(Dust, 0.5, 0.0, &[10], 0.8, 0.25),
        ]),
        Sound::Rise => played(SOFT, 0.0, &[
            Run(Swell, 0.0, 0.0, &[7], 0.16, 0.7),
            Run(Knock, 0.03, 0.09, &[-2, 0], 0.13, 0.6),
        ]),
        Sound::Charge => played(PLAIN, 0.2, &[
            Run(Touch, 0.0, 0.0, &[8], 0.08, 0.6),
            Run(Lead, 0.0, 0.1, &[8, 13], 0.45, 0.8),
            Run(Hold, 0.05, 0.0, &[5], 0.55, 0.4),
        ]),
        Sound::Magic => played(PLAIN, 0.3, &[
            Run(Lead, 0.0, 0.045, &[5, 9, 7, 11, 9, 13], 0.26, 0.8),
            Run(Dust, 0.05, 0.0, &[11], 0.5, 0.5),
        ]),
        Sound::Blast => played(FULL, 0.15, &[
            Run(BOOM, 0.0, 0.0, &[-5], 0.42, 0.65),
            Run(Knock, 0.0, 0.07, &[0, -2], 0.32, 1.0),
            Run(Dust, 0.03, 0.0, &[9], 0.5, 0.8),
        ]),
        Sound::Freeze => played(PLAIN, 0.35, &[
            Run(FROST, 0.0, 0.0, &[19], 0.8, 0.5),
            Run(CHIME, 0.0, 0.11, &[14, 12, 11, 9], 0.45, 0.7),
        ]),

        // A wick catches, and the paper glows.
        Sound::Lantern => played(SOFT, 0.25, &[
            Run(GUST, 0.0, 0.0, &[12], 0.14, 0.5),
            Run(GLINT, 0.1, 0.0, &[9], 0.5, 1.0),
            Run(HALO, 0.1, 0.0, &[4], 0.5, 0.45),
        ]),
        // Two turns of the loop, and a tug.
        Sound::Lasso => played(PLAIN, 0.1, &[
            Run(GUST, 0.0, 0.11, &[20, 21], 0.12, 0.8),
            Run(WHIRL, 0.22, 0.0, &[11], 0.14, 1.0),
        ]),
        // A crack, and the loose end twangs.
        Sound::RopeSnap => played(PLAIN, 0.1, &[
            Run(FROST, 0.0, 0.0, &[15], 0.07, 1.0),
            Run(DART, 0.03, 0.0, &[1], 0.4, 0.8),
        ]),
        // A plunge, the spray, and drops that fall back.
        Sound::Splash => played(PLAIN, 0.2, &[
            Run(SLIDE, 0.0, 0.0, &[0], 0.14, 0.7),
            Run(SPRAY, 0.04, 0.0, &[13], 0.55, 1.0),
            Run(DROP, 0.25, 0.09, &[8, 11, 7, 10], 0.1, 0.4),
        ]),
        // A crack, and two drips.
        Sound::TileThaw => played(SOFT, 0.15, &[
            Run(FROST, 0.0, 0.0, &[17], 0.1, 0.9),
            Run(SLIDE, 0.12, 0.11, &[13, 11], 0.12, 0.7),
        ]),
        // Links rattle down, and land.
        Sound::TileUnchain => played(PLAIN, 0.1, &[
            Run(GLINT, 0.0, 0.04, &[16, 14, 15, 12, 13], 0.07, 0.8),
            Run(Own(SLAB), 0.22, 0.0, &[3], 0.14, 0.8),
        ]),
        // A swish, and a tap.
        Sound::TileTurn => played(SOFT, 0.0, &[
            Run(WHIRL, 0.0, 0.0, &[9], 0.13, 0.7),
            Run(BAR, 0.15, 0.0, &[12], 0.1, 0.8),
        ]),
        // A harp, up the scale.
        Sound::TileWild => played(PLAIN, 0.3, &[
            Run(Own(PLUCK), 0.0, 0.035, &[7, 8, 9, 10, 11, 12, 14], 0.2, 0.7),
            Run(HALO, 0.2, 0.0, &[15], 0.45, 0.5),
        ]),
        // The key flies, turns twice, and the shackle springs.
        Sound::TileUnlock => played(PLAIN, 0.1, &[
            Run(GLINT, 0.0, 0.0, &[17], 0.15, 0.35),
            Run(Own(SLAB), 0.24, 0.07, &[6, 4], 0.06, 1.0),
            Run(BELL, 0.38, 0.0, &[9], 0.3, 0.7),
        ]),
        // A shop's bell, and coins.
        Sound::TileOrder => played(FULL, 0.2, &[
            Run(CHIME, 0.0, 0.13, &[13, 15], 0.5, 1.0),
            Run(SHATTER, 0.25, 0.0, &[11], 0.35, 0.4),
        ]),
        Sound::TileCloud => played(SOFT, 0.2, &[Run(GUST, 0.0, 0.0, &[14], 0.5, 1.0)]),

        Sound::Ostrich => called(voices::OSTRICH),
        Sound::Zebra => called(voices::ZEBRA),
        Sound::Deer => called(voices::DEER),
        Sound::Elephant => called(voices::ELEPHANT),
        Sound::Lion => called(voices::LION),
        Sound::Bear => called(voices::BEAR),
        Sound::Buffalo => called(voices::BUFFALO),
        Sound::Bee => Score { loudness: PLAIN, ..called(voices::BEE) },
        // Three glugs, and a lid.
        Sound::Honey => played(PLAIN, 0.1, &[
            Run(GLUG, 0.1, 0.1, &[1, 4, 7], 0.13, 1.0),
            Run(GLINT, 0.42, 0.0, &[14], 0.25, 0.6),
        ]),
        // A snap, and crumbs.
        Sound::Wax => played(SOFT, 0.0, &[
            Run(SNAP, 0.0, 0.06, &[14, 10], 0.08, 1.0),
            Run(CRUMBS, 0.1, 0.0, &[12], 0.3, 0.9),
        ]),
        // A stem twangs, and its leaves rustle.
        Sound::Thorn => played(SOFT, 0.0, &[
            Run(TWANG, 0.08, 0.0, &[1], 0.3, 0.7),
            Run(RUSTLE, 0.1, 0.13, &[19, 17], 0.16, 0.8),
        ]),
        Sound::Breeze => played(SOFT, 0.2, &[Run(GUST, 0.05, 0.0, &[12], 0.55, 1.0)]),
        // A pop, and a small buzz that climbs away.
        Sound::Hatch => played(PLAIN, 0.15, &[
            Run(DRUM, 0.0, 0.0, &[6], 0.09, 1.0),
            Run(BUZZ, 0.12, 0.2, &[6, 9], 0.32, 0.8),
        ]),
        // A toy trumpet's fanfare.
        Sound::Queen => played(FULL, 0.25, &[
            Run(TOOT, 0.1, 0.11, &[8, 8, 8], 0.12, 0.9),
            Run(TOOT, 0.45, 0.0, &[10], 0.55, 1.0),
        ]),

        // Three turns of a whirl, and a latch.
        Sound::Spin => played(FULL, 0.2, &[
            Run(WHIRL, 0.0, 0.075, &[4, 6, 8], 0.1, 0.9),
            Run(Own(PLUCK), 0.25, 0.0, &[9, 12], 0.35, 0.6),
        ]),
        // A slab for each row, and a chord of fifths.
        Sound::FourRows => played(GRAND, 0.25, &[
            Run(Own(SLAB), 0.0, 0.07, &[-1, 0, 1, 2], 0.14, 0.9),
            Run(BOOM, 0.3, 0.0, &[-6], 0.45, 0.7),
            Run(Own(PLUCK), 0.3, 0.008, &[-1, 2, 4, 7], 0.8, 0.5),
        ]),
        // Wind up an empty shaft, and stars.
        Sound::EmptyWell => played(GRAND, 0.45, &[
            Run(GUST, 0.0, 0.0, &[16], 0.8, 0.35),
            Run(Own(NEON), 0.1, 0.09, &[0, 3, 6, 9], 1.2, 0.45),
            Run(GLINT, 0.5, 0.11, &[15, 13, 17, 14, 18, 15], 0.4, 0.35),
        ]),
        // A spade bites, and stones run.
        Sound::Crumble => played(SOFT, 0.1, &[
            Run(Own(SLAB), 0.0, 0.09, &[3, 1, 0], 0.1, 0.7),
            Run(SCREE, 0.02, 0.0, &[9], 0.5, 1.0),
        ]),
        // A match is struck, and a lamp catches.
        Sound::Kindle => played(SOFT, 0.2, &[
            Run(GUST, 0.0, 0.0, &[15], 0.16, 0.7),
            Run(GLINT, 0.14, 0.0, &[10], 0.3, 1.0),
        ]),
        // The lamps go out, one after another.
        Sound::Fizzle => played(SOFT, 0.1, &[
            Run(DART, 0.0, 0.11, &[9, 6, 2], 0.16, 1.0),
        ]),

        Sound::Chain => played(SOFT, 0.1, grotto::CHAIN),
        Sound::Crate => played(SOFT, 0.0, grotto::CRATE),
        Sound::Moss => played(SOFT, 0.0, grotto::MOSS),
        Sound::MossSpreads => played(SOFT, 0.1, grotto::MOSS_SPREADS),
        Sound::Fossil => played(PLAIN, 0.2, grotto::FOSSIL),
        Sound::Moth => played(SOFT, 0.0, grotto::MOTH),
        Sound::Dispenser => played(SOFT, 0.0, grotto::DISPENSER),
        Sound::Portal => played(SOFT, 0.15, grotto::PORTAL),

        // Two darts cross.
        Sound::ArrowAndArrow => played(FULL, 0.25, &[
            Run(DART, 0.0, 0.13, &[5, 8], 0.26, 1.0),
            Run(CHIME, 0.26, 0.0, &[10, 13], 0.35, 0.35),
        ]),
        // A blast throws a volley.
        Sound::ArrowAndBomb => played(0.11, 0.25, &[
            Run(BOOM, 0.0, 0.0, &[-3], 0.4, 1.0),
            Run(DART, 0.12, 0.09, &[7, 5, 3], 0.28, 0.7),
            Run(SHATTER, 0.3, 0.0, &[10], 0.5, 0.5),
        ]),
        // A blast, a deeper one, and falling glass.
        Sound::BombAndBomb => played(0.11, 0.3, &[
            Run(BOOM, 0.0, 0.0, &[-2], 0.25, 0.8),
            Run(BOOM, 0.2, 0.0, &[-6], 0.85, 1.2),
            Run(SHATTER, 0.26, 0.2, &[11, 7], 0.6, 0.5),
        ]),
        // Two flutters part, and three chimes scatter.
        Sound::MothAndMoth => played(FULL, 0.25, &[
            Run(WING, 0.0, 0.05, &[5, 6, 7, 8, 9, 10, 11], 0.06, 1.0),
            Run(WING, 0.025, 0.05, &[5, 4, 4, 3, 3, 2, 2], 0.06, 0.8),
            Run(CHIME, 0.34, 0.09, &[10, 13, 12], 0.38, 0.6),
        ]),
        // Heavy wings lift a load, and drop it.
        Sound::MothAndSpecial => played(0.11, 0.25, &[
            Run(WING, 0.0, 0.07, &[1, 2, 3, 5, 7], 0.085, 1.0),
            Run(DART, 0.3, 0.0, &[8], 0.2, 0.6),
            Run(BOOM, 0.42, 0.0, &[-2], 0.35, 0.8),
            Run(CHIME, 0.44, 0.02, &[10, 12], 0.45, 0.45),
        ]),
        // A chime, and a swarm rises into a chord.
        Sound::PrismAndMoth => played(0.11, 0.35, &[
            Run(CHIME, 0.0, 0.03, &[11, 14], 0.45, 0.5),
            Run(WING, 0.1, 0.04, &[3, 6, 4, 7, 5, 8, 6, 9, 7, 10, 8, 11, 9, 12], 0.06, 0.9),
            Run(HALO, 0.45, 0.04, &[4, 7, 10], 0.8, 0.35),
            Run(GLINT, 0.66, 0.08, &[14, 17, 15, 19], 0.3, 0.4),
        ]),
        // A chime, and darts that climb.
        Sound::PrismAndArrow => played(0.11, 0.3, &[
            Run(CHIME, 0.0, 0.03, &[10, 13], 0.45, 0.5),
            Run(DART, 0.12, 0.07, &[3, 5, 6, 7, 8, 9, 10], 0.17, 0.7),
            Run(CHIME, 0.64, 0.0, &[15], 0.45, 0.6),
        ]),
        // A chime, and a string of fireworks.
        Sound::PrismAndBomb => played(0.11, 0.3, &[
            Run(CHIME, 0.0, 0.03, &[9, 12], 0.45, 0.5),
            Run(BOOM, 0.14, 0.115, &[0, 3, -1, 2], 0.16, 0.8),
            Run(GLINT, 0.17, 0.115, &[12, 14, 11, 15, 14], 0.25, 0.35),
            Run(BOOM, 0.62, 0.0, &[-5], 0.5, 1.0),
            Run(SHATTER, 0.65, 0.0, &[10], 0.6, 0.5),
        ]),
        // The whole scale, into a chord that hangs.
        Sound::PrismAndPrism => played(GRAND, 0.45, &[
            Run(BOOM, 0.0, 0.0, &[-5], 0.45, 0.7),
            Run(GLINT, 0.0, 0.035, &[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17], 0.22, 0.45),
            Run(HALO, 0.2, 0.03, &[0, 3, 7, 11], 1.45, 0.35),
            Run(CHIME, 0.56, 0.02, &[10, 15], 0.8, 0.5),
            Run(SHATTER, 0.6, 0.0, &[11], 0.9, 0.4),
        ]),
    }
}
