//! The panel that says how a game stands: the figure that decides it, its goals, and a result or stars to aim for.

use std::rc::Rc;

use super::medal;
use crate::games::levels::Target;
use crate::games::medals::Medal;
use crate::games::{Board, Lead};
use crate::scene::tween::Glide;
use crate::scene::{Hue, NewNode, NodeId, Rect, Role, TextStyle, advance, atlas as art};
use crate::ui::format::{Short, number};
use crate::ui::{Argument, Regions, Ui};
use crate::views::common::material::{Material, PADDING};
use crate::views::{Goal, GoalIcon, Headline};

const TITLE_HEIGHT: f32 = 22.0;
const AIM_HEIGHT: f32 = 24.0;
/// In a column.
const FIGURE_HEIGHT: f32 = 62.0;
const GOAL_HEIGHT: f32 = 50.0;

/// What there is to aim for besides the game's own goals.
pub enum Aim {
    Nothing,
    /// A best, or a rival's result.
    Result(Rc<str>),
    Stars(StarNeeds),
    Medal(MedalAim),
    /// How the player stands against a ghost or a best, and its result.
    Lead {
        lead: Lead,
        words: Rc<str>,
        to_beat: Rc<str>,
    },
}

/// The next medal, and beside it the best, if there is one.
pub struct MedalAim {
    pub medal: Medal,
    pub is_in_reach: bool,
    pub words: Rc<str>,
    pub best: Option<Rc<str>>,
}

pub struct StarNeeds {
    pub targets: [Target; 2],
    pub turns_made: usize,
    pub most_stars: u8,
}

/// It counts the score up to each new value.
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

    /// The height that it needs in a column.
    pub fn height_in_column(headline: &Headline, aim: &Aim) -> f32 {
        let aim_rows = match aim {
            Aim::Nothing => 0.0,
            Aim::Result(_) | Aim::Medal(MedalAim { best: None, .. }) => 1.0,
            Aim::Stars(_) | Aim::Medal(_) | Aim::Lead { .. } => 2.0,
        };
        let goal_rows = headline.goals.len().div_ceil(2) as f32;
        TITLE_HEIGHT + FIGURE_HEIGHT + goal_rows * GOAL_HEIGHT + aim_rows * AIM_HEIGHT + 2.0 * PADDING
    }

    /// On a short screen the title and the aim are left to [`Self::draw_status`].
    pub fn draw(&self, board: &dyn Board, title: &str, aim: &Aim, regions: &Regions, ui: &mut Ui) {
        let material = board.material(ui.theme());
        let headline = board.headline();
        let score = self.score.unwrap_or(0).saturating_add_signed(ui.glide(&self.lag) as i64);
        (material.draw)(regions.scoreboard, ui);
        let mut room = regions.scoreboard.inset_by(PADDING, if regions.is_compact { 3.0 } else { PADDING });
        if regions.wide {
            ui.canvas.text(title, room.cut_top(TITLE_HEIGHT), TextStyle::new(15.0, material.text));
        } else if !regions.is_compact {
            draw_title_plate(regions.between_buttons(), title, &material, ui);
        }
        if !regions.is_compact && !matches!(aim, Aim::Nothing) {
            let has_two = matches!(aim, Aim::Stars(_) | Aim::Lead { .. } | Aim::Medal(MedalAim { best: Some(_), .. }));
            let rows = if regions.wide && has_two { 2.0 } else { 1.0 };
            draw_aim(room.cut_bottom(rows * AIM_HEIGHT), aim, self.score.unwrap_or(0), &material, ui);
        }

        let count = headline.goals.len();
        let (place, grid) = if regions.wide {
            (room.cut_top(FIGURE_HEIGHT), [count.min(2), count.div_ceil(2)])
        } else {
            // The figure has a larger share than any goal.
            (room.cut_left(room.width() * 1.4 / (1.4 + count as f32)), [count, 1])
        };
        let (key, value) = headline.figure.unwrap_or(("score", number(score)));
        // A score cannot run out, so beside one it is the limit that is urgent.
        let is_limit_urgent = headline.is_urgent && headline.figure.is_none();
        let size = draw_figure(place, key, &value, headline.is_urgent && !is_limit_urgent, &material, ui);
        let material = if is_limit_urgent { Material { text: material.urgent, ..material } } else { material };
        for (index, goal) in headline.goals.iter().enumerate() {
            let mut cell = room.cell(index, grid, 2.0);
            // An odd one out has its row to itself.
            if index + 1 == count {
                cell.max.x = room.max.x;
            }
            draw_goal(cell, index, goal, 0.8 * size, &material, ui);
        }
    }

    /// On a short screen, the title and the aim fill the message area while nothing else is said.
    pub fn draw_status(&self, board: &dyn Board, title: &str, aim: &Aim, regions: &Regions, ui: &mut Ui) {
        if !regions.is_compact {
            return;
        }
        let material = board.material(ui.theme());
        let style = TextStyle::new(15.0, material.text);
        let (width, rows) = match aim {
            Aim::Nothing => (style.width_of(title) + 40.0, 1),
            Aim::Result(words) => (style.width_of(title).max(style.width_of(words)) + 40.0, 2),
            Aim::Stars(_) | Aim::Medal(_) | Aim::Lead { .. } => (regions.message.width(), 2),
        };
        let card = regions.message.at_most(width, 8.0 + 19.0 * rows as f32);
        (material.draw)(card, ui);
        let mut room = card.inset_by(PADDING, 4.0);
        ui.canvas.text(title, room.cut_top(19.0), style);
        draw_aim(room, aim, self.score.unwrap_or(0), &material, ui);
    }
}

