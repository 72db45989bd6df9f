//! Killing the process while it plays and saves to a real folder.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use clearing::internal::app::{Event, Now, PlatformInfo, Request, Viewport};
use clearing::internal::core::Core;
use clearing::internal::games;
use clearing::internal::platform::clock::local_date;
use clearing::internal::platform::native::folder::Folder;
use clearing::internal::platform::store::CheckedStore;
use clearing::internal::play::record::Record;
use clearing::internal::play::storage::StorageJob;
use clearing::internal::rules::random::Random;
use clearing::internal::ui::KeyPhase;

use crate::support::{game, key_event};

const FOLDER: &str = "CLEARING_TEST_FOLDER";

/// Plays by random keys for ever, and prints the count of moves whenever a tick, with its saving, is over.
fn play_until_killed(folder: String) -> ! {
    let (mut core, mut store) = (Core::new(PlatformInfo::default()), CheckedStore::new(Folder(folder.into())));
    let screen = Viewport { size: glam::uvec2(390, 844), pixel_ratio: 1.0, ..Viewport::default() };
    let mut events = vec![Event::Storage(store.run(&StorageJob::Refresh))];
    events.extend([Event::Resized(screen), Event::Launch(game("herd", "zen", None))]);
    let (mut now, mut random, mut told) =
        (Now { elapsed: Duration::ZERO, date: local_date() }, Random::new(std::process::id().into()), 0);
    loop {
        now.elapsed += Duration::from_millis(100);
        core.tick(now, events.drain(..).map(|event| (now.elapsed, event)));
        for request in core.take_requests() {
            if let Request::Storage(job) = request {
                assert!(matches!(job, StorageJob::Change(_)));
                assert!(store.run(&job).is_empty(), "a file was broken");
                events.push(Event::Storage(Vec::new()));
            }
        }
        let count = core.record().unwrap().moves.len();
        if std::mem::replace(&mut told, count) != count {
            println!("\nfinished {count}");
        }
        let key = ["Space", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"][random.below(5) as usize];
        events.push(key_event(key, KeyPhase::Down));
    }
}

#[test]
fn two_hundred_kills_lose_no_finished_move_and_break_no_file() {
    if let Ok(folder) = std::env::var(FOLDER) {
        play_until_killed(folder);
    }
    let (folder, mut random, mut kept) = (tempfile::tempdir().unwrap(), Random::new(1), Vec::new());
    for _ in 0..200 {
        let mut this_test = Command::new(std::env::current_exe().unwrap());
        this_test.args(["two_hundred_kills", "--nocapture"]).env(FOLDER, folder.path()).stdout(Stdio::piped());
        let mut child = this_test.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut counts = lines.filter_map(|line| line.strip_prefix("finished ")?.parse::<usize>().ok());
        let first = counts.find(|count| *count > kept.len()).expect("the child plays");
        std::thread::sleep(Duration::from_micros(random.below(12_000).into()));
        child.kill().unwrap();
        child.wait().unwrap();

        let record = Record::parse(&std::fs::read(folder.path().join("games/herd-zen.json")).unwrap()).unwrap();
        assert!(record.moves.len() >= counts.max().unwrap_or(0).max(first) && record.moves.starts_with(&kept));
        kept.clone_from(&record.moves);
        assert!(games::play(record).unwrap().1.is_empty());
    }
}
