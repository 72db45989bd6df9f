//! The header over or beside a board: its buttons, and a card with the score or a line of words.

use crate::scene::tween::Glide;
use crate::scene::{Rect, atlas::Shape};
use crate::ui::format::number;
use crate::ui::{BUTTON, Regions, Ui};

const SMALL_BUTTON: f32 = 45.0;
const GAP: f32 = 4.0;

/// Places for those of `N` buttons that are shown, and the room left for a card. On a tall screen the first `leading`
/// go before the card.
pub fn divide<const N: usize>(regions: &Regions, leading: usize, shown: [bool; N], ui: &Ui) -> ([Rect; N], Rect) {
    if regions.wide {
        return divide_column(regions.header, shown);
    }
    let (places, room) = divide_row(regions.header, leading, shown);
    (places.map(|place| ui.handed(place, regions.header)), ui.handed(room, regions.header))
}

fn divide_column<const N: usize>(mut room: Rect, shown: [bool; N]) -> ([Rect; N], Rect) {
    let count = count_shown(&shown);
    // Four are too many for the narrowest column.
    let grid = if count > 3 && room.width() < 4.0 * (SMALL_BUTTON + GAP) { [2, 2] } else { [count.max(1), 1] };
    let block = room.cut_top(grid[1] as f32 * (BUTTON + GAP) - GAP);
    room.cut_top(10.0);
    let places = std::array::from_fn(|index| block.cell(count_shown(&shown[..index]), grid, GAP));
    (places, room)
}

fn divide_row<const N: usize>(mut room: Rect, leading: usize, shown: [bool; N]) -> ([Rect; N], Rect) {
    let mut trailing = room.cut_right(count_shown(&shown[leading..]) as f32 * (SMALL_BUTTON + GAP));
    let mut places = [Rect::default(); N];
    for index in (0..N).filter(|index| shown[*index]) {
        let place = if index < leading {
            room.cut_left(SMALL_BUTTON + GAP).cut_left(SMALL_BUTTON)
        } else {
            trailing.cut_left(SMALL_BUTTON + GAP).cut_right(SMALL_BUTTON)
        };
        places[index] = place.at_most(SMALL_BUTTON, BUTTON);
    }
    (places, room)
}

fn count_shown(shown: &[bool]) -> usize {
    shown.iter().filter(|shown| **shown).count()
}

pub fn caption(mut room: Rect, icon: Option<Shape>, words: &str, regions: &Regions, ui: &mut Ui) {
    let style = ui.theme().text_style(if regions.wide { 17.0 } else { 16.0 });
    let icon_width = if icon.is_some() { 26.0 } else { 0.0 };
    let wanted = style.height_of(words, room.width() - 24.0 - icon_width) + 28.0;
    let card = if regions.wide { room.cut_top(wanted.min(room.height() - 6.0)) } else { room };
    ui.card(card);
    let mut inside = card.inset_by(8.0, 3.0);
    if let Some(icon) = icon {
        ui.canvas.shape(icon, Rect::square(inside.cut_left(icon_width).center(), 23.0), ui.theme().icon);
    }
    ui.canvas.paragraph(words, inside, style);
}

/// The score, counting up to each new value.
#[derive(Default)]
pub struct Scoreboard {
    score: Option<u64>,
    /// How far the figure on show is from the score.
    lag: Glide,
}

impl Scoreboard {
    pub fn follow(&mut self, score: u64, now: f64) {
        if let Some(last) = self.score.replace(score).filter(|last| *last != score) {
            self.lag = Glide::resting_at(self.lag.at(now) + (last as f64 - score as f64) as f32);
            self.lag.send(0.0, now, 0.3);
        }
    }

    /// Takes its place out of `room`. `target` is a result to beat.
    pub fn draw(&self, room: &mut Rect, title: &str, target: Option<&str>, regions: &Regions, ui: &mut Ui) {
        let figure = number(self.score.unwrap_or(0).saturating_add_signed(ui.glide(&self.lag) as i64));
        if !regions.wide {
            let card = room.at_most(220.0, BUTTON + 2.0);
            ui.card(card);
            return ui.figure(card, target.unwrap_or(title), &figure, 25.0);
        }
        let mut card = room.cut_top(if target.is_some() { 106.0 } else { 84.0 });
        room.cut_top(10.0);
        ui.card(card);
        ui.figure(card.cut_top(84.0), title, &figure, 36.0);
        if let Some(target) = target {
            ui.canvas.text(target, card.moved(0.0, -9.0).inset_by(8.0, 0.0), ui.theme().soft_style(15.0));
        }
    }
}
