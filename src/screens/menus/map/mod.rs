//! A game's levels, along one road that climbs through the scenery of each chapter.

mod course;
mod land;
mod props;
mod road;
mod scroll;
mod signs;

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::app::{Action, Actions, App, Campaign, Go, Place, ReplayKind};
use crate::games::levels::{self, CHAPTER_LENGTH, Level};
use crate::games::{GameDefinition, GameSlot};
use crate::play::save::SaveInfo;
use crate::scene::{Music, Rect, TextStyle, atlas as art};
use crate::screens::parts::text;
use crate::screens::screen::Screen;
use crate::ui::format::short;
use crate::ui::{BUTTON, Button, Command, Input, KeyPhase, Ui};
use course::{Course, Plot};
use land::Land;
use scroll::Scroll;
use signs::Stop;

const MARGIN: f32 = 6.0;
const HEADER: f32 = BUTTON + 2.0 * MARGIN;
const POINTER_WIDTH: f32 = 136.0;

pub struct MapScreen {
    game: &'static GameDefinition,
    levels: &'static [Level],
    /// The level chosen is for the bot, which may play any.
    for_bot: bool,
    /// The index of the level that it opened at or was last sent to, which has the focus until that is moved.
    shown: usize,
    /// `None` until the first picture has found where that level is.
    scroll: Option<Scroll>,
    /// A key has been pressed since the last picture.
    has_had_key: bool,
}

impl Screen for MapScreen {
    fn place(&self, _: &App) -> Place {
        Place::Map { game: self.game, scroll: self.scroll.as_ref().map(|scroll| scroll.rest), for_bot: self.for_bot }
    }

    fn advance(&mut self, time: Duration, _: bool, _: &mut App, _: &mut Ui) {
        if let Some(scroll) = &mut self.scroll {
            scroll.advance(time.as_secs_f32());
        }
    }

    fn input(&mut self, input: &Input, _: &mut App, _: &mut Ui) -> bool {
        let (Input::Key(stroke), Some(scroll)) = (input, &mut self.scroll) else { return false };
        if stroke.phase == KeyPhase::Up {
            return false;
        }
        self.has_had_key = true;
        match stroke.key.code() {
            "PageUp" | "PadRightTrigger" => scroll.glide_by(1.0),
            "PageDown" | "PadLeftTrigger" => scroll.glide_by(-1.0),
            _ => return false,
        }
        true
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        ui.canvas.buffer.music = Music { track: self.game.name, tension: 0.0 };
        let campaign = Campaign::of(self.game, app);
        let mut window = ui.safe;
        let header = window.cut_top(HEADER);
        let foot = self.follow_scroll(window, ui);
        let plots = (0..self.chapters()).map(move |chapter| Plot::new(chapter, foot, window.width()));
        let screen = ui.canvas.screen();
        // Levels just out of sight are listed too, so that the keyboard can move to them.
        let is_near = |plot: &Plot| plot.top() < screen.max.y + 300.0 && plot.foot.y > -500.0;

        ui.canvas.use_backdrop(true);
        ui.scenery(|_| {});
        for plot in plots.clone().filter(is_near) {
            self.draw_scenery(plot, &campaign, ui);
        }
        ui.canvas.use_backdrop(false);
        ui.canvas.scroll_uncut_in(window);
        // A touch that stops a fling presses nothing.
        ui.controls.are_held_back = self.scroll.as_ref().is_some_and(Scroll::is_flung);
        for plot in plots.filter(is_near) {
            self.draw_signs(&plot, window, &campaign, ui, actions);
        }
        ui.controls.are_held_back = false;
        ui.canvas.scroll_in(None);
        if !self.for_bot {
            self.draw_pointers(foot, window, &campaign, ui);
        }
        self.draw_header(header, app, ui, actions);
    }
}

impl MapScreen {
    pub fn new(game: &'static GameDefinition, scroll: Option<u32>, for_bot: bool, app: &App) -> Self {
        let levels = levels::of(game.name);
        let played = app.current.as_ref().filter(|current| current.game == game).and_then(|game| game.level_index);
        let shown = played.or_else(|| Campaign::of(game, app).next()).unwrap_or(levels.len() - 1);
        Self { game, levels, for_bot, shown, scroll: scroll.map(Scroll::from_route), has_had_key: false }
    }

    fn chapters(&self) -> usize {
        self.levels.len().div_ceil(CHAPTER_LENGTH)
    }

    fn show(&mut self, index: usize, ui: &mut Ui) {
        self.shown = index;
        if let Some(scroll) = &mut self.scroll {
            scroll.glide_to(Course::for_width(ui.safe.width()).view_of(index, ui.safe.height() - HEADER));
            ui.canvas.animate();
        }
    }

    /// Returns where the middle of the map's bottom edge is.
    fn follow_scroll(&mut self, window: Rect, ui: &mut Ui) -> Vec2 {
        let course = Course::for_width(window.width());
        let half = window.height() / 2.0 / course.height;
        let top = self.chapters() as f32;
        let scroll = self.scroll.get_or_insert_with(|| Scroll::resting_at(course.view_of(self.shown, window.height())));
        if ui.is_interactive() {
            scroll.follow(course.height, std::mem::take(&mut self.has_had_key), ui);
        }
        // There is room under the first banner for the pointers, and less sky than usual over the last landmark.
        scroll.keep_within(half - 20.0 / course.height, top - half - 70.0 / course.height, ui);
        vec2(window.center().x, ui.canvas.snap(window.center().y + scroll.at() * course.height))
    }

