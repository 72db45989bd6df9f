//! Clearing is a set of clear-the-board puzzle games. This library is for writing bots: it reads a record, lists
//! the legal moves and plays them. Records and moves are the text that `docs/records.md` describes.
//!
//! ```
//! use clearing::{Game, Status};
//!
//! let mut game = Game::from_record(r#"{"game": "herd", "seed": 7}"#)?;
//! while let Some(first) = game.legal_moves().first() {
//!     game.play(first)?;
//! }
//! assert_eq!(game.status(), Status::Lost);
//! assert_eq!(Game::from_record(&game.record())?.score(), game.score());
//! # Ok::<(), clearing::Error>(())
//! ```

/// Runs the manual's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/bots.md")]
struct Manual;

mod api;
mod app;
mod assets;
mod audio;
mod bots;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod cli;
mod core;
mod games;
mod packs;
#[cfg_attr(feature = "search-only", path = "platform/search_worker.rs")]
mod platform;
mod play;
mod render;
mod rules;
mod scene;
mod screens;
mod ui;
mod views;

pub use api::{Error, Game};
pub use rules::Status;

/// For this crate's own program, tests and benchmarks. It is no part of the interface, and may change at any time.
#[doc(hidden)]
pub mod internal {
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    pub use crate::cli::main;

    macro_rules! expose {
        ($($layer:ident),*) => { $(pub mod $layer { pub use crate::$layer::*; })* };
    }
    expose!(app, assets, audio, bots, core, games, packs, platform, play, render, rules, scene, screens, ui, views);
}
