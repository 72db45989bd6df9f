//! Choosing what to play.

pub mod alert;
pub mod challenge;
pub mod home;
pub mod invitation;
pub mod ladder;
pub mod map;
pub mod modes;
pub mod race;
pub mod rules;
pub mod share;
