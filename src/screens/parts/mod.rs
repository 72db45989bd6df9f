//! What several screens draw.

pub mod board;
pub mod coach;
pub mod header;
pub mod scoreboard;
pub mod stars;
pub mod text;
pub mod toast;
