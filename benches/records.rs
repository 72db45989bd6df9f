//! How loading, undoing, seeking and saving grow with a game's length and the history's, and how soon too much input is refused.

use clearing::internal::bots::Strength;
use clearing::internal::games;
use clearing::internal::platform::native::folder::Folder;
use clearing::internal::play::profile::Profile;
use clearing::internal::play::record::{MAX_BYTES, MAX_MOVES, Record};
use clearing::internal::play::save::{Save, SaveInfo};
use clearing::internal::play::share::{self, Shared};
use criterion::Criterion;

use crate::support::stored::{Storage, first_release_profile};

pub fn measure(criterion: &mut Criterion) {
    let longest = games::autoplay(Record::dealt("herd", Some("zen"), 1), Strength::Weak, 100_000).unwrap().record();
    for length in [1000, 10_000, 100_000] {
        let json = Record { moves: longest.moves[..length].to_vec(), ..longest.clone() }.to_json();
        let load = || Record::parse(json.as_bytes()).and_then(games::open).unwrap();
        criterion.bench_function(&format!("load/{length}"), |bencher| bencher.iter(load));

        let (mut session, mut turn) = (load(), 0);
        criterion.bench_function(&format!("seek/{length}"), |bencher| {
            bencher.iter(|| {
                turn = (turn + 7919) % length;
                session.seek(turn);
            });
        });
        criterion.bench_function(&format!("undo/{length}"), |bencher| {
            bencher.iter(|| if session.can_undo() { session.undo() } else { session.seek(length) });
        });

        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut storage = Storage::open(Folder(folder.path().into()));
        criterion.bench_function(&format!("move-and-save/{length}"), |bencher| {
            bencher.iter(|| {
                session.seek(length - 1);
                session.play_written(&longest.moves[length - 1]).unwrap().unwrap();
                storage.data.keep(Save::of(&*session, &SaveInfo::default()));
                storage.flush();
            });
        });
    }
    measure_histories(criterion);

    let too_many = Record { moves: vec!["slide 0 0 1".into(); MAX_MOVES + 1], ..Record::dealt("herd", None, 1) };
    let refused = [
        ("moves", too_many.to_json()),
        ("moves-in-a-link", share::game_code(&too_many)),
        ("bytes", " ".repeat(MAX_BYTES + 1)),
        ("bytes-in-a-code", share::profile_code(&" ".repeat(8 * MAX_BYTES))),
    ];
    for (name, text) in refused {
        criterion.bench_function(&format!("refuse/{name}"), |bencher| {
            bencher.iter(|| assert!(Shared::read(text.as_bytes()).is_err()))
        });
    }
}

fn measure_histories(criterion: &mut Criterion) {
    let finished = games::autoplay(Record::dealt("hex", None, 1), Strength::Weak, 2000).unwrap();
    for games in [2000, 200_000] {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut storage = Storage::open(Folder(folder.path().into()));
        storage.data.import(Profile::parse(first_release_profile(games).as_bytes()).unwrap());
        storage.flush();
        let files = std::fs::read_dir(folder.path().join("records")).unwrap();
        println!("{games} games take {} bytes", files.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>());
        criterion.bench_function(&format!("start/{games}"), |bencher| {
            bencher.iter(|| Storage::open(Folder(folder.path().into())))
        });
        let mut info = SaveInfo { played: 1_900_000_000, ..SaveInfo::default() };
        criterion.bench_function(&format!("finish-and-save/{games}"), |bencher| {
            bencher.iter(|| {
                info.id += 1;
                info.played += 1;
                storage.data.keep(Save::of(&*finished, &info));
                storage.flush();
            });
        });
    }
}
