//! Gathers the words of the page's own script from the languages' files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use crate::pack_contents;

/// The text of `words.js`, with its blank filled.
pub fn script(assets: &Path) -> Result<String> {
    let mut languages = Vec::new();
    for code in ["en".to_owned()].into_iter().chain(pack_contents::languages(assets)?) {
        let source = fs::read_to_string(assets.join(format!("text/{code}.ftl")))?;
        let tags =
            pack_contents::plain_message(&source, "language-tags").context("a language has no tags")?.to_lowercase();
        let words: BTreeMap<_, _> =
            source.lines().filter_map(|line| line.strip_prefix("page-")?.split_once(" = ")).collect();
        languages.push(json!({"code": code, "tags": Vec::from_iter(tags.split(' ')), "words": words}));
    }
    let literal = json!(json!(languages).to_string()).to_string();
    Ok(include_str!("../../web/words.js").replace(r#""%LANGUAGES%""#, &literal))
}
