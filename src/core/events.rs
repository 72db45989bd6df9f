//! What the core does with each kind of event.

use super::{Core, Reported};
use crate::app::{Event, Go, Notice, Route};
use crate::play::record::ReadError;
use crate::ui::{Input, Pointer, Repeater};

impl Core {
    /// Handles what Home needs in order to be used. The others need the rest of the code, and wait for it.
    pub(super) fn take_event(&mut self, event: Event) {
        let app = &mut self.app;
        match event {
            Event::Pointer(pointer) => {
                self.take_pointer(Pointer { at: pointer.at / self.ui.canvas.scale(), ..pointer })
            }
            Event::Key(stroke) => {
                self.input.repeater.handle(stroke, self.ui.clock.now);
                self.take_input(&Input::Key(stroke));
            }
            Event::Scroll(pixels) => self.ui.controls.scroll_by(pixels / self.ui.canvas.scale()),
            Event::Resized(viewport) => {
                // A gesture does not survive the board moving under it.
                if std::mem::replace(&mut self.viewport, viewport) != viewport {
                    self.cancel_pointer();
                }
            }
            Event::Interrupted => {
                self.input.repeater = Repeater::default();
                self.cancel_pointer();
                self.stack.interrupt(&mut self.app);
            }
            Event::Appearance(appearance) => app.system.info.appearance = appearance,
            Event::Reader(event) => self.take_reader_event(event),
            Event::GraphicsReset => self.ui.canvas.forget_glyphs(),
            Event::Fullscreen(on) => {
                app.system.is_fullscreen = on;
                app.save_data.change_settings(|settings| settings.fullscreen = on);
            }
            Event::Pack(event) => {
                self.packs.handle(event);
                app.system.absent_packs = self.packs.absent();
                match self.rest {
                    Some(rest) => (rest.replace_stand_ins)(self),
                    None => self.catch_up_if_linked(),
                }
            }
            other => match self.rest {
                Some(rest) => (rest.handle)(self, other),
                None => self.hold(other),
            },
        }
    }

    /// Reached only through [`super::rest`].
    pub(super) fn handle(&mut self, event: Event) {
        let app = &mut self.app;
        match event {
            Event::Launch(mut launch) => {
                if let Some(seed) = launch.unreadable_seed.take() {
                    app.cannot_open(&ReadError::Seed(seed));
                }
                app.launch(launch);
                self.reported = Some(Reported::default());
            }
            Event::Navigate(route) => {
                app.go(Go::To(Route::parse(&route)));
                // The history has moved, so it is told the outcome even if that is where the player already was.
                if let Some(reported) = &mut self.reported {
                    reported.route = None;
                }
            }
            Event::Storage(event) => app.storage_answered(event),
            Event::StorageChanged => app.save_data.refresh(),
            Event::Persistence(persistence) => app.system.persistence = persistence,
            Event::Received(Ok(bytes)) => app.receive(&bytes),
            Event::Received(Err(cause)) => app.alert_and_log(Notice::plain("cannot-read"), &cause),
            Event::Copied(Ok(())) => app.notices.toast(Notice::plain("copied")),
            Event::Copied(Err(cause)) => app.alert_and_log(Notice::plain("cannot-copy"), &cause),
            Event::Exported(Ok(place)) => app.notices.alert(Notice::about("exported", &place)),
            Event::Exported(Err(cause)) => app.alert_and_log(Notice::plain("cannot-export"), &cause),
            Event::NoFileDialog => app.notices.alert(Notice::plain("no-file-dialog")),
            Event::Search(reply) => app.searches.deliver(reply),
            Event::Pointer(_)
            | Event::Appearance(_)
            | Event::Reader(_)
            | Event::Key(_)
            | Event::Scroll(_)
            | Event::Resized(_)
            | Event::Interrupted
            | Event::GraphicsReset
            | Event::Fullscreen(_)
            | Event::Pack(_) => self.take_event(event),
        }
    }
}
