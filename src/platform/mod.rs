//! The one winit loop, and what differs between desktop, web and Android.

pub mod event_loop;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;
#[cfg(not(target_os = "android"))]
mod gamepad;
mod graphics;
mod translate;
pub mod vault;

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "desktop.rs")]
pub mod host;

use time::OffsetDateTime;

use crate::ui::Language;

/// The address that shared links begin with, if the build was given one.
const SITE: Option<&str> = option_env!("CLEARING_SITE");

pub fn local_date() -> OffsetDateTime {
    OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc())
}

fn system_language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::of_tag(&tag)).unwrap_or_default()
}

#[cfg(not(target_arch = "wasm32"))]
fn native_surroundings() -> crate::screens::Surroundings {
    crate::screens::Surroundings {
        entropy: getrandom::u64().unwrap_or_else(|_| local_date().unix_timestamp_nanos() as u64),
        language: system_language(),
        site: SITE.map(Into::into),
        ..Default::default()
    }
}
