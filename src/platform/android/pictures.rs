//! Saves a picture among the device's own. From Android 10 that needs no permission.

use jni::errors::{Error, Result};
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};
use winit::platform::android::activity::AndroidApp;

use super::java::{self, call, text_of, with_activity};

/// `MediaStore.Images.Media.EXTERNAL_CONTENT_URI`.
const IMAGES: &str = "content://media/external/images/media";
pub const FOLDER: &str = "Pictures/Clearing";
pub const PNG: &str = "image/png";

/// Returns the picture's URI. The disk may take any time, so this is not for the frame's thread.
pub fn save(app: &AndroidApp, name: &str, png: &[u8]) -> Result<String> {
    let uri = with_activity(app, |env, activity| {
        let values = env.new_object(jni_str!("android/content/ContentValues"), jni_sig!("()V"), &[])?;
        for (key, value) in [("_display_name", name), ("mime_type", PNG), ("relative_path", FOLDER)] {
            let key = env.new_string(key)?;
            let value = env.new_string(value)?;
            call!(env, &values, "put", "(Ljava/lang/String;Ljava/lang/String;)V", &key, &value);
        }
        let resolver = resolver(env, activity)?;
        let images = java::parse_uri(env, IMAGES)?;
        let uri = call!(
            env,
            &resolver,
            "insert",
            "(Landroid/net/Uri;Landroid/content/ContentValues;)Landroid/net/Uri;",
            &images,
            &values
        );
        text_of(env, &uri.l()?)?.ok_or(Error::NullPtr("the new picture's URI"))
    })?;
    // An empty picture must not stay in the gallery.
    write(app, &uri, png).inspect_err(|_| _ = delete(app, &uri))?;
    Ok(uri)
}

fn resolver<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    call!(env, activity, "getContentResolver", "()Landroid/content/ContentResolver;").l()
}

fn write(app: &AndroidApp, uri: &str, png: &[u8]) -> Result<()> {
    with_activity(app, |env, activity| {
        let resolver = resolver(env, activity)?;
        let uri = java::parse_uri(env, uri)?;
        let bytes = env.byte_array_from_slice(png)?;
        let stream =
            call!(env, &resolver, "openOutputStream", "(Landroid/net/Uri;)Ljava/io/OutputStream;", &uri).l()?;
        call!(env, &stream, "write", "([B)V", &bytes);
        call!(env, &stream, "close", "()V").v()
    })
}

fn delete(app: &AndroidApp, uri: &str) -> Result<i32> {
    with_activity(app, |env, activity| {
        let resolver = resolver(env, activity)?;
        let uri = java::parse_uri(env, uri)?;
        call!(env, &resolver, "delete", "(Landroid/net/Uri;Landroid/os/Bundle;)I", &uri, &JObject::null()).i()
    })
}
