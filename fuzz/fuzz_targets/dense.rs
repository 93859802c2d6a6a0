//! Any bytes as a pack with the dense codec's model.

#![no_main]

use levelpack_fuzz::packs::read_pack;
use libfuzzer_sys::Corpus;

libfuzzer_sys::fuzz_target!(|input: &[u8]| -> Corpus { read_pack(input, true) });
