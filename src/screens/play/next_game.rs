//! The ways on from a game, which the pause, result and More sheets share out between them.

use crate::app::{Action, Actions, CurrentGame, Go, Place, ReplayKind};
use crate::games::{self, levels, levels::Level};
use crate::play::save::SaveInfo;
use crate::rules::{Source, Status};
use crate::scene::{Rect, atlas as art};
use crate::ui::{Button, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum NextGame {
    NextLevel(&'static Level),
    /// The one on this rung of the ladder.
    NextOpponent(usize),
    SameDeal,
    /// A new deal, the map, or the editor.
    Another,
}

impl NextGame {
    /// The one that a player most likely wants.
    pub fn likeliest(current: &CurrentGame) -> Self {
        let session = current.session();
        let won_level = current.level_index.filter(|_| session.status() == Status::Won);
        if let Some(index) = won_level {
            return levels::of(current.game.name).get(index + 1).map_or(Self::Another, Self::NextLevel);
        }
        let top_rung = games::opponents_of(session.mode()).map_or(0, |opponents| opponents.top_rung);
        if let Some(rung) = current.rung().filter(|rung| session.status() == Status::Won && *rung < top_rung) {
            return Self::NextOpponent(rung + 1);
        }
        // Another deal is no answer to today's deal, a challenge or a written position.
        let origin = current.origin();
        let is_particular = origin.daily().is_some() || origin.rival.is_some() || session.header().position.is_some();
        if is_particular { Self::SameDeal } else { Self::Another }
    }

    pub fn draw(self, place: Rect, is_primary: bool, current: &CurrentGame, ui: &mut Ui, actions: &mut Actions) {
        let mode = current.session().mode();
        let (key, icon) = match (self, mode.source) {
            (Self::NextLevel(_), _) => ("next-level", art::ICONS_PLAY),
            (Self::NextOpponent(_), _) => ("next-opponent", art::ICONS_PLAY),
            (Self::Another, _) if mode.has_opponent => ("rematch", art::ICONS_PLAY),
            (Self::SameDeal, Source::Level | Source::Puzzle) => ("try-again", art::ICONS_RESTART),
            (Self::SameDeal, _) => ("retry", art::ICONS_RESTART),
            (Self::Another, Source::Deal) if is_primary => ("play-again", art::ICONS_PLAY),
            (Self::Another, Source::Deal) => ("new-game", art::ICONS_PLUS),
            (Self::Another, Source::Level | Source::Puzzle) => ("all-levels", art::ICONS_FLAG),
            (Self::Another, Source::Sandbox) => ("sandbox-edit", art::ICONS_HAND),
        };
        if ui.button(place, Button::new(key).with(icon).primary(is_primary)) {
            actions.push(match self {
                Self::NextLevel(level) => Action::PlayLevel(current.game, level),
                Self::NextOpponent(rung) => Action::PlayOpponent(current.slot(), rung),
                Self::SameDeal => Action::Retry,
                Self::Another => Action::DealAgain,
            });
        }
    }
}

pub fn solution_of(level: &Level) -> Place {
    Place::replay(level.solution(), &SaveInfo::default(), ReplayKind::Solution)
}

pub fn draw_home_and_more([home, more]: [Rect; 2], ui: &mut Ui, actions: &mut Actions) {
    if ui.button(home, Button::new("home").with(art::ICONS_HOME)) {
        actions.go(Go::Home);
    }
    if ui.button(more, Button::new("more").with(art::ICONS_MORE)) {
        actions.open(Place::More);
    }
}
