//! The threads that the compiler works on.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Lowering and printing recurse along a pack's longest expression, which in an unoptimised build
/// script takes several times a thread's usual stack. Only the part that is used takes memory.
const STACK_BYTES: usize = 64 << 20;

/// Runs `work`, and whatever it does in parallel, with a stack that any accepted pack fits in.
pub(crate) fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
        ThreadPoolBuilder::new().stack_size(STACK_BYTES).build().expect("threads can be started")
    });
    POOL.install(work)
}
