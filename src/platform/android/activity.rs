//! The activity's window and life. These calls suit any thread.

use jni::errors::{Error, Result};
use jni::{jni_sig, jni_str};
use winit::platform::android::activity::AndroidApp;

use super::java::{call, with_activity};
use crate::app::Appearance;

/// `WindowInsets.Type.systemBars() | displayCutout()`.
const BARS_AND_CUTOUT: i32 = 0b1000_0111;

/// Top, right, bottom and left, in pixels. They stay the same while a game hides the navigation bar.
pub fn insets(app: &AndroidApp) -> Result<[f32; 4]> {
    with_activity(app, |env, activity| {
        let manager = call!(env, activity, "getWindowManager", "()Landroid/view/WindowManager;").l()?;
        let metrics = call!(env, &manager, "getCurrentWindowMetrics", "()Landroid/view/WindowMetrics;").l()?;
        let all = call!(env, &metrics, "getWindowInsets", "()Landroid/view/WindowInsets;").l()?;
        let insets =
            call!(env, &all, "getInsetsIgnoringVisibility", "(I)Landroid/graphics/Insets;", BARS_AND_CUTOUT).l()?;
        let mut side = |name| Ok::<_, Error>(env.get_field(&insets, name, jni_sig!("I"))?.i()? as f32);
        Ok([side(jni_str!("top"))?, side(jni_str!("right"))?, side(jni_str!("bottom"))?, side(jni_str!("left"))?])
    })
}

pub fn appearance(app: &AndroidApp) -> Appearance {
    /// `Configuration.UI_MODE_NIGHT_MASK` and `UI_MODE_NIGHT_YES`.
    const NIGHT: [i32; 2] = [0x30, 0x20];
    let mode = with_activity(app, |env, activity| {
        let resources = call!(env, activity, "getResources", "()Landroid/content/res/Resources;").l()?;
        let configuration = call!(env, &resources, "getConfiguration", "()Landroid/content/res/Configuration;").l()?;
        env.get_field(&configuration, jni_str!("uiMode"), jni_sig!("I"))?.i()
    });
    Appearance { is_dark: mode.is_ok_and(|mode| mode & NIGHT[0] == NIGHT[1]), has_high_contrast: false }
}

/// This is true before the `Destroy` event is sent.
pub fn is_destroyed(app: &AndroidApp) -> bool {
    with_activity(app, |env, activity| call!(env, activity, "isDestroyed", "()Z").z()).unwrap_or(false)
}

pub fn move_to_background(app: &AndroidApp) {
    _ = with_activity(app, |env, activity| call!(env, activity, "moveTaskToBack", "(Z)Z", true).z());
}

pub fn finish(app: &AndroidApp) {
    _ = with_activity(app, |env, activity| call!(env, activity, "finish", "()V").v());
}
