//! A message's arguments, whose pointers are known only once the arrays are pinned.

use crate::call::Call;
use jni_sys::jlong;
use levelpack_ffi::{LevelpackArgument, LevelpackSpan};

/// What `Argument.write` puts into `items`: five longs. The spans are pieces of `bytes`.
#[repr(C)]
struct Written {
    number: i64,
    places: u32,
    kind: u32,
    name: LevelpackSpan,
    text: LevelpackSpan,
    spare: jlong,
}

const _: () = assert!(size_of::<LevelpackArgument>() <= size_of::<Written>());

/// Turns the first `count` arguments in `items` into the C ABI's, in place. Null if there are fewer.
pub fn convert(call: &mut Call, count: u32) -> *const LevelpackArgument {
    let count = count as usize;
    let start = call.longs(0, count.saturating_mul(size_of::<Written>() / size_of::<jlong>()));
    for index in 0..if start.is_null() { 0 } else { count } {
        // SAFETY: `items` holds `count` of the larger struct, and longs are aligned for both. Each
        // write ends before the next argument that is still to be read.
        unsafe {
            let Written { number, places, kind, name, text, .. } =
                start.cast::<Written>().add(index).read();
            start.cast::<LevelpackArgument>().add(index).write(LevelpackArgument {
                number,
                places,
                kind,
                name_length: name.length,
                text_length: text.length,
                name: call.input(name.start, name.length),
                text: call.input(text.start, text.length),
            });
        }
    }
    start.cast()
}
