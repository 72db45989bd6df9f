//! Draws the opponent's well and face, both meters and the rounds won.

use glam::vec2;

use super::animation::REACTION_SECONDS;
use super::{Side, VersusLayout, VersusView, face, meter, rounds};
use crate::rules::blocks::{Blocks, Cell, Versus};
use crate::rules::{Rules, Status};
use crate::scene::tween::Track;
use crate::scene::{Rect, TextStyle};
use crate::ui::Ui;
use crate::views::Mood;
use crate::views::blocks::layout::Layout;
use crate::views::blocks::material::draw_pane;
use crate::views::blocks::palette::palette;
use crate::views::blocks::piece::picture_of;
use crate::views::blocks::{BlocksView, scenery, sky};

/// With its stack and its meter this high together, the opponent frets.
const WORRYING_ROWS: u32 = 14;
const SECONDS_BETWEEN_BLINKS: f64 = 3.7;
const BLINK_SECONDS: f64 = 0.13;

/// A match as it is on show.
pub(super) struct Shown<'a> {
    pub view: &'a VersusView,
    pub versus: &'a Versus,
    pub places: VersusLayout,
    /// The player's and the opponent's. Between rounds, they are as the last one left them.
    pub wells: [&'a Blocks; 2],
    pub layouts: [&'a Layout; 2],
    /// Of the round that has just ended, or of the match.
    pub winner: Option<Side>,
}

impl Shown<'_> {
    pub fn mood(&self) -> Mood {
        let side = self.wells[1];
        match (self.winner, self.view.reaction) {
            (Some(Side::Opponent), _) => Mood::Won,
            (Some(Side::Player), _) => Mood::Lost,
            (None, Some((mood, _))) => mood,
            _ if side.well.height() + side.incoming.rows() >= WORRYING_ROWS => Mood::Worried,
            _ => Mood::Idle,
        }
    }

    fn draw_opponent_well(&self, ui: &mut Ui) {
        let (side, view) = (self.wells[1], &self.view.side);
        view.draw_warning(side, ui);
        view.draw_stack(side, self.winner == Some(Side::Player), ui);
        if let Some(falling) = side.falling.filter(|_| self.places.is_beside && self.winner.is_none()) {
            for spot in falling.piece.cells() {
                ui.canvas.picture(picture_of(Cell::Locked(falling.piece.shape)), view.layout.cell_at(spot));
            }
        }
    }

    fn draw_face(&self, ui: &mut Ui) {
        let now = self.view.side.effects.now();
        let (mood, mut place) = (self.mood(), self.places.face);
        if let Some((_, since)) = self.view.reaction {
            let progress = (2.5 * ui.progress(now - since, REACTION_SECONDS)).min(1.0);
            let reach = 0.08 * place.width() * ui.motion();
            place = match mood {
                Mood::Hit => place.moved(reach * Track::SHAKE.at(progress), 0.0),
                _ => place.moved(0.0, -reach * Track::SQUASH.at(progress)),
            };
        }
        let is_blinking = ui.motion() > 0.0 && now % SECONDS_BETWEEN_BLINKS > SECONDS_BETWEEN_BLINKS - BLINK_SECONDS;
        // Else the last picture before a rest could leave its eyes shut.
        if is_blinking {
            ui.canvas.animate();
        }
        face::draw(self.versus.opponent, mood, is_blinking, place, ui);
    }

    fn draw_plates(&self, ui: &mut Ui) {
        let VersusLayout { player_plate, opponent_plate, is_beside, .. } = self.places;
        let unit = self.layouts[0].cell;
        let style = TextStyle::new((0.55 * unit).max(11.0).floor(), palette(ui.theme()).text);
        let mut own = player_plate.inset_by(0.15 * unit, 0.14 * unit);
        let you = ui.translate("blocks-you");
        ui.canvas.text(&you, own.cut_top(0.45 * own.height()), style);
        rounds::draw_markers(self.versus.wins, own.at_most(2.3 * own.height(), f32::MAX), ui);
        let mut markers = opponent_plate;
        if is_beside {
            let mut inside = opponent_plate.inset_by(0.3 * unit, 0.0);
            markers = inside.cut_right(1.6 * unit).at_most(f32::MAX, 0.8 * unit);
            let name = ui.translate_name("opponent", self.versus.opponent.name());
            ui.canvas.text(&name, inside, TextStyle { size: (0.66 * unit).max(11.0).floor(), ..style });
        }
        rounds::draw_markers(self.versus.losses, markers, ui);
    }
}

