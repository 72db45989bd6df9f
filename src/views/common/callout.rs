//! The words that name a feat. They go in the message area, so that they never cover play.

use std::rc::Rc;

use arrayvec::ArrayVec;

use crate::scene::tween::{Ease, Track, span};
use crate::scene::{NewNode, NodeId, Rect, Role, Sound, TextStyle};
use crate::ui::{Regions, Ui};

const SECONDS: f32 = 1.5;
const DETAIL_HEIGHT: f32 = 19.0;

/// How much a move deserves. Every game has all four steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Celebration {
    Plain,
    Good,
    Great,
    /// The rarest, which stops the show.
    Superb,
}

impl Celebration {
    pub fn sound(self) -> Sound {
        match self {
            Self::Plain => Sound::Clear,
            Self::Good => Sound::Good,
            Self::Great => Sound::Great,
            Self::Superb => Sound::Superb,
        }
    }

    /// From 0 to 1.
    pub fn strength(self) -> f32 {
        f32::from(self as u8) / 3.0
    }
}

pub struct Callout {
    title: Option<Rc<str>>,
    /// Lesser things that happened at the same moment.
    details: ArrayVec<Rc<str>, 3>,
    celebration: Celebration,
    pub born: f64,
}

impl Callout {
    pub fn new(born: f64) -> Self {
        Self { title: None, details: ArrayVec::new(), celebration: Celebration::Plain, born }
    }

    /// Of two titles at one moment, the greater feat's stands.
    pub fn set_title(&mut self, title: Rc<str>, celebration: Celebration) {
        if celebration >= self.celebration {
            self.title = Some(title);
            self.celebration = celebration;
        }
    }

    pub fn add_detail(&mut self, detail: Rc<str>) {
        _ = self.details.try_push(detail);
    }

    pub fn has_ended(&self, now: f64) -> bool {
        now - self.born >= SECONDS.into()
    }

    pub fn draw(&self, now: f64, regions: &Regions, ui: &mut Ui) {
        if !regions.has_message() {
            return;
        }
        let mut room = regions.message;
        if regions.wide {
            room = room.cut_top(room.height().min(132.0));
        }
        ui.frame.is_message_area_used = true;
        let name = self.title.as_deref().unwrap_or_default();
        if ui.canvas.tree.is_described {
            ui.canvas.add_node(NewNode::new(NodeId::new("callout"), Role::Notice, room).name(name));
        }
        let progress = ui.progress(now - self.born, SECONDS);
        let growth = Ease::OVERSHOOT.at(span(progress, 0.0, 0.18));
        let zoom = 1.0 - ui.motion() * (1.0 - growth);
        let saved = ui.canvas.zoomed(room.center(), zoom, Track::LINGER.at(progress));
        self.draw_glow(room, ui);
        self.draw_words(room.inset_by(0.06 * room.width(), 0.0), regions.wide, ui);
        ui.canvas.restore(saved);
    }

    fn draw_glow(&self, room: Rect, ui: &mut Ui) {
        if self.celebration >= Celebration::Great {
            let color = if self.celebration == Celebration::Superb { ui.theme().accent } else { ui.theme().highlight };
            ui.canvas.blur(room.at_most(0.75 * room.width(), 26.0), 13.0, 18.0, color.faded(0.6));
        }
    }

    /// Details stand side by side in a strip, and one under another in a column.
    fn draw_words(&self, room: Rect, is_column: bool, ui: &mut Ui) {
        let theme = ui.theme();
        let count = self.details.len();
        let grid = if is_column { [1, count] } else { [count, count.min(1)] };
        let details_height = grid[1] as f32 * DETAIL_HEIGHT;
        let size = (24.0 + 22.0 * self.celebration.strength()).min(0.86 * (room.height() - details_height));
        let style = theme.banner_style(size);
        let title = self.title.as_deref().unwrap_or_default();
        let title_height = style.height_of(title, room.width()).min(room.height() - details_height);
        let detail_style = TextStyle::new(15.0, theme.light).outlined(theme.shade);
        let widest = self.details.iter().map(|detail| detail_style.width_of(detail)).fold(0.0, f32::max);

        let mut lines = room.at_most(room.width(), title_height + details_height);
        ui.canvas.paragraph(title, lines.cut_top(title_height), style);
        let lines = lines.at_most(grid[0] as f32 * (widest + 16.0), lines.height());
        for (index, detail) in self.details.iter().enumerate() {
            ui.canvas.text(detail, lines.cell(index, grid, 0.0), detail_style);
        }
    }
}
