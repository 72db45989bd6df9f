//! Telling the player something: a toast that passes, or an alert that waits to be read.

use std::collections::VecDeque;
use std::fmt::Display;
use std::rc::Rc;

use glam::vec2;

use super::app::App;
use super::{Go, Screen};
use crate::games::levels::Level;
use crate::play::save::Save;
use crate::scene::tween::{Ease, span};
use crate::scene::{Rect, TextStyle, atlas as art};
use crate::ui::theme::{self, INK, PAPER};
use crate::ui::{Argument, BUTTON, Button, Command, Ui};

#[derive(PartialEq)]
pub struct Notice {
    key: &'static str,
    subject: String,
    count: u64,
    topic: Topic,
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    News,
    Tip,
    /// Its name is all that is said.
    Level(&'static Level),
}

impl Notice {
    pub fn plain(key: &'static str) -> Self {
        Self::counting(key, 0)
    }

    pub fn counting(key: &'static str, count: u64) -> Self {
        Self { key, subject: String::new(), count, topic: Topic::News }
    }

    pub fn about(key: &'static str, subject: &dyn Display) -> Self {
        Self { key, subject: subject.to_string().chars().take(240).collect(), ..Self::plain(key) }
    }

    pub fn level(level: &'static Level) -> Self {
        Self { topic: Topic::Level(level), ..Self::plain("level") }
    }

    pub fn tip(key: &'static str) -> Self {
        Self { topic: Topic::Tip, ..Self::plain(key) }
    }

    fn text(&self, ui: &mut Ui) -> Rc<str> {
        if let Topic::Level(level) = self.topic {
            return super::map::title(level, ui);
        }
        ui.translate_with(
            self.key,
            &[("subject", Argument::Text(&self.subject)), ("count", Argument::Count(self.count))],
        )
    }
}

struct Toast {
    notice: Notice,
    /// The game that "Take back" would restore.
    offer: Option<Save>,
    shown_at: Option<f64>,
}

#[derive(Default)]
pub struct Notices {
    toasts: VecDeque<Toast>,
    alerts: VecDeque<Notice>,
    alerted: bool,
}

impl Notices {
    pub fn toast(&mut self, notice: Notice) {
        self.toasts.retain(|toast| toast.notice.key != notice.key);
        self.toasts.push_back(Toast { notice, offer: None, shown_at: None });
    }

    pub fn offer_back(&mut self, displaced: Save) {
        self.withdraw_offer();
        self.toasts.push_front(Toast { notice: Notice::plain("replaced"), offer: Some(displaced), shown_at: None });
    }

    /// The displaced game stays in the history, where it can be taken up again.
    pub fn withdraw_offer(&mut self) {
        self.toasts.retain(|toast| toast.offer.is_none());
    }

    /// What was said of a game is out of place once it is left.
    pub fn leave_game(&mut self) {
        self.withdraw_offer();
        self.hush();
    }

    /// Takes away tips and level names, which a sheet has no room for.
    pub fn hush(&mut self) {
        self.toasts.retain(|toast| toast.notice.topic == Topic::News);
    }

    pub fn is_quiet(&self) -> bool {
        self.toasts.is_empty()
    }

    pub fn alert(&mut self, notice: Notice) {
        if !self.alerts.contains(&notice) {
            self.alerts.push_back(notice);
            self.alerted = true;
        }
    }

    /// Whether an alert has come since one was last asked for.
    pub fn has_news(&mut self) -> bool {
        std::mem::take(&mut self.alerted)
    }

    pub fn next_alert(&mut self) -> Option<Alert> {
        self.alerts.pop_front().map(Alert)
    }
}

pub fn draw_toast(app: &mut App, ui: &mut Ui) {
    let Some(toast) = app.notices.toasts.front_mut() else { return };
    let text = toast.notice.text(ui);
    let seconds = if toast.offer.is_some() || !toast.notice.subject.is_empty() || toast.notice.topic == Topic::Tip {
        7.0
    } else {
        3.0
    };
    let age = (ui.time - *toast.shown_at.get_or_insert(ui.time)) as f32;
    let presence = Ease::OUT.at(span(age, 0.0, 0.2).min(span(age, seconds, seconds - 0.2)));
    ui.canvas.wake_in(if presence < 1.0 { 0.0 } else { f64::from(seconds - 0.2 - age) });

    let (style, button) = (TextStyle::new(15.0, PAPER).left(), if toast.offer.is_some() { 128.0 } else { 0.0 });
    // It stays over the board's own width, clear of the buttons above or beside that.
    let wide = ui.has_columns;
    // A tip is read while playing, so where there is a column it goes at the foot of that instead.
    let in_column = wide && toast.notice.topic == Topic::Tip;
    let widest = if in_column {
        170.0
    } else if wide {
        0.76 * ui.safe.height()
    } else {
        ui.safe.width() - 16.0
    };
    let width = (style.width_of(&text) + 1.0).min(widest.min(440.0) - 28.0 - button);
    let size = vec2(width + 28.0 + button, (style.height_of(&text, width) + 20.0).max(BUTTON + 8.0));
    let mut bar = Rect::standing(ui.safe.at(0.5, 0.0) + vec2(0.0, if wide { 6.0 } else { 62.0 } + size.y), size);
    if in_column {
        bar = ui.handed(Rect::standing(ui.safe.at(0.0, 1.0) + vec2(6.0 + size.x / 2.0, -6.0), size), ui.safe);
    }
    let saved = ui.canvas.shifted(vec2(0.0, -16.0 * (1.0 - presence)), presence);
    ui.canvas.panel(bar, 18.0, INK.faded(0.95));
    ui.canvas.outline(bar, 18.0, 1.5, PAPER.faded(0.55));
    let take_back = Button::new("take-back").with(art::ICONS_UNDO).shortcut(Command::Undo);
    let pressed =
        button > 0.0 && ui.button(bar.cut_right(button).at_most(button - 8.0, 46.0).moved(-2.0, 0.0), take_back);
    ui.canvas.paragraph(&text, bar.inset_by(14.0, 4.0), style);
    ui.canvas.restore(saved);
    if pressed || age >= seconds {
        app.notices
            .toasts
            .pop_front()
            .and_then(|toast| toast.offer)
            .filter(|_| pressed)
            .into_iter()
            .for_each(|save| app.resume(save));
    }
}

pub struct Alert(Notice);

impl Screen for Alert {
    fn is_alert(&self) -> bool {
        true
    }

    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let (title, text, style) = (ui.translate("notice"), self.0.text(ui), theme::ink(17.0));
        let (mut room, closed) = ui.sheet(vec2(316.0, style.height_of(&text, 316.0) + BUTTON + 24.0), &title);
        let read = ui.button(room.cut_bottom(BUTTON), Button::new("ok").primary(true));
        room.cut_bottom(14.0);
        ui.canvas.paragraph(&text, room, style);
        if closed || read {
            app.go = Some(Go::Back);
        }
    }
}
