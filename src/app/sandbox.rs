//! Which board an editor works on, and the game that it gives.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::to_raw_value;

use super::{App, Draft, DraftChange, Go, Place};
use crate::games::{self, GameSlot};
use crate::play::record::Record;
use crate::rules::MAX_NUMBER;

/// Each editor has two drafts: the player's own, and a copy of the last other board that they chose to edit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftId {
    #[serde(flatten)]
    pub slot: GameSlot,
    #[serde(default)]
    pub is_copy: bool,
}

impl DraftId {
    pub fn own(slot: GameSlot) -> Self {
        Self { slot, is_copy: false }
    }

    /// `None` for a game that has no editor.
    fn name(self) -> Option<&'static str> {
        let editor = self.slot.game.editor()?;
        Some(if self.is_copy { editor.copy_name } else { editor.draft_name })
    }
}

impl App {
    pub fn draft(&self, id: DraftId) -> Option<&Draft> {
        self.settings().drafts.get(id.name()?)
    }

    /// Makes sure that there is such a draft, if the game has an editor.
    pub fn begin_draft(&mut self, id: DraftId) {
        let Some(name) = id.name().filter(|_| self.draft(id).is_none()) else { return };
        // Earlier releases kept only the position, directly under this name.
        let position = self.settings().other_keys.get(name).cloned().unwrap_or_default();
        let seed = self.new_seed();
        self.replace_draft(id, &position, seed);
    }

    pub fn change_draft(&mut self, id: DraftId, change: DraftChange) {
        let Some(name) = id.name() else { return };
        self.save_data.change_settings(|settings| {
            if let Some(draft) = settings.drafts.get_mut(name) {
                draft.change(change);
            }
        });
    }

    /// The game that a draft gives, to play or to share.
    pub fn record_of_draft(&self, id: DraftId) -> Option<Record> {
        let draft = self.draft(id)?;
        Some(Record { position: to_raw_value(&draft.position).ok(), ..id.slot.deal(draft.seed.min(MAX_NUMBER)) })
    }

    /// Goes back to the game in progress, or with none opens the player's own board.
    pub(super) fn resume_or_edit(&mut self, slot: GameSlot) {
        match self.resumable(slot).filter(|save| save.can_be_continued()).cloned() {
            Some(save) => self.resume(save.record(), save.info),
            None => self.go(Go::Open(Place::Editor(DraftId::own(slot)))),
        }
    }

    /// Opens the board that a game began with: in the draft that it came from, or else as a copy.
    pub(super) fn edit_start_of(&mut self, slot: GameSlot, record: Record) {
        let Some(editor) = slot.game.editor() else { return };
        let start = match games::open(Record { moves: Vec::new(), ..record }) {
            Ok(start) => start,
            Err(error) => return self.cannot_open(&error),
        };
        let seed = start.header().seed;
        let position = (editor.open)(&start.report()).position();
        let holds_it = |id| self.draft(id).is_some_and(|draft| draft.seed == seed && draft.position == position);
        let id = DraftId { slot, is_copy: !holds_it(DraftId::own(slot)) };
        if !holds_it(id) {
            self.replace_draft(id, &position, seed);
        }
        self.go(Go::Open(Place::Editor(id)));
    }

    /// Keeps only what the editor shows of the position.
    fn replace_draft(&mut self, id: DraftId, position: &Value, seed: u64) {
        let (Some(editor), Some(name)) = (id.slot.game.editor(), id.name()) else { return };
        let draft = Draft::new((editor.open)(position).position(), seed);
        self.save_data.change_settings(|settings| {
            settings.other_keys.remove(name);
            settings.drafts.insert(name.into(), draft);
        });
    }
}
