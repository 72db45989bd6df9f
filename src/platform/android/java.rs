//! What every call to Java needs. Any call may fail, and none is needed to play.

use jni::errors::{Error, Result};
use jni::objects::{JObject, JString};
use jni::{Env, JavaVM, jni_sig, jni_str};
use winit::platform::android::activity::AndroidApp;

/// Calls a method by its name and JNI signature, and returns early if it throws or its object is null.
macro_rules! call {
    ($env:ident, $object:expr, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method(
            $object,
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$(jni::objects::JValue::from($argument)),*],
        )?
    };
}
pub(super) use call;

/// Works on any thread. Attaching gives `act` a frame of its own for references, and turns a Java exception into an
/// error.
#[expect(unsafe_code, reason = "the activity is reached by raw pointers")]
pub fn with_activity<T>(app: &AndroidApp, act: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
    // SAFETY: android-activity keeps the machine and its global reference to the activity while `app` lives, and
    // a `JObject` does not delete what it wraps.
    unsafe { JavaVM::from_raw(app.vm_as_ptr().cast()) }.attach_current_thread(|env| {
        let activity = unsafe { JObject::from_raw(env, app.activity_as_ptr().cast()) };
        act(env, &activity)
    })
}

/// Does not wait, since the UI thread may itself be waiting for the frame's.
pub fn on_ui_thread(app: &AndroidApp, act: impl FnOnce(&AndroidApp) + Send + 'static) {
    let moved = app.clone();
    app.run_on_java_main_thread(Box::new(move || act(&moved)));
}

/// An object's `toString`, or `None` for null.
pub fn text_of(env: &mut Env, object: &JObject) -> Result<Option<String>> {
    if object.is_null() {
        return Ok(None);
    }
    let text = call!(env, object, "toString", "()Ljava/lang/String;").l()?;
    env.cast_local::<JString>(text)?.try_to_string(env).map(Some)
}

pub fn parse_uri<'local>(env: &mut Env<'local>, text: &str) -> Result<JObject<'local>> {
    let text = env.new_string(text)?;
    let signature = jni_sig!("(Ljava/lang/String;)Landroid/net/Uri;");
    env.call_static_method(jni_str!("android/net/Uri"), jni_str!("parse"), signature, &[(&text).into()])?.l()
}

/// An error as the player is told it: without the stack trace.
pub fn cause(error: Error) -> String {
    match error {
        Error::CaughtJavaException { name, msg, .. } => format!("{name}: {msg}"),
        other => other.to_string(),
    }
}
