//! Searches run in a Web Worker, which loads a module of its own. Requests and replies cross to it as JSON.

use wasm_bindgen::prelude::*;

use super::{Page, RunningGame};
use crate::app::Event;
use crate::games::search::SearchRequest;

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
