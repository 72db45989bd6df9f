//! Looking back at games.

mod notes;
pub mod records;
mod records_chart;
mod records_list;
mod review_graph;
pub mod screen;
