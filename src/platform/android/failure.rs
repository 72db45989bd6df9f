//! Tells the player that the game cannot run, since Android has no console.

use jni::errors::Result;
use jni::objects::JObject;
use jni::{jni_sig, jni_str};
use winit::platform::android::activity::{AndroidApp, InputStatus, MainEvent, PollEvent};

use super::activity;
use super::java::{self, call, with_activity};

/// `android.R.string.ok`, which the system translates.
const OK: i32 = 0x0104_000a;

/// Returns once the activity has ended.
pub fn show(app: &AndroidApp, text: String) {
    if activity::is_destroyed(app) {
        return;
    }
    java::on_ui_thread(app, move |app| {
        if open_dialog(app, &text).is_err() {
            activity::finish(app);
        }
    });
    poll_until_destroyed(app);
}

/// The activity listens for the dialog's dismissal, and finishes.
fn open_dialog(app: &AndroidApp, text: &str) -> Result<()> {
    with_activity(app, |env, activity| {
        let class = jni_str!("android/app/AlertDialog$Builder");
        let builder = env.new_object(class, jni_sig!("(Landroid/content/Context;)V"), &[activity.into()])?;
        let text = env.new_string(text)?;
        call!(env, &builder, "setMessage", "(Ljava/lang/CharSequence;)Landroid/app/AlertDialog$Builder;", &text);
        call!(
            env,
            &builder,
            "setPositiveButton",
            "(ILandroid/content/DialogInterface$OnClickListener;)Landroid/app/AlertDialog$Builder;",
            OK,
            &JObject::null()
        );
        call!(
            env,
            &builder,
            "setOnDismissListener",
            "(Landroid/content/DialogInterface$OnDismissListener;)Landroid/app/AlertDialog$Builder;",
            activity
        );
        call!(env, &builder, "show", "()Landroid/app/AlertDialog;");
        Ok(())
    })
}

/// The UI thread waits for each change in the activity's life to be taken, and the system for each touch.
fn poll_until_destroyed(app: &AndroidApp) {
    let mut destroyed = false;
    while !destroyed {
        if let Ok(mut inputs) = app.input_events_iter() {
            while inputs.next(|_| InputStatus::Unhandled) {}
        }
        app.poll_events(None, |event| destroyed |= matches!(event, PollEvent::Main(MainEvent::Destroy)));
    }
}
