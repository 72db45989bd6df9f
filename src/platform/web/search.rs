//! Searches run in a Web Worker, which loads this same module. Requests and replies cross to it as JSON.

use wasm_bindgen::prelude::*;

use super::{Page, RunningGame};
use crate::app::Event;
use crate::games::search::{SearchRequest, Searcher};

/// The loop's end.
pub struct SearchThread(pub(super) Page);

impl SearchThread {
    pub fn send(&self, request: SearchRequest) {
        self.0.search(&serde_json::to_string(&request).expect("a request has only string keys"));
    }
}

#[wasm_bindgen]
impl RunningGame {
    #[wasm_bindgen(js_name = searchReplied)]
    pub fn search_replied(&self, reply: &str) -> Result<(), JsError> {
        self.messenger.send_event(Event::Search(serde_json::from_str(reply)?));
        Ok(())
    }
}

/// The worker's end, which `xtask/web/searcher.js` drives.
#[wasm_bindgen]
#[derive(Default)]
pub struct PageSearcher(Searcher);

#[wasm_bindgen]
impl PageSearcher {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn take(&mut self, request: &str) -> Result<(), JsError> {
        self.0.take(serde_json::from_str(request)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = isIdle)]
    pub fn is_idle(&self) -> bool {
        self.0.is_idle()
    }

    /// Does one slice of work, and returns its reply if it has one.
    pub fn work(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.0.work().map(|reply| serde_json::to_string(&reply)).transpose()?)
    }
}
