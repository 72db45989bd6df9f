//! Putting mistakes into the practice deck, and taking them out.

use super::App;
use crate::bots::Grade;
use crate::games::{GameDefinition, Review};
use crate::play::origin::{Help, Origin};
use crate::play::practice::Card;
use crate::play::session::AnySession;

impl App {
    /// Takes the marked mistakes of a finished review, unless some of the game's moves were not the player's own.
    pub fn collect_mistakes(&mut self, review: &Review, session: &dyn AnySession, origin: &Origin) {
        if !matches!(origin.help, Help::None | Help::UndoOrHint) {
            return;
        }
        let (today, now) = (self.today(), self.system.date.unix_timestamp());
        let cards = review.marked_notes().filter(|note| note.grade >= Grade::Mistake).filter_map(|note| {
            let mut played = session.duplicate();
            played.seek(note.turn + 1);
            Card::new(&played.record(), today, now)
        });
        self.save_data.merge_cards(cards);
    }

    pub fn cards_due(&self, game: &'static GameDefinition) -> usize {
        self.save_data.deck().due(game.name, self.today()).count()
    }

    /// The one that has waited longest.
    pub fn next_card(&self, game: &'static GameDefinition) -> Option<&Card> {
        self.save_data.deck().due(game.name, self.today()).min_by_key(|card| (card.due, card.added))
    }

    /// Only the first answer since it fell due counts.
    pub fn answer_card(&mut self, id: u64, is_right: bool) {
        let card = self.save_data.deck().card(id).filter(|card| !card.is_learnt() && card.due <= self.today());
        let answered = card.map(|card| card.answered(is_right, self.today(), self.system.date.unix_timestamp()));
        self.save_data.merge_cards(answered);
    }

    /// For a card whose game cannot be opened.
    pub fn give_up_card(&mut self, id: u64) {
        let card = self.save_data.deck().card(id).map(|card| card.given_up(self.system.date.unix_timestamp()));
        self.save_data.merge_cards(card);
    }
}
