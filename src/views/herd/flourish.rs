//! The sounds, particles and runners that go with each beat, and the snow.

use glam::vec2;

use super::pen::{COLUMNS, Span};
use super::runners::Runners;
use super::timeline::{Beat, Moment, Motion, falls, leaves};
use crate::rules::herd::{Animal, Change, HEIGHT, Kind, State};
use crate::scene::atlas as art;
use crate::scene::{Burst, Color, Rect, Sound};
use crate::ui::Ui;
use crate::views::effects::{DUST, Effects, SPARKLES, STARS};

const FLAKES: Burst = Burst {
    shape: art::ICONS_SNOWFLAKE,
    colors: &[Color::WHITE, Color::hex(0xbfe3ff)],
    speed: 4.0,
    gravity: 1.5,
    seconds: 1.1,
    ..SPARKLES
};
const LEAVES: Burst = Burst {
    shape: art::ICONS_LEAF,
    colors: &[Color::hex(0x9bd65c), Color::hex(0x5cb052)],
    count: 4,
    gravity: 5.0,
    ..STARS
};
const SPRAY: Burst = Burst {
    shape: art::ICONS_PUFF,
    colors: &[Color::hex(0x8fd8ff), Color::hex(0xd8f3ff)],
    count: 7,
    size: 0.3,
    drift: vec2(0.0, -5.0),
    gravity: 14.0,
    ..STARS
};
const SLASH: Burst = Burst {
    shape: art::ICONS_CLAW,
    colors: &[Color::hex(0xfff3c4)],
    count: 1,
    size: 1.7,
    speed: 0.3,
    seconds: 0.5,
    ..SPARKLES
};
const STREAKS: Burst =
    Burst { shape: art::ICONS_BOLT, colors: &[Color::WHITE, Color::hex(0xcfd2e8)], count: 2, speed: 2.5, ..SPARKLES };

pub fn accompany(moment: &Moment, effects: &mut Effects, runners: &mut Runners, ui: &mut Ui) {
    let (before, beat) = (moment.before, moment.beat);
    if moment.begins() {
        begin(before, beat, effects, runners, ui);
    }
    let filled = beat.after.board.height() == HEIGHT && before.board.height() < HEIGHT;
    match beat.motion {
        Motion::During(Change::Fell) if moment.ends() => ui.canvas.play(Sound::Land, 0),
        Motion::During(Change::Rose) if moment.ends() && filled => ui.canvas.play(Sound::Warn, 0),
        _ => {}
    }
}

fn begin(before: &State, beat: &Beat, effects: &mut Effects, runners: &mut Runners, ui: &mut Ui) {
    let after = &beat.after;
    match beat.motion {
        Motion::During(Change::Fell) => {
            for (animal, seconds) in falls(before, after) {
                let mut body = Span::from(animal).area();
                effects.burst_after(seconds, &DUST, body.cut_bottom(0.1), ui);
            }
        }
        Motion::During(change @ (Change::Cleared { .. } | Change::RanOff)) => {
            for animal in before.board.animals.iter().rev().filter(|animal| leaves(change, animal)) {
                let mut area = Span::from(animal).area();
                if after.board.get(animal.id).is_some() {
                    area = area.cut_right(1.0);
                } else {
                    runners.add(animal.kind, effects.now());
                }
                along(area, &STARS, effects, ui);
                along(area, &DUST, effects, ui);
            }
            let Change::Cleared { rows, combo } = change else { return ui.canvas.play(Sound::Magic, -3) };
            effects.score(
                after.score - before.score,
                vec2(COLUMNS / 2.0, Span::row(rows.ilog2() as u8).area().center().y),
            );
            effects.combo(combo, ui);
            ui.canvas.play(Sound::Clear, 2 * (combo.min(6) as i8 - 1));
            if after.meter.charges() > before.meter.charges() {
                ui.canvas.play(Sound::Charge, 0);
            }
        }
        Motion::Before(Change::UsedSkill(kind)) => {
            effects.banner(ui.translate_name("herd-skill", kind.name()), 0.9);
            ui.canvas.play(Sound::Pick, -2);
        }
        Motion::During(Change::UsedSkill(kind)) => skill(kind, before, after, effects, ui),
        Motion::During(Change::Rose) => ui.canvas.play(Sound::Rise, 0),
        Motion::During(Change::Lost) => ui.canvas.play(Sound::Blast, -2),
        _ => {}
    }
}

fn skill(kind: Kind, before: &State, after: &State, effects: &mut Effects, ui: &mut Ui) {
    let (burst, sound, note) = match kind {
        Kind::Bear => (&FLAKES, Sound::Freeze, 0),
        Kind::Elephant => (&SPRAY, Sound::Magic, -4),
        Kind::Deer => (&LEAVES, Sound::Magic, 2),
        Kind::Zebra => (&STREAKS, Sound::Magic, 0),
        Kind::Lion => (&SPARKLES, Sound::Blast, 2),
        _ => (&DUST, Sound::Magic, 4),
    };
    ui.canvas.play(sound, note);
    let changed = |animal: &&Animal| before.board.get(animal.id) != Some(animal);
    for animal in
        after.board.animals.iter().filter(|animal| changed(animal) || (kind, animal.kind) == (Kind::Bear, Kind::Bear))
    {
        along(Span::from(animal).area(), burst, effects, ui);
    }
    for prey in before.board.animals.iter().filter(|animal| after.board.get(animal.id).is_none()) {
        effects.burst(&SLASH, Rect::square(Span::from(prey).area().center(), 0.0), ui);
    }
}

/// One burst for each cell of `area`.
fn along(area: Rect, burst: &Burst, effects: &mut Effects, ui: &Ui) {
    effects.burst(&Burst { count: burst.count * area.width() as u32, ..*burst }, area.inset(0.2), ui);
}

/// Flakes drifting over the whole screen. They thin out as flourishes stop.
pub fn draw_snow(frost: f32, ui: &mut Ui) {
    let (opacity, screen) = (frost * ui.idle_motion(), ui.canvas.screen().inset(-12.0));
    if opacity <= 0.0 {
        return;
    }
    ui.canvas.animate();
    for flake in 0..64 {
        let [across, start, nearness] = crate::views::scatter(flake).map(f64::from);
        let fallen = start + ui.time * (0.07 + 0.09 * nearness);
        let sway = (fallen * 14.0 + across * 40.0).sin() as f32;
        let center = screen.at(across as f32, fallen.fract() as f32) + vec2(12.0 * sway, 0.0);
        let rect = Rect::square(center, 7.0 + 11.0 * nearness as f32);
        ui.canvas.shape(art::ICONS_SNOWFLAKE, rect, Color::WHITE.faded(0.85 * opacity)).turned(sway);
    }
}
