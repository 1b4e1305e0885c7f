//! Which rules a file is read by.

use crate::{body, faults, read, read_as};
use dame_rules::Rules;
use dame_rules::pdn::{Collection, Variant};

fn ids(games: &Collection) -> Vec<&'static str> {
    games.entries().iter().map(|entry| entry.rules.id).collect()
}

fn candidates(text: &str) -> Vec<&'static str> {
    read(text)
        .candidates()
        .iter()
        .map(|rules| rules.id)
        .collect()
}

#[test]
fn the_moves_decide_or_leave_a_tie() {
    assert_eq!(candidates("1. 11-15 22-18"), ["english", "spanish", "pool"]);
    assert_eq!(candidates("1. a3-a4 h6-h5"), ["turkish"]);
    assert_eq!(
        candidates("[FEN \"W:Wb6:Bc7,f6\"] 1. b6xd8xg5"),
        ["russian"]
    );
    assert_eq!(
        candidates("[FEN \"W:W38:B28\"] 1. 38x18"),
        ["frisian", "frysk"]
    );
}

#[test]
fn a_bad_game_does_not_change_the_variant() {
    let games = read("1. a3-a4 h6-h5 * 1. c3-d4 * 1. b3-b4 *");
    assert_eq!((ids(&games), faults(&games).len()), (vec!["turkish"; 3], 1));
}

#[test]
fn each_game_has_its_own_tag_and_lends_it_to_the_others() {
    let games = read(
        "[GameType \"23\"] 11-15 * [GameType \"99\"] 32-28 * [Variant \"Frysk!\"] 46-41 * 9-14 *",
    );
    assert_eq!(ids(&games), ["pool", "international", "frysk", "pool"]);
    assert_eq!(games.candidates().len(), 1);
}

#[test]
fn a_choice_applies_to_untagged_games_or_to_all() {
    let text = "[GameType \"26\"] c3-d4 * c3-b4 *";
    let czech: Rules = "czech".parse().unwrap();
    assert_eq!(
        ids(&read_as(text, Variant::Untagged(czech))),
        ["brazilian", "czech"]
    );
    assert_eq!(ids(&read_as(text, Variant::All(czech))), ["czech", "czech"]);
}

#[test]
fn a_true_detail_of_the_game_type_is_followed() {
    assert_eq!(
        body("[GameType \"20,W,10,10,N1,0\"] 1. 19-23 32-28"),
        "1. 32-28 19-23 *"
    );
    assert_eq!(body("[GameType \"28\"] 1. 10-14"), "1. 10-14 *");
}
