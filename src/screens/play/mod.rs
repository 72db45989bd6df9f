//! Playing, and the sheets that lie on a game.

mod aim;
mod coach_line;
pub mod editor;
pub mod game;
mod ghost;
pub mod lesson;
pub mod more;
mod next_game;
pub mod pause;
pub mod preparing;
mod rescue;
mod restart;
pub mod result;
mod result_medals;
mod result_rows;
mod result_summary;
