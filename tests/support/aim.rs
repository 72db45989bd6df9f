//! Where a person would press and let go to make a move that is written as in a record.

use clearing::internal::play::record::Record;
use clearing::internal::scene::{Rect, Sprite};
use clearing::internal::ui::{KeyPhase, Phase};
use glam::{Vec2, vec2};

use super::Player;

impl Player {
    pub fn aim(&self, written: &str) -> [Vec2; 2] {
        let (verb, rest) = written.split_once(' ').unwrap_or((written, ""));
        let numbers: Vec<f32> = rest.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let position = self.position();
        match (verb, &numbers[..]) {
            ("slide", &[x, y, to]) => [self.cell(x, y), self.cell(to, y)],
            ("swap", &[x1, y1, x2, y2]) => [self.cell(x1, y1), self.cell(x2, y2)],
            ("take", &[x, y, layer]) => [self.bounds(&format!("tile/{x},{y},{layer}")).center(); 2],
            ("unshelve", &[place]) => [self.bounds(&format!("shelf/{place}")).center(); 2],
            ("lift" | "shuffle", _) => [self.bounds(&format!("trio-{verb}")).center(); 2],
            ("place", &[slot, q, r]) => {
                let offsets: Vec<[f32; 2]> = serde_json::from_value(position["tray"][slot as usize].clone()).unwrap();
                let cells = offsets.iter().map(|[dq, dr]| self.bounds(&format!("cell/{},{}", q + dq, r + dr)));
                let piece = cells.reduce(|all, cell| Rect { min: all.min.min(cell.min), max: all.max.max(cell.max) });
                let piece = piece.unwrap();
                // A piece rides above a finger.
                let below = self.finger.map_or(0.0, |_| piece.height() / 2.0 + 34.0);
                [self.bounds(&format!("slot/{slot}")).center(), piece.center() + vec2(0.0, below)]
            }
            _ => panic!("no gesture is known for {written:?}"),
        }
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

    /// Makes the moves one after another, and waits for any result.
    pub fn play_all(&mut self, moves: &[String]) {
        let frame = std::mem::replace(&mut self.frame, std::time::Duration::from_millis(100));
        for written in moves {
            self.perform(written);
            self.wait(if written.starts_with("swap") { 9.0 } else { 2.0 });
        }
        self.wait(1.5);
        self.frame = frame;
    }

    fn use_skill(&mut self, kind: &str) {
        let letter = if kind == "bear" { 'P' } else { kind.to_uppercase().chars().next().unwrap() };
        let rows: Vec<String> = serde_json::from_value(self.position()["board"].clone()).unwrap();
        let (x, y) = rows.iter().rev().enumerate().find_map(|(y, row)| Some((row.find(letter)?, y))).unwrap();
        let animal = self.cell(x as f32, y as f32);
        self.tap("herd-meter");
        self.tap_at(animal);
        self.tap("herd-use");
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
            player.send(clearing::internal::app::Event::Interrupted);
            player.finger = Some(1);
            player.tap_at(Vec2::ZERO);
            player.settle();
            let board = player.board();
            let sprites = player.core.buffer().sprites.iter();
            sprites.filter(|sprite| board.contains(sprite.center)).copied().collect::<Vec<_>>()
        });
        let difference = ours.iter().zip(&theirs).find(|(ours, theirs)| !looks_the_same(ours, theirs));
        assert!(
            ours.len() == theirs.len() && difference.is_none(),
            "{} sprites for {}, first {difference:?}",
            ours.len(),
            theirs.len()
        );
    }
}

/// Where a glyph lies in the atlas depends on what was written before it.
fn looks_the_same(ours: &Sprite, theirs: &Sprite) -> bool {
    let place = |sprite: &Sprite| [sprite.center, sprite.right, sprite.down];
    if ours.is_glyph() { theirs.is_glyph() && place(ours) == place(theirs) } else { ours == theirs }
}
