//! Pictures of each game and the main screens, compared with those in `tests/golden`.
//!
//! After a change that is meant, look at the new pictures and keep them with `UPDATE_GOLDEN=1 scripts/test golden`.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use clearing::internal::app::{Event, Launch};
use clearing::internal::games::levels;
use clearing::internal::play::share;
use clearing::internal::render::Offscreen;
use clearing::internal::ui::Phase;
use glam::Vec2;

use crate::played;
use crate::support::memory::Memory;
use crate::support::{PHONE, Player, game, opening};

const WIDE: [u32; 2] = [1280, 720];
/// Pictures are compared at half size, which evens out how drivers smooth an edge and keeps the files small.
const SHRINK: u32 = 2;
/// The distance between two colours, out of 255, at which the eye sees a difference at a glance.
const NOTICEABLE: f32 = 8.0;
/// One small word that is moved or changed is more than this.
const MOST_NOTICEABLE_PIXELS: usize = 12;

struct Picture {
    size: [u32; 2],
    rgb: Vec<u8>,
}

impl Picture {
    fn of(player: &mut Player, offscreen: &mut Offscreen) -> Self {
        player.core.buffer().patches.clear();
        player.send(Event::GraphicsReset);
        let rgba = offscreen.picture(player.core.buffer()).unwrap();
        let full_width = player.core.buffer().size.x;
        let size = (player.core.buffer().size / SHRINK).to_array();
        let mut rgb = Vec::new();
        for y in 0..size[1] {
            for x in 0..size[0] {
                for channel in 0..3 {
                    let sample = |index: u32| {
                        let pixel = (SHRINK * y + index / SHRINK) * full_width + SHRINK * x + index % SHRINK;
                        u32::from(rgba[(4 * pixel + channel) as usize])
                    };
                    rgb.push(((0..SHRINK * SHRINK).map(sample).sum::<u32>() / (SHRINK * SHRINK)) as u8);
                }
            }
        }
        Self { size, rgb }
    }

    fn load(path: &Path) -> Self {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut rgb).unwrap();
        Self { size: [frame.width, frame.height], rgb }
    }

    fn save(&self, path: &Path) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.write_header().unwrap().write_image_data(&self.rgb).unwrap();
    }

    fn noticeable_pixels(&self, other: &Self) -> usize {
        assert_eq!(self.size, other.size);
        let pixels = self.rgb.chunks(3).zip(other.rgb.chunks(3));
        pixels.filter(|(ours, theirs)| distance(ours, theirs) > NOTICEABLE).count()
    }
}

/// Weighted as the eye weighs red, green and blue.
fn distance(first: &[u8], second: &[u8]) -> f32 {
    let squared = |channel: usize| f32::from(first[channel].abs_diff(second[channel])).powi(2);
    (0.3 * squared(0) + 0.55 * squared(1) + 0.15 * squared(2)).sqrt()
}

/// Takes pictures, and fails at the end for all that differ.
struct Album {
    offscreen: Offscreen,
    differences: Vec<String>,
}

impl Album {
    fn new() -> Self {
        Self { offscreen: pollster::block_on(Offscreen::open()).unwrap(), differences: Vec::new() }
    }

    fn compare(&mut self, name: &str, player: &mut Player) {
        let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
        let picture = Picture::of(player, &mut self.offscreen);
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            return picture.save(&golden);
        }
        let count = picture.noticeable_pixels(&Picture::load(&golden));
        if count > MOST_NOTICEABLE_PIXELS {
            let found = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("golden/{name}.png"));
            picture.save(&found);
            self.differences.push(format!("{count} pixels of {} differ", found.display()));
        }
    }

    /// With the pointer out of the way, once nothing moves.
    fn compare_at_rest(&mut self, name: &str, player: &mut Player) {
        player.point(Phase::Cancel, Vec2::ZERO);
        player.settle();
        self.compare(name, player);
    }

    fn finish(self) {
        assert!(self.differences.is_empty(), "{}", self.differences.join("\n"));
    }
}

fn started(disk: &Memory, size: [u32; 2], launch: Launch) -> Player {
    let mut player = Player::on(disk, launch);
    player.resize(size);
    player
}

fn after_turns(name: &str, mode: &str, turns: usize, size: [u32; 2]) -> Player {
    started(&Memory::default(), size, opening(played(name, mode, 3, turns).to_json()))
}

