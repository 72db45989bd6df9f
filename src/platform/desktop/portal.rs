//! Asks a Linux desktop whether it is dark or of high contrast, which winit does not know there.

use std::thread;

use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

use crate::app::{Appearance, Event};
use crate::platform::message::Messenger;

const NAMESPACE: &str = "org.freedesktop.appearance";

/// On a thread of its own, which sleeps until a setting changes. Without a portal the game stays light.
pub fn follow_appearance(messenger: Messenger) {
    thread::spawn(move || follow(&messenger));
}

fn follow(messenger: &Messenger) -> zbus::Result<()> {
    let connection = Connection::session()?;
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let settings = Proxy::new(&connection, name, path, "org.freedesktop.portal.Settings")?;
    // `Read` wraps its answer twice, but unlike `ReadOne` every version has it.
    let is_on = |key: &str| {
        let answer: zbus::Result<OwnedValue> = settings.call("Read", &(NAMESPACE, key));
        answer.is_ok_and(|value| value.downcast_ref::<u32>() == Ok(1))
    };
    let changes = settings.receive_signal_with_args("SettingChanged", &[(0, NAMESPACE)])?;
    for () in [()].into_iter().chain(changes.map(drop)) {
        messenger.send_event(Event::Appearance(Appearance {
            is_dark: is_on("color-scheme"),
            has_high_contrast: is_on("contrast"),
        }));
    }
    Ok(())
}
