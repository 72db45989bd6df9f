//! The particles, banners and sounds that go with each animation.

use glam::vec2;

use super::animation::{AnimationKind, Tick, falls, is_in_removed_row};
use super::layout::{COLUMNS, RowSpan};
use super::palette::palette;
use super::runners::Runners;
use crate::rules::herd::{Change, HEIGHT, Kind};
use crate::scene::{Burst, Rect, Sound, Theme, atlas as art};
use crate::ui::Ui;
use crate::views::common::callout::Celebration;
use crate::views::common::effects::{Effects, dust, sparkles, stars};

pub fn play(tick: &Tick, effects: &mut Effects, runners: &mut Runners, ui: &mut Ui) {
    if tick.begins() {
        play_beginning(tick, effects, runners, ui);
    }
    if tick.ends() {
        play_end(tick, ui);
    }
}

fn play_beginning(tick: &Tick, effects: &mut Effects, runners: &mut Runners, ui: &mut Ui) {
    match tick.animation.kind {
        AnimationKind::Change(Change::Fell) => {
            for (animal, seconds) in falls(tick.before, &tick.animation.after) {
                let feet = RowSpan::from(animal).for_effects().cut_bottom(0.1);
                effects.burst_after(seconds, &dust(ui.theme()), feet, ui);
            }
        }
        AnimationKind::Change(change @ Change::Cleared { rows, combo }) => {
            burst_removed_rows(tick, change, effects, runners, ui);
            announce_clear(tick, rows, combo, effects, ui);
        }
        AnimationKind::Change(Change::RanOff) => {
            burst_removed_rows(tick, Change::RanOff, effects, runners, ui);
            ui.canvas.play(Sound::Magic, -3);
        }
        AnimationKind::Before(Change::UsedSkill(skill)) => {
            effects.call_out(ui.translate_name("herd-skill", skill.name()), Celebration::Good);
            ui.canvas.play(Sound::Pick, -2);
        }
        AnimationKind::Change(Change::UsedSkill(skill)) => {
            play_skill_sound(skill, ui);
            burst_skill(tick, skill, effects, ui);
        }
        AnimationKind::Change(Change::Rose) => ui.canvas.play(Sound::Rise, 0),
        AnimationKind::Change(Change::Lost) => ui.canvas.play(Sound::Blast, -2),
        _ => {}
    }
}

fn play_end(tick: &Tick, ui: &mut Ui) {
    let has_reached_top = tick.animation.after.board.height() == HEIGHT && tick.before.board.height() < HEIGHT;
    match tick.animation.kind {
        AnimationKind::Change(Change::Fell) => ui.canvas.play(Sound::Land, 0),
        AnimationKind::Change(Change::Rose) if has_reached_top => ui.canvas.play(Sound::Warn, 0),
        _ => {}
    }
}

/// Bursts each animal that `change` takes away, and sets it running.
fn burst_removed_rows(tick: &Tick, change: Change, effects: &mut Effects, runners: &mut Runners, ui: &Ui) {
    for animal in tick.before.board.animals.iter().rev().filter(|animal| is_in_removed_row(animal, change)) {
        let mut area = RowSpan::from(animal).for_effects();
        if tick.animation.after.board.get(animal.id).is_some() {
            // A buffalo loses only its last cell.
            area = area.cut_right(1.0);
        } else {
            runners.add(animal.kind, effects.now());
        }
        burst_each_cell(area, &stars(ui.theme()), effects, ui);
        burst_each_cell(area, &dust(ui.theme()), effects, ui);
    }
}

fn announce_clear(tick: &Tick, rows: u16, combo: u32, effects: &mut Effects, ui: &mut Ui) {
    let after = &tick.animation.after;
    let highest_row = RowSpan::row(rows.ilog2() as u8).for_effects();
    effects.score(after.score - tick.before.score, vec2(COLUMNS / 2.0, highest_row.center().y));
    effects.combo(combo, Celebration::Good, ui);
    ui.canvas.play(Sound::Clear, 2 * (combo.min(6) as i8 - 1));
    if after.meter.charges() > tick.before.meter.charges() {
        ui.canvas.play(Sound::Charge, 0);
    }
}

fn play_skill_sound(skill: Kind, ui: &mut Ui) {
    match skill {
        Kind::Bear => ui.canvas.play(Sound::Freeze, 0),
        Kind::Elephant => ui.canvas.play(Sound::Magic, -4),
        Kind::Deer => ui.canvas.play(Sound::Magic, 2),
        Kind::Zebra => ui.canvas.play(Sound::Magic, 0),
        Kind::Lion => ui.canvas.play(Sound::Blast, 2),
        _ => ui.canvas.play(Sound::Magic, 4),
    }
}

fn burst_skill(tick: &Tick, skill: Kind, effects: &mut Effects, ui: &Ui) {
    let before = &tick.before.board;
    let after = &tick.animation.after.board;
    let burst = skill_particles(skill, ui.theme());
    for animal in &after.animals {
        // A bear's skill leaves the bear itself as it was.
        let is_acting_bear = skill == Kind::Bear && animal.kind == Kind::Bear;
        if is_acting_bear || before.get(animal.id) != Some(animal) {
            burst_each_cell(RowSpan::from(animal).for_effects(), &burst, effects, ui);
        }
    }
    for prey in before.animals.iter().filter(|animal| after.get(animal.id).is_none()) {
        effects.burst(&claws(ui.theme()), Rect::square(RowSpan::from(prey).for_effects().center(), 0.0), ui);
    }
}

fn burst_each_cell(area: Rect, burst: &Burst, effects: &mut Effects, ui: &Ui) {
    effects.burst(&Burst { count: burst.count * area.width() as u32, ..*burst }, area.inset(0.2), ui);
}

fn skill_particles(skill: Kind, theme: &'static Theme) -> Burst {
    let palette = palette(theme);
    match skill {
        Kind::Bear => Burst {
            shape: art::ICONS_SNOWFLAKE,
            colors: &palette.flakes,
            speed: 4.0,
            gravity: 1.5,
            seconds: 1.1,
            ..sparkles(theme)
        },
        Kind::Elephant => Burst {
            shape: art::ICONS_PUFF,
            colors: &palette.spray,
            count: 7,
            size: 0.3,
            drift: vec2(0.0, -5.0),
            gravity: 14.0,
            ..stars(theme)
        },
        Kind::Deer => Burst { shape: art::ICONS_LEAF, colors: &palette.leaves, count: 4, gravity: 5.0, ..stars(theme) },
        Kind::Zebra => {
            Burst { shape: art::ICONS_BOLT, colors: &palette.streaks, count: 2, speed: 2.5, ..sparkles(theme) }
        }
        Kind::Lion => sparkles(theme),
        _ => dust(theme),
    }
}

fn claws(theme: &'static Theme) -> Burst {
    let colors = &palette(theme).claws;
    Burst { shape: art::ICONS_CLAW, colors, count: 1, size: 1.7, speed: 0.3, seconds: 0.5, ..sparkles(theme) }
}
