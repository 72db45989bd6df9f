//! Completes the manifest with the filter for links to the site, whose address only the build knows.

use regex_lite::Regex;

const TEMPLATE: &str = include_str!("../../android/AndroidManifest.xml");
const PLACE_FOR_LINKS: &str = "<!-- The build puts the filter for the site's links here. -->";

/// An https address, in the parts that Android matches.
#[derive(Debug, PartialEq)]
pub struct Site {
    pub host: String,
    port: Option<u16>,
    /// Decoded, and with no slash at its end.
    path: String,
}

impl Site {
    pub fn parse(address: &str) -> Option<Self> {
        let pattern = Regex::new(r"^https://([A-Za-z0-9.-]+)(?::(\d+))?(/[^?#]*)?(?:\?[^#]*)?$").ok()?;
        let parts = pattern.captures(address)?;
        let port = parts.get(2).map(|port| port.as_str().parse()).transpose().ok()?;
        let path = percent_decoded(parts.get(3).map_or("", |path| path.as_str()))?;
        Some(Self { host: parts[1].to_lowercase(), port, path: path.trim_end_matches('/').into() })
    }

    /// Only the game's own page matches, so that other pages on its host stay in the browser.
    fn filter(&self) -> String {
        let host = &self.host;
        let port = self.port.map(|port| format!(r#" android:port="{port}""#)).unwrap_or_default();
        let path = self.path.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        format!(
            r#"<intent-filter android:autoVerify="true">
        <action android:name="android.intent.action.VIEW"/>
        <category android:name="android.intent.category.DEFAULT"/>
        <category android:name="android.intent.category.BROWSABLE"/>
        <data android:scheme="https" android:host="{host}"{port}/>
        <data android:path="{path}"/>
        <data android:path="{path}/"/>
      </intent-filter>"#
        )
    }
}

pub fn text(site: Option<&Site>) -> String {
    TEMPLATE.replace(PLACE_FOR_LINKS, &site.map(Site::filter).unwrap_or_default())
}

fn percent_decoded(text: &str) -> Option<String> {
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next()?);
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values that the manifest's `data` elements give an attribute.
    fn data(address: &str, name: &str) -> Vec<String> {
        let manifest = text(Site::parse(address).as_ref());
        let document = roxmltree::Document::parse(&manifest).unwrap();
        let attributes = document.descendants().filter(|node| node.has_tag_name("data")).flat_map(|n| n.attributes());
        attributes.filter(|attribute| attribute.name() == name).map(|attribute| attribute.value().into()).collect()
    }

    #[test]
    fn the_filter_matches_the_page_with_or_without_its_last_slash() {
        assert_eq!(data("https://example.org/play/", "path"), ["/play", "/play/"]);
        assert_eq!(data("https://example.org", "path"), ["", "/"]);
    }

    #[test]
    fn the_address_is_put_as_android_compares_it() {
        let address = "https://Games.Example.org:8443/%E6%9E%97%20a&b?from=app";
        assert_eq!(data(address, "host"), ["games.example.org"]);
        assert_eq!(data(address, "port"), ["8443"]);
        assert_eq!(data(address, "path"), ["/林 a&b", "/林 a&b/"]);
    }

    #[test]
    fn only_an_https_address_gets_a_filter() {
        for address in ["", "example.org", "http://example.org/", "https://example.org:99999", "https://example.org/%e"]
        {
            assert_eq!(Site::parse(address), None, "{address}");
            assert_eq!(data(address, "scheme"), ["content"]);
        }
    }
}
