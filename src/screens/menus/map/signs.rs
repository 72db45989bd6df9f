//! What stands on the road: each level's stop, each chapter's banner, and the player's token.

use std::f32::consts::FRAC_PI_6;
use std::rc::Rc;

use glam::{Vec2, vec2};

use super::course::Plot;
use crate::app::{Campaign, is_hard};
use crate::games::GameDefinition;
use crate::games::levels::Level;
use crate::scene::atlas as art;
use crate::scene::{ButtonColors, Color, Hue, NewNode, NodeId, NodeState, Paint, Rect, Role, TextStyle};
use crate::screens::parts::{stars, text};
use crate::ui::format::{number, short};
use crate::ui::{Argument, Button, Ui};
use crate::views::RoadColors;
use crate::views::common::material::Material;
use crate::views::map_art::MapArt;

const STOP_SIDE: f32 = 56.0;
/// All that belongs to a stop or a banner lies this near it.
const REACH: f32 = 24.0;

pub struct Stop {
    pub index: usize,
    pub center: Vec2,
    pub is_next: bool,
}

impl Stop {
    pub fn id(&self) -> NodeId {
        NodeId::new("level").nth(self.index + 1)
    }

    pub fn rect(&self) -> Rect {
        Rect::square(self.center, STOP_SIDE)
    }

    pub fn draw_closed(&self, RoadColors { edge, surface }: RoadColors, campaign: &Campaign, ui: &mut Ui) {
        let theme = ui.theme();
        if ui.canvas.tree.is_described {
            let name = self.name(campaign, ui);
            let state = NodeState { disabled: true, ..NodeState::default() };
            ui.canvas.add_node(NewNode::new(self.id(), Role::Button, self.rect()).name(&name).state(state));
        }
        if !is_in_sight(self.rect(), ui) {
            return;
        }
        if is_hard(self.index) {
            self.draw_spikes(46.0, ui);
            draw_tag("hard", self.center - vec2(0.0, 30.0), Hue::Red, ui);
        } else {
            ui.canvas.disc(self.center + vec2(0.0, 3.0), 21.0, edge.mix(theme.shade, 0.35));
        }
        ui.canvas.disc(self.center, 21.0, edge);
        ui.canvas.disc(self.center, 18.5, surface);
        let style = TextStyle::new(16.0, theme.ink_on(surface).mix(surface, if theme.is_plain() { 0.0 } else { 0.15 }));
        ui.canvas.text(&number(self.index as u64 + 1), Rect::square(self.center, 33.0), style);
    }

    /// Returns whether it was pressed.
    pub fn draw_open(&self, won_face: Paint, campaign: &Campaign, ui: &mut Ui) -> bool {
        let theme = ui.theme();
        let stop = self.rect();
        let won = campaign.stars(self.index);
        let name = ui.canvas.tree.is_described.then(|| self.name(campaign, ui));
        let button = Button::new("level").nth(self.index + 1).labelled(name.as_deref().unwrap_or_default()).round();
        if !is_in_sight(stop, ui) {
            // The keyboard can move to it, which brings it into sight.
            return ui.unseen_button(stop, button);
        }
        if self.is_next {
            let glow = theme.light.faded(0.5 + 0.45 * ui.pulse(1.4));
            ui.canvas.blur(stop.inset(-12.0), STOP_SIDE, 9.0, glow);
        }
        if is_hard(self.index) {
            self.draw_spikes(63.0, ui);
        } else {
            ui.canvas.disc(self.center + vec2(0.0, 2.0), STOP_SIDE / 2.0 + 5.0, theme.shade.faded(0.3));
        }
        ui.canvas.disc(self.center, STOP_SIDE / 2.0 + 3.5, theme.light);
        let colors = match won {
            _ if self.is_next => theme.primary_button,
            0 => theme.button,
            _ => ButtonColors { face: won_face, base: won_face.bottom.mix(theme.shade, 0.35) },
        };
        let (face, pressed) = ui.blank_button(stop, button.colored(colors));
        let ink = if won > 0 && !self.is_next { theme.ink_on(won_face.bottom) } else { theme.text };
        let lift = if won > 0 { 2.0 } else { 0.0 };
        ui.canvas.text(&number(self.index as u64 + 1), face.inset(7.0).moved(0.0, -lift), TextStyle::new(23.0, ink));
        if won > 0 {
            stars::draw(stop.at(0.5, 0.95), 20.0, |star| f32::from(star < won), ui);
        }
        // The token stands above the next level.
        let tag = stop.at(0.5, if self.is_next { 1.08 } else { -0.08 });
        if is_hard(self.index) {
            draw_tag("hard", tag, Hue::Red, ui);
        } else if campaign.is_new(self.index) {
            draw_tag("level-new", tag, Hue::Blue, ui);
        }
        if campaign.is_in_progress(self.index) {
            let corner = stop.at(1.0, 0.36);
            ui.canvas.disc(corner, 12.0, theme.light);
            ui.canvas.disc(corner, 10.0, theme.shade);
            ui.canvas.shape(art::ICONS_PAUSE, Rect::square(corner, 13.0), theme.light);
        }
        pressed
    }

