//! The animals' calls. They are pitched above the real beasts', to be friendly and to be heard on a phone.

use super::throat::Call;

/// Its neck, with the beak shut.
const HOOT: Call = Call {
    start: 0.0,
    seconds: 0.12,
    step: 2,
    pitch: [-3.0, 0.0, 0.0, -0.5, -3.0],
    level: [0.3, 1.0, 1.0, 0.7, 0.0],
    mouth: [0.0, 1.0, 1.0, 0.5, 0.0],
    shut: [300.0, 700.0, 2200.0],
    open: [420.0, 800.0, 2300.0],
    brightness: 0.4,
    breath: 0.1,
    rasp: 0.05,
    flutter: [0.0; 3],
};

/// Two hoots and a squawk.
pub const OSTRICH: &[Call] = &[
    HOOT,
    Call { start: 0.16, ..HOOT },
    Call {
        start: 0.33,
        seconds: 0.32,
        step: 8,
        pitch: [-10.0, 0.0, 0.0, -1.0, -7.0],
        level: [0.4, 1.0, 0.9, 0.8, 0.1],
        mouth: [0.0, 1.0, 1.0, 0.8, 0.2],
        shut: [700.0, 1200.0, 2600.0],
        open: [1400.0, 2200.0, 3200.0],
        brightness: 1.3,
        breath: 0.25,
        rasp: 0.55,
        flutter: [70.0, 0.4, 0.4],
    },
];

/// Breathing in.
const HEE: Call = Call {
    start: 0.0,
    seconds: 0.16,
    step: 9,
    pitch: [-6.0, -1.0, 0.0, 0.0, -1.0],
    level: [0.1, 0.5, 0.7, 0.7, 0.3],
    mouth: [0.0, 0.7, 1.0, 1.0, 0.6],
    shut: [600.0, 1900.0, 2800.0],
    open: [800.0, 2500.0, 3400.0],
    brightness: 1.2,
    breath: 0.6,
    rasp: 0.15,
    flutter: [0.0; 3],
};

/// Breathing out.
const HAW: Call = Call {
    start: 0.16,
    seconds: 0.2,
    step: 0,
    pitch: [4.0, 0.0, 0.0, -1.0, -3.0],
    level: [0.7, 1.0, 1.0, 0.8, 0.0],
    mouth: [0.6, 1.0, 1.0, 0.6, 0.2],
    shut: [550.0, 900.0, 2400.0],
    open: [820.0, 1300.0, 2600.0],
    brightness: 1.5,
    breath: 0.3,
    rasp: 0.45,
    flutter: [42.0, 0.3, 0.3],
};

pub const ZEBRA: &[Call] =
    &[HEE, HAW, Call { start: 0.38, ..HEE }, Call { start: 0.54, seconds: 0.3, step: -1, ..HAW }];

/// A nasal bleat that shakes.
pub const DEER: &[Call] = &[Call {
    start: 0.0,
    seconds: 0.6,
    step: 4,
    pitch: [-2.0, 0.3, 0.0, -0.3, -2.5],
    level: [0.3, 1.0, 0.95, 0.75, 0.0],
    mouth: [0.0, 1.0, 1.0, 0.9, 0.5],
    shut: [400.0, 1600.0, 2700.0],
    open: [880.0, 2100.0, 3100.0],
    brightness: 1.7,
    breath: 0.12,
    rasp: 0.1,
    flutter: [11.0, 0.65, 0.8],
}];

const TRUMPET: Call = Call {
    start: 0.0,
    seconds: 0.82,
    step: 6,
    pitch: [-9.0, -0.5, 0.0, 0.5, -4.0],
    level: [0.3, 0.9, 1.0, 0.9, 0.0],
    mouth: [0.0, 0.9, 1.0, 1.0, 0.3],
    shut: [700.0, 1400.0, 2300.0],
    open: [1250.0, 1900.0, 2950.0],
    brightness: 1.8,
    breath: 0.3,
    rasp: 0.16,
    flutter: [34.0, 0.3, 0.35],
};

/// Its two nostrils are not quite in tune.
pub const ELEPHANT: &[Call] =
    &[TRUMPET, Call { pitch: [-10.0, -0.9, 0.2, 0.1, -5.0], level: [0.1, 0.4, 0.5, 0.45, 0.0], ..TRUMPET }];

/// The jaws open wide, and close on a long fall.
pub const LION: &[Call] = &[Call {
    start: 0.0,
    seconds: 0.86,
    step: -2,
    pitch: [-7.0, 0.0, -1.0, -6.0, -12.0],
    level: [0.25, 1.0, 0.95, 0.55, 0.0],
    mouth: [0.1, 1.0, 0.85, 0.35, 0.0],
    shut: [340.0, 700.0, 1900.0],
    open: [720.0, 1250.0, 2300.0],
    brightness: 0.95,
    breath: 0.7,
    rasp: 0.8,
    flutter: [36.0, 0.45, 0.6],
}];

const GROWL: Call = Call {
    start: 0.26,
    seconds: 0.54,
    step: -6,
    pitch: [-3.0, 0.0, 0.0, -2.0, -5.0],
    level: [0.5, 1.0, 1.0, 0.7, 0.0],
    mouth: [0.2, 0.8, 1.0, 0.5, 0.0],
    shut: [360.0, 850.0, 1500.0],
    open: [500.0, 1050.0, 1650.0],
    brightness: 0.9,
    breath: 0.6,
    rasp: 0.6,
    flutter: [23.0, 0.7, 1.0],
};

/// A grunt, then a rolled growl through shut teeth.
pub const BEAR: &[Call] = &[Call { start: 0.0, seconds: 0.22, step: -7, ..GROWL }, GROWL];

/// A hum that opens into a long low.
pub const BUFFALO: &[Call] = &[Call {
    start: 0.0,
    seconds: 0.86,
    step: -4,
    pitch: [-5.0, -1.0, 0.0, 0.0, -4.0],
    level: [0.3, 0.6, 1.0, 0.9, 0.0],
    mouth: [0.0, 0.15, 1.0, 0.8, 0.2],
    shut: [320.0, 680.0, 2100.0],
    open: [580.0, 920.0, 2300.0],
    brightness: 0.9,
    breath: 0.08,
    rasp: 0.08,
    flutter: [5.0, 0.08, 0.12],
}];

/// It comes near, and its pitch drops as it passes.
pub const BEE: &[Call] = &[Call {
    start: 0.0,
    seconds: 0.62,
    step: -1,
    pitch: [-1.0, 2.0, 0.0, 0.0, -2.5],
    level: [0.15, 0.7, 1.0, 0.6, 0.0],
    mouth: [0.2, 0.8, 1.0, 0.6, 0.0],
    shut: [450.0, 1400.0, 2900.0],
    open: [700.0, 2000.0, 3900.0],
    brightness: 3.5,
    breath: 0.06,
    rasp: 0.04,
    flutter: [7.0, 0.25, 0.6],
}];
