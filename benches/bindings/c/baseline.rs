//! Reads levels as a Rust game would, for `main.c` to time beside the C ABI.

use levelpack_runtime::{Pack, TextBuffer};
use std::hint::black_box;

/// A pack, and the buffers that a game would keep.
pub struct Reader {
    pack: Pack<&'static [u8]>,
    narrow: TextBuffer<u8>,
    wide: TextBuffer<u16>,
}

/// Opens a pack.
///
/// # Safety
///
/// `bytes` points to `length` bytes that are never freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rust_open(bytes: *const u8, length: usize) -> Box<Reader> {
    // SAFETY: the caller vouches for it.
    let bytes = unsafe { std::slice::from_raw_parts(bytes, length) };
    Box::new(Reader {
        pack: Pack::open(bytes).expect("a pack"),
        narrow: TextBuffer::new(),
        wide: TextBuffer::new(),
    })
}

/// The same sum as in `main.c`.
#[inline(always)]
fn add(sum: u64, text: &[impl Copy + Into<u64>], [a, b, c]: [u8; 3]) -> u64 {
    black_box(text.as_ptr());
    let ends = text[0].into() + text[text.len() - 1].into();
    let numbers = text.len() as u64 + u64::from(a) + 2 * u64::from(b) + 4 * u64::from(c);
    sum.rotate_left(1).wrapping_add(ends + numbers)
}

#[inline(always)]
fn read<const WIDE: bool>(reader: &mut Reader, index: u32) -> u64 {
    let Reader { pack, narrow, wide } = reader;
    let level = pack.level(index as usize).expect("a level");
    black_box(&level.id());
    let size = [0, level.width(), level.height()];
    let mut sum = match WIDE {
        true => add(0, level.letters_utf16(wide), size),
        false => add(0, level.letters_text(narrow).as_bytes(), size),
    };
    for word in level.words() {
        let place = [word.direction() as u8, word.x(), word.y()];
        sum = match WIDE {
            true => add(sum, word.text_utf16(wide), place),
            false => add(sum, word.text(narrow).as_bytes(), place),
        };
    }
    sum
}

/// Reads a level's id, wheel and words as UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn rust_read_utf8(reader: &mut Reader, index: u32) -> u64 {
    read::<false>(reader, index)
}

/// The same as UTF-16.
#[unsafe(no_mangle)]
pub extern "C" fn rust_read_utf16(reader: &mut Reader, index: u32) -> u64 {
    read::<true>(reader, index)
}
