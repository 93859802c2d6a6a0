//! The limit on the stack that decoding a level takes.
//!
//! The decoder runs on a thread whose stack is a buffer of the test's own, filled with a pattern.
//! After the thread has ended, the lowest byte that differs shows how deep it went.
#![cfg(target_os = "linux")]

use levelpack_runtime::Pack;
use std::{ffi::c_void, fs, hint::black_box, mem::MaybeUninit, ptr};

/// As docs/guides/runtime.md promises.
const LIMIT: usize = 32 * 1024;
/// Well above the least that any processor's threads need.
const STACK_SIZE: usize = 1 << 20;
const PATTERN: u8 = 0xa5;

#[repr(align(4096))]
#[derive(Clone)]
struct Page([u8; 4096]);

struct Job<'a> {
    work: &'a (dyn Fn() -> usize + Sync),
    /// What `work` returned.
    top: usize,
}

extern "C" fn run_job(job: *mut c_void) -> *mut c_void {
    // SAFETY: `stack_used_by` passes a `Job`, and leaves it alone until the thread has ended.
    let job = unsafe { &mut *job.cast::<Job<'_>>() };
    job.top = (job.work)();
    ptr::null_mut()
}

/// The address just below the caller's frame.
#[inline(never)]
fn below_this_frame() -> usize {
    let marker = 0_u8;
    ptr::from_ref(black_box(&marker)).addr()
}

/// How far `work` goes below the address that it returns.
fn stack_used_by(work: &(dyn Fn() -> usize + Sync)) -> usize {
    let mut stack = vec![Page([PATTERN; 4096]); STACK_SIZE / size_of::<Page>()];
    let mut job = Job { work, top: 0 };
    // SAFETY: each call initialises what the next one reads. `stack` and `job` outlive the thread,
    // and nothing else uses them until it is joined.
    unsafe {
        let (mut attributes, mut thread) = (MaybeUninit::uninit(), MaybeUninit::uninit());
        let (attributes, bottom) = (attributes.as_mut_ptr(), stack.as_mut_ptr().cast());
        let job = ptr::from_mut(&mut job).cast();
        assert_eq!(libc::pthread_attr_init(attributes), 0);
        assert_eq!(libc::pthread_attr_setstack(attributes, bottom, STACK_SIZE), 0);
        assert_eq!(libc::pthread_create(thread.as_mut_ptr(), attributes, run_job, job), 0);
        assert_eq!(libc::pthread_join(thread.assume_init(), ptr::null_mut()), 0);
        assert_eq!(libc::pthread_attr_destroy(attributes), 0);
    }
    let bytes = stack.iter().flat_map(|page| page.0);
    let untouched = bytes.take_while(|&byte| byte == PATTERN).count();
    job.top - (stack.as_ptr().addr() + untouched)
}

#[test]
#[cfg_attr(debug_assertions, ignore = "the limit is for optimised builds")]
fn decoding_any_level_stays_within_the_limit() {
    let mut deepest = 0;
    let folders = ["tests/golden/v1", "tests/golden/v2"].map(|path| fs::read_dir(path).unwrap());
    let paths = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|ending| ending == "lpak")) {
        let bytes = fs::read(path).unwrap();
        let pack = Pack::open(bytes).unwrap();
        deepest = deepest.max(stack_used_by(&|| {
            for index in 0..pack.len() {
                let level = pack.level(index);
                level.as_ref().unwrap().words().for_each(|word| _ = black_box(word));
            }
            // The `Level` and its `Words` are in this frame, and do not count.
            black_box(below_this_frame())
        }));
    }
    println!("Decoding takes {deepest} bytes of stack.");
    assert!((1..=LIMIT).contains(&deepest), "decoding takes {deepest} bytes of stack");
}

#[test]
fn the_measurement_sees_a_frame_over_the_limit() {
    #[inline(never)]
    fn fill_a_large_frame() {
        black_box(&mut [0_u8; LIMIT + 128]);
    }
    let used = stack_used_by(&|| {
        fill_a_large_frame();
        black_box(below_this_frame())
    });
    assert!((LIMIT + 1..LIMIT + 1024).contains(&used), "{used} bytes");
}
