//! Sentences about backups and deleting.

use crate::store::{BackupError, MAX_BACKUP_BYTES, Restored};
use crate::text::rules::{fill, list};
use crate::text::{Lang, phrases};

phrases! {
    title: "Sicherung", "Backup";
    about: "Eine Datei enthält alles: Partien, Bilanz, Archiv, Analyse, Fortschritt und Einstellungen. Beim Einlesen wird ergänzt, was hier fehlt.",
        "One file holds everything: games, record, archive, study, progress and settings. Restoring adds it to what is already here.";
    download: "Sicherung herunterladen", "Download backup";
    restore: "Sicherung einlesen", "Restore backup";
    file_name: "dame-sicherung-", "dame-backup-";
    made: "Die Sicherung liegt jetzt bei Ihren Downloads.", "The backup is now among your downloads.";
    made_in_part: "Die Sicherung liegt bei Ihren Downloads. Das Archiv ließ sich nicht lesen; ältere Partien können darin fehlen.",
        "The backup is among your downloads. The archive could not be read, so older games may be missing from it.";
    reading: "Die Sicherung wird eingelesen …", "Restoring the backup …";
    file_unreadable: "Die Datei ließ sich nicht öffnen. Es wurde nichts verändert.",
        "The file could not be opened. Nothing was changed.";
    persistent: "Dieser Browser bewahrt Ihre Daten dauerhaft auf.", "This browser keeps your data for good.";
    not_persistent: "Der Browser darf Ihre Daten von sich aus löschen, etwa wenn Platz fehlt. Eine Sicherung schützt davor.",
        "The browser may clear your data by itself, as when space runs low. A backup guards against that.";
    other_studies: "Analysen aus Sicherungen", "Studies from backups";
    other_study: "Diese Analyse kam mit einer Sicherung. Wenn Sie sie öffnen, wird Ihre jetzige hier aufbewahrt.",
        "This study came with a backup. If you open it, your present one is kept here.";
    open_study: "Analyse öffnen", "Open study";
    delete_title: "Daten löschen", "Delete data";
    delete_all: "Alle meine Daten löschen", "Delete all my data";
    delete_all_question: "Alle Partien, die Bilanz, das Archiv, die Analyse, Fortschritt und Einstellungen von diesem Gerät löschen? Das lässt sich nicht rückgängig machen.",
        "Delete all games, the record, the archive, the study, progress and settings from this device? This cannot be undone.";
}

pub fn refused(lang: Lang, error: BackupError) -> String {
    let cause = match error {
        BackupError::TooLarge => lang.pick(
            "Die Datei ist zu groß: Eine Sicherung darf höchstens {0} MB umfassen.",
            "The file is too large: a backup may be at most {0} MB.",
        ),
        BackupError::Empty => lang.pick("Die Datei ist leer.", "The file is empty."),
        BackupError::NotABackup => lang.pick(
            "Die Datei ist keine Sicherung von Dame. PDN-Dateien öffnen Sie in der Analyse.",
            "The file is not a backup from Dame. PDN files open in the study.",
        ),
        BackupError::Damaged => lang.pick(
            "Die Sicherung ist beschädigt oder unvollständig.",
            "The backup is damaged or incomplete.",
        ),
        BackupError::Newer => lang.pick(
            "Die Sicherung stammt aus einer neueren Version von Dame. Bitte aktualisieren Sie zuerst diese Seite.",
            "The backup is from a newer version of Dame. Please update this page first.",
        ),
    };
    let unchanged = lang.pick(" Es wurde nichts verändert.", " Nothing was changed.");
    fill(cause, &[&(MAX_BACKUP_BYTES >> 20)]) + unchanged
}

/// What a backup added, and whether all of it could be stored.
pub fn restored(lang: Lang, restored: Restored, stored: bool) -> String {
    let kinds = [
        (
            restored.running_games,
            ["laufende Partie", "laufende Partien"],
            ["running game", "running games"],
        ),
        (
            restored.results,
            ["Ergebnis", "Ergebnisse"],
            ["result", "results"],
        ),
        (
            restored.archived_games,
            ["Partie im Archiv", "Partien im Archiv"],
            ["archived game", "archived games"],
        ),
        (
            restored.notes,
            ["Übung", "Übungen"],
            ["exercise", "exercises"],
        ),
        (
            restored.studies,
            ["Analyse", "Analysen"],
            ["study", "studies"],
        ),
        (
            restored.unreadable,
            ["nicht lesbarer Eintrag", "nicht lesbare Einträge"],
            ["unreadable entry", "unreadable entries"],
        ),
    ];
    let mut added = Vec::new();
    for (count, de, en) in kinds {
        if count > 0 {
            let noun = lang.pick(de, en)[usize::from(count > 1)];
            added.push(fill("{0}\u{a0}{1}", &[&count, &noun]));
        }
    }
    let template = match (stored, added.is_empty()) {
        (false, _) => lang.pick(
            "Die Sicherung ließ sich nicht vollständig speichern: Der Speicher ist voll oder gesperrt. Bitte bewahren Sie die Datei auf.",
            "The backup could not be stored in full: storage is full or blocked. Please keep the file.",
        ),
        (true, true) if restored.displaced_games > 0 => lang.pick("Sicherung eingelesen.", "Backup restored."),
        (true, true) => lang.pick(
            "Sicherung eingelesen. Alle Partien daraus waren schon hier.",
            "Backup restored. All its games were already here.",
        ),
        (true, false) => lang.pick("Sicherung eingelesen. Neu: {0}.", "Backup restored. New: {0}."),
    };
    let mut report = fill(template, &[&list(lang, &added)]);
    if restored.displaced_games > 0 {
        report += lang.pick(
            " Wo hier schon eine andere Partie läuft, liegt die Partie aus der Sicherung im Archiv.",
            " Where another game is under way here, the backup’s game is in the archive.",
        );
    }
    report
}
