//! Where a person would press and let go to make a move that is written as in a record.

use clearing::internal::play::record::Record;
use clearing::internal::scene::{Rect, Sprite};
use clearing::internal::ui::{KeyPhase, Phase};
use glam::{Vec2, vec2};

use super::Player;

impl Player {
    pub fn aim(&mut self, written: &str) -> [Vec2; 2] {
        let (verb, rest) = written.split_once(' ').unwrap_or((written, ""));
        let numbers: Vec<f32> = rest.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let position = self.position();
        match (verb, &numbers[..]) {
            ("slide", &[x, y, to]) => [x, to].map(|x| self.cell(9, x, y)),
            ("swap", &[x1, y1, x2, y2]) => {
                let columns = position["board"][0].as_str().unwrap().split(' ').count() as u8;
                [self.cell(columns, x1, y1), self.cell(columns, x2, y2)]
            }
            ("take" | "unshelve", _) => [self.marked(written)[0].center(); 2],
            ("lift", _) => [self.marked("Lift")[0].center(); 2],
            ("shuffle", _) => [self.marked("Shuffle")[0].center(); 2],
            ("place", &[slot, q, r]) => {
                let (board, rows) = (self.board(), position["board"].as_array().unwrap().len() as f32);
                let cell = board.width() / (rows + 0.38);
                let offsets: Vec<[f32; 2]> = serde_json::from_value(position["tray"][slot as usize].clone()).unwrap();
                let middles = offsets.iter().map(|[dq, dr]| cell * vec2(q + dq + (r + dr) / 2.0, 0.866 * (r + dr)));
                let (min, max) = (middles.clone().fold(Vec2::MAX, Vec2::min), middles.fold(Vec2::MIN, Vec2::max));
                // A piece rides above a finger.
                let below = self.finger.map_or(0.0, |_| (max.y - min.y + 1.14 * cell) / 2.0 + 34.0);
                [self.marked("slot")[slot as usize].center(), board.center() + min.midpoint(max) + vec2(0.0, below)]
            }
            _ => panic!("no gesture is known for {written:?}"),
        }
    }

    pub fn marked(&mut self, text: &str) -> Vec<Rect> {
        self.core.marks().iter().filter(|mark| mark.text == text).map(|mark| mark.rect).collect()
    }

    pub fn perform(&mut self, written: &str) {
        if let Some(kind) = written.strip_prefix("skill ") {
            return self.use_skill(kind);
        } else if let Some(index) =
            ["left", "right", "down", "cw", "ccw", "hold", "drop"].iter().position(|verb| *verb == written)
        {
            let code = ["ArrowLeft", "ArrowRight", "ArrowDown", "KeyX", "KeyZ", "KeyC", "Space"][index];
            return [KeyPhase::Down, KeyPhase::Up].into_iter().for_each(|phase| self.key_phase(code, phase));
        }
        let [from, to] = self.aim(written);
        if from == to { self.tap_at(from) } else { self.drag(from, to) }
    }

    fn use_skill(&mut self, kind: &str) {
        let letter = if kind == "bear" { 'P' } else { kind.to_uppercase().chars().next().unwrap() };
        let rows: Vec<String> = serde_json::from_value(self.position()["board"].clone()).unwrap();
        let (x, y) = rows.iter().rev().enumerate().find_map(|(y, row)| Some((row.find(letter)?, y))).unwrap();
        let animal = self.cell(9, x as f32, y as f32);
        self.tap("Use a skill");
        self.tap_at(animal);
        self.tap("Use it");
    }

    pub fn legal_moves(&self) -> Vec<String> {
        clearing::Game::from_record(&self.record().to_json()).unwrap().legal_moves()
    }

    /// Asserts that, once still, the screen is what opening this game afresh would show.
    #[track_caller]
    pub fn assert_picture_is_true(&mut self) {
        let disk = super::memory::Memory::default();
        disk.put("settings.json", serde_json::to_string(self.core.settings()).unwrap());
        let mut fresh = Player::on(&disk, super::opening(Record { level: None, ..self.record() }.to_json()));
        let [ours, theirs] = [self, &mut fresh].map(|player| {
            player.point(Phase::Cancel, Vec2::ZERO);
            player.send(clearing::internal::screens::Event::Interrupted);
            player.finger = Some(1);
            player.tap_at(Vec2::ZERO);
            player.settle();
            let board = player.board();
            let sprites = player.core.buffer().sprites.iter();
            sprites.filter(|sprite| board.contains(sprite.center)).map(without_glyph_place).collect::<Vec<_>>()
        });
        let difference = ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs);
        assert!(ours == theirs, "{} sprites for {}, first {difference:?}", ours.len(), theirs.len());
    }
}

/// Where a glyph lies in the atlas depends on what was written before it.
fn without_glyph_place(sprite: &Sprite) -> Sprite {
    let mut bytes: [u8; 44] = bytemuck::cast(*sprite);
    if bytes[40] == 5 {
        bytes[24..28].fill(0);
    }
    bytemuck::cast(bytes)
}
