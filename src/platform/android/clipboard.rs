//! The clipboard. These calls suit any thread.

use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;
use winit::platform::android::activity::AndroidApp;

use super::java::{call, text_of, with_activity};
use super::offer::Offer;

fn manager<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let name = env.new_string("clipboard")?;
    call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name).l()
}

pub fn copy(app: &AndroidApp, text: &str) -> Result<()> {
    with_activity(app, |env, activity| {
        let manager = manager(env, activity)?;
        let text = env.new_string(text)?;
        call!(env, &manager, "setText", "(Ljava/lang/CharSequence;)V", &text).v()
    })
}

/// The manager's own `getText` would read a copied file whole, however large.
pub fn paste(app: &AndroidApp) -> Result<Offer> {
    with_activity(app, |env, activity| {
        let manager = manager(env, activity)?;
        let clip = call!(env, &manager, "getPrimaryClip", "()Landroid/content/ClipData;").l()?;
        if clip.is_null() {
            return Ok(Offer::default());
        }
        let item = call!(env, &clip, "getItemAt", "(I)Landroid/content/ClipData$Item;", 0).l()?;
        let text = call!(env, &item, "getText", "()Ljava/lang/CharSequence;").l()?;
        let uri = call!(env, &item, "getUri", "()Landroid/net/Uri;").l()?;
        Ok(Offer { text: text_of(env, &text)?, uri: text_of(env, &uri)? })
    })
}