#[test]
fn each_game_at_rest() {
    let mut album = Album::new();
    for (name, mode, turns) in [
        ("herd", "classic", 30),
        ("blocks", "zen", 22),
        ("gems", "moves", 6),
        ("trio", "classic", 14),
        ("hex", "classic", 7),
    ] {
        album.compare_at_rest(&format!("{name}-phone"), &mut after_turns(name, mode, turns, PHONE));
    }
    album.finish();
}

#[test]
fn each_game_in_the_middle_of_a_clear() {
    let mut album = Album::new();
    for (name, mode, seconds) in [
        ("herd", "classic", 0.7),
        ("blocks", "zen", 0.1),
        ("gems", "moves", 0.3),
        ("trio", "classic", 0.36),
        ("hex", "classic", 0.26),
    ] {
        let gain = |turns| {
            let score = |turns| clearing::Game::from_record(&played(name, mode, 3, turns).to_json()).unwrap().score();
            score(turns + 1) - score(turns)
        };
        let turns = (3..14).max_by_key(|turns| gain(*turns)).unwrap();
        let mut player = after_turns(name, mode, turns, WIDE);
        player.settle();
        let made = player.moves().len();
        for written in &played(name, mode, 3, turns + 1).moves[made..] {
            player.perform(written);
        }
        player.wait(seconds);
        album.compare(&format!("{name}-clearing-wide"), &mut player);
    }
    album.finish();
}

#[test]
fn a_late_level_of_each_campaign() {
    let mut album = Album::new();
    for (name, place) in [("herd", 60), ("blocks", 34), ("gems", 120), ("trio", 80), ("hex", 69)] {
        let level = levels::of(name)[place - 1].start();
        let mut player = started(&Memory::default(), PHONE, opening(level.to_json()));
        album.compare_at_rest(&format!("{name}-level-phone"), &mut player);
    }
    album.finish();
}

#[test]
fn the_menus() {
    let mut album = Album::new();
    let disk = Memory::default();
    for seed in 0..3 {
        Player::on(&disk, game("herd", "classic", Some(seed))).play_all(&played("herd", "classic", seed, 2000).moves);
    }
    for seed in 0..4 {
        Player::on(&disk, opening(played("herd", "classic", seed, 20 + seed as usize).to_json()));
    }
    let mut wide = started(&disk, WIDE, Launch::default());
    album.compare_at_rest("home-wide", &mut wide);
    wide.tap_each(["records", "list-best"]);
    album.compare_at_rest("records-wide", &mut wide);

    let mut phone = started(&disk, PHONE, Launch::default());
    album.compare_at_rest("home-phone", &mut phone);
    phone.tap_each(["records", "list-unfinished"]);
    album.compare_at_rest("unfinished-phone", &mut phone);
    phone.tap_each(["close", "game/blocks"]);
    album.compare_at_rest("lesson-phone", &mut phone);
    phone.tap("skip");
    album.compare_at_rest("modes-phone", &mut phone);
    phone.tap("rules");
    album.compare_at_rest("rules-phone", &mut phone);

    let mut chinese = started(&disk, PHONE, Launch { language: Some(crate::chinese()), ..Launch::default() });
    chinese.tap("settings");
    album.compare_at_rest("settings-chinese-phone", &mut chinese);
    album.compare_at_rest("map-wide", &mut started(&disk, WIDE, game("gems", "levels", None)));
    album.compare_at_rest("editor-phone", &mut started(&disk, PHONE, game("herd", "free", None)));
    album.finish();
}

#[test]
fn around_a_game() {
    let mut album = Album::new();
    let mut blocks = after_turns("blocks", "zen", 22, PHONE);
    blocks.tap("pause");
    album.compare_at_rest("pause-phone", &mut blocks);
    blocks.tap("tuning");
    album.compare_at_rest("controls-phone", &mut blocks);

    let mut hex = after_turns("hex", "classic", 7, WIDE);
    hex.tap("hint");
    album.compare_at_rest("hint-where-wide", &mut hex);
    hex.tap_each(["hint", "hint"]);
    album.compare_at_rest("hint-wide", &mut hex);

    let mut herd = after_turns("herd", "classic", 2000, PHONE);
    album.compare_at_rest("result-phone", &mut herd);
    herd.tap("review");
    album.compare_at_rest("summary-phone", &mut herd);
    herd.tap("review-show");
    herd.resize(WIDE);
    album.compare_at_rest("review-wide", &mut herd);

    let link = share::game_code(&played("gems", "moves", 3, 12));
    let mut guest = started(&Memory::default(), PHONE, opening(link));
    album.compare_at_rest("invitation-phone", &mut guest);
    guest.tap("watch");
    album.compare_at_rest("replay-phone", &mut guest);
    album.finish();
}
