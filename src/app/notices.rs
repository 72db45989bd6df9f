//! What the player has yet to be told: toasts that pass, and alerts that wait to be read.

use std::collections::VecDeque;
use std::fmt::Display;

use crate::play::save::Save;

/// Someone else's text is cut to this many characters.
const LONGEST_SUBJECT: usize = 240;

/// A message and its arguments.
#[derive(PartialEq)]
pub struct Notice {
    pub key: &'static str,
    pub subject: String,
    /// A second thing that the message names.
    pub other: String,
    pub count: u64,
    pub topic: Topic,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    News,
    Tip,
    /// What the open level asks, in its view's words.
    LevelGoal,
}

impl Notice {
    pub fn plain(key: &'static str) -> Self {
        Self::counting(key, 0)
    }

    pub fn counting(key: &'static str, count: u64) -> Self {
        Self { key, subject: String::new(), other: String::new(), count, topic: Topic::News }
    }

    pub fn about(key: &'static str, subject: &dyn Display) -> Self {
        Self { subject: subject.to_string().chars().take(LONGEST_SUBJECT).collect(), ..Self::plain(key) }
    }

    pub fn and(self, other: &dyn Display) -> Self {
        Self { other: other.to_string(), ..self }
    }

    pub fn level_goal() -> Self {
        Self { topic: Topic::LevelGoal, ..Self::plain("goal") }
    }

    pub fn tip(key: &'static str) -> Self {
        Self { topic: Topic::Tip, ..Self::plain(key) }
    }
}

/// What a toast's button does.
pub enum Offer {
    TakeBack(Box<Save>),
    MoveProgress,
}

pub struct Toast {
    pub notice: Notice,
    pub offer: Option<Offer>,
    shown_at: Option<f64>,
}

impl Toast {
    /// How long it stays.
    pub fn seconds(&self) -> f32 {
        let takes_reading = self.offer.is_some() || !self.notice.subject.is_empty() || self.notice.topic != Topic::News;
        if takes_reading { 7.0 } else { 3.0 }
    }

    pub fn age(&self, now: f64) -> f32 {
        self.shown_at.map_or(0.0, |shown_at| (now - shown_at) as f32)
    }
}

#[derive(Default)]
pub struct Notices {
    toasts: VecDeque<Toast>,
    alerts: VecDeque<Notice>,
}

impl Notices {
    pub fn toast(&mut self, notice: Notice) {
        self.toasts.retain(|toast| toast.notice.key != notice.key);
        self.toasts.push_back(Toast { notice, offer: None, shown_at: None });
    }

    /// Drops a toast that has had its time, and starts the next one's.
    pub fn update_toasts(&mut self, now: f64) {
        if self.toasts.front().is_some_and(|toast| toast.age(now) >= toast.seconds()) {
            self.toasts.pop_front();
        }
        if let Some(toast) = self.toasts.front_mut() {
            toast.shown_at.get_or_insert(now);
        }
    }

    pub fn shown_toast(&self) -> Option<&Toast> {
        self.toasts.front()
    }

    pub(super) fn offer_back(&mut self, key: &'static str, game: Save) {
        self.withdraw_offer();
        let offer = Some(Offer::TakeBack(Box::new(game)));
        self.toasts.push_front(Toast { notice: Notice::plain(key), offer, shown_at: None });
    }

    /// A warning about storage, which replaces any before it.
    pub(super) fn offer_to_move_progress(&mut self, key: &'static str) {
        self.withdraw_warning();
        self.toasts.push_back(Toast { notice: Notice::plain(key), offer: Some(Offer::MoveProgress), shown_at: None });
    }

    pub(super) fn withdraw_warning(&mut self) {
        self.toasts.retain(|toast| !matches!(toast.offer, Some(Offer::MoveProgress)));
    }

    pub(super) fn take_offer(&mut self) -> Option<Save> {
        let index = self.toasts.iter().position(|toast| matches!(toast.offer, Some(Offer::TakeBack(_))))?;
        let Some(Offer::TakeBack(game)) = self.toasts.remove(index)?.offer else { return None };
        Some(*game)
    }

    /// The displaced game stays in Records, where it can be taken up again.
    pub(super) fn withdraw_offer(&mut self) {
        self.take_offer();
    }

    /// What was said of a game is out of place once it is left.
    pub(super) fn leave_game(&mut self) {
        self.withdraw_offer();
        self.drop_tips();
    }

    /// Takes away tips and goals, which a sheet has no room for.
    pub fn drop_tips(&mut self) {
        self.toasts.retain(|toast| toast.notice.topic == Topic::News);
    }

    pub fn alert(&mut self, notice: Notice) {
        if !self.alerts.contains(&notice) {
            self.alerts.push_back(notice);
        }
    }

    pub fn next_alert(&mut self) -> Option<Notice> {
        self.alerts.pop_front()
    }
}
