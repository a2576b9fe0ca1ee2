//! The `led_board` example with the least that a chip needs around it. It is linked to be measured,
//! and has no vector table or drivers.

#![no_std]
#![no_main]

#[path = "../../../../crates/lifelike/examples/led_board/board.rs"]
mod board;

use core::alloc::{GlobalAlloc, Layout};
use core::cell::{Cell, UnsafeCell};
use core::hint::black_box;
use core::panic::PanicInfo;
use core::ptr;

const HEAP_BYTES: usize = 8192;

/// An allocator that never frees, which is enough for a board that allocates only at the start.
struct Heap {
    bytes: UnsafeCell<[u8; HEAP_BYTES]>,
    used: Cell<usize>,
}

// SAFETY: the program has one thread and no interrupts.
unsafe impl Sync for Heap {}

// SAFETY: each block is aligned, lies within `bytes`, and starts after all earlier ones.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let base = self.bytes.get().cast::<u8>();
        let start = (base.addr() + self.used.get()).next_multiple_of(layout.align()) - base.addr();
        if start.saturating_add(layout.size()) > HEAP_BYTES {
            return ptr::null_mut();
        }
        self.used.set(start + layout.size());
        base.wrapping_add(start)
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static HEAP: Heap = Heap {
    bytes: UnsafeCell::new([0; HEAP_BYTES]),
    used: Cell::new(0),
};

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    halt()
}

fn halt() -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    if let Ok(mut board) = board::Board::new() {
        while let Ok(frame) = board.next_frame() {
            black_box(frame);
        }
    }
    halt()
}
