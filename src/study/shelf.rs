//! What is stored: the study in hand, and the edited ones that it has replaced.

use dame_files::Sheet;
use dame_rules::{Color, Record, Rules};
use serde::{Deserialize, Serialize};

use super::Study;
use crate::choices::Opponent;

pub const MOST_EARLIER: usize = 20;
/// Raise it with any change that an older build would misread or drop, and add a fixture.
const VERSION: u32 = 1;

#[derive(Clone, Debug)]
pub struct Shelf {
    pub in_hand: Study,
    /// The latest first.
    pub earlier: Vec<Study>,
    /// Whether the computer analyses the position shown.
    pub engine: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    engine: bool,
    /// The one in hand first.
    studies: Vec<StoredStudy>,
}

#[derive(Serialize, Deserialize)]
struct StoredStudy {
    sheet: Sheet,
    at: usize,
    flipped: bool,
    edited: bool,
    side: Option<Color>,
    opponent: Option<Opponent>,
}

impl Shelf {
    pub fn new(rules: Rules) -> Self {
        Self {
            in_hand: Record::new(rules, rules.start()).into(),
            earlier: Vec::new(),
            engine: true,
        }
    }

    /// Takes another study in hand, and says whether the last one was kept.
    pub fn take(&mut self, study: Study) -> bool {
        let last = std::mem::replace(&mut self.in_hand, study);
        let keep = last.edited;
        if keep {
            self.earlier.insert(0, last);
            self.earlier.truncate(MOST_EARLIER);
        }
        keep
    }

    pub fn take_earlier(&mut self, index: usize) {
        if index < self.earlier.len() {
            let study = self.earlier.remove(index);
            self.take(study);
        }
    }

    pub fn write(&self) -> String {
        let store = |study: &Study| StoredStudy {
            sheet: Sheet::from(&study.record),
            at: Sheet::order(&study.record)
                .iter()
                .position(|&id| id == study.at)
                .unwrap_or(0),
            flipped: study.flipped,
            edited: study.edited,
            side: study.seat.map(|(side, _)| side),
            opponent: study.seat.map(|(_, opponent)| opponent),
        };
        let studies = [&self.in_hand]
            .into_iter()
            .chain(&self.earlier)
            .map(store)
            .collect();
        let stored = Stored {
            version: VERSION,
            engine: self.engine,
            studies,
        };
        serde_json::to_string(&stored).expect("plain data always serialises")
    }

    /// Checks every move. Text that is damaged, or of another version, gives nothing.
    pub fn read(text: &str) -> Option<Self> {
        let stored = serde_json::from_str::<Stored>(text)
            .ok()
            .filter(|stored| stored.version == VERSION)?;
        let mut earlier = Vec::new();
        for study in stored.studies {
            let record = study.sheet.record()?;
            earlier.push(Study {
                at: (study.at < Sheet::order(&record).len()).then_some(study.at)?,
                record,
                flipped: study.flipped,
                edited: study.edited,
                seat: study.side.zip(study.opponent),
            });
        }
        let in_hand = (!earlier.is_empty()).then(|| earlier.remove(0))?;
        Some(Self {
            in_hand,
            earlier,
            engine: stored.engine,
        })
    }
}
