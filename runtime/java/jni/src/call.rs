//! Lends Java's arrays to one function of the C ABI.
//!
//! Every capacity comes from the array itself, so no mistake or race in Java can make the library
//! write outside one.

use core::{
    ffi::{c_char, c_void},
    ptr::{self, null_mut},
};
use jni_sys::{JNIEnv, jarray, jbyteArray, jcharArray, jlong, jlongArray};
use levelpack_ffi::{
    LEVELPACK_INVALID_ARGUMENT, LEVELPACK_UTF16, LevelpackFile, LevelpackStatus, LevelpackText,
};

/// `items` starts with this many longs for a function's single result. Its list follows.
const HEAD_LONGS: usize = 7;
/// The room that Java leaves for each item of a list.
const ITEM_LONGS: usize = 3;

/// The arrays of a `Scratch`. Those that a function does not use are null.
pub struct Arrays {
    /// UTF-8 on its way in, or a level's bytes on their way out.
    pub bytes: jbyteArray,
    /// The C ABI's structs. Only longs are sure to be aligned for them.
    pub items: jlongArray,
    /// Text on its way out.
    pub text: jcharArray,
}

impl Arrays {
    pub const NONE: Self = Self { bytes: null_mut(), items: null_mut(), text: null_mut() };
}

/// An array that the collector leaves in place. No other JNI function may be called meanwhile.
struct Pinned {
    env: *mut JNIEnv,
    array: jarray,
    start: *mut c_void,
    length: u32,
}

impl Pinned {
    /// `length` is the array's own. None if the JVM needed a copy and had no memory for it.
    #[inline]
    unsafe fn new(env: *mut JNIEnv, array: jarray, length: u32) -> Option<Self> {
        let start = match length {
            0 => ptr::dangling_mut::<jlong>().cast(),
            // SAFETY: the array has a length, so it is not null.
            _ => unsafe { ((**env).v1_2.GetPrimitiveArrayCritical)(env, array, null_mut()) },
        };
        (!start.is_null()).then(|| Self { env, array, start, length })
    }
}

impl Drop for Pinned {
    #[inline]
    fn drop(&mut self) {
        let Self { env, array, start, length } = *self;
        if length != 0 {
            // SAFETY: `new` got `start` from this array, in this call.
            unsafe { ((**env).v1_2.ReleasePrimitiveArrayCritical)(env, array, start, 0) };
        }
    }
}

/// The arguments of a function of the C ABI. A pointer is null if its array is too short, and the
/// function then refuses it.
pub struct Call {
    pub file: *const LevelpackFile,
    pub text: LevelpackText,
    /// How many items the function's list has.
    pub count: u32,
    bytes: Pinned,
    items: Pinned,
}

impl Call {
    /// Runs `function` with the arrays pinned, and returns what `Reply` in Java takes apart.
    #[inline]
    pub unsafe fn make(
        env: *mut JNIEnv,
        file: *const LevelpackFile,
        arrays: Arrays,
        function: impl FnOnce(&mut Self) -> LevelpackStatus,
    ) -> jlong {
        // SAFETY: the crate's contract. All the lengths are read before an array is pinned.
        let pinned = unsafe {
            let measure = |array: jarray| match array.is_null() {
                true => 0,
                false => ((**env).v1_1.GetArrayLength)(env, array) as u32,
            };
            let lengths = (measure(arrays.bytes), measure(arrays.items), measure(arrays.text));
            (|| {
                let bytes = Pinned::new(env, arrays.bytes, lengths.0)?;
                let items = Pinned::new(env, arrays.items, lengths.1)?;
                Some((bytes, items, Pinned::new(env, arrays.text, lengths.2)?))
            })()
        };
        let Some((bytes, items, units)) = pinned else {
            return reply(LEVELPACK_INVALID_ARGUMENT, 0, 0);
        };
        let text = LevelpackText {
            units: units.start,
            encoding: LEVELPACK_UTF16,
            capacity: units.length,
            length: 0,
        };
        let mut call = Self { file, text, count: 0, bytes, items };
        let status = function(&mut call);
        reply(status, call.count, call.text.length)
    }

    /// The UTF-8 that Java wrote from `start` on.
    #[inline]
    pub fn input(&self, start: u32, length: u32) -> *const c_char {
        match start.checked_add(length).is_some_and(|end| end <= self.bytes.length) {
            true => self.bytes.start.wrapping_byte_add(start as usize).cast(),
            false => ptr::null(),
        }
    }

    /// All of `bytes`, with its length.
    #[inline]
    pub fn output(&self) -> (*mut c_void, u32) {
        (self.bytes.start, self.bytes.length)
    }

    /// The place for a single result.
    #[inline]
    pub fn head<T>(&self) -> *mut T {
        const { assert!(size_of::<T>() <= HEAD_LONGS * size_of::<jlong>()) };
        self.longs(0, HEAD_LONGS).cast()
    }

    /// The place for a list of [`Self::capacity`] items.
    #[inline]
    pub fn list<T>(&self) -> *mut T {
        const { assert!(size_of::<T>() <= ITEM_LONGS * size_of::<jlong>()) };
        self.longs(HEAD_LONGS, 0).cast()
    }

    #[inline]
    pub fn capacity(&self) -> u32 {
        self.items.length.saturating_sub(HEAD_LONGS as u32) / ITEM_LONGS as u32
    }

    /// So many longs of `items`, from `start` on.
    #[inline]
    pub fn longs(&self, start: usize, count: usize) -> *mut jlong {
        match start.saturating_add(count) <= self.items.length as usize {
            true => self.items.start.cast::<jlong>().wrapping_add(start),
            false => null_mut(),
        }
    }
}

/// From the top: 8 bits of status, 24 of the list's count, and 32 of the text's length.
#[inline]
pub fn reply(status: LevelpackStatus, count: u32, length: u32) -> jlong {
    jlong::from(status) << 56 | jlong::from(count.min(0xff_ffff)) << 32 | jlong::from(length)
}
