//! Looking back at games.

mod notes;
mod review_graph;
pub mod screen;
