//! All that the page's search module exports. `xtask/web/searcher.js` drives it.

use wasm_bindgen::prelude::*;

use crate::games::search::Searcher;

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
