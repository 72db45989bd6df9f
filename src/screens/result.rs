//! How a game ended, and what to do next.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::app::App;
use super::game::revise;
use super::replay::ReplayScreen;
use super::rescue::RescueOffer;
use super::review::ReviewScreen;
use super::{Go, Screen, map, pause, result_text};
use crate::games::levels;
use crate::play::daily;
use crate::play::slot::Slot;
use crate::rules::Status;
use crate::scene::atlas::{self as art, Shape};
use crate::scene::tween::Ease;
use crate::scene::{Burst, Color, Particles, Rect, Sound, TextStyle};
use crate::ui::format::number;
use crate::ui::theme::{self, ACCENT, GOLD, GREEN, INK, SAND};
use crate::ui::{Argument, Button, Command, Ui};

const CONFETTI: Burst = Burst {
    shape: art::ICONS_STAR,
    colors: &[GOLD, ACCENT, GREEN, Color::hex(0x6cc8f8), Color::hex(0xff9ecb)],
    count: 70,
    size: 24.0,
    speed: 380.0,
    drift: vec2(0.0, -220.0),
    gravity: 620.0,
    seconds: 1.7,
};

#[derive(Default)]
pub struct ResultSheet {
    triumph: bool,
    new_best: bool,
    confetti: Particles,
    rescue: Option<RescueOffer>,
}

impl ResultSheet {
    pub fn new(app: &App, ui: &mut Ui) -> Self {
        let Some(playing) = &app.playing else { return Self::default() };
        let (session, best) =
            (playing.table.session(), app.save_data.profile().best(playing.game.name, playing.slot()));
        let new_best =
            !session.header().assisted && best.is_some_and(|best| best.id == playing.info.id && best.rank != Some(0));
        let beat_rival = playing.info.rival.is_some() && session.rank() > playing.info.rival;
        let mut sheet = Self {
            triumph: new_best || beat_rival || playing.table.ending() == "won",
            new_best,
            rescue: RescueOffer::new(app),
            ..Self::default()
        };
        let plain_end = if session.status() == Status::Won { Sound::Charge } else { Sound::Lose };
        ui.canvas.play(if sheet.triumph { Sound::Win } else { plain_end }, 0);
        if sheet.triumph && !ui.reduced_motion {
            sheet.confetti.emit(&CONFETTI, Rect::around(Vec2::ZERO, vec2(160.0, 10.0)), ui.time + 0.15);
        }
        sheet
    }

    /// The one thing most worth saying about the result.
    fn verdict(&self, app: &App, ui: &mut Ui) -> Option<(Shape, Rc<str>)> {
        let playing = app.playing.as_ref()?;
        let (session, profile) = (playing.table.session(), app.save_data.profile());
        let quote = |key, rank, ui: &mut Ui| {
            ui.translate_with(key, &[("result", Argument::Text(&result_text(session.mode(), rank)))])
        };
        if let Some(level) = playing.level() {
            return Some((art::ICONS_FLAG, map::title(level, ui)));
        }
        if let Some(rival) = playing.info.rival {
            return Some((
                art::ICONS_FLAG,
                quote(if session.rank() > Some(rival) { "beaten" } else { "to-beat" }, rival, ui),
            ));
        }
        let streak = daily::streak(&profile.standing(playing.game.name, Slot::Daily).days, app.today());
        if session.header().assisted {
            Some((art::ICONS_UNDO, ui.translate("assisted-result")))
        } else if playing.info.daily.is_some() && streak > 0 {
            Some((art::ICONS_FLAME, ui.translate_with("streak", &[("count", Argument::Count(streak))])))
        } else if self.new_best {
            Some((art::ICONS_CROWN, ui.translate("new-best")))
        } else {
            let best = profile.best(playing.game.name, playing.slot()).and_then(|best| best.rank);
            Some(match best {
                Some(rank) => (art::ICONS_TROPHY, quote("best", rank, ui)),
                None => (art::ICONS_FLAG, ui.translate_name("mode", playing.slot().name())),
            })
        }
    }

