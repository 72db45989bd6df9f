//! A Vulkan driver for the platform tests: Mesa's software one, except that the call named in `BROKEN_CALL` fails.
#![cfg(target_os = "linux")]
#![expect(unsafe_code, reason = "a driver is a state of C functions")]

use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::OnceLock;

type Pointer = *const c_void;
type Lookup = unsafe extern "C" fn(Pointer, *const c_char) -> Pointer;

const INITIALIZATION_FAILED: c_int = -3;
const RTLD_NOW: c_int = 2;

static DEVICE_LOOKUP: OnceLock<Lookup> = OnceLock::new();

unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: c_int) -> Pointer;
    fn dlsym(save_data: Pointer, name: *const c_char) -> Pointer;
}

extern "C" fn fail() -> c_int {
    INITIALIZATION_FAILED
}

fn real(name: &CStr) -> Pointer {
    // SAFETY: both names end in a zero.
    unsafe { dlsym(dlopen(c"libvulkan_lvp.so".as_ptr(), RTLD_NOW), name.as_ptr()) }
}

unsafe fn look_up(real_lookup: Lookup, owner: Pointer, name: *const c_char) -> Pointer {
    // SAFETY: the loader passes what the real driver expects, and vkGetDeviceProcAddr is a `Lookup`.
    unsafe {
        let found = real_lookup(owner, name);
        match CStr::from_ptr(name).to_str() {
            Ok(name) if std::env::var("BROKEN_CALL").is_ok_and(|broken| broken == name) => fail as Pointer,
            Ok("vkGetDeviceProcAddr") if !found.is_null() => {
                DEVICE_LOOKUP.get_or_init(|| std::mem::transmute::<Pointer, Lookup>(found));
                look_up_on_device as Pointer
            }
            _ => found,
        }
    }
}

unsafe extern "C" fn look_up_on_device(device: Pointer, name: *const c_char) -> Pointer {
    // SAFETY: as in `look_up`.
    unsafe { look_up(*DEVICE_LOOKUP.wait(), device, name) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vk_icdGetInstanceProcAddr(instance: Pointer, name: *const c_char) -> Pointer {
    // SAFETY: the real function has this one's type.
    unsafe { look_up(std::mem::transmute::<Pointer, Lookup>(real(c"vk_icdGetInstanceProcAddr")), instance, name) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vk_icdNegotiateLoaderICDInterfaceVersion(version: *mut u32) -> c_int {
    type Negotiate = unsafe extern "C" fn(*mut u32) -> c_int;
    // SAFETY: the real function has this one's type.
    unsafe { std::mem::transmute::<Pointer, Negotiate>(real(c"vk_icdNegotiateLoaderICDInterfaceVersion"))(version) }
}
