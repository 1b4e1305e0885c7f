//! House rules on the small board, from a few switches.

use crate::variants::{house_draws, numbers};
use crate::{Color, Kings, Priority, Rules, UnknownRules};
use std::str::FromStr;

/// The switches of house rules.
///
/// ```
/// use dame_rules::{HouseRules, Kings};
///
/// let house: HouseRules = "flying.behind.black".parse()?;
/// assert_eq!(house.kings, Kings::FlyingLandsBehind);
/// assert_eq!(house.rules().code(), "custom:flying.behind.black");
/// # Ok::<(), dame_rules::UnknownRules>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HouseRules {
    /// Whether men capture backwards too.
    pub men_capture_backwards: bool,
    /// How far kings go, and where they land.
    pub kings: Kings,
    /// Whether the most pieces must be taken.
    pub most_pieces: bool,
    /// Whether a man that reaches the far row in mid-capture goes on as a king.
    pub crowns_in_passing: bool,
    /// Who moves first.
    pub starter: Color,
    /// Whether each side starts with two rows of men, and not three.
    pub two_rows: bool,
}

impl HouseRules {
    /// The [`Rules::id`] of all house rules.
    pub const ID: &str = "custom";

    /// The words that turn the switches on, as in `custom:flying.most`.
    pub const SWITCHES: [&str; 7] = [
        "backwards",
        "flying",
        "behind",
        "most",
        "crown",
        "black",
        "two-rows",
    ];
    const NO_SWITCH: &str = "plain";

    /// The rules that these switches make.
    pub fn rules(self) -> Rules {
        Rules {
            id: Self::ID,
            rows: if self.two_rows { 2 } else { 3 },
            starter: self.starter,
            men_capture_backwards: self.men_capture_backwards,
            kings: self.kings,
            crowns_in_passing: self.crowns_in_passing,
            priorities: if self.most_pieces {
                &[Priority::MostPieces]
            } else {
                &[]
            },
            draws: house_draws(if self.kings == Kings::Short { 80 } else { 50 }, &[]),
            notation: numbers(None),
            ..Rules::default()
        }
    }

    /// The switches that are on, joined by dots, or `plain` if none is: `backwards`, `flying`,
    /// `behind`, `most`, `crown`, `black`, `two-rows`.
    pub fn code(self) -> String {
        let on = [
            self.men_capture_backwards,
            self.kings != Kings::Short,
            self.kings == Kings::FlyingLandsBehind,
            self.most_pieces,
            self.crowns_in_passing,
            self.starter == Color::Black,
            self.two_rows,
        ];
        let words: Vec<&str> = Self::SWITCHES
            .into_iter()
            .zip(on)
            .filter_map(|(word, on)| on.then_some(word))
            .collect();
        if words.is_empty() {
            Self::NO_SWITCH.to_owned()
        } else {
            words.join(".")
        }
    }

    /// The switches that come closest to any rules.
    pub fn nearest(rules: &Rules) -> Self {
        Self {
            men_capture_backwards: rules.men_capture_backwards,
            kings: rules.kings,
            most_pieces: rules.priorities.contains(&Priority::MostPieces),
            crowns_in_passing: rules.crowns_in_passing,
            starter: rules.starter,
            two_rows: rules.rows < 3,
        }
    }
}

impl Default for HouseRules {
    fn default() -> Self {
        Self::nearest(&Rules::default())
    }
}

impl FromStr for HouseRules {
    type Err = UnknownRules;

    fn from_str(code: &str) -> Result<Self, UnknownRules> {
        let words = || {
            code.split(['.', ','])
                .filter(|&word| word != Self::NO_SWITCH)
        };
        if let Some(unknown) = words().find(|word| !Self::SWITCHES.contains(word)) {
            return Err(UnknownRules::Switch(unknown.to_owned()));
        }
        let [backwards, flying, behind, most, crown, black, two_rows] =
            Self::SWITCHES.map(|switch| words().any(|word| word == switch));
        Ok(Self {
            men_capture_backwards: backwards,
            kings: match (flying, behind) {
                (false, _) => Kings::Short,
                (true, false) => Kings::Flying,
                (true, true) => Kings::FlyingLandsBehind,
            },
            most_pieces: most,
            crowns_in_passing: crown,
            starter: if black { Color::Black } else { Color::White },
            two_rows,
        })
    }
}

impl Rules {
    /// The switches, if these are house rules.
    pub fn house_rules(&self) -> Option<HouseRules> {
        (self.id == HouseRules::ID).then(|| HouseRules::nearest(self))
    }
}
