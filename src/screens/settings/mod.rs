//! Settings, and the sheets that they lead to.

pub mod controls;
pub mod general;
pub mod languages;
pub mod storage_warning;
pub mod themes;
pub mod transfer;
