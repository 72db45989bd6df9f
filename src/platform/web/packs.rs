//! How the page tells the game of the packs and the code that `xtask/web/packs.js` fetches.

use wasm_bindgen::prelude::*;
use wasm_split_helpers::wasm_split;

use super::RunningGame;
use crate::app::Event;
use crate::core::rest::{LINKED, REST, Rest};
use crate::packs::{CODE, PackEvent};

/// Where the build cuts the program in two.
#[wasm_split(rest)]
fn fetched_rest() -> &'static Rest {
    &REST
}

/// `xtask/web/rest.js` calls this once it has instantiated the second module.
#[wasm_bindgen(js_name = linkRest)]
pub async fn link_rest() {
    let rest = fetched_rest().await;
    LINKED.get_or_init(|| rest);
}

#[wasm_bindgen]
impl RunningGame {
    /// There are no bytes if the fetch failed.
    #[wasm_bindgen(js_name = packFetched)]
    pub fn pack_fetched(&self, name: String, bytes: Option<Vec<u8>>) {
        self.messenger.send_event(Event::Pack(match bytes {
            Some(bytes) => PackEvent::Arrived { name, bytes },
            None => PackEvent::Failed { name },
        }));
    }

    #[wasm_bindgen(js_name = codeFetched)]
    pub fn code_fetched(&self, is_linked: bool) {
        let event = if is_linked { PackEvent::CodeArrived } else { PackEvent::Failed { name: CODE.into() } };
        self.messenger.send_event(Event::Pack(event));
    }

    #[wasm_bindgen(js_name = backOnline)]
    pub fn back_online(&self) {
        self.messenger.send_event(Event::Pack(PackEvent::Online));
    }
}
