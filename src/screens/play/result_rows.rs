//! The rows that only some results have: a race's splits, and what the game has earned.

use std::rc::Rc;

use crate::app::{App, CurrentGame, News};
use crate::games::Splits;
use crate::play::timeline::{self, SPLITS};
use crate::scene::{Hue, NewNode, NodeId, Rect, Role, TextStyle, atlas as art};
use crate::ui::format::{number, short, tenths};
use crate::ui::{Argument, Column, Ui};

/// As in any timed sport, a time that is shorter has a minus.
pub fn draw_splits(column: &mut Column, splits: &Splits, current: &CurrentGame, ui: &mut Ui) {
    let theme = ui.theme();
    let Some(progress) = current.session().progress() else { return };
    let mut leads =
        timeline::splits_passed(progress).filter_map(|place| Some((place, splits.lead_at(place)?))).peekable();
    if leads.peek().is_none() {
        return;
    }
    column.gap(6.0);
    let row = column.row(24.0);
    for (index, (place, lead)) in leads.enumerate() {
        let mut cell = row.cell(index, [SPLITS as usize, 1], 4.0);
        let gap = short(format_args!("{}{}", if lead > 0 { '–' } else { '+' }, tenths(lead.unsigned_abs() / 100)));
        if ui.canvas.tree.is_described {
            let name = ui.translate_count("split-at", place.into());
            ui.canvas
                .add_node(NewNode::new(NodeId::new("split").nth(index), Role::Figure, cell).name(&name).value(&gap));
        }
        ui.canvas.panel(cell, 12.0, theme.inset);
        ui.canvas.text(&number(place.into()), cell.cut_left(26.0).moved(2.0, 0.0), theme.soft_style(13.0));
        ui.canvas.panel(cell, 12.0, theme.badge(if lead > 0 { Hue::Green } else { Hue::Red }).mix(theme.shade, 0.25));
        ui.canvas.text(&gap, cell.inset_by(4.0, 0.0), TextStyle::new(14.0, theme.light));
    }
}

/// The weightiest thing that has been earned, and how many more there are.
pub fn draw_news(column: &mut Column, app: &App, ui: &mut Ui) {
    let theme = ui.theme();
    let Some((news, others)) = app.news.split_first() else { return };
    column.gap(6.0);
    let card = column.flexible_row(30.0, 40.0);
    let mut words = words_of(*news, ui);
    if !others.is_empty() {
        words = ui.translate_with(
            "news-and-more",
            &[("news", Argument::Text(&words)), ("count", Argument::Count(others.len() as u64))],
        );
    }
    if ui.canvas.tree.is_described {
        ui.canvas.add_node(NewNode::new(NodeId::new("news"), Role::Figure, card).name(&words));
    }
    ui.canvas.panel(card, 14.0, theme.selected_button.face.bottom);
    let mut inside = card.inset_by(8.0, 2.0);
    let icon = Rect::square(inside.cut_left(inside.height() + 4.0).at(0.45, 0.5), inside.height());
    match news {
        // A result never waits for a picture.
        News::Thing(thing) if !app.system.absent_packs.contains(crate::app::growth::PACK) => {
            ui.canvas.picture(thing.picture, icon.fit(thing.picture.aspect()));
        }
        News::Achievement(_) => _ = ui.canvas.shape(art::ICONS_TROPHY, icon.scaled(0.75), theme.icon),
        _ => _ = ui.canvas.shape(art::ICONS_SPARKLE, icon.scaled(0.75), theme.icon),
    }
    ui.canvas.text(&words, inside, theme.text_style(15.0));
}

fn words_of(news: News, ui: &mut Ui) -> Rc<str> {
    let (key, name) = match news {
        News::Achievement(achievement) => ("news-achievement", ui.translate_name("achievement", achievement.name)),
        News::Style(style) => ("news-style", ui.translate_name("style", style.name)),
        News::Thing(thing) => ("news-thing", ui.translate_name("thing", thing.name)),
    };
    ui.translate_with(key, &[("name", Argument::Text(&name))])
}
