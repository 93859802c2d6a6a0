//! Measures how much stack decoding takes.

use levelpack::levels::{self, Codec, LevelSet};
use levelpack_runtime::Pack;
use std::hint::black_box;

const PAINTED: usize = 1 << 16;
const PAINT: u8 = 0xa5;

/// The most bytes that `Pack::level` uses for any level of `set`, below the caller's own frame.
pub fn deepest_use(set: &LevelSet, codec: Codec) -> usize {
    let pack = Pack::open(levels::encode(set, codec).unwrap()).unwrap();
    let bottom = paint();
    for index in 0..pack.len() {
        black_box(&pack.level(index));
    }
    let mut untouched = 0;
    // SAFETY: the addresses are in this thread's stack, which stays mapped, and `paint` wrote them.
    while untouched < PAINTED && unsafe { bottom.add(untouched).read_volatile() } == PAINT {
        untouched += 1;
    }
    PAINTED - untouched
}

#[inline(never)]
fn paint() -> *const u8 {
    let mut area = [PAINT; PAINTED];
    black_box(area.as_mut_ptr())
}
