//! The native methods of `com.levelpack.OpenFile`. Each passes its arguments on to the C ABI.
//!
//! # Safety
//!
//! Only the JVM calls these functions, with the types that `OpenFile.java` declares. That object
//! owns the direct buffers with the file's bytes and its `LevelpackFile`, and only the collector
//! frees them. It cannot do so during a call, since the call holds a reference to the object.

#![no_std]
#![deny(clippy::undocumented_unsafe_blocks)]

mod arguments;
mod call;
mod file;

use call::{Arrays, Call};
use file::{file_of, memory_of};
use jni_sys::{JNIEnv, jarray, jlong, jobject};
use levelpack_ffi::*;

const _: () = assert!(cfg!(target_endian = "little"), "Java takes the structs apart as longs");

/// Defines methods that take some values and then some of the [`Arrays`]. An object among the
/// values is looked into with the function after `=`, before the arrays are pinned.
macro_rules! native_methods {
    ($(
        fn $name:ident($($value:ident: $type:ty $(= $look:ident)?),*) [$($array:ident),*]
        |$call:ident| $body:block
    )*) => {$(
        #[unsafe(export_name = concat!("Java_com_levelpack_OpenFile_", stringify!($name)))]
        #[allow(non_snake_case, clippy::needless_update)]
        unsafe extern "system" fn $name(
            env: *mut JNIEnv, this: jobject, $($value: $type,)* $($array: jarray),*
        ) -> jlong {
            // SAFETY: the crate's contract. `Call` gives each pointer with its true capacity.
            unsafe {
                $($(let $value = $look(env, $value);)?)*
                let arrays = Arrays { $($array,)* ..Arrays::NONE };
                Call::make(env, file_of(env, this), arrays, |$call| $body)
            }
        }
    )*};
}

// Packs.
native_methods! {
    fn language() [text] |call| {
        levelpack_language(call.file, &mut call.text)
    }
    fn hasSpellings() [items] |call| {
        levelpack_has_spellings(call.file, call.head())
    }
    fn levelIndex(length: u32) [bytes, items] |call| {
        levelpack_level_index(call.file, call.input(0, length), length, call.head())
    }
    fn level(index: u32) [items, text] |call| {
        let (level, words, capacity) = (call.head(), call.list(), call.capacity());
        let status = levelpack_level(call.file, index, level, words, capacity, &mut call.text);
        if matches!(status, LEVELPACK_OK | LEVELPACK_BUFFER_TOO_SMALL) {
            call.count = (*level).word_count;
        }
        status
    }
    fn spellings(index: u32) [items, text] |call| {
        let (spans, capacity) = (call.list(), call.capacity());
        levelpack_spellings(call.file, index, spans, capacity, &mut call.count, &mut call.text)
    }
    fn attributes(index: u32, word: u32) [items, text] |call| {
        let (file, list, capacity) = (call.file, call.list(), call.capacity());
        levelpack_attributes(file, index, word, list, capacity, &mut call.count, &mut call.text)
    }
    fn levelBytes(index: u32) [bytes] |call| {
        let (bytes, capacity) = call.output();
        levelpack_level_bytes(call.file, index, bytes, capacity, &mut call.text.length)
    }
}

// Catalogs.
native_methods! {
    fn catalogLanguage() [items, text] |call| {
        levelpack_catalog_language(call.file, call.head(), &mut call.text)
    }
    fn stringId(length: u32) [bytes, items] |call| {
        levelpack_string_id(call.file, call.input(0, length), length, call.head())
    }
    fn string(id: u64, flags: u32) [text] |call| {
        levelpack_string(call.file, id, flags, &mut call.text)
    }
    fn format(id: u64, flags: u32, count: u32) [bytes, items, text] |call| {
        let arguments = arguments::convert(call, count);
        levelpack_string_format(call.file, id, flags, arguments, count, &mut call.text)
    }
    fn translate(length: u32, flags: u32) [bytes, text] |call| {
        levelpack_string_translate(call.file, call.input(0, length), length, flags, &mut call.text)
    }
    fn stringInfo(id: u64) [items, text] |call| {
        levelpack_string_info(call.file, id, call.head(), &mut call.text)
    }
}

// Manifests.
native_methods! {
    fn version() [items] |call| {
        levelpack_manifest_version(call.file, call.head())
    }
    fn bestMatch(length: u32) [bytes, items] |call| {
        levelpack_manifest_match(call.file, call.input(0, length), length, call.head())
    }
    fn defaultLanguage() [items] |call| {
        levelpack_manifest_default(call.file, call.head())
    }
    fn listedLanguage(index: u32) [items, text] |call| {
        let (language, list, capacity) = (call.head(), call.list(), call.capacity());
        let (count, text) = (&mut call.count, &mut call.text);
        levelpack_manifest_language(call.file, index, language, list, capacity, count, text)
    }
    fn asset(index: u32, length: u32) [bytes, text] |call| {
        levelpack_manifest_asset(call.file, index, call.input(0, length), length, &mut call.text)
    }
    fn changes(bundled: jobject = file_of, index: u32) [items, text] |call| {
        let (list, capacity) = (call.list(), call.capacity());
        let (count, text) = (&mut call.count, &mut call.text);
        levelpack_manifest_changes(call.file, bundled, index, list, capacity, count, text)
    }
    fn verify(content: jobject = memory_of, length: u32) [bytes] |call| {
        let (start, size) = content;
        levelpack_manifest_verify(call.file, call.input(0, length), length, start.cast(), size)
    }
}
