//! Playing, and the sheets that lie on a game.

mod coach_line;
pub mod editor;
pub mod game;
pub mod lesson;
pub mod more;
mod next_game;
pub mod pause;
mod rescue;
mod restart;
pub mod result;
mod result_summary;
