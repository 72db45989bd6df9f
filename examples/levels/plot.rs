//! Each game's difficulty curve, as one picture.

use clearing::internal::games::GameDefinition;
use clearing::internal::rules::Source;

const WIDTH: f64 = 760.0;
const PANEL: f64 = 150.0;

pub fn svg(curves: &[(&GameDefinition, Vec<f64>)]) -> String {
    let panel = |(index, (game, values)): (usize, &(&GameDefinition, Vec<f64>))| {
        let (top, unit) = if game.level_mode().source == Source::Puzzle {
            (24.0, "rarity of a shortest win, 0 to 24 bits")
        } else {
            (100.0, "games that the weak bot loses, 0 to 100%")
        };
        let (base, step) = (PANEL * (index + 1) as f64 - 20.0, (WIDTH - 40.0) / values.len() as f64);
        let bar = |(level, value): (usize, &f64)| {
            let (x, height) = (20.0 + step * level as f64, (100.0 * value / top).max(1.0));
            let label = if level % 5 == 4 {
                format!(r#"<text x="{x:.0}" y="{}" font-size="11">{}</text>"#, base + 13.0, level + 1)
            } else {
                String::new()
            };
            format!(
                r##"<rect x="{x:.0}" y="{:.0}" width="{:.0}" height="{height:.0}" fill="#ff7a59"/>{label}"##,
                base - height,
                step - 3.0
            )
        };
        let bars: String = values.iter().enumerate().map(bar).collect();
        format!("<text x=\"20\" y=\"{}\">{}: {unit}</text>{bars}\n", base - 108.0, game.name)
    };
    let (panels, height) = (curves.iter().enumerate().map(panel).collect::<String>(), PANEL * curves.len() as f64);
    let frame = format!(r##"width="{WIDTH}" height="{height}""##);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {frame} font-family=\"sans-serif\" font-size=\"14\">\n<rect {frame} fill=\"#fff8ec\"/>\n{panels}</svg>\n"
    )
}
