//! The game that is being shared, and what may truly be said of it.

use std::rc::Rc;

use crate::games::levels;
use crate::games::medals::{Ladder, Medal};
use crate::games::{self, BOARD, DayChallenge, GameDefinition, GameSlot, ReplayBoard, challenge_links};
use crate::play::challenge_link::ChallengeLink;
use crate::play::daily::Day;
use crate::play::origin::{Deal, Origin};
use crate::play::record::{ReadError, Record};
use crate::play::save::SaveInfo;
use crate::play::session::AnySession;
use crate::rules::Status;
use crate::scene::Rect;
use crate::screens::parts::text;
use crate::ui::format::Short;
use crate::ui::{Argument, Regions, Ui};

/// Longer than any board takes to come to rest after a seek.
const SETTLING_SECONDS: f32 = 2.0;

pub struct Subject {
    board: Box<dyn ReplayBoard>,
    origin: Origin,
    pub(super) slot: GameSlot,
    pub(super) is_aided: bool,
    level_index: Option<usize>,
    pub(super) award: Award,
    /// What a friend is asked to beat.
    pub(super) challenge: ChallengeLink,
}

#[derive(Clone, Copy)]
pub(super) enum Award {
    Nothing,
    Stars(u8),
    /// This challenge was won.
    Par(DayChallenge),
    /// The game could have earned one.
    Medal(Option<Medal>),
}

impl Subject {
    pub fn open(record: Record, mut origin: Origin, ui: &mut Ui) -> Result<Self, ReadError> {
        let day = Day::of_challenge(&record);
        origin.deal = day.map_or(origin.deal, Deal::Daily);
        let game = GameDefinition::named(&record.game)?;
        let mut board = games::open_replay(record)?;
        let session = board.session();
        let slot = GameSlot { game, slot: SaveInfo { origin: origin.clone(), ..SaveInfo::default() }.slot(session) };
        let is_aided = origin.is_helped() || session.header().assisted;
        let level_index = levels::find(session.header());
        let level = level_index.map(|index| &levels::of(game.name)[index]);
        let is_dealt = session.header().position.is_none() && !session.mode().sets_tasks();
        let has_ended = session.status() != Status::Playing;
        let award = match (level, Ladder::of(slot)) {
            (Some(level), _) if has_ended => Award::Stars(level.stars(session).min(if is_aided { 2 } else { 3 })),
            (None, Some(ladder)) if is_dealt && !is_aided && (has_ended || session.mode().endless) => {
                Award::Medal(session.rank().and_then(|rank| ladder.earned_by(rank)))
            }
            _ => day
                .filter(|_| session.status() == Status::Won)
                .map_or(Award::Nothing, |day| Award::Par(game.challenge_of(day))),
        };
        let challenge = challenge_links::of_game(session, is_aided);
        // The end of a level would give its answer away, and a board that was emptied has nothing to show.
        if is_dealt && !session.pieces().as_array().is_some_and(Vec::is_empty) {
            board.seek(session.last_turn());
        }
        board.advance(SETTLING_SECONDS, false, ui);
        Ok(Self { board, origin, slot, is_aided, level_index, award, challenge })
    }

    pub fn session(&self) -> &dyn AnySession {
        self.board.session()
    }

    /// With every move, and marked if it was aided in any way.
    pub(super) fn record(&self) -> Record {
        Record { assisted: self.is_aided, ..self.session().record() }
    }

    /// The game, and its mode, level or day.
    pub fn title(&self, ui: &mut Ui) -> Rc<str> {
        let which = match (self.level_index, self.origin.daily()) {
            (Some(index), _) => text::level_number(index, ui),
            (None, Some(day)) => crate::screens::parts::dates::in_full(day, ui),
            (None, None) => return text::game_and_mode(self.slot, ui),
        };
        let game = ui.translate_name("game", self.slot.game.name);
        ui.translate_with("game-and-mode", &[("game", Argument::Text(&game)), ("mode", Argument::Text(&which))])
    }

    pub fn figure_of(&self, rank: i64, ui: &mut Ui) -> Short {
        text::result(self.slot.mode(), rank, ui)
    }

    /// How it ended, after how many moves, and whether it was aided.
    pub(super) fn outcome(&self, ui: &mut Ui) -> Rc<str> {
        let session = self.session();
        let key = match session.status() {
            _ if session.moves_made() == 0 => return ui.translate("shared-unplayed"),
            Status::Playing => "share-so-far",
            Status::Won if session.mode().has_goal => "turns-won",
            Status::Lost if session.mode().has_goal => "turns-lost",
            _ => "turn-count",
        };
        let outcome = ui.translate_count(key, session.moves_made() as u64);
        if self.is_aided { ui.translate_with("share-aided", &[("outcome", Argument::Text(&outcome))]) } else { outcome }
    }

    /// A plain ground in the game's colours.
    pub fn draw_ground(&self, place: Rect, radius: f32, ui: &mut Ui) {
        let colors = (self.slot.game.menu_art.road)(ui.theme());
        ui.canvas.panel(place, radius, colors.surface.to(colors.surface.mix(colors.edge, 0.7)));
    }

    /// Over the whole screen, around a board that is to go in `board_place`.
    pub(super) fn draw_scenery(&mut self, board_place: Rect, ui: &mut Ui) {
        let regions =
            Regions { bounds: ui.canvas.screen(), ..Regions::board_only(self.board.proportions(ui), board_place) };
        self.board.prepare(&regions, ui);
        ui.canvas.use_backdrop(true);
        self.board.draw_scenery(&regions, ui);
        ui.canvas.use_backdrop(false);
    }

    /// It stands still, and adds nothing to the semantic tree.
    pub fn draw_board(&mut self, place: Rect, ui: &mut Ui) {
        let was_described = std::mem::replace(&mut ui.canvas.tree.is_described, false);
        let was_reduced = std::mem::replace(&mut ui.preferences.reduced_motion, true);
        games::draw_board_in(&mut *self.board, BOARD, place, ui);
        ui.preferences.reduced_motion = was_reduced;
        ui.canvas.tree.is_described = was_described;
    }
}
