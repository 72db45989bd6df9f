//! Playing, and the sheets that lie on a game.

pub mod editor;
pub mod game;
pub mod lesson;
mod next_game;
pub mod pause;
mod rescue;
pub mod result;
mod result_summary;
