//! The themes: which is used, and whether its words can be read and its pieces told apart, measured on drawn pixels.

use std::collections::BTreeSet;

use clearing::internal::app::styles::{Look, STYLES};
use clearing::internal::app::{Appearance, Event, Launch};
use clearing::internal::games::{GAMES, levels};
use clearing::internal::render::Offscreen;
use clearing::internal::scene::atlas::{self as art, Picture};
use clearing::internal::scene::{Canvas, Color, Rect, Role, Sprite, THEMES, Theme};
use glam::{Mat3, Vec2, Vec3, uvec2};
use serde_json::json;

use crate::support::memory::Memory;
use crate::support::{Player, game, opening};
use crate::{every_mode, played};

fn linear(color: &[u8]) -> Vec3 {
    let decode = |level: f32| if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) };
    Vec3::from_array([0, 1, 2].map(|channel| decode(f32::from(color[channel]) / 255.0)))
}

/// As WCAG 2 defines it.
fn contrast(first: &[u8], second: &[u8]) -> f32 {
    let [first, second] = [first, second].map(|color| linear(color).dot(Vec3::new(0.2126, 0.7152, 0.0722)) + 0.05);
    first.max(second) / first.min(second)
}

struct Inspector {
    theme: &'static Theme,
    gpu: Offscreen,
    texts_seen: usize,
    faults: BTreeSet<String>,
}

impl Inspector {
    fn start(&self, launch: Launch) -> Player {
        let disk = Memory::default();
        disk.put(
            "settings.json",
            json!({"theme": self.theme.name, "seen": Vec::from_iter(GAMES.iter().map(|game| game.name))}).to_string(),
        );
        Player::on(&disk, launch)
    }

    /// Draws the screen without its glyphs, and compares each text's colour with the pixels that it would stand on.
    fn check(&mut self, player: &mut Player, screen: &str) {
        player.wait(1.5);
        let texts = player.nodes().iter().filter(|node| node.role == Role::Text);
        let texts = Vec::from_iter(
            texts
                .filter(|node| node.is_at(node.bounds.center()))
                .map(|node| (node.name.clone(), player.in_pixels(node))),
        );
        let buffer = player.core.buffer();
        let glyphs = Vec::from_iter(buffer.sprites.iter().copied().filter(Sprite::is_glyph));
        buffer.sprites.retain(|sprite| !sprite.is_glyph());
        let (size, pixels) = (buffer.size, self.gpu.picture(buffer).unwrap());
        for (words, rect) in texts {
            let own = Vec::from_iter(glyphs.iter().filter(|glyph| rect.inset(-1.0).contains(glyph.center)));
            // Faded words are those of a control that cannot be used, which WCAG leaves out.
            let Some(last) = own.last().filter(|glyph| glyph.paint().top.0[3] == 255) else { continue };
            let outline = own
                .iter()
                .rev()
                .find(|glyph| glyph.center.distance(last.center) < 1.5 && glyph.right.x > last.right.x + 0.5);
            let points = (1..10).flat_map(|across| {
                [0.3, 0.5, 0.7].map(|down| rect.at(across as f32 / 10.0, down).as_uvec2().min(size - 1))
            });
            let mut ratios = Vec::from_iter(points.map(|point| {
                let under = &pixels[4 * (point.y * size.x + point.x) as usize..][..3];
                let ground = outline.map_or(Color([under[0], under[1], under[2], 255]), |glyph| glyph.paint().top);
                [last.paint().top, last.paint().bottom]
                    .map(|ink| contrast(&ink.0, &ground.0))
                    .into_iter()
                    .fold(f32::MAX, f32::min)
            }));
            // A spark or a line of grain may pass under a letter.
            ratios.sort_by(f32::total_cmp);
            let ratio = ratios[2];
            let is_large = rect.height() >= 19.0;
            let needed = [[4.5, 3.0], [7.0, 4.5]][usize::from(self.theme.is_plain())][usize::from(is_large)];
            self.texts_seen += 1;
            if ratio < needed {
                self.faults.insert(format!("{screen}: {words:?} has {ratio:.1}"));
            }
        }
    }

