//! Watching a solution or the bot gives a deal away. Until that day has passed, a game of it counts as helped.

use serde_json::Value;

use super::App;
use crate::play::origin::Help;
use crate::play::record::Record;
use crate::play::stable_hash;

impl App {
    pub fn note_solution_seen(&mut self, watched: &Record) {
        let today = self.today();
        let now = self.system.date;
        let deal = deal_of(watched);
        self.save_data.change_settings(|settings| {
            settings.solutions_seen.retain(|(other, day)| !day.has_passed(now) && *other != deal);
            settings.solutions_seen.push((deal, today));
        });
        self.mark_if_solution_seen();
    }

    /// A game that is over keeps the result that it earned, until it is undone.
    pub(super) fn mark_if_solution_seen(&mut self) {
        let seen = &self.save_data.settings().solutions_seen;
        let mut still_seen = seen.iter().filter(|(_, day)| !day.has_passed(self.system.date));
        if let Some(current) = &mut self.current
            && !current.is_over()
            && current.origin().help != Help::SolutionSeen
            && !current.info.ghost.as_ref().is_some_and(|ghost| ghost.is_first_race)
            && still_seen.any(|(deal, _)| *deal == deal_of(current.session().header()))
        {
            current.add_help(Help::SolutionSeen);
        }
    }
}

/// The same for every record that starts the same, however its position is laid out.
fn deal_of(header: &Record) -> u64 {
    let position = header.position.as_ref().and_then(|text| serde_json::from_str::<Value>(text.get()).ok());
    let mode = header.mode.as_deref().unwrap_or_default();
    stable_hash(format!("{} {mode} {} {}", header.game, header.seed, position.unwrap_or_default()).as_bytes())
}
