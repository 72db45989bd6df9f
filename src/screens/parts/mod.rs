//! What several screens draw.

pub mod board;
pub mod clearing;
pub mod coach;
pub mod dates;
pub mod emblem;
pub mod header;
pub mod medal;
pub mod scoreboard;
pub mod stars;
pub mod text;
pub mod toast;
