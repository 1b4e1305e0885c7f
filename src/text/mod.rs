//! Every sentence a user reads. Each is a function of [`Lang`], so none can lack a translation.

pub mod coach;
pub mod data;
pub mod game;
pub mod guide;
pub mod offline;
pub mod practice;
pub mod rules;
pub mod study;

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

    pub fn code(self) -> &'static str {
        self.pick("de", "en")
    }
}
