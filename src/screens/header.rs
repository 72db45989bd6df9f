//! The cards in a stage's header: the score, or a line of words.

use crate::bots::Reason;
use crate::scene::tween::Glide;
use crate::scene::{Rect, atlas::Shape};
use crate::ui::format::number;
use crate::ui::{Argument, BUTTON, Regions, Ui, theme};

const SMALL_BUTTON: f32 = 45.0;
const GAP: f32 = 4.0;

/// Places for `N` buttons, and the room left for a card. On a tall screen the first `leading` go before the card.
pub fn divide<const N: usize>(regions: &Regions, leading: usize, shown: [bool; N], ui: &Ui) -> ([Rect; N], Rect) {
    let (mut room, count) = (regions.header, shown.iter().filter(|shown| **shown).count());
    // Four are too many for the narrowest column.
    let grid = if count > 3 && room.width() < 4.0 * (SMALL_BUTTON + GAP) { [2, 2] } else { [count.max(1), 1] };
    let height = grid[1] as f32 * (BUTTON + GAP) - GAP;
    let (block, mut placed) = (regions.wide.then(|| room.cut_top(height + 10.0).cut_top(height)), 0..);
    let mut trailing = room.cut_right(if regions.wide {
        0.0
    } else {
        shown[leading..].iter().filter(|shown| **shown).count() as f32 * (SMALL_BUTTON + GAP)
    });
    let places = std::array::from_fn(|index| match block {
        _ if !shown[index] => Rect::default(),
        Some(block) => block.cell(placed.next().unwrap_or(0), grid, GAP),
        None if index < leading => ui
            .handed(room.cut_left(SMALL_BUTTON + GAP).cut_left(SMALL_BUTTON).at_most(f32::MAX, BUTTON), regions.header),
        None => ui.handed(
            trailing.cut_left(SMALL_BUTTON + GAP).cut_right(SMALL_BUTTON).at_most(f32::MAX, BUTTON),
            regions.header,
        ),
    });
    (places, ui.handed(room, regions.header))
}

pub fn reason_text(Reason(key, count): Reason, ui: &mut Ui) -> std::rc::Rc<str> {
    ui.translate_with(key, &[("count", Argument::Count(count))])
}

pub fn caption(mut room: Rect, icon: Option<Shape>, words: &str, regions: &Regions, ui: &mut Ui) {
    let style = theme::ink(if regions.wide { 17.0 } else { 16.0 });
    let wanted = style.height_of(words, room.width() - 24.0 - icon.map_or(0.0, |_| 26.0)) + 28.0;
    let card = if regions.wide { room.cut_top(wanted.min(room.height() - 6.0)) } else { room };
    ui.card(card);
    let mut inside = card.inset_by(8.0, 3.0);
    if let Some(icon) = icon {
        ui.canvas.shape(icon, Rect::square(inside.cut_left(26.0).center(), 23.0), theme::RUST);
    }
    ui.canvas.paragraph(words, inside, style);
}

/// The score, counting up to each new value.
#[derive(Default)]
pub struct Scoreboard {
    /// The last score, and how far the figure on show is from it.
    shown: Option<(u64, Glide)>,
}

impl Scoreboard {
    /// Takes its place out of `room`.
    pub fn draw(&mut self, room: &mut Rect, wide: bool, score: u64, title: &str, mark: Option<&str>, ui: &mut Ui) {
        let (last, lag) = self.shown.get_or_insert((score, Glide::default()));
        if *last != score {
            *lag = Glide::resting_at(lag.at(ui.time) + (*last as f64 - score as f64) as f32);
            *last = score;
        }
        let figure = number(score.saturating_add_signed(ui.follow(lag, 0.0, 0.3) as i64));
        if !wide {
            let card = room.at_most(220.0, BUTTON + 2.0);
            ui.card(card);
            return ui.figure(card, mark.unwrap_or(title), &figure, 25.0);
        }
        let mut card = room.cut_top(if mark.is_some() { 106.0 } else { 84.0 });
        room.cut_top(10.0);
        ui.card(card);
        ui.figure(card.cut_top(84.0), title, &figure, 36.0);
        if let Some(mark) = mark {
            ui.canvas.text(mark, card.moved(0.0, -9.0).inset_by(8.0, 0.0), theme::soft(15.0));
        }
    }
}
