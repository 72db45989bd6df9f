//! Medals: one by itself, and a mode's four along a track.

use std::rc::Rc;

use glam::vec2;

use super::text;
use crate::games::medals::{Ladder, Medal};
use crate::rules::Mode;
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{NewNode, NodeId, Rect, Role};
use crate::ui::format::{Short, clock};
use crate::ui::{Argument, Ui};

const PICTURES: [Picture; 4] = [art::MEDALS_BRONZE, art::MEDALS_SILVER, art::MEDALS_GOLD, art::MEDALS_DIAMOND];
const FIGURE_HEIGHT: f32 = 15.0;
const TRACK_WIDTH: f32 = 8.0;

/// One that is still to win is a faint print of itself.
pub fn draw(medal: Medal, place: Rect, is_won: bool, ui: &mut Ui) {
    let picture = PICTURES[medal as usize];
    if is_won {
        ui.canvas.picture(picture, place);
    } else {
        ui.canvas.picture(picture, place.scaled(0.86)).whitened(0.62);
    }
}

pub fn name(medal: Medal, ui: &mut Ui) -> Rc<str> {
    ui.translate_name("medal", medal.name())
}

/// That of the bot that sets it.
pub fn bot_name(medal: Medal, ui: &mut Ui) -> Rc<str> {
    ui.translate_name("bot", medal.name())
}

/// The message `key`, about a medal and a figure.
pub fn with_figure(key: &str, medal: Medal, figure: &str, ui: &mut Ui) -> Rc<str> {
    let name = name(medal, ui);
    ui.translate_with(key, &[("medal", Argument::Text(&name)), ("result", Argument::Text(figure))])
}

/// The result that it takes. A race's is a whole number of seconds.
pub fn needs(medal: Medal, ladder: Ladder, mode: &Mode) -> Short {
    let rank = ladder.needs(medal);
    if mode.race { clock(rank.unsigned_abs(), 0) } else { text::figure(mode, rank) }
}

/// A mode's medals with what each needs, on a track that is filled as far as a result has come.
pub struct Track {
    pub ladder: Ladder,
    pub mode: &'static Mode,
    pub held: Option<Medal>,
    pub rank: Option<i64>,
}

impl Track {
    /// `shown` is how much of the filling has been revealed, from 0 to 1.
    pub fn draw(&self, mut place: Rect, shown: f32, ui: &mut Ui) {
        let theme = ui.theme();
        let whole = place;
        let figures = place.cut_bottom(FIGURE_HEIGHT);
        let step = place.width() / 4.3;
        let along = |steps: f32| place.at(0.0, 0.44) + vec2(TRACK_WIDTH + step * (steps - 0.3).max(0.0), 0.0);
        ui.canvas.line(along(0.0), along(4.0), TRACK_WIDTH, theme.border.faded(0.6));
        let reached = shown * self.steps_reached();
        if reached > 0.0 {
            // The first stretch is the shorter one.
            let end = if reached < 1.0 { along(0.0).lerp(along(1.0), reached) } else { along(reached) };
            ui.canvas.line(along(0.0), end, TRACK_WIDTH, theme.accent);
        }
        for (steps, medal) in (1_u8..).zip(Medal::ALL) {
            let x = along(steps.into()).x;
            let is_won = Some(medal) <= self.held;
            let figure = needs(medal, self.ladder, self.mode);
            draw(medal, Rect::square(vec2(x, place.center().y), place.height()), is_won, ui);
            let style = if is_won { theme.text_style(13.0) } else { theme.soft_style(13.0) };
            ui.canvas.text(&figure, Rect::around(vec2(x, figures.center().y), vec2(step - 6.0, 0.0)), style);
            if ui.canvas.tree.is_described {
                let name = name(medal, ui);
                let state = ui.translate(if is_won { "medal-is-won" } else { "medal-is-not-won" });
                let bounds = Rect::around(vec2(x, whole.center().y), vec2(place.height(), whole.height()));
                let node = NewNode::new(NodeId::new("medal").named(medal.name()), Role::Figure, bounds);
                ui.canvas.add_node(node.name(&name).value(&state));
            }
        }
    }

    /// 1 at bronze and 4 at diamond, and in proportion between them.
    fn steps_reached(&self) -> f32 {
        let Some(rank) = self.rank else { return 0.0 };
        let earned = self.ladder.earned_by(rank);
        let Some(next) = Medal::after(earned) else { return 4.0 };
        let to = self.ladder.needs(next);
        // A race has no zero, so its track begins at twice bronze's time.
        let from = earned.map_or((2 * to).min(0), |earned| self.ladder.needs(earned));
        f32::from(next as u8) + (rank.saturating_sub(from) as f32 / (to - from) as f32).max(0.0)
    }
}
