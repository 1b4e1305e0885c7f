//! The languages of the page.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    De,
    En,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::De, Self::En];

    pub fn pick<T>(self, de: T, en: T) -> T {
        match self {
            Self::De => de,
            Self::En => en,
        }
    }

    /// The first of a browser's preferred languages that we speak, else German.
    pub fn preferred(tags: &[String]) -> Self {
        let spoken = |tag: &String| {
            let code = tag.split('-').next()?;
            Self::ALL
                .into_iter()
                .find(|lang| lang.code().eq_ignore_ascii_case(code))
        };
        tags.iter().find_map(spoken).unwrap_or_default()
    }

    pub fn other(self) -> Self {
        self.pick(Self::En, Self::De)
    }

    pub fn code(self) -> &'static str {
        self.pick("de", "en")
    }
}
