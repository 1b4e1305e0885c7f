//! Reading and trimming the archive.

use super::{change_status, database, with};
use crate::store::Item;
use crate::store::archive::{AFTER_TRIMMING, LIMIT, PREFIX};

/// The keys of all archived games, oldest first.
pub async fn keys() -> Vec<String> {
    let waiting = with(|store| store.waiting());
    let mut keys = database::keys(PREFIX).await.unwrap_or_default();
    for (key, _) in waiting {
        if let (true, Err(place)) = (key.starts_with(PREFIX), keys.binary_search(&key)) {
            keys.insert(place, key);
        }
    }
    keys
}

pub async fn games(keys: &[String]) -> Vec<Item> {
    database::get(keys).await
}

pub async fn remove(keys: &[String]) {
    let games = games(keys).await;
    with(|store| store.confirm_moved(&games));
    database::write(&[], keys).await;
    check_limit().await;
}

/// Removes the oldest games. Only the user decides that.
pub async fn trim() {
    let keys = keys().await;
    remove(&keys[..keys.len().saturating_sub(AFTER_TRIMMING)]).await;
}

pub(super) async fn check_limit() {
    let count = database::count(PREFIX).await.unwrap_or_default();
    change_status(|status| status.archive_overflow = (count > LIMIT).then_some(count));
}
