//! Looking back at games.

mod comparison;
pub mod exercise;
mod graph;
pub mod screen;
mod summary;
