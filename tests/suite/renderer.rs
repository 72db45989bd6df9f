//! The renderer has several ways to save work. Each must leave the picture the same.

use clearing::internal::app::{Event, Launch};
use clearing::internal::games::GAMES;
use clearing::internal::render::{Gpu, Offscreen};
use clearing::internal::rules::random::Random;
use clearing::internal::scene::atlas::{self, SHEETS};
use clearing::internal::scene::{Canvas, Color, Kind, Rect};
use glam::{uvec2, vec2};
use wgpu::TextureUsages;

use crate::support::overdraw::shaded_pixels;
use crate::support::{PHONE, Player, game};

fn offscreen(usage: TextureUsages) -> Offscreen {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    pollster::block_on(Gpu::open_first(&instance, None, 0, |gpu| Offscreen::with_usage(gpu, usage))).unwrap()
}

fn picture(player: &mut Player, offscreen: &mut Offscreen) -> Vec<u8> {
    player.core.buffer().patches.clear();
    player.send(Event::GraphicsReset);
    offscreen.picture(player.core.buffer()).unwrap()
}

fn furthest(first: &[u8], second: &[u8]) -> u8 {
    first.iter().zip(second).map(|(first, second)| first.abs_diff(*second)).max().unwrap()
}

fn assert_every_game_looks_alike(mut renderers: [Offscreen; 2], most_apart: u8) {
    let games = GAMES.iter().map(|each| game(each.name, each.first_mode().name, Some(3)));
    for launch in games.chain([Launch::default()]) {
        let name = launch.game.clone();
        let mut player = Player::new(launch);
        player.wait(1.0);
        for size in [PHONE, [801, 451]] {
            player.resize(size);
            assert!(!player.core.buffer().backdrop.is_empty());
            let [first, second] = renderers.each_mut().map(|renderer| picture(&mut player, renderer));
            let apart = furthest(&first, &second);
            assert!(apart <= most_apart, "{name:?} at {size:?} differs by {apart}");
        }
    }
}

/// A real GPU draws the scenery's texture and has one shader. A software one has the scenery copied in, and two shaders.
#[test]
fn a_frame_for_a_gpu_looks_as_a_frame_for_a_software_rasteriser() {
    let drawn = TextureUsages::RENDER_ATTACHMENT;
    assert_every_game_looks_alike([drawn, drawn | TextureUsages::COPY_DST].map(offscreen), 1);
}

/// Where a sheet lies changes how its coordinates are rounded.
const ROUNDING: u8 = 8;

#[test]
fn an_atlas_that_keeps_filling_up_changes_no_game() {
    let mut renderers = [TextureUsages::RENDER_ATTACHMENT; 2].map(offscreen);
    renderers[1].renderer.limit_atlas(1024);
    assert_every_game_looks_alike(renderers, ROUNDING);
}

fn blank_canvas() -> Canvas {
    let mut canvas = Canvas::default();
    canvas.begin(uvec2(400, 400), 1.0);
    canvas
}

/// The count of shaded pixels leaves out the scenery's.
fn shaded_and_picture(canvas: &mut Canvas, offscreen: &mut Offscreen) -> (usize, Vec<u8>) {
    let picture = offscreen.picture(&mut canvas.buffer).unwrap();
    let size = canvas.buffer.size;
    (shaded_pixels(&offscreen.renderer, size) - size.element_product() as usize, picture)
}

