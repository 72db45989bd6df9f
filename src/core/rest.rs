//! The one way from the code that Home needs into the rest of the program.
//!
//! The site's build moves whatever only [`REST`] leads to into a module of its own, which the page fetches after the
//! first frame of a first visit. The table itself comes with that module, so nothing can call into it too soon.

use std::sync::OnceLock;

use super::Core;
use crate::app::Event;
use crate::games;
use crate::play::save::Catalog;

pub struct Rest {
    pub(super) catalog: Catalog,
    pub(super) handle: fn(&mut Core, Event),
    pub(super) carry_out_actions: fn(&mut Core) -> bool,
    pub(super) navigate: fn(&mut Core),
    pub(super) replace_stand_ins: fn(&mut Core),
    pub(super) send_requests: fn(&mut Core),
}

pub static REST: Rest = Rest {
    catalog: games::CATALOG,
    handle: Core::handle,
    carry_out_actions: Core::carry_out_actions,
    navigate: Core::navigate,
    replace_stand_ins: |core| core.stack.replace_stand_ins(&mut core.app, &mut core.ui),
    send_requests: Core::send_requests,
};

/// A page sets this once it has the module.
pub static LINKED: OnceLock<&Rest> = OnceLock::new();

pub fn linked() -> Option<&'static Rest> {
    if cfg!(target_arch = "wasm32") { LINKED.get().copied() } else { Some(&REST) }
}