    fn draw_scenery(&self, plot: Plot, campaign: &Campaign, ui: &mut Ui) {
        let map_art = &self.game.menu_art.map;
        let theme = ui.theme();
        let scene_of = |plot: Plot| map_art.scene(self.levels[plot.chapter * CHAPTER_LENGTH].chapter, theme);
        let track = (self.game.menu_art.road)(theme);
        let is_last = plot.chapter + 1 == self.chapters();
        let mut land = Land { plot, scene: &scene_of(plot), map_art, canvas: &mut ui.canvas };
        if theme.is_plain() {
            return land.draw_road(campaign.frontier, track, is_last);
        }
        land.draw(plot.below().map(scene_of).as_ref(), is_last);
        land.draw_road(campaign.frontier, track, is_last);
        land.draw_props();
    }

    fn draw_signs(&mut self, plot: &Plot, window: Rect, campaign: &Campaign, ui: &mut Ui, actions: &mut Actions) {
        let indexes = campaign.chapter(plot.chapter);
        signs::draw_banner(plot, &self.levels[indexes.start], self.game, campaign, ui);
        let next = campaign.next().filter(|_| !self.for_bot);
        let stop_at = |index: usize| Stop { index, center: plot.stop(index), is_next: next == Some(index) };
        for stop in indexes.clone().map(stop_at) {
            if !self.for_bot && !campaign.is_open(stop.index) {
                stop.draw_closed((self.game.menu_art.road)(ui.theme()), campaign, ui);
                continue;
            }
            if stop.index == self.shown && window.contains(stop.center) && ui.is_interactive() {
                ui.controls.prefer(stop.id());
            }
            if !stop.draw_open(self.game.menu_art.map.won, campaign, ui) {
                continue;
            }
            let level = &self.levels[stop.index];
            if !stop.rect().overlaps(window) {
                // The focus can be left on a level that has scrolled away, and nothing acts unseen.
                self.show(stop.index, ui);
            } else if self.for_bot {
                actions.open(Place::replay(level.start(), &SaveInfo::default(), ReplayKind::Bot));
            } else {
                actions.push(Action::PlayLevel(self.game, level));
            }
        }
        if let Some(next) = next.filter(|next| indexes.contains(next)) {
            stop_at(next).draw_token(&self.game.menu_art.map, ui);
        }
    }

    /// Buttons that lead to the next level and to the first new one, while those are out of sight.
    fn draw_pointers(&mut self, foot: Vec2, window: Rect, campaign: &Campaign, ui: &mut Ui) {
        let row = window.inset(MARGIN + 2.0).cut_bottom(BUTTON);
        let corner = ui.handed(Rect { min: row.max - vec2(POINTER_WIDTH, BUTTON), ..row }, row);
        let other_corner = corner.moved(2.0 * (row.center().x - corner.center().x), 0.0);
        let next = campaign.next();
        let new = (0..self.levels.len()).filter(|index| campaign.is_new(*index));
        let first_new = new.clone().next().filter(|index| Some(*index) != next);
        for (key, target, place) in [("to-next", next, corner), ("to-new", first_new, other_corner)] {
            let Some(index) = target else { continue };
            let stop = Plot::new(index / CHAPTER_LENGTH, foot, window.width()).stop(index);
            if window.contains(stop) {
                continue;
            }
            let is_next = target == next;
            let count = if is_next { index + 1 } else { new.clone().count() };
            let label = ui.translate_count(if is_next { "level-number" } else { "new-levels" }, count as u64);
            let (face, pressed) = ui.blank_button(place, Button::new(key).labelled(&label).primary(is_next));
            let mut inside = face.inset_by(8.0, 0.0);
            let arrow = Rect::square(inside.cut_left(24.0).center(), 20.0);
            let angle = if stop.y < window.center().y { FRAC_PI_2 } else { -FRAC_PI_2 };
            ui.canvas.shape(art::ICONS_BACK, arrow, ui.theme().text).turned(angle);
            ui.canvas.text(&label, inside, ui.theme().text_style(16.0));
            if pressed {
                self.show(index, ui);
            }
        }
    }

    fn draw_header(&self, header: Rect, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let theme = ui.theme();
        let veil = Rect::new(0.0, 0.0, ui.canvas.screen().width(), header.max.y + 14.0);
        ui.canvas.fill(veil, theme.shade.faded(0.45).to(theme.shade.faded(0.0)));
        let mut bar = header.inset(MARGIN);
        let plate = bar.inset_by(BUTTON + 2.0 * MARGIN, 0.0).at_most(240.0, BUTTON);
        if ui.button(bar.cut_left(BUTTON), Button::icon("back", art::ICONS_BACK).shortcut(Command::Back)) {
            actions.go(Go::Back);
        }
        let title =
            if self.for_bot { ui.translate("watch-bot") } else { text::game_and_mode(GameSlot::levels(self.game), ui) };
        let total = short(format_args!("{} / {}", app.stars_won(self.game), 3 * self.levels.len()));
        let material = (self.game.menu_art.map.material)(theme);
        (material.draw)(plate, ui);
        material.figure(plate, &title, &total, 20.0, ui);
        let width = TextStyle::new(20.0, material.text).width_of(&total);
        signs::draw_star(plate.center() + vec2(-width / 2.0 - 16.0, 8.0), ui);
    }
}