#[test]
fn the_atlas_grows_with_what_is_shown_and_every_sheet_at_once_is_drawn_whole() {
    let mut renderers = [TextureUsages::RENDER_ATTACHMENT; 2].map(offscreen);
    renderers[1].renderer.limit_atlas(1024);
    let first_size = renderers[0].renderer.atlas_size();
    let mut canvas = blank_canvas();
    for sheet in 0..SHEETS.len() as u16 {
        let place = Rect::new(f32::from(sheet % 25) * 16.0, f32::from(sheet / 25) * 16.0, 16.0, 16.0);
        let sprite = canvas.panel(place, 0.0, Color::WHITE);
        (sprite.kind, sprite.sheet, sprite.source) = (Kind::Picture, sheet, [8, 8, 16, 16]);
    }
    let [roomy, cramped] = renderers.each_mut().map(|renderer| renderer.picture(&mut canvas.buffer).unwrap());
    assert!(roomy.chunks(4).filter(|pixel| pixel[..3] != [0; 3]).count() > 10_000);
    assert!(furthest(&roomy, &cramped) <= ROUNDING);
    assert!(renderers[0].renderer.atlas_size().element_product() > 4 * first_size.element_product());
}

#[test]
fn a_large_outline_is_whole_though_its_hollow_is_left_out() {
    let mut offscreen = offscreen(TextureUsages::RENDER_ATTACHMENT);
    let half_size = vec2(140.0, 90.0);
    for (radius, stroke, angle) in [(0.0, 3.0, 0.0), (30.0, 5.0, 0.0), (90.0, 12.0, 0.4), (10.0, 40.0, 2.0)] {
        let mut canvas = blank_canvas();
        canvas.outline(Rect::around(vec2(200.0, 200.0), 2.0 * half_size), radius, stroke, Color::WHITE.faded(0.5));
        canvas.buffer.sprites[1].turned(angle);
        let (shaded, pixels) = shaded_and_picture(&mut canvas, &mut offscreen);
        assert!((shaded as f32) < 0.8 * 4.0 * half_size.element_product());
        for (index, pixel) in pixels.chunks(4).enumerate() {
            let from_center = vec2((index % 400) as f32, (index / 400) as f32) + 0.5 - 200.0;
            let beyond = glam::Vec2::from_angle(-angle).rotate(from_center).abs() - half_size + radius;
            let depth = radius - beyond.max(glam::Vec2::ZERO).length() - beyond.max_element().min(0.0);
            // A seam would show as a gap, or as a pixel painted twice.
            let allowed = match depth.min(stroke - depth) {
                1.0.. => 126..=130,
                ..-1.0 => 0..=0,
                _ => 0..=130,
            };
            assert!(allowed.contains(&pixel[0]), "{} at {from_center}, with radius {radius}", pixel[0]);
        }
    }
}

#[test]
fn leaving_out_what_the_next_panel_hides_changes_no_pixel() {
    let (mut offscreen, mut random) = (offscreen(TextureUsages::RENDER_ATTACHMENT), Random::new(5));
    let mut savings = 0;
    for case in 0..60 {
        let [radius, blur, cover_radius, cover_blur] = [90, 30, 90, 8].map(|most| random.below(most) as f32);
        let [inset, across, down] = [0; 3].map(|_| random.below(400) as f32 / 10.0 - 20.0);
        let under = Rect::new(50.0, 70.0, 300.0, 260.0);
        let [(hollowed_area, hollowed), (whole_area, whole)] = [0, 20].map(|sprites_between| {
            let mut canvas = blank_canvas();
            canvas.scroll_in((case % 3 == 0).then(|| Rect::new(0.0, 60.0 + radius, 400.0, 200.0)));
            canvas.blur(under, radius, blur, Color::WHITE.faded(0.8));
            (0..sprites_between).for_each(|_| canvas.fill(under, Color::WHITE.faded(0.0)));
            let color = Color([0, 90, 200, if case % 5 == 0 { 200 } else { 255 }]);
            canvas.blur(under.inset(inset).moved(across, down), cover_radius, cover_blur, color);
            shaded_and_picture(&mut canvas, &mut offscreen)
        });
        assert!(furthest(&hollowed, &whole) <= 2, "case {case}");
        savings += usize::from(hollowed_area < whole_area);
    }
    assert_eq!(savings, 48, "each opaque cover saves pixels");
}

