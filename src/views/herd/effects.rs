//! The particles, banners and sounds that go with each animation.

use glam::vec2;

use super::animal::voice_of;
use super::animation::{AnimationKind, Tick, falls, is_in_removed_row};
use super::feat_effects::Cheer;
use super::goal_effects;
use super::layout::{COLUMNS, RowSpan};
use super::palette::palette;
use super::runners::Runners;
use super::streak::Feat;
use super::weather::{TIMES, time_of};
use crate::rules::herd::{Change, Kind};
use crate::scene::{Burst, Rect, Sound, Theme, atlas as art};
use crate::ui::Ui;
use crate::views::common::callout::Celebration;
use crate::views::common::effects::{Effects, dust, sparkles, stars};

pub fn play(tick: &Tick, effects: &mut Effects, runners: &mut Runners, cheer: &mut Cheer, ui: &mut Ui) {
    if tick.begins() {
        play_beginning(tick, effects, runners, cheer, ui);
        goal_effects::play(tick, effects, ui);
    }
    if tick.ends() {
        play_end(tick, effects, ui);
    }
}

fn play_beginning(tick: &Tick, effects: &mut Effects, runners: &mut Runners, cheer: &mut Cheer, ui: &mut Ui) {
    match tick.animation.kind {
        AnimationKind::Change(Change::Fell) => {
            for (animal, seconds) in falls(tick.before, &tick.animation.after) {
                let feet = RowSpan::from(animal).for_effects().cut_bottom(0.1);
                effects.burst_after(seconds, &dust(ui.theme()), feet, ui);
            }
        }
        AnimationKind::Change(change @ Change::Cleared { rows, .. }) => {
            burst_removed_rows(tick, change, effects, runners, ui);
            announce_score(tick, rows, effects, ui);
        }
        AnimationKind::Hush => ui.canvas.play(Sound::WindUp, 0),
        AnimationKind::Cheer(feat) => {
            cheer.begin(feat, tick.before.board.height());
            celebrate(tick, feat, effects, ui);
        }
        AnimationKind::Change(Change::RanOff) => {
            burst_removed_rows(tick, Change::RanOff, effects, runners, ui);
            ui.canvas.play(Sound::Magic, -3);
        }
        AnimationKind::Before(Change::UsedSkill(skill)) => {
            effects.call_out(ui.translate_name("herd-skill", skill.name()), Celebration::Great);
            ui.canvas.play(Sound::WindUp, 0);
        }
        AnimationKind::Change(Change::UsedSkill(skill)) => {
            ui.canvas.play(voice_of(skill), 0);
            if skill == Kind::Bear {
                ui.canvas.play(Sound::Freeze, 0);
            }
            burst_skill(tick, skill, effects, ui);
        }
        AnimationKind::Change(Change::Rose) => announce_rise(tick, cheer, effects, ui),
        AnimationKind::Change(Change::Lost) if tick.before.river > 0 => goal_effects::splash(tick.before, effects, ui),
        AnimationKind::Change(Change::Lost) => ui.canvas.play(Sound::Blast, -2),
        _ => {}
    }
}

fn play_end(tick: &Tick, effects: &mut Effects, ui: &mut Ui) {
    let after = &tick.animation.after;
    let has_reached_top = after.rows_free() == 0 && tick.before.rows_free() > 0 && !after.are_goals_met();
    match tick.animation.kind {
        AnimationKind::Change(Change::Fell) => ui.canvas.play(Sound::Land, 0),
        AnimationKind::Change(Change::Rose) if has_reached_top && after.river > 0 => {
            goal_effects::splash(after, effects, ui)
        }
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

fn announce_rise(tick: &Tick, cheer: &Cheer, effects: &mut Effects, ui: &mut Ui) {
    ui.canvas.play(Sound::Rise, 0);
    if tick.before.next_row.animals.iter().any(|animal| animal.kind == Kind::Buffalo) {
        ui.canvas.play(Sound::Buffalo, 0);
    }
    let time = time_of(&tick.animation.after);
    if time != time_of(tick.before) {
        ui.canvas.play(Sound::Stage, 0);
        // The sky says it well enough while a feat is being named.
        if !cheer.is_at_least(Celebration::Great) {
            effects.call_out(ui.translate(TIMES[time]), Celebration::Good);
        }
    }
}

fn celebrate(tick: &Tick, feat: Feat, effects: &mut Effects, ui: &mut Ui) {
    let celebration = feat.celebration();
    name_feat(feat, effects, ui);
    ui.canvas.play(celebration.sound(), feat.note());
    let row = RowSpan::row(feat.rows.ilog2() as u8).for_effects();
    if celebration >= Celebration::Good {
        let leaves =
            Burst { count: 4 * (3 + feat.note() as u32), speed: 4.5, ..skill_particles(Kind::Deer, ui.theme()) };
        effects.burst(&leaves, row, ui);
    }
    if celebration >= Celebration::Great {
        // The longest animal speaks for the row.
        let leaving = tick.before.board.animals.iter().filter(|animal| feat.rows >> animal.y & 1 == 1);
        if let Some(longest) = leaving.max_by_key(|animal| animal.length) {
            ui.canvas.play(voice_of(longest.kind), 0);
        }
        let count = if celebration == Celebration::Superb { 70 } else { 20 };
        let colors = &ui.theme().confetti;
        let confetti = Burst { colors, count, drift: vec2(0.0, -8.0), seconds: 1.4, ..stars(ui.theme()) };
        effects.burst(&confetti, row.inset_by(1.5, 0.0), ui);
    }
}

/// The rarest part of it is the title, and a streak is a detail under a combo or an empty pen.
fn name_feat(feat: Feat, effects: &mut Effects, ui: &mut Ui) {
    let celebration = feat.celebration();
    let streak = (feat.streak > 1).then(|| ui.translate_count("herd-streak", feat.streak.into()));
    if feat.empties_pen {
        effects.call_out(ui.translate("herd-emptied"), celebration);
    } else if feat.combo > 1 {
        effects.combo(feat.combo, celebration, ui);
    } else if celebration == Celebration::Superb {
        return effects.call_out(ui.translate("herd-stampede"), celebration);
    } else if let Some(streak) = streak {
        return effects.call_out(streak, celebration);
    }
    if let Some(streak) = streak {
        effects.add_detail(streak);
    }
}

fn announce_score(tick: &Tick, rows: u16, effects: &mut Effects, ui: &mut Ui) {
    let after = &tick.animation.after;
    let highest_row = RowSpan::row(rows.ilog2() as u8).for_effects();
    effects.score(after.score - tick.before.score, vec2(COLUMNS / 2.0, highest_row.center().y));
    if after.meter.charges() > tick.before.meter.charges() {
        ui.canvas.play(Sound::Charge, 0);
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