    fn tour(&mut self, player: &mut Player, ids: &[&str]) {
        for id in ids {
            player.tap(id);
            self.check(player, id);
        }
    }

    fn check_menus(&mut self) {
        let mut player = self.start(Launch::default());
        self.check(&mut player, "home");
        self.tour(&mut player, &["settings", "theme", "close", "language", "close", "transfer", "close", "close"]);
        self.tour(
            &mut player,
            &[
                "today",
                "calendar",
                "close",
                "close",
                "earned",
                "achievements",
                "tab-styles",
                "close",
                "records",
                "close",
            ],
        );
        self.tour(&mut player, &["game/blocks", "mode/versus", "close", "race", "close", "close"]);
        for game in GAMES {
            let levels = format!("mode/{}", game.level_mode().name);
            self.tour(
                &mut player,
                &[
                    &format!("game/{}", game.name),
                    "rules",
                    "lesson",
                    "skip",
                    "close",
                    &levels,
                    "level/1",
                    "hint",
                    "pause",
                    "home",
                ],
            );
        }
    }

    fn check_boards(&mut self) {
        for (name, mode) in every_mode() {
            let mut player = self.start(opening(played(name, mode.name, 1, 8).to_json()));
            if player.button("resume").is_some() {
                player.tap("resume");
            }
            self.check(&mut player, &format!("{name} {}", mode.name));
        }
        for level in GAMES.iter().flat_map(|game| levels::of(game.name).iter().skip(9).step_by(20)) {
            let mut player = self.start(opening(level.start().to_json()));
            player.resize([844, 390]);
            self.check(&mut player, level.id);
        }
        self.check(&mut self.start(game("herd", "free", None)), "sandbox");
        let mut player = self.start(game("herd", "classic", Some(3)));
        player.play_all(&played("herd", "classic", 3, 2000).moves);
        player.settle();
        self.check(&mut player, "result");
        self.tour(&mut player, &["review", "review-show", "find-better", "back", "back", "more", "share", "close"]);
    }
}

