//! The instruments, each a few layers that fade at their own rates.

pub(super) type Instrument = &'static [Layer];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wave {
    Sine,
    Hollow,
    Warm,
    /// Overtones alone, for the first moments of a plucked string.
    Twang,
    /// A band of noise around the pitch.
    Noise,
}

/// The levels of the harmonics of each `Wave` before `Noise`.
pub(super) const HARMONICS: [&[f32]; 4] = [
    &[1.0],
    &[1.0, 0.2, 0.13, 0.03, 0.015],
    &[1.0, 0.5, 0.22, 0.11, 0.05, 0.025, 0.012],
    &[0.0, 0.6, 0.7, 0.45, 0.22, 0.1, 0.12, 0.08, 0.04],
];

/// Times are in seconds. `decay` and `release` are the time to fall to 1/e, before and after the note's written end.
pub(super) struct Layer {
    pub wave: Wave,
    /// Of its frequency to the note's.
    pub ratio: f32,
    pub level: f32,
    pub attack: f32,
    pub decay: f32,
    pub release: f32,
    /// Added to the part's.
    pub pan: f32,
    /// As a share of the frequency.
    pub vibrato: f32,
    /// How sharp it starts, as a share of the frequency.
    pub bend: f32,
}

/// Rings on whatever the note's length, as a bar does.
const fn struck(wave: Wave, ratio: f32, level: f32, decay: f32) -> Layer {
    Layer { wave, ratio, level, attack: 0.006, decay, release: decay, pan: 0.0, vibrato: 0.0, bend: 0.0 }
}

/// Is stopped at the note's end, so that it does not blur the next chord.
const fn damped(wave: Wave, ratio: f32, level: f32, decay: f32, release: f32) -> Layer {
    Layer { release, ..struck(wave, ratio, level, decay) }
}

const fn held(wave: Wave, ratio: f32, level: f32, attack: f32, release: f32) -> Layer {
    Layer { attack, ..damped(wave, ratio, level, 5.0, release) }
}

pub(super) fn named(name: &str) -> Option<Instrument> {
    INSTRUMENTS.iter().find(|instrument| instrument.0 == name).map(|instrument| instrument.1)
}

const INSTRUMENTS: [(&str, Instrument); 13] = {
    use Wave::*;
    [
        (
            "kalimba",
            &[damped(Sine, 1.0, 1.0, 0.6, 0.22), struck(Hollow, 2.0, 0.16, 0.2), struck(Sine, 5.9, 0.16, 0.045)],
        ),
        ("marimba", &[struck(Sine, 1.0, 1.1, 0.26), struck(Sine, 4.0, 0.3, 0.07), struck(Sine, 9.2, 0.06, 0.02)]),
        (
            "bell",
            &[
                damped(Sine, 1.0, 0.8, 1.2, 0.4),
                Layer { pan: 0.5, ..damped(Sine, 2.003, 0.24, 0.7, 0.3) },
                Layer { pan: -0.5, ..struck(Sine, 3.0, 0.1, 0.3) },
                struck(Sine, 5.43, 0.06, 0.1),
            ],
        ),
        ("harp", &[damped(Hollow, 1.0, 0.9, 0.8, 0.28), struck(Twang, 1.0, 0.3, 0.13)]),
        ("lute", &[damped(Warm, 1.0, 0.8, 0.7, 0.12), damped(Twang, 1.0, 0.42, 0.16, 0.08)]),
        (
            "keys",
            &[
                Layer { pan: -0.2, ..damped(Hollow, 1.0, 0.8, 1.2, 0.14) },
                Layer { pan: 0.5, ..damped(Warm, 1.003, 0.25, 0.5, 0.14) },
                struck(Sine, 7.0, 0.04, 0.06),
            ],
        ),
        (
            "flute",
            &[
                Layer { vibrato: 0.005, bend: -0.015, ..held(Hollow, 1.0, 0.6, 0.08, 0.06) },
                Layer { attack: 0.04, ..damped(Noise, 3.0, 0.035, 0.35, 0.05) },
            ],
        ),
        (
            "pad",
            // Unequal, so that the pair never cancels on a single speaker.
            &[
                Layer { pan: -0.5, ..held(Warm, 0.9985, 0.4, 0.7, 0.3) },
                Layer { pan: 0.9, ..held(Warm, 1.002, 0.26, 0.9, 0.3) },
            ],
        ),
        (
            "glass",
            &[
                Layer { pan: 0.4, ..held(Sine, 1.0, 0.45, 0.9, 0.35) },
                Layer { pan: -0.8, vibrato: 0.0015, ..held(Hollow, 2.003, 0.22, 1.5, 0.35) },
            ],
        ),
        // Its harmonics carry the line on a speaker too small for its fundamental.
        ("bass", &[Layer { attack: 0.016, ..damped(Warm, 1.0, 0.9, 1.1, 0.07) }, struck(Twang, 1.0, 0.12, 0.1)]),
        (
            "drum",
            &[
                Layer { bend: 0.8, ..struck(Sine, 0.375, 1.2, 0.11) },
                Layer { bend: 0.4, ..struck(Sine, 0.75, 0.4, 0.05) },
                struck(Noise, 3.0, 0.2, 0.016),
            ],
        ),
        ("wood", &[Layer { attack: 0.002, ..struck(Sine, 3.0, 1.0, 0.022) }, struck(Noise, 7.0, 0.4, 0.01)]),
        ("shaker", &[Layer { attack: 0.018, ..struck(Noise, 20.0, 1.0, 0.035) }]),
    ]
};
