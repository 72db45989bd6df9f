//! Reads what another app has handed over. A content provider may take any time, so this is not for the frame's thread.

use std::io::{self, Read};

use jni::errors::Result as JavaResult;
use jni::objects::{JByteArray, JObject};
use jni::refs::Global;
use winit::platform::android::activity::AndroidApp;

use super::java::{self, call, with_activity};
use super::offer::Source;
use crate::platform::native::folder::read_bounded;

/// Bytes a call, which bounds the array on Java's heap.
const LARGEST_READ: usize = 64 << 10;

/// The text, or enough of it to show that it is over the limit.
pub fn read(app: &AndroidApp, source: Source) -> Result<Vec<u8>, String> {
    match source {
        Source::Text(text) => Ok(text.into_bytes()),
        Source::Content(uri) => {
            let stream = Stream::open(app, &uri).map_err(java::cause)?;
            read_bounded(stream).map_err(|error| error.to_string())
        }
    }
}

/// A `java.io.InputStream`.
struct Stream<'app> {
    app: &'app AndroidApp,
    object: Global<JObject<'static>>,
}

impl<'app> Stream<'app> {
    fn open(app: &'app AndroidApp, uri: &str) -> JavaResult<Self> {
        with_activity(app, |env, activity| {
            let uri = java::parse_uri(env, uri)?;
            let resolver = call!(env, activity, "getContentResolver", "()Landroid/content/ContentResolver;").l()?;
            let stream = call!(env, &resolver, "openInputStream", "(Landroid/net/Uri;)Ljava/io/InputStream;", &uri);
            Ok(Self { app, object: env.new_global_ref(stream.l()?)? })
        })
    }
}

impl Read for Stream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = with_activity(self.app, |env, _| {
            let array = JByteArray::new(env, buffer.len().min(LARGEST_READ))?;
            // The end is -1.
            let count = call!(env, &self.object, "read", "([B)I", &array).i()?.max(0) as usize;
            array.get_region(env, 0, bytemuck::cast_slice_mut(&mut buffer[..count]))?;
            Ok(count)
        });
        count.map_err(|error| io::Error::other(java::cause(error)))
    }
}

impl Drop for Stream<'_> {
    fn drop(&mut self) {
        _ = with_activity(self.app, |env, _| call!(env, &self.object, "close", "()V").v());
    }
}
