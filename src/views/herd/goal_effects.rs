//! How a level answers each step towards its goals: a lantern is lit, a lasso drops, a buffalo breaks loose.

use glam::{FloatExt, vec2};

use super::animation::{AnimationKind, Animations, Tick, is_in_removed_row};
use super::lanterns::Lanterns;
use super::layout::{COLUMNS, Layout, RowSpan};
use super::palette::palette;
use super::runners::draw_runner;
use crate::rules::herd::{Animal, Change, HEIGHT, Kind, State};
use crate::scene::tween::{Ease, span};
use crate::scene::{Burst, Rect, Sound, atlas as art};
use crate::ui::Ui;
use crate::views::common::callout::Celebration;
use crate::views::common::effects::{Effects, sparkles, stars};

/// A wanted buffalo that leaves between two states.
pub fn freed_buffalo(before: &State, after: &State) -> Option<Animal> {
    let has_left = |animal: &&Animal| animal.kind == Kind::Buffalo && after.board.get(animal.id).is_none();
    before.board.animals.iter().find(has_left).filter(|_| before.wants(Kind::Buffalo)).copied()
}

/// As an animation begins.
pub fn play(tick: &Tick, effects: &mut Effects, ui: &mut Ui) {
    match tick.animation.kind {
        AnimationKind::Change(Change::Rose) => light_lantern(tick, effects, ui),
        AnimationKind::Change(change @ Change::Cleared { .. }) => count_wanted(tick, change, effects, ui),
        AnimationKind::Freed(_) => {
            effects.call_out(ui.translate("herd-freed"), Celebration::Great);
            ui.canvas.play(Sound::Buffalo, 2);
        }
        _ => {}
    }
}

/// Along the water's edge, when the herd reaches it.
pub fn splash(state: &State, effects: &mut Effects, ui: &mut Ui) {
    let colors = &palette(ui.theme()).spray;
    let spray =
        Burst { shape: art::ICONS_PUFF, colors, count: 24, size: 0.3, drift: vec2(0.0, -4.0), ..stars(ui.theme()) };
    effects.burst(&spray, Rect::new(0.5, f32::from(HEIGHT - state.ceiling()) - 0.2, COLUMNS - 1.0, 0.1), ui);
    ui.canvas.play(Sound::Splash, 0);
}

fn light_lantern(tick: &Tick, effects: &mut Effects, ui: &mut Ui) {
    let after = &tick.animation.after;
    let (Some(before), Some(lanterns)) = (Lanterns::of(tick.before), Lanterns::of(after)) else { return };
    if lanterns.lit == before.lit {
        return;
    }
    effects.burst(&sparkles(ui.theme()), lanterns.place(before.lit), ui);
    ui.canvas.play(Sound::Lantern, lanterns.note());
    if after.goals.is_some_and(|goals| goals.rises.left == 0) {
        effects.call_out(ui.translate("herd-all-lit"), Celebration::Great);
    }
}

fn count_wanted(tick: &Tick, change: Change, effects: &mut Effects, ui: &mut Ui) {
    let (mut caught, mut is_rope_cut) = (0, false);
    for animal in wanted_in_rows(tick.before, change) {
        let mut area = RowSpan::from(animal).for_effects();
        if animal.kind == Kind::Buffalo {
            let colors = &palette(ui.theme()).rope_ends;
            let ends = Burst { shape: art::ICONS_BOLT, colors, count: 6, speed: 4.0, ..stars(ui.theme()) };
            effects.burst(&ends, area.cut_right(1.0), ui);
            is_rope_cut = true;
            continue;
        }
        effects.burst(&Burst { size: 0.8, ..sparkles(ui.theme()) }, area, ui);
        caught += 1;
        if !tick.animation.after.wants(animal.kind) {
            effects.call_out(ui.translate("herd-rounded-up"), Celebration::Great);
        }
    }
    if caught > 0 {
        ui.canvas.play(Sound::Lasso, caught.min(5) - 1);
    }
    if is_rope_cut {
        ui.canvas.play(Sound::RopeSnap, 0);
    }
}

fn wanted_in_rows(state: &State, change: Change) -> impl Iterator<Item = &Animal> {
    state.board.animals.iter().filter(move |animal| state.wants(animal.kind) && is_in_removed_row(animal, change))
}

/// Over the herd.
pub fn draw(animations: &Animations, layout: &Layout, ui: &mut Ui) {
    let Some((animation, progress)) = animations.queue.playing() else { return };
    match animation.kind {
        AnimationKind::Before(change) => {
            for animal in wanted_in_rows(&animations.queue.shown, change).filter(|animal| animal.kind != Kind::Buffalo)
            {
                draw_lasso(layout.rect_of(animal), progress, ui);
            }
        }
        AnimationKind::Freed(buffalo) => draw_charge(&buffalo, layout, progress, ui),
        _ => {}
    }
}

/// It drops over the animal, and draws tight.
fn draw_lasso(animal: Rect, progress: f32, ui: &mut Ui) {
    let cell = animal.height();
    let slack = ui.motion() * (1.0 - Ease::IN_OUT.at(progress));
    let middle = animal.center() - vec2(0.0, 1.3 * slack * cell);
    let size = vec2(animal.width() + 0.4 * cell, 0.95 * cell) * (1.0 + 0.35 * slack);
    ui.canvas.tinted(art::DRIVE_LASSO, Rect::around(middle, size), ui.theme().light.faded(span(progress, 0.0, 0.2)));
}

/// The buffalo rears up large, and gallops along the row that has just emptied.
fn draw_charge(buffalo: &Animal, layout: &Layout, progress: f32, ui: &mut Ui) {
    let row = layout.rect_of(RowSpan::row(buffalo.y));
    let growth = 1.0 - ui.motion() * (1.0 - Ease::OVERSHOOT.at(span(progress, 0.0, 0.25)));
    let height = (0.8 + 1.7 * growth) * layout.cell;
    let presence = span(progress, 1.0, 0.85);
    let lane = row.inset_by(1.9 * layout.cell, 0.0);
    let start = layout.rect_of(buffalo).center().x.clamp(lane.min.x, lane.max.x);
    let foot = vec2(start.lerp(lane.max.x, ui.motion() * Ease::IN.at(progress)), row.max.y);
    let rays = Rect::square(foot - vec2(0.0, 0.5 * height), 1.5 * height);
    let seconds = 1.6 * progress * ui.motion();
    ui.canvas.tinted(art::PEN_RAYS, rays, ui.theme().highlight.faded(presence)).turned(0.6 * seconds);
    let saved = ui.canvas.zoomed(foot, 1.0, presence);
    draw_runner(Kind::Buffalo, foot, height, seconds.into(), ui);
    ui.canvas.restore(saved);
}
