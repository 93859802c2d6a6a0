//! A game's library that depends on the runtime alone.

#![no_std]

use levelpack_runtime::{Error, Pack};

pub fn words_in_first_level(pack: &Pack<impl AsRef<[u8]>>) -> Result<usize, Error> {
    Ok(pack.level(0)?.words().count())
}

// This clashes with std's, if the runtime brings that in.
#[cfg(not(feature = "mmap"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unreachable!()
}