/// A sprite that may be clipped is drawn whole, or with square corners, so it shows what the other must look like.
/// Returns the part of its pixels that the other shades.
fn assert_looks_as_when_clipped(offscreen: &mut Offscreen, most_apart: u8, draw: impl Fn(&mut Canvas)) -> f32 {
    let [(trimmed_area, trimmed), (whole_area, whole)] = [false, true].map(|is_clipped| {
        let mut canvas = blank_canvas();
        canvas.scroll_in(is_clipped.then(|| canvas.screen().inset(-400.0)));
        draw(&mut canvas);
        let (area, picture) = shaded_and_picture(&mut canvas, offscreen);
        (area, (canvas.buffer.sprites[1], picture))
    });
    // Where ink runs to a sprite's edge, the odd pixel lies so near it that rounding decides.
    let pixels = trimmed.1.chunks(4).zip(whole.1.chunks(4));
    let differing = pixels.filter(|(trimmed, whole)| furthest(trimmed, whole) > most_apart).count();
    assert!(differing <= 2, "{differing} pixels of {:?} differ", trimmed.0);
    trimmed_area as f32 / whole_area as f32
}

#[test]
fn leaving_out_a_round_panels_corners_changes_no_pixel() {
    let (mut offscreen, mut random) = (offscreen(TextureUsages::RENDER_ATTACHMENT), Random::new(6));
    let gradient = Color::WHITE.to(Color([255, 0, 0, 60]));
    for case in 0..80 {
        let [width, height, radius, edge, angle] = [200, 200, 200, 40, 7].map(|most| random.below(most) as f32);
        let place = Rect::around(vec2(200.3, 199.6), vec2(width, height) + 80.0);
        assert_looks_as_when_clipped(&mut offscreen, 2, |canvas| {
            match case % 2 {
                0 => _ = canvas.blur(place, radius, edge, gradient),
                _ => canvas.outline(place, radius, edge + 0.5, gradient),
            }
            canvas.buffer.sprites[1].turned(angle);
        });
    }
    let ring = |canvas: &mut Canvas| canvas.outline(canvas.screen().inset(10.0), 190.0, 4.0, Color::WHITE);
    assert!(assert_looks_as_when_clipped(&mut offscreen, 2, ring) < 0.35);
}

#[test]
fn leaving_out_what_is_blank_changes_no_picture_or_shape() {
    let (mut offscreen, mut random) = (offscreen(TextureUsages::RENDER_ATTACHMENT), Random::new(7));
    let middle = vec2(200.3, 199.6);
    for (picture, most) in [(atlas::GEMS_RAY, 0.6), (atlas::GEMS_FLARE, 0.4)] {
        let draw = |canvas: &mut Canvas| _ = canvas.picture(picture, Rect::square(middle, 300.0));
        assert!(assert_looks_as_when_clipped(&mut offscreen, ROUNDING, draw) < most);
    }
    // An atlas fits a hull to the part of a sheet that it first shows, so whole sheets need a new one.
    let (mut offscreen, mut trimmed) = (self::offscreen(TextureUsages::RENDER_ATTACHMENT), 0);
    for (index, sheet) in (0..).zip(SHEETS) {
        let reader = png::Decoder::new(std::io::Cursor::new(sheet.png().unwrap())).read_info().unwrap();
        let [width, height] = [reader.info().width, reader.info().height].map(|side| side as u16);
        // A shape's steep edge multiplies the rounding.
        let (kind, source, most_apart) = match reader.info().palette {
            Some(_) => (Kind::Picture, [0, 0, width, height], ROUNDING),
            None => (Kind::Shape, [1, 1, width - 2, height - 2], 4 * ROUNDING),
        };
        let [side, angle] = [140, 7].map(|most| random.below(most) as f32);
        let part = assert_looks_as_when_clipped(&mut offscreen, most_apart, |canvas| {
            let sprite = canvas.panel(Rect::square(middle, 140.0 + side), 0.0, Color::WHITE).turned(angle);
            (sprite.kind, sprite.sheet, sprite.source) = (kind, index, source);
        });
        trimmed += usize::from(part < 0.9);
    }
    assert!(trimmed > SHEETS.len() / 3, "{trimmed}");
}
