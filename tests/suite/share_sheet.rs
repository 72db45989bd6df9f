//! What the share sheet hands over: a message with a short link, and a picture whose QR code a scanner reads.

use std::fs::File;
use std::process::Command;

use clearing::internal::app::{Launch, PlatformInfo};
use clearing::internal::games::{self, GAMES, GameSlot, levels};
use clearing::internal::play::record::Record;
use clearing::internal::play::share::{self, Shared};
use clearing::internal::render::Offscreen;
use clearing::internal::rules::MAX_NUMBER;

use crate::support::memory::Memory;
use crate::support::{Player, opening};
use crate::{every_mode, played};

/// As long as a site's address is promised room for.
fn site() -> String {
    format!("{:x<99}/", "https://example.org/")
}

fn at_the_sheet(record: &Record) -> Player {
    let info = PlatformInfo { site: Some(site()), ..PlatformInfo::default() };
    let mut player = Player::with(&Memory::default(), opening(record.to_json()), info);
    player.wait(3.0);
    if player.button("pause").is_some() {
        player.tap("pause");
    }
    player.tap("share");
    player
}

#[test]
fn the_message_of_every_mode_is_short_tells_no_move_and_leads_to_the_same_deal() {
    let dealt = every_mode().map(|(name, mode)| played(name, mode.name, MAX_NUMBER, 5));
    let longest_id = |game: &str| levels::of(game).iter().max_by_key(|level| level.id.len()).unwrap().start();
    let set = GAMES.iter().flat_map(|game| [longest_id(game.name), played(game.name, "today", 20_000, 3)]);
    for record in dealt.chain(set) {
        let mut player = at_the_sheet(&record);
        player.tap("share-message");
        let message = player.clipboard.clone();
        let link = message.split(' ').next_back().unwrap();
        assert!(link.starts_with(&site()) && link.len() < 200 && message.lines().count() == 4, "{message}");

        let mut friend = Player::new(Launch::default());
        friend.receive(&format!("{message} and so on."));
        friend.tap(if friend.button("play").is_some() { "play" } else { "try-to-beat" });
        assert_eq!(friend.position(), games::open(Record { moves: Vec::new(), ..record }).unwrap().report());
    }
}

#[test]
fn a_claim_is_called_one_and_any_changed_character_is_noticed() {
    let mut player = at_the_sheet(&played("hex", "classic", 7, 2000));
    player.tap("share-message");
    let code = player.clipboard.split('#').next_back().unwrap().to_owned();
    let friend = Player::new(opening(&code));
    assert!(friend.sees("With help, your friend says"), "its moves came from a file");
    for index in 0..code.len() {
        let mut changed = code.clone().into_bytes();
        changed[index] = if changed[index] == b'1' { b'2' } else { b'1' };
        assert!(Shared::read(&changed).is_err() && Shared::read(&code.as_bytes()[..index]).is_err(), "{index}");
    }
}

#[test]
fn a_challenge_s_code_keeps_its_meaning() {
    let challenge = share::read_challenge("clearing-challenge.gems.moves.4.3680.2d1027").unwrap();
    assert_eq!(challenge.start.to_json(), GameSlot::named("gems", Some("moves")).unwrap().deal(4).to_json());
    assert_eq!((challenge.claim, challenge.is_aided), (Some(3680), false));
}

#[test]
fn a_scanner_reads_the_link_from_the_picture() {
    let mut player = at_the_sheet(&played("herd", "classic", 7, 20));
    player.tap("share-picture");
    let mut picture = player.core.take_shared_picture().unwrap();
    let pixels = pollster::block_on(Offscreen::open()).unwrap().picture(&mut picture.buffer).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(&picture.caption.file_name);
    let mut encoder = png::Encoder::new(File::create(&path).unwrap(), picture.buffer.size.x, picture.buffer.size.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();

    let scanned = Command::new("zbarimg").args(["--raw", "--quiet", "--nodbus"]).arg(&path).output();
    let scanned = String::from_utf8(scanned.expect("zbar-tools is installed").stdout).unwrap();
    assert_eq!(Some(scanned.trim()), picture.caption.text.split(' ').next_back());
}
