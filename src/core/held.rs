//! Until a page has the [rest](super::rest) of its code, whatever needs that is kept in order, and done when it comes.
//!
//! Meanwhile storage is neither read nor written. Home is right without it, since only a first visit starts this way.

use super::{Core, rest};
use crate::app::{Action, Event, Go, HostRequest};

const AT_HOME: &str = "[]";
/// The route of "Loading…". Like an alert, it is closed by Back and never opened again.
const WAITING: &str = r#"["alert"]"#;

#[derive(Default)]
pub struct Held {
    events: Vec<Event>,
    actions: Vec<Action>,
    /// The route that the platform was last told.
    reported: Option<&'static str>,
}

impl Core {
    /// Whether the player has asked for something that Home cannot show.
    pub(super) fn is_waiting_for_rest(&self) -> bool {
        let has_asked = !self.held.actions.is_empty() || self.held.events.iter().any(leads_from_home);
        self.rest.is_none() && (has_asked || self.app.outbox.go.is_some())
    }

    pub(super) fn hold(&mut self, event: Event) {
        match &event {
            Event::Launch(launch) => self.app.overrides.language = launch.language,
            Event::Navigate(route) => {
                self.stop_waiting();
                self.held.reported = None;
                if route == AT_HOME || route == WAITING {
                    return;
                }
            }
            _ => {}
        }
        self.held.events.push(event);
    }

    /// Returns whether there were any.
    pub(super) fn hold_actions(&mut self) -> bool {
        let actions = self.actions.take();
        let has_any = !actions.is_empty();
        for action in actions {
            match action {
                // A browser grants the clipboard only during the gesture.
                Action::AskHost(request) => self.app.ask_host(request),
                Action::Go(Go::Home) => self.stop_waiting(),
                action => self.held.actions.push(action),
            }
        }
        has_any
    }

    /// Gives the wait an entry in the browser's history, or Back would leave the site.
    pub(super) fn report_waiting(&mut self) {
        let route = if self.is_waiting_for_rest() { WAITING } else { AT_HOME };
        if self.held.reported.replace(route) != Some(route) {
            self.app.ask_host(HostRequest::ShowRoute(route.into()));
        }
    }

    pub(super) fn catch_up_if_linked(&mut self) {
        let Some(rest) = rest::linked().filter(|_| !self.packs.lacks_code()) else { return };
        self.rest = Some(rest);
        self.app.save_data.set_catalog(rest.catalog);
        let Held { events, actions, .. } = std::mem::take(&mut self.held);
        for mut event in events {
            // The player may since have chosen to go on in English.
            if let Event::Launch(launch) = &mut event {
                launch.language = self.app.overrides.language;
            }
            (rest.handle)(self, event);
            (rest.navigate)(self);
        }
        for action in actions {
            self.actions.push(action);
        }
        (rest.carry_out_actions)(self);
        (rest.navigate)(self);
        // If the new screen waits for a pack in its turn, "Loading…" stays without a blink.
        self.stack.end_transition();
    }

    fn stop_waiting(&mut self) {
        self.app.outbox.go = None;
        self.held.actions.clear();
        self.held.events.retain(|event| !leads_from_home(event));
    }
}

fn leads_from_home(event: &Event) -> bool {
    matches!(event, Event::Navigate(_) | Event::Received(_))
}
