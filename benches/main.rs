//! `cargo bench`. The figures are in `docs/performance.md`.

#[path = "../tests/support/mod.rs"]
mod support;

mod frames;
mod records;

criterion::criterion_group! {
    name = all;
    config = criterion::Criterion::default()
        .sample_size(10)
        .warm_up_time(std::time::Duration::from_millis(300))
        .measurement_time(std::time::Duration::from_secs(1));
    targets = frames::measure, records::measure
}
criterion::criterion_main!(all);
