//! The backup file: every key with its text, exactly as stored.

use serde::{Deserialize, Serialize};

use super::{Item, Memory, Store, Unreadable, format, keys, read_game};

pub const MAX_BACKUP_BYTES: usize = 64 << 20;
/// A real backup has a few dozen items beside the archive and the studies.
const MAX_SMALL_ITEMS: usize = 1000;
const KIND: &str = "dame-backup";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    kind: String,
    pub(super) items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    Empty,
    NotABackup,
    /// It begins as a backup, but is cut off or changed.
    Damaged,
    Newer,
}

impl Backup {
    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = decode(bytes);
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if text.is_empty() {
            return Err(BackupError::Empty);
        }
        match format::read::<Self>(text) {
            Ok(backup) if backup.kind == KIND => backup.within_limits(),
            Err(Unreadable::Newer) if text.contains(KIND) => Err(BackupError::Newer),
            Err(Unreadable::Damaged) if text.contains(KIND) => Err(BackupError::Damaged),
            _ => Err(BackupError::NotABackup),
        }
    }

    fn within_limits(self) -> Result<Self, BackupError> {
        let small = self
            .items
            .iter()
            .filter(|item| !keys::is_for_database(&item.0));
        let plausible = small.count() <= MAX_SMALL_ITEMS;
        plausible.then_some(self).ok_or(BackupError::Damaged)
    }

    /// The file is ASCII, so no editor or mail program can spoil it by its choice of code page.
    pub fn write(&self) -> String {
        let json = format::write(self);
        let mut file = String::with_capacity(json.len() + 1);
        for letter in json.chars() {
            if letter.is_ascii() {
                file.push(letter);
            } else {
                for unit in letter.encode_utf16(&mut [0; 2]) {
                    file += &format!("\\u{unit:04x}");
                }
            }
        }
        file + "\n"
    }
}

/// UTF-8, or the UTF-16 that Windows editors may save it as.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [b'{', 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, b'{', ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

impl Store {
    /// A backup of this store and of the database's items.
    pub fn backup(&self, database: Vec<Item>) -> Backup {
        let own = self.device.items(|_| true);
        let mut items = database;
        items.retain(|item| own.iter().all(|newer| newer.0 != item.0));
        items.extend(own);
        let kind = KIND.into();
        Backup { kind, items }
    }
}

/// Feeds any bytes to the readers of saves and backups.
///
/// # Panics
/// If what was read does not read back, or restoring a backup twice adds anything.
pub fn fuzz(bytes: &[u8]) {
    if let Ok(game) = read_game(&String::from_utf8_lossy(bytes)) {
        assert_eq!(read_game(&format::write(&game)), Ok(game));
    }
    if let Ok(backup) = Backup::read(bytes) {
        let copy = Backup::read(backup.write().as_bytes()).expect("a written backup reads");
        assert_eq!(copy, backup);
        let mut store = Store::new(Box::new(Memory::default()));
        store.restore(backup);
        assert_eq!(store.restore(copy).0.results, 0);
    }
}
