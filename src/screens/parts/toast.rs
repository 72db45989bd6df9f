//! A notice that passes.

use glam::vec2;

use super::text;
use crate::app::{Action, Actions, App, Offer, Place, Topic};
use crate::scene::tween::{Ease, span};
use crate::scene::{Rect, TextStyle, atlas as art};
use crate::ui::{BUTTON, Button, Command, Ui};

const FADE_SECONDS: f32 = 0.2;
const PADDING: f32 = 14.0;
const BUTTON_WIDTH: f32 = 128.0;

pub fn draw_toast(app: &App, ui: &mut Ui, actions: &mut Actions) {
    let Some(toast) = app.notices.shown_toast() else { return };
    let theme = ui.theme();
    let seconds = toast.seconds();
    let age = toast.age(ui.clock.now);
    let presence = Ease::OUT.at(span(age, 0.0, FADE_SECONDS).min(span(age, seconds, seconds - FADE_SECONDS)));
    ui.canvas.wake_in(if presence < 1.0 { 0.0 } else { f64::from(seconds - FADE_SECONDS - age) });

    let words = text::notice(&toast.notice, ui);
    let style = TextStyle::new(15.0, theme.light).left();
    let button_width = if toast.offer.is_some() { BUTTON_WIDTH } else { 0.0 };
    let mut bar = place_for(&words, style, button_width, toast.notice.topic, ui);
    let saved = ui.canvas.shifted(vec2(0.0, -16.0 * (1.0 - presence)), presence);
    ui.canvas.panel(bar, 18.0, theme.shade.faded(0.95));
    ui.canvas.outline(bar, 18.0, 1.5, theme.light.faded(0.55));
    if let Some(offer) = &toast.offer {
        let place = bar.cut_right(button_width).at_most(button_width - 8.0, 46.0).moved(-2.0, 0.0);
        draw_offer(offer, place, ui, actions);
    }
    ui.canvas.paragraph(&words, bar.inset_by(PADDING, 4.0), style);
    ui.canvas.restore(saved);
}

fn draw_offer(offer: &Offer, place: Rect, ui: &mut Ui, actions: &mut Actions) {
    match offer {
        Offer::TakeBack(_) => {
            if ui.button(place, Button::new("take-back").with(art::ICONS_UNDO).shortcut(Command::Undo)) {
                actions.push(Action::TakeBack);
            }
        }
        Offer::MoveProgress => {
            if ui.button(place, Button::new("keep-a-copy").with(art::ICONS_EXPORT)) {
                actions.push(Action::DismissWarning);
                actions.open(Place::StorageWarning);
            }
        }
    }
}

/// Over the board's own width, clear of the buttons above or beside that.
fn place_for(words: &str, style: TextStyle, button_width: f32, topic: Topic, ui: &Ui) -> Rect {
    // A tip is read while playing, so where there is a column it goes at the foot of that instead.
    let in_column = ui.frame.has_columns && topic == Topic::Tip;
    let widest = if in_column {
        170.0
    } else if ui.frame.has_columns {
        0.76 * ui.safe.height()
    } else {
        ui.safe.width() - 16.0
    };
    let beside_words = 2.0 * PADDING + button_width;
    let width = (style.width_of(words) + 1.0).min(widest.min(440.0) - beside_words);
    let size = vec2(width + beside_words, (style.height_of(words, width) + 20.0).max(BUTTON + 8.0));
    if in_column {
        let foot = ui.safe.at(0.0, 1.0) + vec2(6.0 + size.x / 2.0, -6.0);
        return ui.handed(Rect::standing(foot, size), ui.safe);
    }
    let top = if ui.frame.has_columns { 6.0 } else { 62.0 };
    Rect::standing(ui.safe.at(0.5, 0.0) + vec2(0.0, top + size.y), size)
}
