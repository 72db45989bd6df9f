//! Asking a browser to keep the saves, and what the player is told if it will not.

use clearing::internal::app::{Event, HostRequest, Install, Launch, Persistence};
use clearing::internal::play::profile::Profile;
use clearing::internal::ui::Language;

use crate::herd_view::make_a_move;
use crate::screens::assert_laid_out;
use crate::support::memory::Memory;
use crate::support::{Player, game};

const WARNING: &str = "saves-at-risk";

fn times_asked(player: &Player, request: &HostRequest) -> usize {
    player.unanswered.iter().filter(|asked| *asked == request).count()
}

#[test]
fn lasting_storage_is_asked_for_once_there_is_something_to_lose() {
    let disk = Memory::default();
    let mut player = Player::on(&disk, game("herd", "classic", Some(9)));
    assert_eq!(times_asked(&player, &HostRequest::PersistStorage), 0);
    make_a_move(&mut player);
    make_a_move(&mut player);
    assert_eq!(times_asked(&player, &HostRequest::PersistStorage), 1);
    assert_eq!(times_asked(&Player::on(&disk, Launch::default()), &HostRequest::PersistStorage), 1);
}

#[test]
fn settings_warns_only_while_saves_are_at_risk_and_offers_installing_and_exporting() {
    let mut player = Player::new(game("herd", "classic", Some(9)));
    make_a_move(&mut player);
    player.tap("pause");
    player.tap("settings");
    assert!(player.button(WARNING).is_none());

    player.send(Event::Persistence(Persistence::AtRisk(Install::ByMenu)));
    player.tap(WARNING);
    assert!(player.button("install").is_none() && player.sees("Add to Home Screen"));
    player.send(Event::Persistence(Persistence::AtRisk(Install::ByButton)));
    player.tap("install");
    assert_eq!(times_asked(&player, &HostRequest::Install), 1);

    player.send(Event::Persistence(Persistence::Kept));
    assert!(player.sees("will keep your games"));
    player.tap("export-file");
    assert_eq!(Profile::parse(player.exported.as_bytes()).unwrap().saves.len(), 1);
}

#[test]
fn the_warning_fits_every_screen_in_each_language_and_with_larger_text() {
    for language in Language::all() {
        for larger_text in [false, true] {
            let disk = Memory::default();
            disk.put("settings.json", serde_json::json!({"larger_text": larger_text}).to_string());
            let mut player = Player::on(&disk, Launch { language: Some(language), ..Launch::default() });
            player.send(Event::Persistence(Persistence::AtRisk(Install::ByMenu)));
            player.tap("settings");
            assert_laid_out(&mut player, "settings");
            player.tap(WARNING);
            for install in [Install::ByButton, Install::ByMenu, Install::AlreadyDone] {
                player.send(Event::Persistence(Persistence::AtRisk(install)));
                assert_laid_out(&mut player, "the warning");
            }
        }
    }
}
