//! Chooses what to open from an intent or the clipboard. It calls no Java, so its tests run anywhere.

use crate::play::share;

const FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY: i32 = 0x0010_0000;

#[derive(Debug, PartialEq)]
pub enum Source {
    Text(String),
    /// The URI of something that a content provider holds.
    Content(String),
}

/// What another app has handed over.
#[derive(Default)]
pub struct Offer {
    pub text: Option<String>,
    pub uri: Option<String>,
}

impl Offer {
    pub fn source(self) -> Option<Source> {
        // A `file:` URI would be read with this app's rights, and not the sender's.
        let content = self.uri.filter(|uri| uri.starts_with("content://"));
        let text = self.text.filter(|text| !text.is_empty());
        match (text, content) {
            // A link may come with a preview, and a file with a caption.
            (Some(text), _) if share::has_code(&text) => Some(Source::Text(text)),
            (_, Some(uri)) => Some(Source::Content(uri)),
            (text, None) => text.map(Source::Text),
        }
    }
}

/// Recents starts a task again with the intent that first started it, which has been opened already.
pub fn is_repeat(intent_flags: i32) -> bool {
    intent_flags & FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "Beat this: https://example.org/#clearing-game.eJw";
    const FILE: &str = "content://files/record.json";

    fn source(text: Option<&str>, uri: Option<&str>) -> Option<Source> {
        Offer { text: text.map(Into::into), uri: uri.map(Into::into) }.source()
    }

    #[test]
    fn a_link_is_preferred_to_its_preview_and_a_file_to_its_caption() {
        assert_eq!(source(Some(LINK), Some(FILE)), Some(Source::Text(LINK.into())));
        assert_eq!(source(Some("My best game"), Some(FILE)), Some(Source::Content(FILE.into())));
        assert_eq!(source(None, Some(FILE)), Some(Source::Content(FILE.into())));
    }

    #[test]
    fn text_without_a_code_is_left_for_the_core_to_judge() {
        assert_eq!(source(Some("{}"), None), Some(Source::Text("{}".into())));
    }

    #[test]
    fn only_a_content_uri_is_read() {
        assert_eq!(source(None, Some("file:///record.json")), None);
        assert_eq!(source(Some(""), Some("https://example.org/#")), None);
        assert_eq!(Offer::default().source(), None);
    }

    #[test]
    fn an_intent_from_recents_is_a_repeat() {
        let new_task = 0x1000_0000;
        assert!(!is_repeat(new_task));
        assert!(is_repeat(new_task | FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY));
    }
}
