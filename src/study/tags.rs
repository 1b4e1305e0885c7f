//! The tags of the user's own games, and what a result tag means.

use dame_rules::{Color, Rules};

use crate::store::SavedGame;
use crate::text::Lang;
use crate::text::study as text;

/// The Result tag for a winner, or for a draw. PDN gives the starter's score first, which in
/// English draughts is Black's.
pub fn result(rules: &Rules, winner: Option<Color>) -> &'static str {
    match winner {
        Some(winner) if winner == rules.starter => "1-0",
        Some(_) => "0-1",
        None => "1/2-1/2",
    }
}

/// A Result tag as [`result`] writes it, or `*`.
pub fn plain_result(tag: &str) -> &'static str {
    match tag {
        "1-0" | "2-0" => "1-0",
        "0-1" | "0-2" => "0-1",
        "1-1" | "1/2-1/2" => "1/2-1/2",
        _ => "*",
    }
}

/// `date` is the day on which the game began, as `2024.12.31`.
pub fn of_saved(lang: Lang, saved: &SavedGame, date: String) -> Vec<(String, String)> {
    let player = |side| text::player(lang, side, saved.side, saved.opponent);
    let result = saved
        .winner()
        .map_or("*", |winner| result(&saved.rules, winner));
    let tags = [
        ("Date", date),
        ("White", player(Color::White)),
        ("Black", player(Color::Black)),
        ("Result", result.to_owned()),
    ];
    tags.map(|(name, value)| (name.to_owned(), value)).into()
}
