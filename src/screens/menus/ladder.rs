//! The ladder of opponents, with the weakest at its foot: who has been beaten and how, and who is next.

use std::rc::Rc;

use glam::vec2;

use crate::app::{Action, Actions, App, Climb, Go, Place};
use crate::games::{self, GameSlot};
use crate::scene::{Hue, NodeId, Rect, TextStyle, atlas as art};
use crate::screens::parts::text;
use crate::screens::screen::Screen;
use crate::ui::format::{number, short, tenths};
use crate::ui::{Argument, Button, Ui};
use crate::views::{Mood, Opponents};

const GAP: f32 = 4.0;
const LADDER_WIDTH: f32 = 32.0;

pub struct LadderSheet {
    slot: GameSlot,
    opponents: &'static Opponents,
    /// The opponent chosen is for the bot to play.
    for_bot: bool,
    climb: Climb,
    /// How many entries of the history `climb` was read from. Another window may add some.
    entries_read: usize,
}

/// What an opponent's card says of it.
struct Status {
    words: Rc<str>,
    hue: Hue,
    is_beaten: bool,
}

impl Screen for LadderSheet {
    fn place(&self, _: &App) -> Place {
        Place::Ladder { slot: self.slot, for_bot: self.for_bot }
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let entries = app.history(self.slot).entries().len();
        if std::mem::replace(&mut self.entries_read, entries) != entries {
            self.climb = app.climb(self.slot, self.opponents);
        }
        let columns = if ui.is_wide() { 2 } else { 1 };
        let rows = self.opponents.top_rung.div_ceil(columns);
        let in_progress = app.rung_in_progress(self.slot, self.opponents).filter(|_| !self.for_bot);
        let title = ui.translate(if self.for_bot { "ladder-for-bot" } else { "ladder" });
        let closed = ui.sheet(&title, columns as f32 * 360.0, |column, ui| {
            let area = column.flexible_row(rows as f32 * 49.0, rows as f32 * 76.0);
            let cell_of = |rung: usize| {
                let strip = area.cell((rung - 1) / rows, [columns, 1], 2.0 * GAP);
                strip.cell(rows - 1 - (rung - 1) % rows, [1, rows], GAP)
            };
            for rung in 1..=self.opponents.top_rung {
                self.draw_rung(rung, cell_of(rung).cut_left(LADDER_WIDTH), ui);
            }
            for rung in 1..=self.opponents.top_rung {
                let mut card = cell_of(rung);
                card.cut_left(LADDER_WIDTH);
                if self.draw_card(rung, card, in_progress, ui) {
                    let slot = self.slot;
                    actions.push(if self.for_bot {
                        Action::WatchBotAgainst(slot, rung)
                    } else {
                        Action::PlayOpponent(slot, rung)
                    });
                }
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}

impl LadderSheet {
    /// `None` for a mode without opponents.
    pub fn new(slot: GameSlot, for_bot: bool, app: &App) -> Option<Self> {
        let opponents = games::opponents_of(slot.mode())?;
        let entries_read = app.history(slot).entries().len();
        Some(Self { slot, opponents, for_bot, climb: app.climb(slot, opponents), entries_read })
    }

    /// A length of the ladder, which is golden as high as the player has climbed.
    fn draw_rung(&self, rung: usize, mut room: Rect, ui: &mut Ui) {
        let theme = ui.theme();
        let room = room.cut_left(LADDER_WIDTH - 6.0).inset_by(2.0, -GAP / 2.0);
        let is_climbed = rung <= self.climb.highest();
        let wood = if is_climbed { theme.selected_button.base } else { theme.border };
        for side in [0.0, 1.0] {
            ui.canvas.line(room.at(side, 0.0), room.at(side, 1.0), 4.0, wood);
        }
        for down in [0.13, 0.87] {
            ui.canvas.line(room.at(0.0, down), room.at(1.0, down), 3.0, wood);
        }
        ui.canvas.disc(room.center(), 13.0, wood);
        ui.canvas.disc(room.center(), 11.0, if is_climbed { theme.star } else { theme.surface.into() });
        ui.canvas.text(&number(rung as u64), Rect::square(room.center(), 20.0), theme.text_style(14.0));
    }

    /// Returns whether it was pressed.
    fn draw_card(&self, rung: usize, rect: Rect, in_progress: Option<usize>, ui: &mut Ui) -> bool {
        let theme = ui.theme();
        let id = (self.opponents.name)(rung);
        let name = text::opponent(self.opponents, rung, ui);
        let status = self.status(rung, in_progress, ui);
        let label = status.as_ref().map_or(name.clone(), |status| {
            let key = if status.is_beaten { "ladder-card-beaten" } else { "ladder-card" };
            ui.translate_with(key, &[("name", Argument::Text(&name)), ("status", Argument::Text(&status.words))])
        });
        let is_likeliest = in_progress.or(self.climb.next()) == Some(rung);
        let button = Button::new("opponent").named(id).labelled(&label).selected(is_likeliest);
        if is_likeliest && ui.is_interactive() {
            ui.controls.prefer(NodeId::new("opponent").named(id));
        }
        let (face, pressed) = ui.blank_button(rect, button);

        let mut inside = face.inset_by(5.0, 1.0);
        let mood = match self.climb.on(rung).best {
            _ if is_likeliest => Mood::Pleased,
            Some(_) => Mood::Lost,
            None => Mood::Idle,
        };
        let side = inside.height().min(62.0);
        (self.opponents.draw_face)(rung, mood, Rect::square(inside.cut_left(side).center(), side), ui);
        let mut lines = inside.inset_by(4.0, 0.0).at_most(f32::MAX, 46.0);
        let mut top = lines.cut_top(0.56 * lines.height());
        if let Some(status) = status {
            draw_status(&status, &mut top, ui);
        }
        let style = theme.text_style(18.0).left();
        ui.canvas.text(&name, top.cut_left(style.width_of(&name) + 8.0), style);
        self.draw_pace(rung, top, ui);
        let about = ui.translate(&short(format_args!("opponent-{id}-style")));
        ui.canvas.text(&about, lines, theme.text_style(13.0).left());
        pressed
    }

    /// It is left out where there is no room.
    fn draw_pace(&self, rung: usize, room: Rect, ui: &mut Ui) {
        let pace = tenths(((100_000 / (self.opponents.pace_ms)(rung) + 5) / 10).into());
        let words = ui.translate_with("ladder-pace", &[("pace", Argument::Text(&pace))]);
        let style = ui.theme().soft_style(12.0).left();
        if style.width_of(&words) + 2.0 < room.width() {
            ui.canvas.text(&words, room.moved(0.0, 2.0), style);
        }
    }

    fn status(&self, rung: usize, in_progress: Option<usize>, ui: &mut Ui) -> Option<Status> {
        let victories = self.climb.on(rung);
        let (key, hue) = match victories.best {
            _ if in_progress == Some(rung) => ("ladder-in-progress", Hue::Blue),
            Some(best) => {
                return Some(Status { words: text::rounds(best).as_str().into(), hue: Hue::Green, is_beaten: true });
            }
            None if victories.has_assisted => ("ladder-assisted", Hue::Grey),
            None if self.climb.next() == Some(rung) => ("ladder-next", Hue::Red),
            None => return None,
        };
        Some(Status { words: ui.translate(key), hue, is_beaten: false })
    }
}

/// In a pill at the end of `line`, which gives up the room.
fn draw_status(status: &Status, line: &mut Rect, ui: &mut Ui) {
    let theme = ui.theme();
    let style = TextStyle::new(13.0, theme.light);
    let icon_width = if status.is_beaten { 15.0 } else { 0.0 };
    let pill = line.cut_right(style.width_of(&status.words) + icon_width + 17.0).at_most(f32::MAX, 19.0);
    ui.canvas.panel(pill, 9.5, theme.badge(status.hue).mix(theme.shade, 0.25));
    let mut inside = pill.inset_by(7.0, 0.0);
    if status.is_beaten {
        let place = Rect::square(inside.cut_left(icon_width).center() - vec2(1.0, 0.0), 12.0);
        ui.canvas.shape(art::ICONS_CHECK, place, theme.light);
    }
    ui.canvas.text(&status.words, inside, style);
}