    fn summary(&self, mut room: Rect, app: &App, ui: &mut Ui) {
        let Some(playing) = &app.playing else { return };
        let session = playing.table.session();
        let result = session.rank().map_or_else(|| number(session.score()), |rank| result_text(session.mode(), rank));
        let (figure, growth) =
            (room.cut_top(72.0), Ease::OVERSHOOT.at(ui.progress(f64::from(ui.layer_age) - 0.1, 0.3)));
        let saved = ui.canvas.zoomed(figure.center(), if ui.reduced_motion { 1.0 } else { growth }, 1.0);
        match &playing.info.attempt {
            Some(attempt) => {
                let age = ui.progress(ui.layer_age.into(), 1.0);
                let won =
                    |star| f32::from(star < attempt.stars) * Ease::OVERSHOOT.at(4.0 * age - 1.0 - f32::from(star));
                map::draw_stars(figure.at(0.5, 0.38), 58.0, won, ui);
            }
            None => ui.canvas.text(&result, figure.moved(0.0, -6.0).inset_by(8.0, 0.0), theme::shout(58.0)),
        }
        ui.canvas.restore(saved);
        let line = room.cut_top(42.0).cut_top(30.0);
        if let Some((icon, words)) = self.verdict(app, ui) {
            let style = TextStyle::new(16.0, INK);
            let mut pill = line.at_most(style.width_of(&words) + 52.0, 30.0);
            ui.canvas.panel(pill, 15.0, if self.triumph { GOLD } else { SAND });
            ui.canvas.shape(icon, Rect::square(pill.cut_left(36.0).at(0.6, 0.5), 21.0), theme::RUST);
            pill.cut_right(12.0);
            ui.canvas.text(&words, pill, style);
        }
        for (place, (key, value)) in room.cut_top(58.0).columns::<3>(8.0).into_iter().zip(playing.table.stats()) {
            let caption = ui.translate(key);
            ui.canvas.panel(place, 14.0, SAND);
            ui.figure(place, &caption, &value, 22.0);
        }
    }

    fn choices(mut room: Rect, app: &mut App, ui: &mut Ui) {
        let Some(playing) = &app.playing else { return };
        let session = playing.table.session();
        // Another deal is no answer to today's deal, a challenge or a written position.
        let one_deal =
            playing.info.daily.is_some() || playing.info.rival.is_some() || session.header().position.is_some();
        let (can_undo, mode, game) = (session.can_undo(), session.mode(), playing.game);
        let next = playing
            .level
            .filter(|_| session.status() == Status::Won)
            .and_then(|index| levels::of(game.name).get(index + 1));
        let first = room.cut_top(64.0).cut_top(56.0);
        let second = room.cut_top(56.0).cut_top(48.0);
        let [mut left, undo] = if mode.timed { [second; 2] } else { second.columns(8.0) };
        let [home, watch, review, share] = room.cut_top(60.0).columns(6.0);
        let mut right = Some(undo).filter(|_| !mode.timed);
        if let Some(level) = next {
            if ui.button(first, Button::new("next-level").with(art::ICONS_PLAY).primary(true)) {
                app.play_level(game, level);
            }
            if ui.button(left, pause::again(mode)) {
                app.retry();
            }
            left = right.take().unwrap_or(left);
        }
        let (leads, follows) = if one_deal {
            (pause::again(mode), pause::another(mode))
        } else {
            (Button::new("play-again").with(art::ICONS_PLAY), pause::again(mode))
        };
        let [led, followed] = [next.is_none() && ui.button(first, leads.primary(true)), ui.button(left, follows)];
        if led || followed {
            if led == one_deal { app.retry() } else { app.deal_again() }
        }
        if right.is_some_and(|undo| {
            ui.button(undo, Button::new("undo").with(art::ICONS_UNDO).enabled(can_undo).shortcut(Command::Undo))
        }) {
            revise(app, ui, false);
            app.go = Some(Go::Back);
        }
        if ui.button(review, Button::new("review").with(art::ICONS_CHART))
            && let Some(playing) = &app.playing
        {
            app.open(ReviewScreen::new(&*playing.table, playing.info.clone()));
        }
        if ui.button(home, Button::new("home").with(art::ICONS_HOME)) {
            app.go = Some(Go::Home);
        }
        if ui.button(watch, Button::new("watch").with(art::ICONS_WATCH))
            && let Some(playing) = &app.playing
        {
            app.open(ReplayScreen::new(playing.table.replay(), playing.info.clone(), true));
        }
        if ui.button(share, Button::new("share").with(art::ICONS_SHARE)) {
            app.share_playing();
        }
    }
}

impl Screen for ResultSheet {
    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let Some(playing) = &app.playing else { return };
        let (title, low) = (ui.translate(playing.table.ending()), ui.is_low());
        let stuck = map::stuck_on(app).filter(|_| playing.table.session().status() == Status::Lost);
        let extra = if self.rescue.is_some() || stuck.is_some() { 56.0 } else { 0.0 };
        let (mut room, closed) =
            ui.sheet(if low { vec2(580.0, 180.0 + extra) } else { vec2(300.0, 366.0 + extra) }, &title);
        let [summary, mut choices] = if low { room.columns(20.0) } else { [room.cut_top(186.0), room] };
        self.summary(summary, app, ui);
        let help = choices.cut_top(extra).cut_top(48.0);
        self.rescue.iter_mut().for_each(|rescue| rescue.draw(help, app, ui));
        stuck.into_iter().for_each(|level| map::offer_solution(level, help, app, ui));
        Self::choices(choices, app, ui);
        self.confetti.draw(&mut ui.canvas, ui.time, summary.at(0.5, 0.2), 1.0);
        if closed {
            app.go = Some(Go::Home);
        }
    }
}
