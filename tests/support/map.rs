//! Finding a level on the map, which scrolls.

use clearing::internal::app::Event;

use super::Player;

impl Player {
    /// Turns the wheel until the level at this place in the order of play, from 1, is clear of the screen's edges.
    #[track_caller]
    pub fn scroll_to_level(&mut self, number: usize) {
        for _ in 0..40 {
            let area = self.core.tree().scroll_area().expect("the map is open");
            let points = match self.node(&format!("level/{number}")) {
                Some(level) if area.inset_by(0.0, 90.0).contains(level.bounds.center()) => return,
                Some(level) => level.bounds.center().y - area.center().y,
                None if number > self.listed_levels()[0] => -1200.0,
                None => 1200.0,
            };
            self.send(Event::Scroll(points * self.core.scale()));
            self.wait(0.9);
        }
        panic!("level {number} cannot be scrolled to");
    }

    pub fn is_level_open(&mut self, number: usize) -> bool {
        self.scroll_to_level(number);
        self.button(&format!("level/{number}")).is_some()
    }

    /// Those that are in sight or near it, in order.
    pub fn listed_levels(&self) -> Vec<usize> {
        self.ids().iter().filter_map(|id| id.strip_prefix("level/")?.parse().ok()).collect()
    }
}
