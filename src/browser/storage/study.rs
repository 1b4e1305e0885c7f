//! The study in hand, and those that a backup brought along.

use leptos::prelude::*;

use super::{database, with};
use crate::store::{OTHER_STUDY, STUDY};

thread_local! {
    static REPLACED: ArcTrigger = ArcTrigger::new();
}

pub async fn load_study() -> Option<String> {
    load(STUDY.into()).await
}

pub fn save_study(text: String) {
    with(|store| store.save_study(text));
}

/// Keeps a study that could not be read, and tells the user.
pub fn set_study_aside(text: String) {
    with(|store| store.set_study_aside(text));
}

/// Reruns the reactive caller when another study has been put in hand.
pub fn study_replaced() {
    REPLACED.with(Track::track);
}

/// The keys of the studies that are not in hand.
pub async fn other_studies() -> Vec<String> {
    database::take_waiting().await;
    database::keys(OTHER_STUDY).await.unwrap_or_default()
}

/// Swaps one of the other studies with the one in hand.
pub async fn take_up_study(key: String) {
    let Some(other) = load(key.clone()).await else {
        return;
    };
    if let Some(in_hand) = load_study().await {
        with(|store| store.keep_other_study(in_hand));
    }
    put_in_hand(other);
    database::write(&[], &[key]).await;
}

/// Adds a backup's study, and says whether it is new here.
pub(super) async fn merge(text: String) -> bool {
    match load_study().await {
        None => put_in_hand(text),
        Some(in_hand) if in_hand == text => return false,
        Some(_) => {
            let known = other_studies().await;
            return !known.contains(&with(|store| store.keep_other_study(text)));
        }
    }
    true
}

fn put_in_hand(text: String) {
    save_study(text);
    REPLACED.with(Notify::notify);
}

async fn load(key: String) -> Option<String> {
    Some(database::get(&[key]).await.pop()?.1)
}
