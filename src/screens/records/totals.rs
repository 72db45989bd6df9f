//! What a mode's games add up to, in a panel that also holds their trend.

use super::trend::Trend;
use crate::app::App;
use crate::games::{GameSlot, levels};
use crate::rules::Source;
use crate::scene::Rect;
use crate::scene::atlas::{self as art, Shape};
use crate::screens::parts::text;
use crate::ui::format::{Short, number, short};
use crate::ui::{Column, Ui};

const FIGURES_HEIGHT: f32 = 52.0;
const TREND_HEIGHT: f32 = 154.0;
/// In a panel this wide, the figures stand beside the trend.
const WIDE_PANEL: f32 = 540.0;

/// What there is to be proud of in a mode.
pub struct Feat {
    caption: &'static str,
    /// A best result needs none.
    pub icon: Option<Shape>,
    pub figure: Short,
}

pub fn games(slot: GameSlot, app: &App) -> u64 {
    app.standing(slot).games + app.uncounted(slot).count() as u64
}

/// The rating, the streak, the stars or the best result.
pub fn feat(slot: GameSlot, app: &App, ui: &mut Ui) -> Option<Feat> {
    if slot.mode().source == Source::Rated {
        let figure = number(app.earned.rating(slot.game).now.into());
        return (app.standing(slot).games > 0).then_some(Feat {
            caption: "rating",
            icon: Some(art::ICONS_CHART),
            figure,
        });
    }
    if slot.mode().source == Source::Today {
        let streak = app.streak();
        return (streak > 0).then(|| Feat {
            caption: "streak-days",
            icon: Some(art::ICONS_FLAME),
            figure: number(streak),
        });
    }
    if slot.mode().has_levels() {
        let stars = app.stars_won(slot.game);
        let figure = short(format_args!("{stars}/{}", 3 * levels::of(slot.game.name).len()));
        return (stars > 0).then_some(Feat { caption: "stars", icon: Some(art::ICONS_STAR), figure });
    }
    Some(Feat { caption: "list-best", icon: None, figure: text::result(slot.mode(), app.best_rank(slot)?, ui) })
}

pub fn draw(column: &mut Column, slot: GameSlot, app: &App, ui: &mut Ui) {
    let theme = ui.theme();
    let Some(trend) = Trend::of(slot, app) else {
        let panel = column.row(FIGURES_HEIGHT);
        ui.canvas.panel(panel, 16.0, theme.inset);
        return draw_figures(panel, slot, app, ui);
    };
    let is_beside = column.row(0.0).width() >= WIDE_PANEL;
    let mut panel = column.row(TREND_HEIGHT + if is_beside { 5.0 } else { FIGURES_HEIGHT });
    ui.canvas.panel(panel, 16.0, theme.inset);
    let figures = if is_beside { panel.cut_left(140.0).inset(4.0) } else { panel.cut_top(FIGURES_HEIGHT - 5.0) };
    draw_figures(figures.moved(0.0, 2.0), slot, app, ui);
    trend.draw(panel.inset(5.0), app, ui);
}

/// Along the longer side of `room`.
fn draw_figures(room: Rect, slot: GameSlot, app: &App, ui: &mut Ui) {
    let turns = app.uncounted(slot).fold(app.standing(slot).turns, |sum, save| sum.saturating_add(save.turns));
    let feat = feat(slot, app, ui).map(|feat| (feat.caption, feat.figure));
    let count = 2 + usize::from(feat.is_some());
    let grid = if room.width() > room.height() { [count, 1] } else { [1, count] };
    let figures = [("games", number(games(slot, app))), ("moves", number(turns))];
    for (index, (key, figure)) in figures.into_iter().chain(feat).enumerate() {
        let caption = ui.translate(key);
        ui.figure(room.at_most(520.0, f32::MAX).cell(index, grid, 0.0), &caption, &figure, 20.0);
    }
}
