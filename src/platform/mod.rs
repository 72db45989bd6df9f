//! The one winit loop, and what differs between desktop, web and Android.

pub mod clock;
pub mod event_loop;
#[cfg(not(target_os = "android"))]
mod gamepad;
mod graphics;
mod input;
pub mod message;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod pad;
pub mod store;

#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "desktop/mod.rs")]
pub mod host;

// Android's own tests cannot be run, so these parts of it, which call no Java, are tested on the desktop.
#[cfg(all(test, not(target_os = "android")))]
#[path = "android/gamepad.rs"]
mod android_gamepad;
#[cfg(all(test, not(target_os = "android")))]
#[path = "android/offer.rs"]
mod android_offer;

use crate::ui::Language;

/// The address that shared links begin with, if the build was given one.
const SITE: Option<&str> = option_env!("CLEARING_SITE");

fn system_language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::of_tag(&tag)).unwrap_or_default()
}
