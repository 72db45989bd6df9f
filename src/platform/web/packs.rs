//! How the page tells the game of the packs that `xtask/web/packs.js` fetches.

use wasm_bindgen::prelude::*;

use super::RunningGame;
use crate::app::Event;
use crate::packs::PackEvent;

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

    #[wasm_bindgen(js_name = backOnline)]
    pub fn back_online(&self) {
        self.messenger.send_event(Event::Pack(PackEvent::Online));
    }
}
