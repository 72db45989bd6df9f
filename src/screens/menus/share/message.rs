//! The text that goes to a friend: what was played, how it went, a row of emoji and the link. It tells no move.

use super::subject::{Award, Subject};
use crate::games::medals::Medal;
use crate::screens::parts::{medal, text};
use crate::ui::{Argument, Ui};

const MEDALS: [&str; 4] = ["🥉", "🥈", "🥇", "💎"];
const STAR: &str = "⭐";
const NOT_WON: &str = "⚪";
const WON: &str = "✅";
const AIDED: &str = "💡";

pub fn write(subject: &Subject, link: &str, ui: &mut Ui) -> String {
    let title = subject.title(ui);
    let heading = ui.translate_with("share-heading", &[("title", Argument::Text(&title))]);
    let mut facts = Vec::new();
    match (subject.challenge.claim, subject.award) {
        (Some(rank), Award::Par(challenge)) => facts.push(text::against_par(challenge, rank, ui).to_string()),
        (Some(rank), _) => facts.push(subject.figure_of(rank, ui).to_string()),
        (None, _) => {}
    }
    if let Award::Medal(Some(earned)) = subject.award {
        facts.push(medal::name(earned, ui).to_string());
    }
    facts.push(subject.outcome(ui).to_string());
    let dare = ui.translate(if subject.challenge.claim.is_some() { "share-dare" } else { "share-invite" });
    format!("{heading}\n{}\n{}\n{dare} {link}", facts.join(" · "), emoji(subject))
}

fn emoji(subject: &Subject) -> String {
    let marks: String = match subject.award {
        Award::Nothing => String::new(),
        Award::Par(challenge) if !subject.is_aided && subject.challenge.claim >= Some(challenge.par) => STAR.into(),
        Award::Par(_) => WON.into(),
        Award::Stars(won) => (0..3).map(|star| if star < won { STAR } else { NOT_WON }).collect(),
        Award::Medal(earned) => {
            let mark = |medal: Medal| if Some(medal) <= earned { MEDALS[medal as usize] } else { NOT_WON };
            Medal::ALL.map(mark).concat()
        }
    };
    let groups = [subject.slot.game.menu_art.emoji, &marks, if subject.is_aided { AIDED } else { "" }];
    groups.into_iter().filter(|group| !group.is_empty()).collect::<Vec<_>>().join(" ")
}
