//! Doing the same work for many items on all the cores.

/// What `work` makes of each item, in their order. `RAYON_NUM_THREADS` limits the threads.
pub(crate) fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let items: Vec<T> = items.into_iter().collect();
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    rayon_core::scope(|scope| {
        let work = &work;
        // Each item is a task that fills its own slot.
        for (item, slot) in items.into_iter().zip(&mut results) {
            scope.spawn(move |_| *slot = Some(work(item)));
        }
    });
    results.into_iter().flatten().collect()
}
