//! Looking back at games.

pub mod records;
mod records_chart;
mod records_list;
pub mod replay;
pub mod review;
mod review_graph;

/// Of the controls under a board that is being watched.
const FOOTER_HEIGHT: f32 = 104.0;
