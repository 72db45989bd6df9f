//! Each game's difficulty curve, as one picture.

use crate::Designer;

const WIDTH: f64 = 760.0;
const PANEL: f64 = 150.0;
const TALLEST_BAR: f64 = 100.0;
const SCALE: &str = "games that the casual bot loses, 0 to 100%";
const CHAPTER_LENGTH: usize = 10;

pub fn svg(curves: &[(&Designer, Vec<f64>)]) -> String {
    let panels: String = curves.iter().enumerate().map(|(index, curve)| panel(index, curve)).collect();
    let frame = format!(r#"width="{WIDTH}" height="{}""#, PANEL * curves.len() as f64);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {frame} font-family=\"sans-serif\" font-size=\"14\">\n<rect {frame} fill=\"#fff8ec\"/>\n{panels}</svg>\n"
    )
}

fn panel(index: usize, (designer, heights): &(&Designer, Vec<f64>)) -> String {
    let base = PANEL * (index + 1) as f64 - 20.0;
    let step = (WIDTH - 40.0) / heights.len() as f64;
    let mut svg = format!(r#"<text x="20" y="{}">{}: {SCALE}</text>"#, base - 108.0, designer.game);
    for (level, height) in heights.iter().enumerate() {
        let (x, height) = (20.0 + step * level as f64, (TALLEST_BAR * height).max(1.0));
        let ends_chapter = (level + 1).is_multiple_of(CHAPTER_LENGTH);
        let fill = if ends_chapter { "#2b2440" } else { "#ff7a59" };
        let (y, width) = (base - height, 0.8 * step);
        svg += &format!(r#"<rect x="{x:.1}" y="{y:.0}" width="{width:.1}" height="{height:.0}" fill="{fill}"/>"#);
        if ends_chapter {
            svg += &format!(r#"<text x="{x:.0}" y="{}" font-size="11">{}</text>"#, base + 13.0, level + 1);
        }
    }
    svg + "\n"
}
