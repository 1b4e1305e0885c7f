//! Books of small dated facts, which merge key by key.

use serde::{Deserialize, Serialize};

use super::format::{self, Format};
use super::{Store, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Book {
    Lessons,
    Puzzles,
    /// The user's own mistakes, as puzzles.
    Mistakes,
    /// The position that is being set up.
    Drafts,
    /// The latest reviews.
    Reviews,
    /// When missed puzzles and mistakes are due again.
    Repeats,
}

impl Book {
    pub(super) const ALL: [Self; 6] = [
        Self::Lessons,
        Self::Puzzles,
        Self::Mistakes,
        Self::Drafts,
        Self::Reviews,
        Self::Repeats,
    ];

    pub(super) fn key(self) -> String {
        [
            keys::NOTES,
            [
                "lessons", "puzzles", "mistakes", "drafts", "reviews", "repeats",
            ][self as usize],
        ]
        .concat()
    }
}

/// The key of a note on practice in a variant.
pub fn note_key(variant: &str, name: &str) -> String {
    [variant, "/", name].concat()
}

/// Key, time and value. An empty value marks a deletion, so that a merge does not undo it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row(pub String, pub u64, pub String);

/// Rows with distinct keys, oldest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Table {
    pub rows: Vec<Row>,
}

impl Format for Table {
    const VERSION: u32 = 1;
}

impl Table {
    pub fn get(&self, key: &str) -> Option<&Row> {
        self.rows.iter().find(|row| row.0 == key)
    }

    /// Adds a row in the place of any with its key.
    pub fn put(&mut self, row: Row) {
        self.rows.retain(|old| old.0 != row.0);
        let place = self.rows.partition_point(|old| old.1 <= row.1);
        self.rows.insert(place, row);
    }

    /// Adds rows, and counts those that have a value. Of two with one key, `replaces(theirs, ours)` decides.
    pub fn merge(&mut self, mut theirs: Vec<Row>, replaces: fn(&Row, &Row) -> bool) -> usize {
        sort(&mut theirs, |a, b| a.0.cmp(&b.0));
        theirs.dedup_by(|a, b| a.0 == b.0);
        sort(&mut self.rows, |a, b| a.0.cmp(&b.0));
        let (known, mut taken) = (self.rows.len(), 0);
        for row in theirs {
            let has_value = !row.2.is_empty();
            match self.rows[..known].binary_search_by(|ours| ours.0.cmp(&row.0)) {
                Ok(place) if replaces(&row, &self.rows[place]) => self.rows[place] = row,
                Ok(_) => continue,
                Err(_) => self.rows.push(row),
            }
            taken += usize::from(has_value);
        }
        sort(&mut self.rows, |a, b| (a.1, &a.0).cmp(&(b.1, &b.0)));
        taken
    }
}

/// Takes a function pointer, so that the page holds one copy of the sorting code.
fn sort(rows: &mut [Row], order: fn(&Row, &Row) -> std::cmp::Ordering) {
    rows.sort_unstable_by(order);
}

impl Store {
    pub fn note(&mut self, book: Book, key: &str) -> Option<String> {
        let value = self.table(&book.key()).get(key)?.2.clone();
        (!value.is_empty()).then_some(value)
    }

    /// Keys and values, oldest first.
    pub fn notes(&mut self, book: Book) -> Vec<(String, String)> {
        let rows = self.table(&book.key()).rows.iter();
        let kept = rows.filter(|row| !row.2.is_empty());
        kept.map(|row| (row.0.clone(), row.2.clone())).collect()
    }

    /// An empty value deletes the note.
    pub fn set_note(&mut self, book: Book, key: &str, value: &str) {
        self.set_row(&book.key(), key, value);
    }

    pub(super) fn set_row(&mut self, table: &str, key: &str, value: &str) {
        let now = self.now;
        self.change_table(table, &mut |table| {
            // Later than every other row, even if the clock was put back.
            let after = table.rows.last().map_or(0, |last| last.1.saturating_add(1));
            table.put(Row(key.into(), now.max(after), value.into()));
        });
    }

    /// The results run to thousands of rows, so the last text read is not parsed again.
    pub(super) fn table(&mut self, key: &str) -> &Table {
        let text = self.device.get(key);
        if text != self.parsed(key).0 {
            let table: Table = self.read(key);
            // An unreadable text must be read, and so set aside, under each key that holds it.
            *self.parsed(key) = (text.filter(|_| !table.rows.is_empty()), table);
        }
        &self.parsed(key).1
    }

    pub(super) fn change_table(&mut self, key: &str, change: &mut dyn FnMut(&mut Table)) {
        self.table(key);
        change(&mut self.parsed(key).1);
        let text = format::write(&self.parsed(key).1);
        self.write_table(key, text);
    }

    /// Adds a row with a new key to the table just read. The newest is appended to its text.
    pub(super) fn add_row(&mut self, key: &str, row: Row) {
        let (text, table) = self.parsed(key);
        let is_newest = table.rows.last().is_some_and(|last| last.1 <= row.1);
        let appended = (text.as_deref().filter(|_| is_newest))
            .and_then(|text| text.strip_suffix("]]}"))
            .zip(serde_json::to_string(&row).ok())
            .map(|(rows, row)| [rows, "],", &row, "]}"].concat());
        table.put(row);
        let text = appended.unwrap_or_else(|| format::write(table));
        self.write_table(key, text);
    }

    fn write_table(&mut self, key: &str, text: String) {
        self.parsed(key).0 = Some(text.clone());
        self.device.set(key, text);
        self.news.changed = true;
    }

    fn parsed(&mut self, key: &str) -> &mut (Option<String>, Table) {
        &mut self.parsed[usize::from(key == keys::RESULTS)]
    }
}
