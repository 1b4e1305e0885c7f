//! What the variants are called.

use dame_rules::{HouseRules, Rules};

use crate::text::Lang;

/// Id, German, English. `german` has no "German" in its name, which would pass for the default.
const NAMES: [(&str, &str, &str); 16] = [
    ("brazilian", "In Deutschland üblich", "Usual in Germany"),
    (
        "international",
        "International (10×10)",
        "International (10×10)",
    ),
    ("english", "Englisch (Checkers)", "English (checkers)"),
    ("italian", "Italienisch", "Italian"),
    ("spanish", "Spanisch", "Spanish"),
    ("turkish", "Türkisch", "Turkish"),
    ("german", "Alte Familienregeln", "Old family rules"),
    ("russian", "Russisch", "Russian"),
    ("pool", "Pool Checkers", "Pool checkers"),
    ("czech", "Tschechisch", "Czech"),
    ("thai", "Thailändisch", "Thai"),
    ("frisian", "Friesisch", "Frisian"),
    ("frysk", "Frysk! (5 Steine)", "Frysk! (5 men)"),
    ("antidraughts", "Schlagdame", "Antidraughts"),
    ("breakthrough", "Durchbruch", "Breakthrough"),
    (HouseRules::ID, "Hausregeln", "House rules"),
];

pub fn name(lang: Lang, rules: &Rules) -> &'static str {
    name_of(lang, rules.id)
}

/// The name for a variant's id. One that this version does not know is called "other rules".
pub fn name_of(lang: Lang, id: &str) -> &'static str {
    match NAMES.iter().find(|row| row.0 == id) {
        Some(&(_, de, en)) => lang.pick(de, en),
        None => lang.pick("Andere Regeln", "Other rules"),
    }
}

pub mod picker {
    crate::text::phrases! {
        label: "Regeln", "Rules";
        common: "Verbreitete Regeln", "Common rules";
        more: "Weitere Regeln", "More rules";
        own: "Eigene Regeln", "Your own rules";
    }
}
