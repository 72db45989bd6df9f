//! Making a position: the player adds and removes animals, and grants skill charges.

use serde::Deserialize;
use serde_json::{Value, json};

use super::animal::{self, AnimalLook, art_of};
use super::animation::Animations;
use super::input::SKILL;
use super::layout::{Layout, RowSpan};
use super::material::{draw_hide, draw_planks};
use super::palette::palette;
use super::{describe, pen, scenery};
use crate::rules::Rules;
use crate::rules::herd::{
    Board, Change, Event, HEIGHT, Herd, Kind, MOST_GRANTED, State, WIDTH, read_board, write_board,
};
use crate::scene::{NewNode, NodeId, Rect, Role, Sound, atlas as art};
use crate::ui::format::short;
use crate::ui::{Button, Command, Device, Input, Phase, Pointer, Proportions, Regions, Ui};
use crate::views::{Editor, EditorDefinition, Refusal};

pub const EDITOR: EditorDefinition = EditorDefinition {
    draft_name: "sandbox",
    copy_name: "sandbox-copy",
    open: |draft| Box::new(HerdEditor::open(draft)),
};

const BUTTON_HEIGHT: f32 = 46.0;
const PANEL_HEIGHT: f32 = 56.0;
/// In a column. The lowest screen has no more room above its buttons.
const TRAY_HEIGHT: f32 = 244.0;
const BOARD: NodeId = NodeId::new("board");

struct HerdEditor {
    layout: Layout,
    /// Its last state holds the draft's board.
    animations: Animations,
    /// The skill charges that the position starts with.
    granted: u8,
    has_changed: bool,
    /// The kind to add, as an index into `Kind::ALL`.
    chosen: usize,
    /// The cell that the pointer or the keyboard is on, from the bottom left.
    cursor: [u8; 2],
    pressed: Option<[u8; 2]>,
}

impl Editor for HerdEditor {
    fn position(&self) -> Value {
        json!({"board": write_board(self.board()), "granted": self.granted})
    }

    fn show(&mut self, position: &Value) {
        *self = Self { layout: self.layout, chosen: self.chosen, cursor: self.cursor, ..Self::open(position) };
    }

    fn is_empty(&self) -> bool {
        self.board().animals.is_empty()
    }

    fn clear(&mut self) {
        self.animations.jump_to(State::default());
        self.has_changed = true;
    }

    fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    fn advance(&mut self, seconds: f32) {
        self.animations.advance(seconds, |_| {});
    }

    fn input(&mut self, input: &Input, ui: &mut Ui) -> Option<Result<(), Refusal>> {
        let kinds = Kind::ALL.len();
        match (input, input.command()) {
            (Input::Pointer(pointer), _) => return Some(self.follow_pointer(pointer, ui)),
            (_, Some(Command::Confirm)) => return Some(self.add_or_remove(ui)),
            (_, Some(Command::Next)) => self.chosen = (self.chosen + 1) % kinds,
            (_, Some(Command::Previous)) => self.chosen = (self.chosen + kinds - 1) % kinds,
            (_, Some(command)) => self.move_cursor(command.direction()?),
            (_, None) => return None,
        }
        Some(Ok(()))
    }

    fn proportions(&self) -> Proportions {
        Layout::proportions(None, PANEL_HEIGHT)
    }

    fn draw_backdrop(&mut self, regions: &Regions, ui: &mut Ui) {
        self.layout = Layout::new(None, regions, &ui.canvas);
        let [afternoon, ..] = &palette(ui.theme()).weather;
        ui.scenery(|ui| scenery::draw(&self.layout, regions, afternoon, &mut ui.canvas));
        pen::draw(&self.layout, afternoon, &mut ui.canvas);
    }

    fn draw(&mut self, regions: &Regions, ui: &mut Ui) {
        if ui.canvas.tree.is_described {
            self.describe(ui);
        }
        if self.animations.is_moving() {
            ui.canvas.animate();
        }
        for posed in self.animations.poses(ui.motion(), ui.theme()) {
            let rect = self.layout.rect_of(posed.place);
            animal::draw_shadow(&mut ui.canvas, rect, posed.look.zoom);
            animal::draw(&mut ui.canvas, posed.animal.kind, rect, posed.look);
        }
        if ui.device() != Device::Touch {
            self.draw_cursor(ui);
        }
        self.draw_animal_buttons(regions, ui);
    }

    fn draw_options(&mut self, place: Rect, ui: &mut Ui) {
        let label = short(format_args!("× {}", self.granted));
        if ui.button(place, Button::new("sandbox-charges").labelled(&label).with(art::ICONS_BOLT).shortcut(SKILL)) {
            self.granted = if self.granted < MOST_GRANTED { self.granted + 1 } else { 0 };
            self.has_changed = true;
        }
    }
}

impl HerdEditor {
    fn open(draft: &Value) -> Self {
        let rows = Vec::<String>::deserialize(&draft["board"]).unwrap_or_default();
        let board = read_board(&rows).unwrap_or_default();
        let granted = u8::deserialize(&draft["granted"]).unwrap_or(0);
        Self {
            layout: Layout::default(),
            animations: Animations::new(&state_of(board)),
            granted: if granted <= MOST_GRANTED { granted } else { 0 },
            has_changed: false,
            chosen: 1,
            cursor: [3, 0],
            pressed: None,
        }
    }

