//! The ways on from a game, which the pause, result and More sheets share out between them.

use crate::app::{Action, Actions, App, CurrentGame, Go, Place, ReplayKind};
use crate::games::{self, GameDefinition, levels, levels::Level};
use crate::play::daily::Day;
use crate::play::record::Record;
use crate::play::save::SaveInfo;
use crate::rules::{Source, Status};
use crate::scene::{Rect, atlas as art};
use crate::ui::{Button, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum NextGame {
    NextLevel(&'static Level),
    /// The one on this rung of the ladder.
    NextOpponent(usize),
    NextChallenge(&'static GameDefinition, Day),
    SameDeal,
    /// A new deal, the map, or the editor.
    Another,
}

impl NextGame {
    /// The one that a player most likely wants.
    pub fn likeliest(current: &CurrentGame, app: &App) -> Self {
        let session = current.session();
        let won_level = current.level_index.filter(|_| session.status() == Status::Won);
        if let Some(index) = won_level {
            return levels::of(current.game.name).get(index + 1).map_or(Self::Another, Self::NextLevel);
        }
        let top_rung = games::opponents_of(session.mode()).map_or(0, |opponents| opponents.top_rung);
        if let Some(rung) = current.rung().filter(|rung| session.status() == Status::Won && *rung < top_rung) {
            return Self::NextOpponent(rung + 1);
        }
        if let Some(day) = Day::of_challenge(session.header()).filter(|_| session.status() == Status::Won) {
            return app.next_challenge(current.game, day).map_or(Self::Another, |game| Self::NextChallenge(game, day));
        }
        if session.mode().source == Source::Rated && current.origin().rival.is_none() {
            return Self::Another;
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
            (Self::NextChallenge(..), _) => ("next-challenge", art::ICONS_PLAY),
            (Self::Another, Source::Today) => ("all-challenges", art::ICONS_CALENDAR),
            (Self::Another, Source::Rated) if current.is_over() => ("next-puzzle", art::ICONS_PLAY),
            (Self::Another, Source::Rated) => ("give-up-puzzle", art::ICONS_NEXT),
            (Self::SameDeal, _) if mode.sets_tasks() => ("try-again", art::ICONS_RESTART),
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
                Self::NextChallenge(game, day) => Action::PlayChallenge(game, day),
                Self::SameDeal => Action::Retry,
                Self::Another => Action::DealAgain,
            });
        }
    }
}

/// A level's is offered after a few tries, and a rated puzzle's as soon as it has ended.
pub fn has_solution_on_offer(current: &CurrentGame, app: &App) -> bool {
    app.stuck_on().is_some() || (current.is_over() && !current.info.solution.is_empty())
}

pub fn solution_of(current: &CurrentGame) -> Place {
    let of_puzzle =
        || Record { moves: current.info.solution.clone(), assisted: false, ..current.session().header().clone() };
    Place::replay(current.level().map_or_else(of_puzzle, Level::solution), &SaveInfo::default(), ReplayKind::Solution)
}

pub fn draw_home_and_more([home, more]: [Rect; 2], ui: &mut Ui, actions: &mut Actions) {
    if ui.button(home, Button::new("home").with(art::ICONS_HOME)) {
        actions.go(Go::Home);
    }
    if ui.button(more, Button::new("more").with(art::ICONS_MORE)) {
        actions.open(Place::More);
    }
}
