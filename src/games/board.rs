//! A board of any game, as a screen draws it. Any number can share a screen, each with its own animation.

use std::rc::Rc;

use serde_json::Value;

use crate::rules::{Rules, Status};
use crate::scene::{Music, NewNode, NodeId, Rect, Role, Theme};
use crate::ui::{Command, Proportions, Regions, Ui};
use crate::views::common::material::Material;
use crate::views::{Animate, Draw, GameView, Headline, Summarise, View};

/// The id of a screen's main board.
pub const BOARD: NodeId = NodeId::new("board");

pub trait Board {
    fn proportions(&self, ui: &Ui) -> Proportions;

    /// Comes before each picture.
    fn prepare(&mut self, regions: &Regions, ui: &mut Ui);

    /// The game's world, over the whole screen.
    fn draw_scenery(&self, regions: &Regions, ui: &mut Ui);

    /// The empty board.
    fn draw_frame(&self, regions: &Regions, ui: &mut Ui);

    /// The pieces, the panel if `regions` has one, and any marked turn. Returns the command of a pressed button.
    fn draw(&self, id: NodeId, regions: &Regions, ui: &mut Ui) -> Option<Command>;

    /// The score as far as the animation has got.
    fn shown_score(&self) -> u64;

    fn headline(&self) -> Headline;

    fn level_goal(&self, ui: &mut Ui) -> Rc<str>;

    /// The name of what a reason of the coach's is about.
    fn name_subject(&self, subject: u32, ui: &mut Ui) -> Rc<str>;

    fn material(&self, theme: &'static Theme) -> Material;

    fn music(&self) -> Music;

    /// The position, as `clearing sim` would report it.
    fn report(&self) -> Value;
}

/// Draws a board by itself, without controls, as large as fits in `bounds`.
pub fn draw_board_in(board: &mut dyn Board, id: NodeId, bounds: Rect, ui: &mut Ui) {
    let regions = Regions::board_only(board.proportions(ui), bounds);
    ui.without_controls(|ui| {
        board.prepare(&regions, ui);
        board.draw_frame(&regions, ui);
        board.draw(id, &regions, ui);
    });
}

type RulesOf<T> = <<T as ShowsView>::View as GameView>::Rules;

/// All that a board needs to be drawn.
pub trait ShowsView {
    type View: View;
    const HAS_CONTROLS: bool;

    fn view(&self) -> (&Self::View, &RulesOf<Self>);

    fn view_mut(&mut self) -> (&mut Self::View, &RulesOf<Self>);

    /// Marks turns on a board that is at rest.
    fn mark_turns(&self, regions: &Regions, ui: &mut Ui);

    /// Keeps a screen reader's list of moves up to date, before a picture.
    fn prepare_moves(&mut self, _ui: &mut Ui) {}

    /// Adds that list to the semantic tree.
    fn describe_moves(&self, _ui: &mut Ui) {}

    /// Whether the view should leave out its own guides, which could be taken for marks.
    fn shows_only_marks(&self) -> bool {
        false
    }
}

impl<T: ShowsView> Board for T {
    fn proportions(&self, ui: &Ui) -> Proportions {
        let (_, rules) = self.view();
        T::View::proportions(rules, T::HAS_CONTROLS, ui)
    }

    fn prepare(&mut self, regions: &Regions, ui: &mut Ui) {
        let (view, rules) = self.view_mut();
        view.prepare(rules, regions, ui);
        self.prepare_moves(ui);
    }

    fn draw_scenery(&self, regions: &Regions, ui: &mut Ui) {
        let (view, rules) = self.view();
        ui.scenery(|ui| view.draw_scenery(rules, regions, ui));
    }

    fn draw_frame(&self, regions: &Regions, ui: &mut Ui) {
        let (view, rules) = self.view();
        view.draw_frame(rules, regions, ui);
    }

    fn draw(&self, id: NodeId, regions: &Regions, ui: &mut Ui) -> Option<Command> {
        let (view, rules) = self.view();
        if ui.canvas.tree.is_described {
            let name = ui.translate_name("game", RulesOf::<T>::NAME);
            ui.canvas.add_node(NewNode::new(id, Role::Board, view.board_bounds()).name(&name));
            view.describe(rules, id, ui);
        }
        if T::HAS_CONTROLS && ui.is_interactive() {
            ui.frame.play_area = Some(regions.bounds);
            self.describe_moves(ui);
        }
        ui.frame.hides_guides = self.shows_only_marks();
        let draw_parts = |ui: &mut Ui| {
            view.draw_board(rules, regions, ui);
            let pressed = if regions.has_panel() { view.draw_panel(rules, regions, ui) } else { None };
            view.draw_overlay(rules, regions, ui);
            pressed
        };
        let pressed = if T::HAS_CONTROLS { draw_parts(ui) } else { ui.without_controls(draw_parts) };
        if !view.is_busy() {
            self.mark_turns(regions, ui);
        }
        pressed
    }

    fn shown_score(&self) -> u64 {
        let (view, rules) = self.view();
        view.shown_score(rules)
    }

    fn headline(&self) -> Headline {
        let (view, rules) = self.view();
        view.headline(rules)
    }

    fn level_goal(&self, ui: &mut Ui) -> Rc<str> {
        let (_, rules) = self.view();
        T::View::level_goal(rules, ui)
    }

    fn name_subject(&self, subject: u32, ui: &mut Ui) -> Rc<str> {
        let (_, rules) = self.view();
        T::View::name_subject(rules, subject, ui)
    }

    fn material(&self, theme: &'static Theme) -> Material {
        T::View::material(theme)
    }

    fn music(&self) -> Music {
        let (_, rules) = self.view();
        let tension = if rules.status() == Status::Playing { T::View::tension(rules) } else { 0.0 };
        Music { track: RulesOf::<T>::NAME, tension }
    }

    fn report(&self) -> Value {
        let (_, rules) = self.view();
        rules.report()
    }
}
