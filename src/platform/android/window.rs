//! What is asked of the activity's window. These calls belong on the UI thread.

use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};
use winit::platform::android::activity::AndroidApp;

use super::java::{call, with_activity};
use crate::scene::Haptic;

const FLAG_KEEP_SCREEN_ON: i32 = 0x80;
/// `WindowInsets.Type.navigationBars()`.
const NAVIGATION_BARS: i32 = 0b10;
const SHOW_TRANSIENT_BARS_BY_SWIPE: i32 = 2;

fn with_window(app: &AndroidApp, act: impl FnOnce(&mut Env, &JObject, &JObject) -> Result<()>) {
    _ = with_activity(app, |env, activity| {
        let window = call!(env, activity, "getWindow", "()Landroid/view/Window;").l()?;
        let view = call!(env, &window, "getDecorView", "()Landroid/view/View;").l()?;
        act(env, &window, &view)
    });
}

/// A view's feedback needs no permission, and heeds the system's own switch.
pub fn vibrate(app: &AndroidApp, haptic: Haptic) {
    // From `HapticFeedbackConstants`: CLOCK_TICK, KEYBOARD_TAP, CONFIRM and REJECT.
    let feedback: i32 = match haptic {
        Haptic::PickUp => 4,
        Haptic::Landing => 3,
        Haptic::Clear => 16,
        Haptic::Refusal => 17,
    };
    with_window(app, |env, _, view| call!(env, view, "performHapticFeedback", "(I)Z", feedback).z().map(drop));
}

pub fn keep_awake(app: &AndroidApp, is_kept: bool) {
    let flags = if is_kept { FLAG_KEEP_SCREEN_ON } else { 0 };
    with_window(app, |env, window, _| call!(env, window, "setFlags", "(II)V", flags, FLAG_KEEP_SCREEN_ON).v());
}

/// Android gives up only 200 dp of each edge, which is less than a board, unless its navigation bar is hidden until a swipe.
pub fn claim_edges(app: &AndroidApp, span: Option<[i32; 2]>) {
    with_window(app, |env, window, view| {
        let areas = env.new_object(jni_str!("java/util/ArrayList"), jni_sig!("()V"), &[])?;
        let bars = call!(env, window, "getInsetsController", "()Landroid/view/WindowInsetsController;").l()?;
        if let Some([top, bottom]) = span {
            let sides = [0, top, call!(env, view, "getWidth", "()I").i()?, bottom].map(Into::into);
            let area = env.new_object(jni_str!("android/graphics/Rect"), jni_sig!("(IIII)V"), &sides)?;
            call!(env, &areas, "add", "(Ljava/lang/Object;)Z", &area);
            call!(env, &bars, "setSystemBarsBehavior", "(I)V", SHOW_TRANSIENT_BARS_BY_SWIPE);
            call!(env, &bars, "hide", "(I)V", NAVIGATION_BARS);
        } else {
            call!(env, &bars, "show", "(I)V", NAVIGATION_BARS);
        }
        call!(env, window, "setSystemGestureExclusionRects", "(Ljava/util/List;)V", &areas).v()
    });
}
