//! Where a person would press and let go to make a move that is written as in a record.

use clearing::internal::ui::Phase;
use glam::Vec2;

use super::Player;

impl Player {
    pub fn aim(&mut self, written: &str) -> [Vec2; 2] {
        let (verb, rest) = written.split_once(' ').unwrap_or((written, ""));
        let numbers: Vec<f32> = rest.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let position = self.position();
        match (verb, &numbers[..]) {
            ("slide", &[x, y, to]) => [x, to].map(|x| self.cell([9, 11], x, y)),
            ("swap", &[x1, y1, x2, y2]) => {
                let rows = position["board"].as_array().unwrap();
                let size = [rows[0].as_str().unwrap().split(' ').count() as u8, rows.len() as u8];
                [self.cell(size, x1, y1), self.cell(size, x2, y2)]
            }
            _ => panic!("no gesture is known for {written:?}"),
        }
    }

    pub fn perform(&mut self, written: &str) {
        let [from, to] = self.aim(written);
        if from == to { self.tap_at(from) } else { self.drag(from, to) }
    }

    pub fn legal_moves(&self) -> Vec<String> {
        clearing::Game::from_record(&self.record().to_json()).unwrap().legal_moves()
    }

    /// Asserts that, once still, the screen is what opening this game afresh would show.
    #[track_caller]
    pub fn assert_picture_is_true(&mut self) {
        let mut fresh = Player::new(super::opening(self.record().to_json()));
        let [ours, theirs] = [self, &mut fresh].map(|player| {
            player.point(Phase::Cancel, Vec2::ZERO);
            player.send(clearing::internal::screens::Event::Interrupted);
            player.finger = Some(1);
            player.tap_at(Vec2::ZERO);
            player.settle();
            let board = player.board();
            let sprites = player.core.buffer().sprites.iter();
            sprites.filter(|sprite| board.contains(sprite.center)).copied().collect::<Vec<_>>()
        });
        let difference = ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs);
        assert!(ours == theirs, "{} sprites for {}, first {difference:?}", ours.len(), theirs.len());
    }
}
