//! Links and files that other apps send, and links sent to them.

use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};
use winit::platform::android::activity::AndroidApp;

use super::java::{self, call, text_of, with_activity};
use super::offer::{self, Offer};
use super::pictures;

const ACTION_SEND: &str = "android.intent.action.SEND";
const ACTION_VIEW: &str = "android.intent.action.VIEW";
const EXTRA_TEXT: &str = "android.intent.extra.TEXT";
const EXTRA_STREAM: &str = "android.intent.extra.STREAM";
const FLAG_GRANT_READ_URI_PERMISSION: i32 = 1;

/// Takes the oldest intent from the queue in `GameActivity.smali`. One that holds nothing to open gives an empty offer.
pub fn take(app: &AndroidApp) -> Option<Result<Offer>> {
    let mut taken = false;
    let offer = with_activity(app, |env, activity| {
        let intent = call!(env, activity, "takeIntent", "()Landroid/content/Intent;").l()?;
        taken = !intent.is_null();
        if taken { offer_in(env, &intent) } else { Ok(Offer::default()) }
    });
    taken.then_some(offer)
}

fn offer_in(env: &mut Env, intent: &JObject) -> Result<Offer> {
    if offer::is_repeat(call!(env, intent, "getFlags", "()I").i()?) {
        return Ok(Offer::default());
    }
    let action = call!(env, intent, "getAction", "()Ljava/lang/String;").l()?;
    match text_of(env, &action)?.as_deref() {
        Some(ACTION_SEND) => sent(env, intent),
        Some(ACTION_VIEW) => viewed(env, intent),
        _ => Ok(Offer::default()),
    }
}

fn sent(env: &mut Env, intent: &JObject) -> Result<Offer> {
    let key = env.new_string(EXTRA_TEXT)?;
    let text = call!(env, intent, "getCharSequenceExtra", "(Ljava/lang/String;)Ljava/lang/CharSequence;", &key).l()?;
    let key = env.new_string(EXTRA_STREAM)?;
    let uri = call!(env, intent, "getParcelableExtra", "(Ljava/lang/String;)Landroid/os/Parcelable;", &key).l()?;
    Ok(Offer { text: text_of(env, &text)?, uri: text_of(env, &uri)? })
}

/// A link's game is in its fragment.
fn viewed(env: &mut Env, intent: &JObject) -> Result<Offer> {
    let uri = call!(env, intent, "getData", "()Landroid/net/Uri;").l()?;
    if uri.is_null() {
        return Ok(Offer::default());
    }
    let fragment = call!(env, &uri, "getFragment", "()Ljava/lang/String;").l()?;
    Ok(Offer { text: text_of(env, &fragment)?, uri: text_of(env, &uri)? })
}

/// Shows the system's sheet. Starting an activity touches this one's views, so it needs the UI thread.
pub fn share(app: &AndroidApp, text: &str, picture_uri: Option<&str>) -> Result<()> {
    with_activity(app, |env, activity| {
        let class = jni_str!("android/content/Intent");
        let action = env.new_string(ACTION_SEND)?;
        let intent = env.new_object(class, jni_sig!("(Ljava/lang/String;)V"), &[(&action).into()])?;
        let kind = env.new_string(if picture_uri.is_some() { pictures::PNG } else { "text/plain" })?;
        call!(env, &intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &kind);
        let key = env.new_string(EXTRA_TEXT)?;
        let text = env.new_string(text)?;
        call!(env, &intent, "putExtra", "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;", &key, &text);
        if let Some(uri) = picture_uri {
            let key = env.new_string(EXTRA_STREAM)?;
            let uri = java::parse_uri(env, uri)?;
            call!(
                env,
                &intent,
                "putExtra",
                "(Ljava/lang/String;Landroid/os/Parcelable;)Landroid/content/Intent;",
                &key,
                &uri
            );
            call!(env, &intent, "addFlags", "(I)Landroid/content/Intent;", FLAG_GRANT_READ_URI_PERMISSION);
        }
        let no_title = JObject::null();
        let chooser = env.call_static_method(
            class,
            jni_str!("createChooser"),
            jni_sig!("(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;"),
            &[(&intent).into(), (&no_title).into()],
        )?;
        call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &chooser.l()?).v()
    })
}
