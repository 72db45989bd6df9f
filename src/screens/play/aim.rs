//! What the scoreboard gives a game in progress to aim for.

use std::rc::Rc;

use crate::app::{App, CurrentGame};
use crate::games::levels::Target;
use crate::games::medals::Medal;
use crate::games::{Lead, Race, Splits};
use crate::play::timeline;
use crate::rules::daily_challenge::Measure;
use crate::rules::{Source, Status};
use crate::screens::parts::scoreboard::{Aim, MedalAim, StarNeeds};
use crate::screens::parts::{medal, text};
use crate::ui::{Argument, Ui};

/// What takes playing a game through to find, and so is found once.
#[derive(Default)]
pub struct Yardsticks {
    /// The game that they are for.
    game_id: Option<u64>,
    targets: Option<[Target; 2]>,
    pub race: Option<Race>,
    /// Against the player's best, where there is no ghost.
    splits: Option<Splits>,
}

impl Yardsticks {
    pub fn follow(&mut self, current: &CurrentGame, app: &App) {
        if self.game_id.replace(current.info.id) != Some(current.info.id) {
            self.targets = current.level().map(|level| level.targets());
            self.race = current.info.ghost.as_ref().and_then(Race::new);
            self.splits = self.race.is_none().then(|| app.splits_of(current)).flatten();
        }
        if let Some(splits) = &mut self.splits {
            splits.follow(current.session());
        }
    }

    pub fn aim(&self, current: &CurrentGame, app: &App, ui: &mut Ui) -> Aim {
        let session = current.session();
        if let Some(rival) = current.origin().rival {
            let to_beat = text::with_result("to-beat", session.mode(), rival, ui);
            return match self.race.as_ref().and_then(|race| race.lead(session)) {
                Some(lead) => Aim::Lead { lead, words: text::lead(lead, ui), to_beat },
                None => Aim::Result(to_beat),
            };
        }
        if let Some(targets) = self.targets {
            // The winning move does not use up the last one.
            let turns_made = session.turn() - usize::from(session.status() == Status::Won && session.turn() > 0);
            return Aim::Stars(StarNeeds { targets, turns_made, most_stars: current.origin().most_stars() });
        }
        match session.mode().source {
            Source::Today => return par(current, ui).map_or(Aim::Nothing, Aim::Result),
            Source::Rated => {
                return Aim::Result(ui.translate_count("your-rating", app.earned.rating(current.game).now.into()));
            }
            _ if session.mode().has_opponent => return Aim::Nothing,
            _ => {}
        }
        let best = app.best_rank(current.slot()).map(|best| text::with_result("best", session.mode(), best, ui));
        if let Some(((lead, words), to_beat)) = self.last_split(current, ui).zip(best.clone()) {
            return Aim::Lead { lead, words, to_beat };
        }
        match next_medal(current, best.clone(), app, ui) {
            Some(aim) => Aim::Medal(aim),
            None => best.map_or(Aim::Nothing, Aim::Result),
        }
    }

    fn last_split(&self, current: &CurrentGame, ui: &mut Ui) -> Option<(Lead, Rc<str>)> {
        let place = timeline::splits_passed(current.session().progress()?).next_back()?;
        let lead = Lead::Milliseconds(self.splits.as_ref()?.lead_at(place)?);
        let gap = text::lead(lead, ui);
        Some((
            lead,
            ui.translate_with("split", &[("count", Argument::Count(place.into())), ("lead", Argument::Text(&gap))]),
        ))
    }
}

fn par(current: &CurrentGame, ui: &mut Ui) -> Option<Rc<str>> {
    let challenge = current.challenge()?;
    let par = text::par(challenge, ui);
    let made = Argument::Count(current.session().moves_made() as u64);
    Some(match challenge.measure {
        Measure::Turns => ui.translate_with("par-and-moves", &[("par", Argument::Text(&par)), ("count", made)]),
        Measure::Score => par,
    })
}

/// `None` in a mode that has no medals, or none left to win.
fn next_medal(current: &CurrentGame, best: Option<Rc<str>>, app: &App, ui: &mut Ui) -> Option<MedalAim> {
    let ladder = current.ladder()?;
    let mode = current.session().mode();
    let unheld = Medal::after(app.medal(current.slot()))?;
    if current.origin().is_helped() {
        return Some(MedalAim { medal: unheld, is_in_reach: false, words: ui.translate("medal-aim-helped"), best });
    }
    // Only a result that is the score is known before the end.
    let score = current.board.shown_score() as i64;
    let is_scored = current.session().rank() == Some(current.session().score() as i64);
    let reached = ladder.earned_by(score).filter(|_| is_scored);
    let (medal, key) = match Medal::after(reached) {
        Some(next) => (next.max(unheld), "medal-aim"),
        None => (Medal::Diamond, "medal-aim-reached"),
    };
    let words = medal::with_figure(key, medal, &medal::needs(medal, ladder, mode), ui);
    Some(MedalAim { medal, is_in_reach: true, words, best })
}
