//! Every screen and sheet. They never name each other: one asks for a [`Place`], and [`open`] makes its screen.

mod analysis;
mod clearing;
mod menus;
mod parts;
mod play;
mod records;
mod screen;
mod settings;
mod stand_in;
mod today;

pub use parts::coach::explain;
pub use parts::toast::draw_toast;
pub use screen::Screen;

use crate::app::{App, Notice, Place};
use crate::play::record::ReadError;
use crate::ui::Ui;

pub fn home() -> Box<dyn Screen> {
    Box::new(menus::home::HomeScreen::default())
}

pub fn current_game() -> Box<dyn Screen> {
    Box::new(play::game::GameScreen::default())
}

pub fn alert(notice: Notice) -> Box<dyn Screen> {
    Box::new(menus::alert::AlertSheet(notice))
}

/// It keeps a place in the route until this game's pack has come.
pub fn stand_in(place: Place, game: &'static str) -> Box<dyn Screen> {
    Box::new(stand_in::StandIn { place, game })
}

/// `None` for a place that can no longer be shown, such as the result of a game that has been replaced.
pub fn open(place: Place, app: &mut App, ui: &mut Ui) -> Result<Option<Box<dyn Screen>>, ReadError> {
    match &place {
        Place::Map { game, .. } => app.require_levels(game)?,
        Place::Invitation(code) => app.require_levels_for(&code.open()?.0)?,
        _ => {}
    }
    Ok(match place {
        Place::Home | Place::Alert => None,
        Place::Modes { game, for_bot } => boxed(menus::modes::ModesSheet { game, for_bot }),
        Place::Map { game, scroll, for_bot } => boxed(menus::map::MapScreen::new(game, scroll, for_bot, app)),
        Place::Ladder { slot, for_bot } => menus::ladder::LadderSheet::new(slot, for_bot, app).and_then(boxed),
        Place::Rules(game) => boxed(menus::rules::RulesSheet(game)),
        Place::Invitation(code) => boxed(menus::invitation::InvitationSheet::new(code, ui)?),
        Place::Challenge(code) => boxed(menus::challenge::ChallengeSheet::new(code, app, ui)?),
        Place::Today(day) => boxed(today::challenges::TodaySheet(day)),
        Place::Calendar(day) => boxed(today::calendar::CalendarSheet(day)),
        Place::Race(slot) => menus::race::RaceSheet::new(slot).and_then(boxed),
        Place::Preparing(what) => boxed(play::preparing::PreparingSheet::new(what, app)),
        Place::Clearing(page) => boxed(clearing::ClearingSheet(page)),
        Place::Opening(opening) => app.take_up(&opening).map(|()| None)?,
        Place::Game { slot, level, unsaved } => app.reopen(slot, level, unsaved)?.then(current_game),
        Place::Pause => app.current.as_ref().and_then(|_| boxed(play::pause::PauseSheet)),
        Place::Result => play::result::ResultSheet::new(app, ui).and_then(boxed),
        Place::Lesson { game, turns_done, then } => boxed(play::lesson::LessonScreen::new(game, turns_done, then)?),
        Place::Editor(id) => play::editor::EditorScreen::new(id, app).and_then(boxed),
        Place::More => play::more::MoreSheet::new(app).and_then(boxed),
        Place::Analysis { game, kind, turn, running, summary } => {
            boxed(analysis::screen::AnalysisScreen::new(game, kind, turn, running, app)?.with_summary(summary))
        }
        Place::Exercise(exercise) => analysis::exercise::ExerciseScreen::new(exercise, app)?.and_then(boxed),
        Place::Share { game, turn } => boxed(menus::share::ShareSheet::new(game, turn, app, ui)?),
        Place::Records(page) => boxed(records::RecordsSheet::new(page, app)),
        Place::Settings => boxed(settings::general::SettingsSheet),
        Place::Languages => boxed(settings::languages::LanguagesSheet),
        Place::Themes => boxed(settings::themes::ThemesSheet),
        Place::Controls(game) => settings::controls::ControlsSheet::new(game).and_then(boxed),
        Place::Transfer => boxed(settings::transfer::TransferSheet),
        Place::StorageWarning => boxed(settings::storage_warning::StorageWarningSheet),
    })
}

fn boxed(screen: impl Screen + 'static) -> Option<Box<dyn Screen>> {
    Some(Box::new(screen))
}
