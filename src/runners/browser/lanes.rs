//! Shares work among a runtime's lanes.

use std::cell::RefCell;
use std::collections::BTreeMap;

use futures_util::future::try_join_all;

/// Each lane takes the next of the `items` as soon as it is free. `work` gets an item and the lane's
/// number. The results are in the order of the items.
pub(super) async fn share<Item, Output>(
    lanes: usize,
    items: impl Iterator<Item = Item>,
    work: impl AsyncFn(Item, usize) -> Result<Output, String>,
) -> Result<Vec<Output>, String> {
    let items = RefCell::new(items.enumerate());
    let take = || items.borrow_mut().next();
    let work_in = async |lane| {
        let mut results = Vec::new();
        while let Some((index, item)) = take() {
            results.push((index, work(item, lane).await?));
        }
        Ok::<_, String>(results)
    };
    let results = try_join_all((0..lanes).map(work_in)).await?;
    Ok(BTreeMap::from_iter(results.into_iter().flatten()).into_values().collect())
}
