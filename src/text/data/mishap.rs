//! Sentences for when saving, reading or the program itself fails.

use crate::store::{Aside, Trouble, Unreadable};
use crate::text::rules::{fill, name_of};
use crate::text::{Lang, phrases};

phrases! {
    database_failed: "Archiv und Analyse lassen sich gerade nicht speichern: Der Speicher ist voll oder gesperrt. Laufende Partien gehen vor.",
        "The archive and the study cannot be saved just now: storage is full or blocked. Running games come first.";
    more: "Mehr dazu", "More";
    aside_title: "Beiseitegelegt", "Set aside";
    panic_title: "Da ist etwas schiefgegangen", "Something went wrong";
    panic_message: "Dame ist auf einen Fehler gestoßen. Das liegt nicht an Ihnen. Sie können ab dem zuletzt gespeicherten Zug weiterspielen.",
        "Dame has run into an error. It was not your doing. You can carry on from the last saved move.";
    carry_on: "Weiterspielen", "Carry on";
    panic_again: "Kommt der Fehler immer wieder? Dann legen Sie die Partie ins Archiv und beginnen Sie eine neue.",
        "Does the error keep coming back? Then put the game in the archive and start a new one.";
    start_anew: "Partie ins Archiv legen", "Put the game in the archive";
}

pub fn trouble(lang: Lang, trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Blocked => lang.pick(
            "Dame kann nicht speichern: Der Browser sperrt den Speicher. Sie können spielen, solange die Seite offen bleibt.",
            "Dame cannot save: the browser blocks storage. You can play for as long as the page stays open.",
        ),
        Trouble::Full => lang.pick(
            "Der Speicher ist voll, Dame kann nicht speichern. Der zuletzt gespeicherte Stand bleibt erhalten. Laden Sie eine Sicherung herunter: Sie enthält auch alles Neue.",
            "Storage is full, so Dame cannot save. The last good save stays. A backup also holds everything new.",
        ),
    }
}

pub fn set_aside(lang: Lang, cause: Unreadable) -> &'static str {
    match cause {
        Unreadable::Damaged => lang.pick(
            "Ein gespeicherter Stand ist beschädigt und wurde beiseitegelegt. Sie können ihn herunterladen.",
            "A save is damaged and was set aside. You can download it.",
        ),
        Unreadable::Newer => lang.pick(
            "Ein gespeicherter Stand stammt aus einer neueren Version von Dame und wurde beiseitegelegt. Sie können ihn herunterladen.",
            "A save is from a newer version of Dame and was set aside. You can download it.",
        ),
    }
}

pub fn cause(lang: Lang, cause: Unreadable) -> &'static str {
    match cause {
        Unreadable::Damaged => lang.pick("Die Daten sind beschädigt.", "The data is damaged."),
        Unreadable::Newer => lang.pick(
            "Die Daten stammen aus einer neueren Version von Dame. Nur diese kann sie lesen.",
            "The data is from a newer version of Dame, which can read it again.",
        ),
    }
}

/// What was set aside, and why.
pub fn aside(lang: Lang, aside: &Aside) -> String {
    let (what, rules) = match aside.kind() {
        ("game", "link") => (lang.pick("Nebenpartie", "Side game"), ""),
        ("game", id) => (lang.pick("Partie „{0}“", "Game “{0}”"), name_of(lang, id)),
        ("settings", _) => (crate::text::game::shell::settings(lang), ""),
        ("results", _) => (super::record::title(lang), ""),
        ("notes", _) => (lang.pick("Fortschritt beim Üben", "Practice progress"), ""),
        ("study", _) => (lang.pick("Analyse", "Study"), ""),
        _ => (lang.pick("Sonstiges", "Other"), ""),
    };
    [&fill(what, &[&rules]), ": ", cause(lang, aside.cause)].concat()
}