fn draw_title_plate(room: Rect, title: &str, material: &Material, ui: &mut Ui) {
    let style = TextStyle::new(15.0, material.text);
    let width = ui.canvas.boosted(style).width_of(title) + 2.0 * PADDING + 4.0;
    let plate = room.at_most(width, if width > room.width() { room.height() } else { 32.0 });
    (material.draw)(plate, ui);
    ui.canvas.paragraph(title, plate.inset_by(PADDING, 3.0), style);
}

/// Returns the size that it is written in.
fn draw_figure(place: Rect, key: &str, value: &Short, is_urgent: bool, material: &Material, ui: &mut Ui) -> f32 {
    let caption = ui.translate(key);
    let color = if is_urgent { material.urgent } else { material.text };
    // Digits differ in width, and a running clock must keep one size.
    let widest = |character: char| advance(if character.is_ascii_digit() { '0' } else { character });
    let fitting = (place.width() - 4.0) / value.chars().map(widest).sum::<f32>().max(1.3);
    let size = (place.height() - 17.0).min(64.0).min(fitting).floor().max(1.0);
    let mut lines = place.at_most(place.width(), size + 17.0);
    if ui.canvas.tree.is_described {
        ui.canvas.add_node(NewNode::new(NodeId::new("headline"), Role::Figure, lines).name(&caption).value(value));
    }
    ui.canvas.text(&caption, lines.cut_top(15.0), TextStyle::new(13.0, material.soft_text));
    ui.canvas.text(value, lines, TextStyle::new(size, color));
    size
}

fn draw_goal(place: Rect, index: usize, goal: &Goal, largest: f32, material: &Material, ui: &mut Ui) {
    let caption = ui.translate(goal.key);
    let size = (place.height() - 19.0).min(largest).min(34.0).floor().max(1.0);
    let style = TextStyle::new(size, material.text);
    let mut lines = place.at_most(place.width(), size + 19.0);
    if ui.canvas.tree.is_described {
        let done = ui.translate("exercise-done");
        let node = NewNode::new(NodeId::new("goal").nth(index), Role::Figure, lines).name(&caption);
        ui.canvas.add_node(node.value(if goal.is_met { &done } else { &goal.value }));
    }
    ui.canvas.text(&caption, lines.cut_top(15.0), TextStyle::new(13.0, material.soft_text));
    let side = if goal.icon.is_some() { lines.height().min(0.45 * place.width()) } else { 0.0 };
    let width = if goal.is_met { size } else { style.width_of(&goal.value) };
    let mut room = lines.at_most(side + 3.0 + width, lines.height());
    let icon_place = Rect::square(room.cut_left(side).center(), side);
    match goal.icon {
        Some(GoalIcon::Picture(picture)) => _ = ui.canvas.picture(picture, icon_place),
        Some(GoalIcon::Shape(shape)) => _ = ui.canvas.shape(shape, icon_place.scaled(0.8), material.soft_text),
        None => {}
    }
    if goal.is_met {
        ui.canvas.disc(room.center(), 0.5 * size, ui.theme().positive);
        ui.canvas.shape(art::ICONS_CHECK, Rect::square(room.center(), 0.7 * size), ui.theme().light);
    } else {
        ui.canvas.text(&goal.value, room, style);
    }
}

