//! Opens a file that lies in direct buffers, and finds it again from its `OpenFile`.

use crate::call::reply;
use core::{
    ffi::c_void,
    ptr::{self, null_mut},
    sync::atomic::{AtomicPtr, Ordering},
};
use jni_sys::{_jfieldID, JNIEnv, jclass, jlong, jobject, jstring};
use levelpack_ffi::{
    LEVELPACK_INVALID_ARGUMENT, LevelpackFile, LevelpackStatus, levelpack_open,
    levelpack_status_text,
};

/// `OpenFile.address`. Every `OpenFile` starts with `open`, which sets this.
static ADDRESS_FIELD: AtomicPtr<_jfieldID> = AtomicPtr::new(null_mut());

/// The `LevelpackFile` of an `OpenFile`, or null for null.
#[inline]
pub unsafe fn file_of(env: *mut JNIEnv, open_file: jobject) -> *const LevelpackFile {
    if open_file.is_null() {
        return ptr::null();
    }
    let field = ADDRESS_FIELD.load(Ordering::Acquire);
    // SAFETY: the crate's contract.
    let address = unsafe { ((**env).v1_1.GetLongField)(env, open_file, field) };
    ptr::with_exposed_provenance(address as usize)
}

/// The start and capacity of a direct buffer. The start is null for anything else.
pub unsafe fn memory_of(env: *mut JNIEnv, buffer: jobject) -> (*mut c_void, u32) {
    if buffer.is_null() {
        return (null_mut(), 0);
    }
    // SAFETY: the crate's contract.
    unsafe {
        match u32::try_from(((**env).v1_4.GetDirectBufferCapacity)(env, buffer)) {
            // An empty mapping has no address.
            Ok(0) => (ptr::dangling_mut(), 0),
            Ok(length) => (((**env).v1_4.GetDirectBufferAddress)(env, buffer), length),
            Err(_) => (null_mut(), 0),
        }
    }
}

#[unsafe(export_name = "Java_com_levelpack_OpenFile_open")]
unsafe extern "system" fn open(
    env: *mut JNIEnv,
    this: jobject,
    state: jobject,
    bytes: jobject,
    kind: u32,
    flags: u32,
) -> jlong {
    // SAFETY: the crate's contract. `levelpack_open` refuses a null or misaligned pointer.
    unsafe {
        let ((file, room), (bytes, length)) = (memory_of(env, state), memory_of(env, bytes));
        let class = ((**env).v1_1.GetObjectClass)(env, this);
        let field = ((**env).v1_1.GetFieldID)(env, class, c"address".as_ptr(), c"J".as_ptr());
        if field.is_null() || (room as usize) < size_of::<LevelpackFile>() {
            return reply(LEVELPACK_INVALID_ARGUMENT, 0, 0);
        }
        ADDRESS_FIELD.store(field, Ordering::Release);
        ((**env).v1_1.SetLongField)(env, this, field, file.expose_provenance() as jlong);
        reply(levelpack_open(file.cast(), kind, bytes, length, flags), 0, 0)
    }
}

#[unsafe(export_name = "Java_com_levelpack_OpenFile_statusText")]
unsafe extern "system" fn status_text(
    env: *mut JNIEnv,
    _: jclass,
    status: LevelpackStatus,
) -> jstring {
    // SAFETY: the text ends in a zero. It is ASCII, so it is also JNI's modified UTF-8.
    unsafe { ((**env).v1_1.NewStringUTF)(env, levelpack_status_text(status)) }
}
