//! A [`Record`] as plain data, for messages and for storage.

use dame_rules::{Item, Notes, Record, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub rules: Rules,
    pub tags: Vec<(String, String)>,
    /// The number of the first move.
    pub first: u16,
    /// The start position, then the rest in the order of print.
    steps: Vec<Step>,
}

/// The index of the step before; a full route or a FEN; the mark, the glyphs, and the comments
/// before and after.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Step(usize, String, String, Vec<u8>, String, String);

impl Sheet {
    /// A game without variations. Nothing is replayed, so a whole archive is quick to hand over.
    pub fn of_line(rules: Rules, start: &str, moves: &[String]) -> Self {
        let mut steps = vec![Step {
            1: start.to_owned(),
            ..Step::default()
        }];
        for (before, route) in moves.iter().enumerate() {
            steps.push(Step {
                0: before,
                1: route.clone(),
                ..Step::default()
            });
        }
        Self {
            rules,
            tags: Vec::new(),
            first: 1,
            steps,
        }
    }

    /// The ids of a record's nodes, in the order of its sheet. [`record`](Self::record) gives
    /// each node its index here as its id.
    pub fn order(record: &Record) -> Vec<usize> {
        let mut ids = vec![Record::ROOT];
        for item in record.items() {
            if let Item::Node(id) = item {
                ids.push(id);
            }
        }
        ids
    }

    /// Replays the steps, unless one is wrong.
    pub fn record(&self) -> Option<Record> {
        let rules = self.rules;
        let start = rules.parse_fen(&self.steps.first()?.1).ok()?;
        let mut record = Record::numbered_from(self.first, rules, start);
        record.tags.clone_from(&self.tags);
        for (id, step) in self.steps.iter().enumerate() {
            let Step(parent, text, mark, glyphs, before, after) = step.clone();
            if id > Record::ROOT {
                let position = *(parent < id).then(|| record[parent].position())?;
                match rules.read_move(&position, &text) {
                    Ok(route) => record.add(parent, route),
                    Err(_) => record.set_up(parent, rules.parse_fen(&text).ok()?),
                };
            }
            *record.notes_mut(id) = Notes {
                before,
                mark,
                glyphs,
                after,
            };
        }
        Some(record)
    }
}

impl From<&Record> for Sheet {
    fn from(record: &Record) -> Self {
        let rules = *record.rules();
        let mut places = Vec::new();
        let mut steps = Vec::new();
        for id in Self::order(record) {
            places.resize(places.len().max(id + 1), 0);
            places[id] = steps.len();
            let node = &record[id];
            let text = match node.route() {
                Some(route) => rules.write_route(route),
                None => rules.write_fen(node.position()),
            };
            let Notes {
                before,
                mark,
                glyphs,
                after,
            } = node.notes().clone();
            let parent = node.parent().map_or(0, |parent| places[parent]);
            steps.push(Step(parent, text, mark, glyphs, before, after));
        }
        let first = record.number_after(Record::ROOT).number as u16;
        Self {
            rules,
            tags: record.tags.clone(),
            first,
            steps,
        }
    }
}