#[test]
fn all_text_has_enough_contrast_in_every_theme() {
    let mut faults = Vec::new();
    for theme in THEMES {
        let gpu = pollster::block_on(Offscreen::open()).unwrap();
        let mut inspector = Inspector { theme, gpu, texts_seen: 0, faults: BTreeSet::new() };
        inspector.check_menus();
        inspector.check_boards();
        assert!(inspector.texts_seen > 1000, "{}", inspector.texts_seen);
        faults.extend(inspector.faults.iter().map(|fault| format!("{}: {fault}", theme.name)));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Protanopia, deuteranopia and tritanopia, in linear light, by Machado, Oliveira and Fernandes (2009).
const BLINDNESSES: [[f32; 9]; 3] = [
    [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
    [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969],
    [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
];

const FACES: [Picture; 21] = [
    art::TRIO_STRAWBERRY,
    art::TRIO_CARROT,
    art::TRIO_LEMON,
    art::TRIO_CLOVER,
    art::TRIO_GRAPES,
    art::TRIO_BUTTERFLY,
    art::TRIO_MUSHROOM,
    art::TRIO_ACORN,
    art::TRIO_LADYBIRD,
    art::TRIO_BEE,
    art::TRIO_CHERRIES,
    art::TRIO_PEAR,
    art::TRIO_MAPLE,
    art::TRIO_SNAIL,
    art::TRIO_TULIP,
    art::TRIO_WATERMELON,
    art::TRIO_FEATHER,
    art::TRIO_CORN,
    art::TRIO_AUBERGINE,
    art::TRIO_DAISY,
    art::TRIO_MARKS_WILD,
];
const ANIMALS: [Picture; 8] = [
    art::OSTRICH_SHORT,
    art::ZEBRA_SHORT,
    art::DEER_SHORT,
    art::ELEPHANT_SHORT,
    art::LION_SHORT,
    art::BEAR_SHORT,
    art::BUFFALO_SHORT,
    art::EGG_SHORT,
];

/// CIELAB, in which a distance of 2 is just seen and one of 10 is plain.
fn lab(light: Vec3) -> Vec3 {
    let rows = [Vec3::new(0.434, 0.376, 0.190), Vec3::new(0.213, 0.715, 0.072), Vec3::new(0.018, 0.109, 0.873)];
    let [x, y, z] =
        rows.map(|row| row.dot(light)).map(|part| if part > 0.008_856 { part.cbrt() } else { 7.787 * part + 0.138 });
    Vec3::new(116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z))
}

/// The least share of their pixels in which any two of these plainly differ, at the size of a cell on a phone; and which
/// blindness and which two that is for.
fn least_difference(pictures: &[Picture], theme: &Theme, gpu: &mut Offscreen) -> (f32, [usize; 3]) {
    const SIDE: u32 = 32;
    let mut canvas = Canvas::default();
    canvas.begin(uvec2(SIDE, SIDE * pictures.len() as u32), 1.0);
    canvas.fill(canvas.screen(), theme.surface);
    for (index, picture) in pictures.iter().enumerate() {
        canvas.picture(
            *picture,
            Rect::square(Vec2::new(0.5, index as f32 + 0.5) * SIDE as f32, SIDE as f32).fit(picture.aspect()),
        );
    }
    let pixels = gpu.picture(&mut canvas.buffer).unwrap();
    let mut shares = Vec::new();
    for (blindness, matrix) in BLINDNESSES.map(|rows| Mat3::from_cols_array(&rows).transpose()).into_iter().enumerate()
    {
        let seen =
            Vec::from_iter(pixels.chunks(4).map(|pixel| lab((matrix * linear(pixel)).clamp(Vec3::ZERO, Vec3::ONE))));
        let pieces = Vec::from_iter(seen.chunks((SIDE * SIDE) as usize));
        for (first, second) in (0..pieces.len()).flat_map(|first| (0..first).map(move |second| (first, second))) {
            let differing =
                pieces[first].iter().zip(pieces[second]).filter(|(one, other)| one.distance(**other) > 10.0).count();
            shares.push((differing as f32 / (SIDE * SIDE) as f32, [blindness, first, second]));
        }
    }
    shares.into_iter().min_by(|first, second| first.0.total_cmp(&second.0)).unwrap()
}

#[test]
fn pieces_stay_apart_under_each_colour_blindness() {
    let mut gpu = pollster::block_on(Offscreen::open()).unwrap();
    let of_styles = STYLES.iter().filter_map(|style| {
        if let Look::Pieces { own, .. } = style.look { Some((style.name, own.to_vec())) } else { None }
    });
    let sets = of_styles
        .filter(|(_, pictures)| pictures.len() > 1)
        .chain([("faces", FACES.to_vec()), ("animals", ANIMALS.to_vec())]);
    let mut faults = Vec::new();
    for (name, pictures) in sets {
        let found = THEMES.map(|theme| (name, theme.name, least_difference(&pictures, theme, &mut gpu)));
        faults.extend(found.into_iter().filter(|(.., (share, _))| *share < 0.1));
        assert_eq!(least_difference(&[pictures[0]; 2], THEMES[0], &mut gpu).0, 0.0);
    }
    assert_eq!(faults, []);
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let shown = |player: &mut Player| {
        let inks = Vec::from_iter(
            player.core.buffer().sprites.iter().rev().filter(|sprite| sprite.is_glyph()).map(|glyph| glyph.paint().top),
        );
        THEMES.into_iter().find(|theme| theme.text == inks[0]).unwrap().name
    };
    let mut player = Player::new(Launch::default());
    for (is_dark, has_high_contrast, name) in [(false, false, "day"), (false, true, "contrast"), (true, false, "night")]
    {
        player.send(Event::Appearance(Appearance { is_dark, has_high_contrast }));
        assert_eq!(shown(&mut player), name);
    }
    player.tap_each(["settings", "theme", "theme/contrast"]);
    assert_eq!(shown(&mut player.reloaded()), "contrast");
    player.tap("theme/system");
    assert_eq!(shown(&mut player), "night");
}
