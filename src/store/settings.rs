//! Storing the settings.

use super::{Store, format, keys};
use crate::choices::Settings;

impl Store {
    pub fn settings(&mut self) -> Settings {
        self.read(keys::SETTINGS)
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        // Reading sets aside what must not be overwritten.
        self.settings();
        self.device.set(keys::SETTINGS, format::write(settings));
    }

    /// Takes a backup's settings, unless the user has chosen their own here.
    pub(super) fn merge_settings(&mut self, theirs: Settings) {
        let ours = self.settings();
        let with_our_place = |settings| Settings {
            variant: ours.variant.clone(),
            in_link_slot: ours.in_link_slot,
            opponent: ours.opponent,
            notes_seen: ours.notes_seen,
            ..settings
        };
        if ours == Settings::default() {
            self.save_settings(&theirs);
        } else if ours == with_our_place(Settings::default()) {
            self.save_settings(&with_our_place(theirs));
        }
    }
}
