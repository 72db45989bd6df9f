//! Puts AccessKit on the activity's view.

use accesskit_android::InjectingAdapter;
use accesskit_android::jni::JNIEnv;
use accesskit_android::jni::objects::JObject;
use winit::platform::android::activity::AndroidApp;

use super::java::{call, with_activity};
use crate::platform::native::access_kit::Listener;
use crate::platform::native::catch_panic;

/// `android.R.id.content`.
const CONTENT: i32 = 0x0102_0002;

/// `None` while no accessibility service is on, so that nobody else's game depends on it.
#[expect(unsafe_code, reason = "AccessKit has another version of jni, which shares only raw pointers with ours")]
pub fn connect(app: &AndroidApp, listener: Listener) -> Option<InjectingAdapter> {
    let connected = with_activity(app, |env, activity| {
        let name = env.new_string("accessibility")?;
        let manager = call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name).l()?;
        if !call!(env, &manager, "isEnabled", "()Z").z()? {
            return Ok(None);
        }
        let content = call!(env, activity, "findViewById", "(I)Landroid/view/View;", CONTENT).l()?;
        let view = call!(env, &content, "getChildAt", "(I)Landroid/view/View;", 0).l()?;
        // SAFETY: both are this thread's and outlive the call, and neither wrapper frees anything.
        let (its_env, its_view) =
            unsafe { (JNIEnv::from_raw(env.get_raw().cast()), JObject::from_raw(view.as_raw().cast())) };
        let adapt =
            |mut env| catch_panic(|| InjectingAdapter::new(&mut env, &its_view, listener.clone(), listener)).ok();
        Ok(its_env.ok().and_then(adapt))
    });
    connected.ok().flatten()
}
