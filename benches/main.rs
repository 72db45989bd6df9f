//! `scripts/bench` runs these, and the peers. The figures are in `docs/performance.md`.

#[path = "../tests/support/mod.rs"]
mod support;

mod allocations;
mod frames;
mod records;
mod sprites;
#[cfg(target_os = "linux")]
mod window;

use std::time::Duration;

use criterion::Criterion;

fn median(mut times: Vec<Duration>) -> Duration {
    let middle = times.len() / 2;
    *times.select_nth_unstable(middle).1
}

fn main() {
    let filter = std::env::args().nth(1).filter(|word| !word.starts_with('-'));
    let wants = |name: &str| filter.as_deref().is_none_or(|filter| filter == name);
    #[cfg(target_os = "linux")]
    if filter.as_deref() == Some(window::EMPTY) {
        return window::show_empty();
    } else if wants("window") {
        window::measure();
    }
    for (name, measure) in
        [("sprites", sprites::measure as fn()), ("frames", frames::measure), ("hour", frames::measure_an_hour)]
    {
        if wants(name) {
            measure();
        }
    }
    if wants("records") {
        let criterion = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(200));
        records::measure(&mut criterion.measurement_time(Duration::from_millis(600)));
    }
}
