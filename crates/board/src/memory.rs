//! A limit on memory, so that an endless loop stops its own program and nothing else.
#![allow(unsafe_code, reason = "Rust has no safe way to write an allocator")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static BYTES_IN_USE: AtomicUsize = AtomicUsize::new(0);

/// An allocator that refuses to go past [`MemoryLimit::MEGABYTES`].
///
/// Rust then stops the program with "memory allocation of … bytes failed".
pub struct MemoryLimit;

impl MemoryLimit {
    /// Far more than any step needs, and far less than any computer has.
    pub const MEGABYTES: usize = 256;
}

// SAFETY: every block comes from, and goes back to, the system's allocator with the caller's layout.
unsafe impl GlobalAlloc for MemoryLimit {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let before = BYTES_IN_USE.fetch_add(layout.size(), Relaxed);
        let block = if before.saturating_add(layout.size()) > MemoryLimit::MEGABYTES << 20 {
            std::ptr::null_mut()
        } else {
            // SAFETY: the caller promises that `layout` is not empty.
            unsafe { System.alloc(layout) }
        };
        if block.is_null() {
            BYTES_IN_USE.fetch_sub(layout.size(), Relaxed);
        }
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        BYTES_IN_USE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller promises that `block` came from `alloc` with this layout.
        unsafe { System.dealloc(block, layout) }
    }
}
