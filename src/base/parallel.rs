//! Work spread over the processor's cores.

use rayon::prelude::*;

use super::control::Cancellable;

/// `work` for each index below `count`, in order. It gets a scratch value to reuse between calls.
///
/// Each call has threads of its own: on a shared pool, one document's slow boards would hold up
/// every other document. Starting them is not worth it unless the work `is_heavy`.
pub fn map<Scratch: Default, T: Send>(
    count: usize,
    is_heavy: bool,
    work: impl Fn(&mut Scratch, usize) -> T + Sync + Send,
) -> Vec<T> {
    match pool(is_heavy) {
        Some(pool) => pool.install(|| {
            (0..count)
                .into_par_iter()
                .with_max_len(count.div_ceil(256).max(1))
                .map_init(Scratch::default, work)
                .collect()
        }),
        None => {
            let mut scratch = Scratch::default();
            (0..count).map(|index| work(&mut scratch, index)).collect()
        }
    }
}

/// The same for work that can be cancelled.
pub fn try_map<Scratch: Default, T: Send>(
    count: usize,
    is_heavy: bool,
    work: impl Fn(&mut Scratch, usize) -> Cancellable<T> + Sync + Send,
) -> Cancellable<Vec<T>> {
    map(count, is_heavy, work).into_iter().collect()
}

/// The same for work that changes each of some items.
pub fn try_for_each<T: Send>(
    items: &mut [T],
    is_heavy: bool,
    work: impl Fn(&mut T) -> Cancellable<()> + Sync + Send,
) -> Cancellable<()> {
    match pool(is_heavy) {
        Some(pool) => pool.install(|| items.par_iter_mut().try_for_each(work)),
        None => items.iter_mut().try_for_each(work),
    }
}

/// A single other thread would only be slower than this one, whose memory is warm.
fn pool(is_heavy: bool) -> Option<rayon::ThreadPool> {
    let pool = is_heavy.then(|| rayon::ThreadPoolBuilder::new().build())?.ok()?;
    (pool.current_num_threads() > 1).then_some(pool)
}
