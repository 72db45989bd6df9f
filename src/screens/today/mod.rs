//! The daily challenges, and the calendar of past ones.

pub mod calendar;
pub mod challenges;
