//! A game's tags.

use super::lexer::{Kind, Lexer};
use super::{game_type, text};
use crate::{FenError, Position, Rules};

/// Names that are recognised in any case.
const NAMES: [&str; 27] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "GameType",
    "FEN",
    "Variant",
    "PlyCount",
    "Termination",
    "TimeControl",
    "WhiteRating",
    "BlackRating",
    "WhiteElo",
    "BlackElo",
    "WhiteTitle",
    "BlackTitle",
    "WhiteClock",
    "BlackClock",
    "WhiteTime",
    "BlackTime",
    "Annotator",
    "Opening",
    "Time",
    "Comment",
];

/// What programs in other languages call the tags that a list of games shows.
const TRANSLATIONS: [(&str, &[&str]); 5] = [
    (
        "White",
        &[
            "bianco",
            "weiß",
            "weiss",
            "wit",
            "blancs",
            "blancas",
            "brancas",
            "белые",
        ],
    ),
    (
        "Black",
        &[
            "nero",
            "schwarz",
            "zwart",
            "noirs",
            "negras",
            "pretas",
            "черные",
            "чёрные",
        ],
    ),
    (
        "Event",
        &[
            "dati",
            "evento",
            "turnier",
            "toernooi",
            "tournoi",
            "torneo",
            "турнир",
        ],
    ),
    ("Date", &["anno", "data", "datum", "fecha", "дата"]),
    (
        "Result",
        &[
            "risultato",
            "ergebnis",
            "uitslag",
            "résultat",
            "resultado",
            "результат",
        ],
    ),
];

pub struct Tag {
    pub name: String,
    pub value: String,
    /// Where it stands in the game's text.
    pub start: usize,
}

pub struct Header {
    pub tags: Vec<Tag>,
}

impl Header {
    /// The tags that have a value, then any translated ones again under their standard names.
    pub fn read(game: &str) -> Self {
        let mut header = Self { tags: Vec::new() };
        for token in Lexer::new(game).take_while(|token| token.kind != Kind::Move) {
            if let Kind::Tag(name, value) = token.kind {
                let (name, value) = (standard_case(name), text::unescape(value));
                header.tags.push(Tag {
                    name,
                    value,
                    start: token.start,
                });
            }
        }
        header.tags.retain(|tag| !tag.value.is_empty());
        for (name, others) in TRANSLATIONS {
            if header.get(name).is_none() {
                header.translate(name, others);
            }
        }
        header
    }

    fn translate(&mut self, name: &str, others: &[&str]) {
        let translated = |tag: &&mut Tag| others.contains(&tag.name.to_lowercase().as_str());
        let Some(tag) = self.tags.iter_mut().find(translated) else {
            return;
        };
        if tag.name.is_ascii() {
            let (value, start) = (tag.value.clone(), tag.start);
            self.tags.push(Tag {
                name: name.to_owned(),
                value,
                start,
            });
        } else {
            // PDN does not allow the name it has.
            tag.name = name.to_owned();
        }
    }

    pub fn get(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name == name)
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.get(name).map(|tag| tag.value.as_str())
    }

    /// The rules that the tags name, or the GameType if it names none of ours.
    pub fn rules(&self) -> Result<Option<Rules>, &Tag> {
        match self.get("GameType").filter(|tag| tag.value != "?") {
            Some(tag) => game_type::rules(&tag.value).map(Some).ok_or(tag),
            None => Ok(self.value("Variant").and_then(game_type::named_rules)),
        }
    }

    pub fn start(&self, rules: &Rules) -> Result<Position, (&Tag, FenError)> {
        match self.get("FEN") {
            Some(tag) => rules.parse_fen(&tag.value).map_err(|error| (tag, error)),
            None => Ok(rules.start()),
        }
    }
}

/// A name as the standard spells it, or else with a capital.
pub fn standard_case(name: &str) -> String {
    let known = NAMES
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(name));
    let mut name = known.unwrap_or(name).to_owned();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}
