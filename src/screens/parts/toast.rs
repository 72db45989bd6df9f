//! A notice that passes. It goes in a board's message area, and elsewhere wherever there is no control.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::text;
use crate::app::{Action, Actions, App, CurrentGame, Offer, Place, Topic, is_hard};
use crate::scene::tween::{Ease, span};
use crate::scene::{NewNode, Node, NodeId, Rect, Role, TextStyle, atlas as art};
use crate::ui::{Argument, Button, Command, Ui};

const FADE_SECONDS: f32 = 0.2;
const PADDING: f32 = 11.0;
const WIDEST: f32 = 440.0;
const NARROWEST_WITH_BUTTON_BESIDE: f32 = 260.0;
const BUTTON_ROW: f32 = 50.0;
const BUTTON_WIDTH: f32 = 128.0;

pub fn draw_toast(app: &App, ui: &mut Ui, actions: &mut Actions) {
    let Some(toast) = app.notices.shown_toast() else { return };
    let theme = ui.theme();
    let seconds = toast.seconds();
    let age = toast.age(ui.clock.now);
    let presence = Ease::OUT.at(span(age, 0.0, FADE_SECONDS).min(span(age, seconds, seconds - FADE_SECONDS)));
    ui.canvas.wake_in(if presence < 1.0 { 0.0 } else { f64::from(seconds - FADE_SECONDS - age) });
    if ui.frame.message_area.is_some() && ui.frame.is_message_area_used {
        return;
    }

    let words = match &app.current {
        Some(current) if toast.notice.topic == Topic::LevelGoal => level_goal(current, ui),
        _ => text::notice(&toast.notice, ui),
    };
    let style = TextStyle::new(if toast.notice.topic == Topic::LevelGoal { 18.0 } else { 15.0 }, theme.light);
    let content = Content { words: &words, style, has_button: toast.offer.is_some() };
    let mut bar = match ui.frame.message_area {
        Some(area) => content.place_in(area),
        None => content.place_between_controls(ui),
    };
    let saved = ui.canvas.shifted(Vec2::ZERO, presence);
    ui.canvas.panel(bar, 18.0, theme.shade.faded(0.95));
    ui.canvas.outline(bar, 18.0, 1.5, theme.light.faded(0.55));
    let button = match toast.offer {
        Some(_) if bar.width() < NARROWEST_WITH_BUTTON_BESIDE => bar.cut_bottom(BUTTON_ROW),
        Some(_) => bar.cut_right(BUTTON_WIDTH),
        None => Rect::default(),
    };
    if ui.canvas.tree.is_described {
        ui.canvas.add_node(NewNode::new(NodeId::new("toast"), Role::Notice, bar).name(&words));
    }
    if let Some(offer) = &toast.offer {
        draw_offer(offer, button.at_most(BUTTON_WIDTH - 6.0, 44.0), ui, actions);
    }
    ui.canvas.paragraph(&words, bar.inset_by(PADDING, 3.0), style);
    ui.canvas.restore(saved);
}

fn level_goal(current: &CurrentGame, ui: &mut Ui) -> Rc<str> {
    let goal = current.board.level_goal(ui);
    match current.level_index {
        Some(index) if is_hard(index) => ui.translate_with("hard-goal", &[("goal", Argument::Text(&goal))]),
        _ => goal,
    }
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

struct Content<'a> {
    words: &'a str,
    style: TextStyle,
    has_button: bool,
}

impl Content<'_> {
    fn size_within(&self, widest: f32) -> Vec2 {
        let is_button_beside = self.has_button && widest >= NARROWEST_WITH_BUTTON_BESIDE;
        let beside_words = 2.0 * PADDING + if is_button_beside { BUTTON_WIDTH } else { 0.0 };
        let width =
            if self.has_button { widest } else { widest.min(self.style.width_of(self.words) + 1.0 + beside_words) };
        let words_height = self.style.height_of(self.words, width - beside_words) + 18.0;
        match self.has_button {
            true if is_button_beside => vec2(width, words_height.max(BUTTON_ROW)),
            true => vec2(width, words_height + BUTTON_ROW),
            false => vec2(width, words_height),
        }
    }

    /// At the top of a column, or in the middle of a strip.
    fn place_in(&self, mut area: Rect) -> Rect {
        let size = self.size_within(area.width().min(WIDEST)).min(area.size());
        if area.width() < NARROWEST_WITH_BUTTON_BESIDE {
            area = area.cut_top(size.y);
        }
        area.at_most(size.x, size.y)
    }

    /// The highest place, in the middle of the screen or at its side, that covers no control; or else the one that
    /// covers least.
    fn place_between_controls(&self, ui: &Ui) -> Rect {
        let screen = ui.safe.inset(4.0);
        let mut best = (f32::MAX, screen);
        for widest in [WIDEST, 270.0, 150.0] {
            let size = self.size_within(widest.min(screen.width()));
            let steps = ((screen.height() - size.y) / 4.0).max(0.0) as usize;
            for x in [screen.center().x - size.x / 2.0, screen.min.x] {
                for step in 0..=steps {
                    let place = Rect::new(x, screen.min.y + 4.0 * step as f32, size.x, size.y);
                    let covered = area_covered(place, ui);
                    if covered == 0.0 {
                        return place;
                    }
                    if covered < best.0 {
                        best = (covered, place);
                    }
                }
            }
        }
        best.1
    }
}

fn area_covered(place: Rect, ui: &Ui) -> f32 {
    let overlap = |bounds: Rect| (bounds.max.min(place.max) - bounds.min.max(place.min)).max(Vec2::ZERO);
    let is_control = |node: &&Node| matches!(node.role, Role::Button | Role::Switch | Role::Slider);
    ui.canvas.tree.nodes().iter().filter(is_control).map(|node| overlap(node.bounds).element_product()).sum()
}
