//! Freezes an animated SVG at one moment, since resvg draws stills only.
//!
//! The subset of SMIL understood here is `<animate>` and additive `<animateTransform>` with evenly spaced `values`,
//! `begin` and `calcMode="discrete"`. Every animation of a drawing is taken to have the same duration.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex};
use roxmltree::{Document, Node};

static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"-?(\d+\.?\d*|\.\d+)").expect("a valid pattern"));

/// The document's text with every animated attribute set to its value at `phase`, from 0 to 1.
pub fn at(document: &Document, phase: f64) -> Result<String> {
    let mut text = document.input_text().to_owned();
    // From the end, so that an edit leaves the offsets of those to come as they were.
    for element in document.descendants().rev() {
        let mut edits: Vec<(Range<usize>, String)> = Vec::new();
        for (name, value) in posed_attributes(element, phase)? {
            let after_tag = element.range().start + 1 + element.tag_name().name().len();
            let place = element.attribute_node(name).map_or(after_tag..after_tag, |written| written.range());
            edits.push((place, format!(" {name}=\"{value}\"")));
        }
        edits.sort_by_key(|(place, _)| place.start);
        edits.into_iter().rev().for_each(|(place, attribute)| text.replace_range(place, &attribute));
    }
    Ok(text)
}

fn posed_attributes<'a>(element: Node<'a, '_>, phase: f64) -> Result<BTreeMap<&'a str, String>> {
    let mut attributes = BTreeMap::new();
    for animation in element.children() {
        if animation.has_tag_name("animate") {
            attributes.insert(required(animation, "attributeName")?, value_at(animation, phase)?);
        } else if animation.has_tag_name("animateTransform") {
            let own = || element.attribute("transform").unwrap_or_default().to_owned();
            let step = format!(" {}({})", required(animation, "type")?, value_at(animation, phase)?);
            attributes.entry("transform").or_insert_with(own).push_str(&step);
        }
    }
    Ok(attributes)
}

fn value_at(animation: Node, phase: f64) -> Result<String> {
    let seconds = |text: &str| text.trim_end_matches('s').parse::<f64>().with_context(|| format!("bad time {text}"));
    let delay = seconds(animation.attribute("begin").unwrap_or("0"))? / seconds(required(animation, "dur")?)?;
    let phase = (phase - delay).rem_euclid(1.0);
    let values: Vec<_> = required(animation, "values")?.split_terminator(';').collect();
    ensure!(!values.is_empty(), "an animation has no values");
    if animation.attribute("calcMode") == Some("discrete") {
        return Ok(values[(phase * values.len() as f64) as usize % values.len()].to_owned());
    }
    let along = phase * (values.len() - 1) as f64;
    let (from, to) = (values[along.floor() as usize], values[along.ceil() as usize]);
    let numbers = |text| NUMBER.find_iter(text).map(|found| found.as_str().parse()).collect::<Result<Vec<f64>, _>>();
    let (starts, ends) = (numbers(from)?, numbers(to)?);
    ensure!(starts.len() == ends.len(), "\"{from}\" and \"{to}\" differ in their count of numbers");
    let mut mixed = starts.iter().zip(ends).map(|(start, end)| start + (end - start) * along.fract());
    let posed = NUMBER.replace_all(from, |_: &Captures| format!(" {:.3}", mixed.next().unwrap_or_default()));
    Ok(posed.trim().to_owned())
}

fn required<'a>(animation: Node<'a, '_>, name: &str) -> Result<&'a str> {
    animation.attribute(name).with_context(|| format!("an animation has no {name}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn posed(body: &str, phase: f64, attribute: &str) -> String {
        let text = at(&Document::parse(body).unwrap(), phase).unwrap();
        Document::parse(&text).unwrap().root_element().attribute(attribute).unwrap().to_owned()
    }

    #[test]
    fn transforms_add_to_the_written_one_and_keep_their_delay() {
        let leg =
            r#"<g transform="scale(2)"><animateTransform type="rotate" values="0;40;0" dur="0.8s" begin="-0.2s"/></g>"#;
        assert_eq!(posed(leg, 0.0, "transform"), "scale(2) rotate(20.000)");
        assert_eq!(posed(leg, 0.25, "transform"), "scale(2) rotate(40.000)");
    }

    #[test]
    fn paths_morph_number_by_number() {
        let path = r#"<path d="M0"><animate attributeName="d" values="M0-2;M4-6" dur="1s"/></path>"#;
        assert_eq!(posed(path, 0.5, "d"), "M 2.000 -4.000");
    }

    #[test]
    fn discrete_values_are_held() {
        let eye = r#"<g><animate attributeName="opacity" values="1;0" dur="1s" calcMode="discrete"/></g>"#;
        assert_eq!([0.0, 0.4, 0.5].map(|phase| posed(eye, phase, "opacity")), ["1", "1", "0"]);
    }
}
