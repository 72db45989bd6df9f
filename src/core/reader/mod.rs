//! Serves a screen reader: the outline of each picture, announcements, and what the reader asks for.

mod cursor;
mod outline;
mod read_out;

use glam::Vec2;

use super::Core;
use crate::app::{HostRequest, ItemKey, Outline, ReaderEvent};
use crate::scene::{Node, Role};
use crate::ui::{Command, Input, KeyPhase, Keystroke, Outcome, Phase, Pointer};
use cursor::Cursor;

/// It exists only while a screen reader listens.
#[derive(Default)]
pub struct Reader {
    /// Other programs listen too, so a board's own keys stay as they are until the player presses Tab or the reader acts.
    is_in_use: bool,
    cursor: Cursor,
    /// Those of the last picture, which have been announced.
    notices: Vec<String>,
    /// As last sent.
    outline: Option<Outline>,
}

impl Core {
    pub(super) fn take_reader_event(&mut self, event: ReaderEvent) {
        match event {
            ReaderEvent::Listening(is_listening) => {
                self.reader = is_listening.then(Reader::default);
                self.ui.announcements = is_listening.then(Vec::new);
                self.describe_tree(is_listening);
            }
            ReaderEvent::Focus(key) => self.work_item(key, None),
            ReaderEvent::Press(key) => self.work_item(key, Some(Outcome::Pressed)),
            ReaderEvent::Nudge(key, by) => self.work_item(key, Some(Outcome::Nudged(by))),
        }
    }

    fn work_item(&mut self, key: ItemKey, outcome: Option<Outcome>) {
        let node = self.tree().nodes().iter().find(|node| outline::key_of(node.id) == key).cloned();
        if let Some((node, reader)) = node.zip(self.reader.as_mut()) {
            reader.is_in_use = true;
            reader.cursor.put_on(&node);
            self.work_node(&node, outcome);
        }
    }

    fn work_node(&mut self, node: &Node, outcome: Option<Outcome>) {
        self.ui.clock.last_input = self.ui.clock.now;
        if node.is_live_control() {
            return self.ui.controls.work(node, outcome);
        }
        let is_pressed = outcome == Some(Outcome::Pressed) && matches!(node.role, Role::Cell | Role::Move);
        if is_pressed && !self.give_to_screen(&Input::Node(node.id)) && node.role == Role::Cell {
            self.tap_on_screen(node.bounds.center());
        }
        if is_pressed {
            // The next press must find what this one has changed.
            self.draw();
        }
    }

    fn tap_on_screen(&mut self, at: Vec2) {
        for phase in [Phase::Down, Phase::Up] {
            self.give_to_screen(&Input::Pointer(Pointer { finger: Some(0), phase, at }));
        }
    }

    /// Where the reader's own cursor is, on a board that it has the keys of.
    pub(super) fn node_at_cursor(&self) -> Option<&Node> {
        let reader = self.reader.as_ref().filter(|reader| reader.is_in_use && self.ui.frame.board_can_be_read)?;
        reader.cursor.node(self.tree())
    }

    /// Returns whether the cursor took it.
    pub(super) fn give_to_cursor(&mut self, stroke: &Keystroke) -> bool {
        let (Some(reader), Some(command)) = (&mut self.reader, stroke.command()) else { return false };
        let is_tab = matches!(command, Command::Next | Command::Previous);
        if !self.ui.frame.board_can_be_read || !(is_tab || reader.is_in_use) {
            return false;
        }
        if !std::mem::replace(&mut reader.is_in_use, true) {
            return true;
        }
        if command != Command::Confirm {
            return reader.cursor.step(command, &self.ui.canvas.tree);
        }
        if let Some(node) = self.node_at_cursor().cloned() {
            self.work_node(&node, Some(Outcome::Pressed));
        }
        true
    }

    /// A mouse on the board wants the game's own keys back.
    pub(super) fn put_cursor_away(&mut self) {
        if let Some(reader) = &mut self.reader {
            reader.is_in_use = false;
        }
    }

    /// Returns whether it is one of the keys that read something out.
    pub(super) fn read_out(&mut self, stroke: &Keystroke) -> bool {
        let Some(reader) = self.reader.as_ref().filter(|_| stroke.phase == KeyPhase::Down && !stroke.control) else {
            return false;
        };
        let tree = &self.ui.canvas.tree;
        let words = read_out::for_key(stroke.key.code(), reader.cursor.cell(tree), tree, &mut self.ui.messages);
        words.map(|words| self.ui.announce(words)).is_some()
    }

    /// Follows the last picture of a tick.
    pub(super) fn report_to_reader(&mut self) {
        // Between two screens there is nothing to describe.
        if self.reader.is_none() || self.tree().nodes().is_empty() {
            return;
        }
        let own_focus = || self.tree().nodes().iter().find(|node| node.state.focused);
        let focus = self.node_at_cursor().or_else(own_focus).map(|node| outline::key_of(node.id));
        let items = outline::items_of(&mut self.ui);
        let Some(reader) = &mut self.reader else { return };

        // A callout only cheers what the outcome of the move has said.
        let is_notice = |node: &&Node| node.role == Role::Notice && node.id.name != "callout";
        let notices =
            Vec::from_iter(self.ui.canvas.tree.nodes().iter().filter(is_notice).map(|node| node.name.clone()));
        let mut news =
            Vec::from_iter(self.ui.announcements.iter_mut().flat_map(std::mem::take).map(|words| words.to_string()));
        news.extend(notices.iter().filter(|notice| !reader.notices.contains(notice)).cloned());
        reader.notices = notices;

        let last = reader.outline.as_ref().map_or("", |outline| &outline.announcement);
        let announcement = match outline::sentences(news) {
            news if news.is_empty() => last.into(),
            news if news == last => news + "\u{a0}",
            news => news,
        };
        let outline = Outline {
            language: self.ui.messages.language().code(),
            focus: outline::focus_among(&items, focus),
            items,
            announcement,
        };
        if reader.outline.as_ref() != Some(&outline) {
            reader.outline = Some(outline.clone());
            self.app.ask_host(HostRequest::ShowOutline(outline));
        }
    }
}
