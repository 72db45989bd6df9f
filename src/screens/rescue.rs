//! The result sheet's offer to go back to where a lost game could still be won, or to watch how.

use std::task::Poll;

use super::Go;
use super::app::App;
use super::replay::ReplayScreen;
use crate::bots::SLICES_A_FRAME;
use crate::games::{self, Rescue, Way};
use crate::rules::Status;
use crate::scene::{Rect, Sound, atlas as art};
use crate::ui::{Button, Ui};

pub enum RescueOffer {
    Searching(Box<dyn Rescue>),
    Ready(Option<Way>),
}

impl RescueOffer {
    /// `None` unless the game was lost and has a solver. A level keeps its secret longer.
    pub fn new(app: &App) -> Option<Self> {
        let playing = app
            .playing
            .as_ref()
            .filter(|playing| playing.level.is_none() && playing.table.session().status() == Status::Lost)?;
        playing.table.rescue().map(Self::Searching)
    }

    pub fn draw(&mut self, row: Rect, app: &mut App, ui: &mut Ui) {
        if let Self::Searching(rescue) = self {
            ui.canvas.animate();
            if let Some(Poll::Ready(way)) = (0..SLICES_A_FRAME).map(|_| rescue.work()).find(Poll::is_ready) {
                *self = Self::Ready(way);
            }
        }
        let way = if let Self::Ready(way) = self { way.as_ref() } else { None };
        let [back, watch] = row.columns(8.0);
        let goes_back = ui.button(back, Button::new("rescue-back").with(art::ICONS_STEP_BACK).enabled(way.is_some()));
        let watches = ui.button(watch, Button::new("rescue-watch").with(art::ICONS_WATCH).enabled(way.is_some()));
        let (Some(Way { turn, solution }), Some(playing)) = (way, &mut app.playing) else { return };
        if goes_back {
            playing.table.revise(&|session| {
                session.mark_assisted();
                session.seek(*turn);
            });
            ui.canvas.play(Sound::Undo, 0);
            app.go = Some(Go::Back);
        } else if watches && let Ok(table) = games::open_board(solution.clone()) {
            let (mut replay, info) = (table.replay(), playing.info.clone());
            replay.seek(*turn);
            app.open(ReplayScreen::new(replay, info, false));
        }
    }
}
