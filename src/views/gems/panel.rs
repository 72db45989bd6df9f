//! Draws the card of stats, or of a level's goals.

use super::palette::palette;
use super::{GemsView, gem};
use crate::rules::Rules;
use crate::rules::gems::{Gem, Gems, Goal};
use crate::scene::{Canvas, Rect, atlas as art};
use crate::ui::format::{clock, number};
use crate::ui::{Regions, Ui};
use crate::views::Stat;
use crate::views::common::material::Material;
use crate::views::common::stats;

/// The side of a goal's icon, and the height of its caption.
const ICON_SIDE: f32 = 27.0;
const CAPTION_HEIGHT: f32 = 16.0;

impl GemsView {
    pub(super) fn draw_stats(&self, gems: &Gems, regions: &Regions, ui: &mut Ui) {
        let state = self.animations.current();
        let first = self.first_stat(gems);
        if !state.goals.are_set() {
            let [_, cascade, specials] = self.stats_at_rest;
            stats::draw(&[first, cascade, specials], &Material::paper(ui.theme()), regions, ui);
            return;
        }
        let mut places = stats::card(1 + state.goals_left().count(), &Material::paper(ui.theme()), regions, ui);
        stats::write(places.next().unwrap_or_default(), &first, &Material::paper(ui.theme()), regions, ui);
        for (place, (goal, left)) in places.zip(state.goals_left()) {
            draw_goal(place, goal, left, ui);
        }
    }

    /// The time or the swaps that are left, or with no limit, the moves made.
    fn first_stat(&self, gems: &Gems) -> Stat {
        if let Some(left) = gems.time_left_ms {
            ("time", clock(left.next_multiple_of(1000).into(), 0))
        } else if let Some(left) = self.animations.current().swaps_left {
            ("gems-swaps-left", number(left.into()))
        } else {
            ("moves", number(gems.turns() as u64))
        }
    }
}

fn draw_goal(place: Rect, goal: Goal, left: u64, ui: &mut Ui) {
    let theme = ui.theme();
    let caption = ui.translate(match goal {
        Goal::Score => "gems-goal-score",
        Goal::Color(_) => "gems-goal-color",
        Goal::Ice => "gems-goal-ice",
        Goal::Stones => "gems-goal-stones",
    });
    let mut lines = place.at_most(place.width() - 4.0, CAPTION_HEIGHT + ICON_SIDE);
    ui.canvas.text(&caption, lines.cut_top(CAPTION_HEIGHT), theme.soft_style(13.0));
    let count = number(left);
    let style = theme.text_style(21.0);
    let mut room = lines.at_most(ICON_SIDE + 4.0 + style.width_of(&count).max(22.0), ICON_SIDE);
    draw_goal_icon(room.cut_left(ICON_SIDE), goal, &mut ui.canvas);
    if left == 0 {
        ui.canvas.shape(art::ICONS_CHECK, Rect::square(room.center(), 24.0), theme.positive);
    } else {
        ui.canvas.text(&count, room, style);
    }
}

fn draw_goal_icon(place: Rect, goal: Goal, canvas: &mut Canvas) {
    match goal {
        Goal::Color(color) => gem::draw_at_rest(canvas, Gem::plain(color), place),
        Goal::Stones => gem::draw_at_rest(canvas, Gem::Stone, place),
        Goal::Ice => {
            canvas.panel(place.inset(2.0), 6.0, palette(canvas.theme).ice_goal);
            canvas.picture(art::GEMS_ICE_2, place.inset(2.0));
        }
        Goal::Score => {
            canvas.shape(art::ICONS_TROPHY, place.inset(3.0), canvas.theme.icon);
        }
    }
}
