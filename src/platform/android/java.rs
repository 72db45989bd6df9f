//! The few things that only Java knows. Every call may fail, and none is needed to play.

use jni::errors::{Error, Result};
use jni::objects::{JObject, JString, JValue};
use jni::{Env, JavaVM, jni_sig, jni_str};
use winit::platform::android::activity::AndroidApp;

/// `WindowInsets.Type.systemBars() | displayCutout()`.
const BARS_AND_CUTOUT: i32 = 0b1000_0111;

macro_rules! call {
    ($env:ident, $object:expr, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method($object, jni_str!($name), jni_sig!($signature), &[$(JValue::from($argument)),*])?
    };
}

/// Attaching gives `act` a frame of its own for references, and turns a Java exception into an error.
#[expect(unsafe_code, reason = "the activity is reached by raw pointers")]
fn with_activity<T>(app: &AndroidApp, act: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
    // SAFETY: android-activity keeps the machine and its global reference to the activity while `app` lives, and
    // a `JObject` does not delete what it wraps.
    unsafe { JavaVM::from_raw(app.vm_as_ptr().cast()) }.attach_current_thread(|env| {
        let activity = unsafe { JObject::from_raw(env, app.activity_as_ptr().cast()) };
        act(env, &activity)
    })
}

/// Top, right, bottom and left, in pixels.
pub fn insets(app: &AndroidApp) -> Result<[f32; 4]> {
    with_activity(app, |env, activity| {
        let manager = call!(env, activity, "getWindowManager", "()Landroid/view/WindowManager;").l()?;
        let metrics = call!(env, &manager, "getCurrentWindowMetrics", "()Landroid/view/WindowMetrics;").l()?;
        let all = call!(env, &metrics, "getWindowInsets", "()Landroid/view/WindowInsets;").l()?;
        let insets = call!(env, &all, "getInsets", "(I)Landroid/graphics/Insets;", BARS_AND_CUTOUT).l()?;
        let mut side = |name| Ok::<_, Error>(env.get_field(&insets, name, jni_sig!("I"))?.i()? as f32);
        Ok([side(jni_str!("top"))?, side(jni_str!("right"))?, side(jni_str!("bottom"))?, side(jni_str!("left"))?])
    })
}

pub fn is_destroyed(app: &AndroidApp) -> Result<bool> {
    with_activity(app, |env, activity| call!(env, activity, "isDestroyed", "()Z").z())
}

pub fn leave(app: &AndroidApp) -> Result<bool> {
    with_activity(app, |env, activity| call!(env, activity, "moveTaskToBack", "(Z)Z", true).z())
}

fn clipboard<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let name = env.new_string("clipboard")?;
    call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name).l()
}

pub fn copy(app: &AndroidApp, text: &str) -> Result<()> {
    with_activity(app, |env, activity| {
        let (clipboard, text) = (clipboard(env, activity)?, env.new_string(text)?);
        call!(env, &clipboard, "setText", "(Ljava/lang/CharSequence;)V", &text).v()
    })
}

/// An empty clipboard gives no text.
pub fn paste(app: &AndroidApp) -> Result<String> {
    with_activity(app, |env, activity| {
        let clipboard = clipboard(env, activity)?;
        let text = call!(env, &clipboard, "getText", "()Ljava/lang/CharSequence;").l()?;
        if text.is_null() {
            return Ok(String::new());
        }
        let text = call!(env, &text, "toString", "()Ljava/lang/String;").l()?;
        env.cast_local::<JString>(text)?.try_to_string(env)
    })
}
