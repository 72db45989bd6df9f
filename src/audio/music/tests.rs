use super::*;

const TRACKS: [&str; 6] = ["home", "herd", "blocks", "gems", "trio", "hex"];

/// Two seconds more than one pass, in mono.
fn render(name: &str, tension: f32) -> (Vec<f32>, usize) {
    let score = score_of(name).unwrap();
    let seam = (score.seconds() * SAMPLE_RATE as f32) as usize;
    let mut band = Band::new(score, SAMPLE_RATE);
    band.set_tension(tension);
    ((0..seam + 2 * SAMPLE_RATE as usize).map(|_| band.next_frame().iter().sum::<f32>() / 2.0).collect(), seam)
}

fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn steepest(samples: &[f32]) -> f32 {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}

#[test]
fn every_loop_is_long_level_with_the_others_far_from_clipping_and_joins_without_a_click() {
    let levels = TRACKS.map(|name| {
        let (samples, seam) = render(name, 0.0);
        assert!(seam >= 45 * SAMPLE_RATE as usize, "{name}");
        assert!(samples.iter().all(|sample| sample.abs() < 0.5), "{name}");
        assert!(steepest(&samples[seam - 500..seam + 500]) < steepest(&samples[..seam - 500]), "{name}");
        level(&samples)
    });
    assert!(levels.iter().all(|loud| levels.iter().all(|quiet| loud / quiet < 1.5)), "{levels:?}");
}

#[test]
fn danger_adds_to_each_game_s_loop() {
    for name in &TRACKS[1..] {
        let [(calm, _), (tense, _)] = [0.0, 1.0].map(|tension| render(name, tension));
        assert!(level(&tense) > level(&calm) && tense.iter().all(|sample| sample.abs() < 0.6), "{name}");
    }
}

#[test]
fn a_fault_names_its_line() {
    let score = "tempo 90\nmeter 4 1\nchord C c3 g3 c4 e4 g4 c5\nchanges C\npart harp\n| 1 2 3 |";
    assert_eq!(Score::parse(score).err().unwrap(), "line 6: a bar has too many or too few steps");
    assert!(Score::parse(&score.replace("3 |", "3 4 |")).is_ok());
}
