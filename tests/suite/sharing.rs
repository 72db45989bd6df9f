//! Links, and moving a profile.

use clearing::internal::app::{Event, Launch, PlatformInfo};
use clearing::internal::play::share;
use clearing::internal::ui::format::number;

use crate::herd_view::make_a_move;
use crate::support::memory::Memory;
use crate::support::stored::stored;
use crate::support::{Player, game, opening};
use crate::{every_mode, played};

#[test]
fn a_hundred_moves_fit_in_a_thousand_characters() {
    for (name, mode) in every_mode() {
        let mut record = played(name, mode.name, 1, 100);
        record.moves.truncate(100);
        assert!(share::game_code(&record).len() < 1000, "{name} {}", mode.name);
    }
}

#[test]
fn a_shared_game_can_be_watched_or_beaten_and_the_result_shows_the_senders_score() {
    let record = played("herd", "classic", 3, 2000);
    for site in [None, Some("https://example.org/play/")] {
        let platform_info = PlatformInfo { site: site.map(Into::into), ..PlatformInfo::default() };
        let mut sender = Player::with(&Memory::default(), opening(record.to_json()), platform_info);
        sender.wait(1.0);
        sender.tap_each(["share", "share-link"]);
        assert!(
            sender.clipboard.starts_with(&site.map_or("clearing-game.".into(), |site| format!("{site}#")))
                && sender.sees("Copied")
        );
        let score = number(sender.position()["score"].as_u64().unwrap());

        let mut friend = Player::new(Launch::default());
        let (start, end) = sender.clipboard.split_at(70);
        friend.clipboard = format!("Beat this: <{start}\r\n{end}> if you can");
        friend.keys("Control+KeyV");
        assert!(friend.sees(&score));
        friend.wait(0.4);
        friend.tap("watch");
        assert!(friend.sees(" of 81"));
        friend.tap("back");
        friend.tap("try-to-beat");
        assert!(friend.record().seed == 3 && friend.moves().is_empty());
        let mut friend = Player::on(&friend.disk, game("herd", "classic", None));
        while !friend.sees("You lost") {
            make_a_move(&mut friend);
        }
        assert!(friend.sees(&format!("To beat: {score}")));
    }
}

#[test]
fn what_cannot_be_opened_says_why_and_leaves_the_game_alone() {
    let code = share::game_code(&played("herd", "classic", 3, 40));
    let mut player = Player::new(game("herd", "classic", Some(1)));
    make_a_move(&mut player);
    let cases = [
        (&code[..code.len() - 9], "cut short"),
        ("hello", "not a Clearing link"),
        (r#"{"game": "{ $count }"}"#, "“{ $count }”"),
    ];
    for (text, cause) in cases {
        player.send(Event::Received(Ok(text.into())));
        player.wait(0.4);
        assert!(player.sees(cause), "{:?}", player.words());
        player.tap("ok");
        assert_eq!(player.moves().len(), 1);
    }
}

#[test]
fn a_profile_merges_by_file_or_code_in_either_direction_and_twice_is_once() {
    let device = |seeds: std::ops::Range<u64>, mode| {
        let disk = Memory::default();
        let entropy = |seed| PlatformInfo { entropy: seed, ..PlatformInfo::default() };
        seeds.for_each(|seed| _ = Player::with(&disk, opening(played("herd", mode, seed, 9).to_json()), entropy(seed)));
        let mut player = Player::on(&disk, Launch::default());
        player.tap_each(["settings", "transfer", "copy-code", "export-file", "ok"]);
        player.settle();
        player
    };
    let (mut phone, mut laptop) = (device(0..3, "classic"), device(3..5, "zen"));
    laptop.clipboard.clone_from(&phone.clipboard);
    laptop.tap("paste-code");
    assert!(laptop.sees("3 games were added"));
    phone.send(Event::Received(Ok(laptop.exported.clone().into_bytes())));
    assert_eq!(phone.disk.names(), laptop.disk.names());
    for name in phone.disk.names().iter().filter(|name| name.starts_with("games/") || name.starts_with("records/")) {
        assert_eq!(phone.disk.text(name), laptop.disk.text(name));
    }
    let before = laptop.disk.0.borrow().files.clone();
    laptop.tap("paste-code");
    assert!(laptop.sees("Nothing new") && laptop.disk.0.borrow().files == before);
}

#[test]
fn an_import_never_displaces_a_game_in_progress() {
    let mut theirs = Player::new(opening(played("herd", "classic", 1, 9).to_json()));
    theirs.keys("Escape");
    theirs.tap_each(["settings", "transfer", "copy-code"]);
    let disk = Memory::default();
    Player::with(
        &disk,
        opening(played("herd", "classic", 2, 4).to_json()),
        PlatformInfo { entropy: 99, ..PlatformInfo::default() },
    );
    let mut ours = Player::on(&disk, opening(&theirs.clipboard));
    ours.tap("continue");
    assert_eq!(ours.record().seed, 2);
    assert!(stored(&disk).can_play_on_from("herd", "classic", &theirs.moves()));
}

#[test]
fn a_link_pasted_twice_is_offered_once() {
    let mut player = Player::new(Default::default());
    player.clipboard = clearing::internal::play::share::link(None, &crate::played("hex", "classic", 1, 5));
    player.keys("Control+KeyV Control+KeyV");
    assert!(player.sees("A shared game"));
    player.tap("close");
    assert!(player.button("records").is_some());
}