    fn board(&self) -> &Board {
        &self.animations.queue.last().board
    }

    fn chosen_kind(&self) -> Kind {
        Kind::ALL[self.chosen]
    }

    fn follow_pointer(&mut self, pointer: &Pointer, ui: &mut Ui) -> Result<(), Refusal> {
        let at = self.layout.locate(pointer.at);
        let is_on_board = Rect::new(0.0, 0.0, WIDTH.into(), HEIGHT.into()).contains(at);
        let cell = is_on_board.then_some([at.x as u8, at.y as u8]);
        self.cursor = cell.unwrap_or(self.cursor);
        match pointer.phase {
            Phase::Down => self.pressed = cell,
            Phase::Up if is_on_board && self.pressed.take() == cell => return self.add_or_remove(ui),
            _ => {}
        }
        Ok(())
    }

    fn move_cursor(&mut self, [right, down]: [i8; 2]) {
        let [x, y] = self.cursor;
        self.cursor = [x.saturating_add_signed(right).min(WIDTH - 1), y.saturating_add_signed(-down).min(HEIGHT - 1)];
    }

    /// Where the left end of a new animal would go. It covers the cursor, as nearly centred on it as there is room for.
    fn column_to_add_at(&self) -> Option<u8> {
        let [x, y] = self.cursor.map(i32::from);
        let length = i32::from(self.chosen_kind().dealt_length());
        let is_free = |column: i32| (0..WIDTH.into()).contains(&column) && self.board().at(column, y).is_none();
        let fitting = (x + 1 - length..=x).filter(|&left| (left..left + length).all(is_free));
        let left = fitting.min_by_key(|left| (2 * (x - left) + 1 - length).abs())?;
        Some(left as u8)
    }

    /// Removes the animal at the cursor, or adds one there.
    fn add_or_remove(&mut self, ui: &mut Ui) -> Result<(), Refusal> {
        let [x, y] = self.cursor;
        let mut board = self.board().clone();
        if let Some(removed) = self.board().at(x.into(), y.into()) {
            board.animals.retain(|animal| animal.id != removed.id);
        } else {
            let left = self.column_to_add_at().ok_or("sandbox-no-room")?;
            let kind = self.chosen_kind();
            board.add(kind, left, y, kind.dealt_length());
        }
        let mut fallen = board.clone();
        fallen.fall();
        if fallen.full_rows() != 0 {
            return Err("sandbox-full-row");
        }
        self.animations.jump_to(state_of(board));
        self.animations.push(Event { change: Change::Fell, after: state_of(fallen) }, None);
        self.has_changed = true;
        ui.canvas.play(Sound::Pick, 0);
        Ok(())
    }

    /// With a ghost of the animal that would be added there.
    fn draw_cursor(&self, ui: &mut Ui) {
        let theme = ui.theme();
        let [x, y] = self.cursor;
        if let Some(left) = self.column_to_add_at() {
            let kind = self.chosen_kind();
            let place = self.layout.rect_of(RowSpan { length: kind.dealt_length().into(), ..RowSpan::cell(left, y) });
            animal::draw(&mut ui.canvas, kind, place, AnimalLook::tinted(theme.light.faded(0.5)));
        }
        ui.canvas.outline(self.layout.rect_of(RowSpan::cell(x, y)), 0.2 * self.layout.cell, 3.0, theme.highlight);
    }

    fn draw_animal_buttons(&mut self, regions: &Regions, ui: &mut Ui) {
        let (tray, grid, gap) = tray_of(regions);
        draw_planks(if regions.wide { tray.inset(-11.0) } else { tray.inset(-5.0) }, ui);
        for (index, kind) in Kind::ALL.into_iter().enumerate() {
            let name = ui.translate_name("animal", kind.name());
            let button = Button::new("animal").named(kind.name()).labelled(&name).selected(index == self.chosen);
            let (face, is_pressed) = ui.blank_button(tray.cell(index, grid, gap), button);
            if index == self.chosen {
                ui.canvas.outline(face, 15.0, 3.5, ui.theme().light);
            } else {
                draw_hide(face, palette(ui.theme()).hide, ui);
            }
            ui.canvas.picture(art_of(kind).short, Rect::square(face.center(), face.size().min_element() - 8.0));
            if is_pressed {
                self.chosen = index;
            }
        }
    }

    fn describe(&self, ui: &mut Ui) {
        let name = ui.translate_name("game", Herd::NAME);
        ui.canvas.add_node(NewNode::new(BOARD, Role::Board, self.layout.board).name(&name));
        for place in describe::places(&self.layout) {
            let mut cell = describe::board_cell(place, self.board(), &self.layout, ui);
            cell.state.focused = place == self.cursor;
            cell.add_to(BOARD, ui);
        }
    }
}

fn state_of(board: Board) -> State {
    State { board, ..State::default() }
}

/// Where the animals' buttons go, in what grid, and how far apart.
fn tray_of(regions: &Regions) -> (Rect, [usize; 2], f32) {
    let mut room = regions.panel;
    if regions.wide {
        (room.cut_top(TRAY_HEIGHT).inset(11.0), [2, 4], 4.0)
    } else {
        (room.at_most(f32::MAX, BUTTON_HEIGHT).inset_by(-6.0, 0.0), [8, 1], 0.0)
    }
}
