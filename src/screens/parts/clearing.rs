//! Draws the player's clearing: its scene, and all that has come to it.

use glam::vec2;

use crate::app::App;
use crate::app::growth::{PACK, THINGS};
use crate::app::styles::Look;
use crate::scene::atlas::{self as art, Picture};
use crate::scene::tween::{Ease, span};
use crate::scene::{Canvas, Rect};
use crate::ui::Ui;
use crate::views::common::landscape::{self, Light, evening};

/// How far down the clearing its horizon is. What has its foot above that is in the sky.
const HORIZON: f32 = 0.35;
const ARRIVAL_SECONDS: f32 = 1.4;

/// A bit for each of [`THINGS`].
pub type Things = u64;

/// A page shows none until it has their pictures, so that Home never waits for them.
pub fn things_of(app: &App) -> Things {
    let has_come = |index: usize| app.earned.meets(THINGS[index].need) && !app.system.absent_packs.contains(PACK);
    (0..THINGS.len()).map(|index| Things::from(has_come(index)) << index).sum()
}

/// The landscape fills the screen, and the things stand in `place`.
pub fn draw(place: Rect, things: Things, app: &App, ui: &mut Ui) {
    let scene = app.styles_in_use().find_map(|style| match style.look {
        Look::Scene { light, props } => Some((light, props)),
        Look::Pieces { .. } => None,
    });
    let (light, props) = scene.unwrap_or_default();
    let light = light.unwrap_or(Light::of_home(ui.theme())).in_theme(ui.theme());
    ui.scenery(|ui| landscape::draw_clearing(&mut ui.canvas, &light, place.at(0.0, HORIZON).y, unit_of(place)));
    for (picture, spot) in props {
        stand(bounds_of(*picture, *spot, place, things), *picture, *spot, &mut ui.canvas);
    }
    for (_, thing) in THINGS.iter().enumerate().filter(|(index, _)| things >> index & 1 == 1) {
        stand(bounds_of(thing.picture, thing.spot, place, things), thing.picture, thing.spot, &mut ui.canvas);
    }
}

/// Sparkles over the things that have come in the last `age` seconds.
pub fn draw_arrivals(place: Rect, things: Things, age: f64, ui: &mut Ui) {
    let progress = ui.progress(age - 0.3, ARRIVAL_SECONDS);
    let color = ui.theme().light.faded(span(progress, 1.0, 0.6).min(10.0 * progress) * ui.motion());
    for (_, thing) in THINGS.iter().enumerate().filter(|(index, _)| progress < 1.0 && things >> index & 1 == 1) {
        let bounds = bounds_of(thing.picture, thing.spot, place, Things::MAX);
        for ray in 0..8_u8 {
            let way = glam::Vec2::from_angle(f32::from(ray) * std::f32::consts::FRAC_PI_4 + progress);
            let center = bounds.center() + way * (0.35 + 0.45 * Ease::OUT.at(progress)) * bounds.height();
            ui.canvas.shape(art::ICONS_SPARKLE, Rect::square(center, 0.07 * unit_of(place)), color);
        }
    }
}

/// Heights are fractions of this, so that a narrow clearing is not crowded.
fn unit_of(place: Rect) -> f32 {
    place.height().min(0.66 * place.width())
}

/// While there are few `things`, each is larger.
fn bounds_of(picture: Picture, [across, down, height]: [f32; 3], place: Rect, things: Things) -> Rect {
    let size = 1.0 + 0.35 * span(things.count_ones() as f32, 30.0, 4.0);
    Rect::standing(place.at(across, down), vec2(picture.aspect(), 1.0) * size * height * unit_of(place))
}

fn stand(bounds: Rect, picture: Picture, spot: [f32; 3], canvas: &mut Canvas) {
    if spot[1] > HORIZON && bounds.width() < 1.5 * bounds.height() {
        let shadow = Rect::around(bounds.at(0.5, 0.96), vec2(0.62, 0.08) * bounds.width());
        canvas.blur(shadow, shadow.height(), 0.6 * shadow.height(), canvas.theme.shade.faded(0.14));
    }
    canvas.tinted(picture, bounds, evening::tint(canvas.theme));
}