impl BlocksView {
    pub(super) fn shown_match<'a>(&'a self, blocks: &'a Blocks) -> Option<Shown<'a>> {
        let (view, versus) = (self.versus.as_deref()?, blocks.versus.as_deref()?);
        let (wells, is_won) = match &view.interlude {
            Some(interlude) => ([&interlude.end.player, &interlude.end.opponent], Some(interlude.end.is_won)),
            None => {
                ([blocks, &versus.side], (blocks.status() != Status::Playing).then(|| blocks.status() == Status::Won))
            }
        };
        let winner = is_won.map(|is_won| if is_won { Side::Player } else { Side::Opponent });
        Some(Shown {
            view,
            versus,
            places: self.layout.versus?,
            wells,
            layouts: [&self.layout, &view.side.layout],
            winner,
        })
    }

    /// The player's well as it is on show. That is `blocks`, except between rounds.
    pub(in crate::views::blocks) fn shown<'a>(&'a self, blocks: &'a Blocks) -> &'a Blocks {
        self.shown_match(blocks).map_or(blocks, |shown| shown.wells[0])
    }

    /// Whether the player has lost the game, or the round that is on show.
    pub(in crate::views::blocks) fn has_lost(&self, blocks: &Blocks) -> bool {
        self.shown_match(blocks).map_or(blocks.status() == Status::Lost, |shown| shown.winner == Some(Side::Opponent))
    }

    pub(in crate::views::blocks) fn prepare_match(&mut self) {
        if let (Some(view), Some(places)) = (&mut self.versus, self.layout.versus) {
            view.side.layout = Layout::of_well(places.board, places.cell, !places.is_beside);
        }
    }

    pub(in crate::views::blocks) fn draw_match_frame(&self, blocks: &Blocks, ui: &mut Ui) {
        let Some(Shown { places, layouts, .. }) = self.shown_match(blocks) else { return };
        let (stage, unit) = (sky::stage_of(blocks), self.layout.cell);
        let canvas = &mut ui.canvas;
        let rim = sky::colors(stage, canvas.theme).rim;
        let halo = Rect::around(places.face.center(), vec2(0.7, 0.7) * places.face.width());
        canvas.blur(halo, halo.width() / 2.0, 0.3 * halo.width(), rim.top.faded(0.45));
        scenery::draw_frame(stage, layouts[1], canvas);
        for well in layouts {
            meter::draw_track(well, canvas);
        }
        draw_pane(places.player_plate, 0.45 * unit, 0.08 * unit, rim, canvas);
        if places.is_beside {
            draw_pane(places.opponent_plate, 0.45 * unit, 0.08 * unit, rim, canvas);
        }
    }

    pub(in crate::views::blocks) fn draw_match(&self, blocks: &Blocks, ui: &mut Ui) {
        let Some(shown) = self.shown_match(blocks) else { return };
        shown.draw_opponent_well(ui);
        shown.draw_face(ui);
        shown.draw_plates(ui);
        for side in [Side::Player, Side::Opponent] {
            let in_flight = shown.view.flights.rows_bound_for(side, shown.view.side.effects.now());
            meter::draw(&shown.wells[side as usize].incoming, in_flight, shown.layouts[side as usize], ui);
        }
    }

    pub(in crate::views::blocks) fn draw_match_overlay(&self, blocks: &Blocks, ui: &mut Ui) {
        let Some(Shown { view, versus, layouts, .. }) = self.shown_match(blocks) else { return };
        view.flights.draw(view.side.effects.now(), layouts, ui);
        if let Some(interlude) = &view.interlude {
            interlude.draw_banner(versus, &self.layout, ui);
        }
    }
}