fn draw_aim(place: Rect, aim: &Aim, score: u64, material: &Material, ui: &mut Ui) {
    match aim {
        Aim::Nothing => {}
        Aim::Result(words) => ui.canvas.text(words, place, TextStyle::new(15.0, material.soft_text)),
        Aim::Lead { lead, words, to_beat } => draw_lead(place, *lead, [words, to_beat], material, ui),
        Aim::Medal(aim) => draw_medal_aim(place, aim, material, ui),
        Aim::Stars(needs) => {
            let grid = if place.height() > 1.5 * AIM_HEIGHT { [1, 2] } else { [2, 1] };
            for (index, target) in needs.targets.into_iter().enumerate() {
                draw_star_need(place.cell(index, grid, 0.0), index as u8 + 2, target, needs, score, material, ui);
            }
        }
    }
}

/// In a pill that is green ahead and red behind. The result to beat is left out where the two would be squeezed.
fn draw_lead(mut place: Rect, lead: Lead, [words, to_beat]: [&str; 2], material: &Material, ui: &mut Ui) {
    let theme = ui.theme();
    let (style, soft) = (TextStyle::new(14.0, theme.light), TextStyle::new(14.0, material.soft_text));
    let width = style.width_of(words) + 20.0;
    if place.height() > 1.5 * AIM_HEIGHT {
        ui.canvas.text(to_beat, place.cut_bottom(AIM_HEIGHT), soft);
    } else if width + soft.width_of(to_beat) + 6.0 < place.width() {
        ui.canvas.text(
            to_beat,
            place.cut_right(soft.width_of(to_beat).max(0.45 * place.width()).min(place.width() - width)),
            soft,
        );
    }
    let hue = match lead {
        Lead::Points(1..) | Lead::Milliseconds(100..) => Hue::Green,
        Lead::Points(..=-1) | Lead::Milliseconds(..=-100) => Hue::Red,
        _ => Hue::Grey,
    };
    let pill = place.at_most(width, 21.0);
    if ui.canvas.tree.is_described {
        ui.canvas.add_node(NewNode::new(NodeId::new("lead"), Role::Figure, pill).name(words));
    }
    ui.canvas.panel(pill, 10.5, theme.badge(hue).mix(theme.shade, 0.25));
    ui.canvas.text(words, pill.inset_by(7.0, 0.0), style);
}

fn draw_medal_aim(mut place: Rect, aim: &MedalAim, material: &Material, ui: &mut Ui) {
    let style = TextStyle::new(15.0, if aim.is_in_reach { material.text } else { material.soft_text });
    if let Some(best) = &aim.best {
        let is_stacked = place.height() > 1.5 * AIM_HEIGHT;
        let part = if is_stacked { place.cut_bottom(AIM_HEIGHT) } else { place.cut_right(0.44 * place.width()) };
        ui.canvas.text(best, part, TextStyle::new(15.0, material.soft_text));
    }
    let side = place.height();
    let mut room = place.at_most(side + 4.0 + style.width_of(&aim.words), side);
    medal::draw(aim.medal, room.cut_left(side + 3.0).cut_left(side), aim.is_in_reach, ui);
    ui.canvas.text(&aim.words, room, style);
}

/// The stars are lit while a win would earn them.
fn draw_star_need(
    place: Rect,
    stars: u8,
    target: Target,
    needs: &StarNeeds,
    score: u64,
    material: &Material,
    ui: &mut Ui,
) {
    const STAR: f32 = 15.0;
    let (is_in_reach, words) = match target {
        _ if stars > needs.most_stars => (false, ui.translate("star-needs-no-help")),
        Target::Turns(most) if needs.turns_made >= most => (false, ui.translate("star-missed")),
        Target::Turns(most) => (true, ui.translate_count("star-moves-left", (most - needs.turns_made) as u64)),
        Target::Score(least) if score >= least => (true, ui.translate("star-reached")),
        Target::Score(least) => {
            (false, ui.translate_with("star-points-to-go", &[("result", Argument::Text(&number(least - score)))]))
        }
    };
    let style = TextStyle::new(14.0, if is_in_reach { material.text } else { material.soft_text });
    let mut room = place.at_most(f32::from(stars) * STAR + 5.0 + style.width_of(&words), place.height());
    if ui.canvas.tree.is_described {
        let name = ui.translate_count("star-count", stars.into());
        let node = NewNode::new(NodeId::new("stars").nth(stars.into()), Role::Figure, room);
        ui.canvas.add_node(node.name(&name).value(&words));
    }
    for _ in 0..stars {
        let star = Rect::square(room.cut_left(STAR).center(), STAR);
        if is_in_reach {
            ui.canvas.shape(art::ICONS_STAR, star.scaled(1.25), ui.theme().shade);
            ui.canvas.shape(art::ICONS_STAR, star.scaled(0.95), ui.theme().star);
        } else {
            ui.canvas.shape(art::ICONS_STAR, star, material.soft_text.faded(0.55));
        }
    }
    room.cut_left(4.0);
    ui.canvas.text(&words, room, style);
}