    pub fn draw_token(&self, map_art: &MapArt, ui: &mut Ui) {
        let theme = ui.theme();
        if !is_in_sight(self.rect().moved(0.0, -40.0), ui) {
            return;
        }
        let head = self.center - vec2(0.0, 67.0 - 5.0 * ui.pulse(1.4));
        for (grown, color) in [(2.5, theme.primary_button.base), (0.0, theme.light)] {
            let tip = Rect::square(head + vec2(0.0, 19.0), 17.0 + 2.0 * grown);
            ui.canvas.panel(tip, 3.0 + grown, color).turned(1.5 * FRAC_PI_6);
            ui.canvas.disc(head, 22.0 + grown, color);
        }
        ui.canvas.disc(head, 19.5, map_art.won);
        ui.canvas.picture(map_art.token, Rect::around(head, vec2(44.0, 32.0)).fit(map_art.token.aspect()));
    }

    /// A star of twelve points, made of three squares.
    fn draw_spikes(&self, side: f32, ui: &mut Ui) {
        let theme = ui.theme();
        let red = theme.badge(Hue::Red);
        for (grown, color) in [(2.5, red.mix(theme.shade, 0.55)), (0.0, red)] {
            for turn in [0.0, 1.0, 2.0] {
                let place = Rect::square(self.center, side).inset(-grown);
                ui.canvas.panel(place, 3.0 + grown, color).turned(turn * FRAC_PI_6);
            }
        }
    }

    fn name(&self, campaign: &Campaign, ui: &mut Ui) -> Rc<str> {
        let mut name = text::level_number(self.index, ui);
        let stars = campaign.stars(self.index);
        for (key, applies) in [
            ("level-is-hard", is_hard(self.index)),
            ("level-is-new", campaign.is_new(self.index)),
            ("level-has-stars", stars > 0),
            ("level-in-progress", campaign.is_in_progress(self.index)),
        ] {
            if applies {
                let arguments = [("level", Argument::Text(&name)), ("count", Argument::Count(stars.into()))];
                name = ui.translate_with(key, &arguments);
            }
        }
        name
    }
}

/// `first` is the chapter's first level.
pub fn draw_banner(plot: &Plot, first: &Level, game: &GameDefinition, campaign: &Campaign, ui: &mut Ui) {
    let theme = ui.theme();
    let banner = plot.banner();
    let levels = campaign.chapter(plot.chapter);
    let won: usize = levels.clone().map(|index| usize::from(campaign.stars(index))).sum();
    let tally = short(format_args!("{won}/{}", 3 * levels.len()));
    let title = text::chapter_title(first, ui);
    let node = NewNode::new(NodeId::new("chapter").nth(plot.chapter + 1), Role::Figure, banner);
    ui.canvas.add_node(node.name(&title).value(&tally));
    if !is_in_sight(banner, ui) {
        return;
    }
    let material @ Material { text: ink, soft_text, .. } = (game.menu_art.map.material)(theme);
    (material.draw)(banner, ui);
    let mut inside = banner.inset_by(9.0, 11.0);
    let caption = ui.translate("chapter");
    material.figure(inside.cut_left(60.0), &caption, &number(plot.chapter as u64 + 1), 26.0, ui);
    let [star, count] = inside.cut_right(54.0).rows(0.0);
    draw_star(star.at(0.5, 0.55), ui);
    ui.canvas.text(&tally, count, TextStyle::new(14.0, ink));
    for across in [0.0, 1.0] {
        ui.canvas.line(inside.at(across, 0.12), inside.at(across, 0.88), 1.5, soft_text.faded(0.35));
    }
    inside = inside.inset_by(6.0, 0.0);
    ui.canvas.text(&title, inside.cut_top(29.0), TextStyle::new(22.0, ink));
    let idea = ui.translate(&short(format_args!("idea-{}-{}", first.game, first.chapter)));
    ui.canvas.text(&idea, inside, TextStyle::new(13.0, soft_text));
    if campaign.is_complete(plot.chapter) {
        draw_tag("chapter-done", banner.at(0.5, 0.0), Hue::Green, ui);
    } else if campaign.chapter(plot.chapter).any(|index| campaign.is_new(index)) {
        draw_tag("chapter-has-new", banner.at(0.5, 0.0), Hue::Blue, ui);
    }
}

pub fn draw_star(center: Vec2, ui: &mut Ui) {
    ui.canvas.shape(art::ICONS_STAR, Rect::square(center, 25.0), ui.theme().icon);
    ui.canvas.shape(art::ICONS_STAR, Rect::square(center, 19.0), ui.theme().star);
}

fn draw_tag(key: &str, center: Vec2, hue: Hue, ui: &mut Ui) {
    let theme = ui.theme();
    let words = ui.translate(key);
    let style = TextStyle::new(12.0, Color::WHITE);
    let tag = Rect::around(center, vec2(ui.canvas.boosted(style).width_of(&words) + 16.0, 20.0));
    ui.canvas.panel(tag, 10.0, theme.light);
    ui.canvas.panel(tag.inset(1.5), 8.5, theme.badge(hue).mix(theme.shade, 0.25));
    ui.canvas.text(&words, tag, style);
}

fn is_in_sight(rect: Rect, ui: &Ui) -> bool {
    rect.inset(-REACH).overlaps(ui.canvas.screen())
}
