//! How to use the page: the same for all rules.

use super::{Block, Section, paragraphs, rows};
use crate::text::{Lang, game::board::key_table};

pub fn steps(lang: Lang) -> Section {
    let steps = lang.pick(
        "Wählen Sie oben die Regeln und den Gegner: den Computer oder einen Menschen am selben Gerät.\n\
         Tippen Sie auf einen Ihrer Steine und dann auf ein markiertes Feld. Sie können den Stein auch dorthin schieben.\n\
         Schlagen Sie, wenn Sie können, einen Sprung nach dem anderen. Ist ein Zug nicht erlaubt, sagt Ihnen die Seite, warum.",
        "At the top, choose the rules and your opponent: the computer, or a person at the same device.\n\
         Tap one of your pieces and then a marked square. You can also drag the piece there.\n\
         Capture when you can, one jump at a time. If a move is not allowed, the page tells you why.",
    );
    let items = steps.lines().map(str::to_owned).collect();
    Section {
        id: "steps",
        title: lang
            .pick("In drei Schritten zur Partie", "A game in three steps")
            .into(),
        blocks: vec![Block::List {
            numbered: true,
            items,
        }],
    }
}

pub fn keyboard(lang: Lang) -> Section {
    let caption = lang.pick(
        "Die Tasten wirken auf dem Brett. Für die Ansagen brauchen Sie einen Screenreader.",
        "The keys work on the board. Your screen reader does the speaking.",
    );
    Section {
        id: "keyboard",
        title: lang.pick("Mit der Tastatur", "With the keyboard").into(),
        blocks: vec![Block::Table(caption, rows(key_table(lang)))],
    }
}

pub fn saving(lang: Lang) -> Section {
    Section {
        id: "saving",
        title: lang.pick("Alles wird gespeichert", "Everything is saved").into(),
        blocks: paragraphs(lang.pick(
            "Ihre Partie wird nach jedem Zug in diesem Browser gespeichert. Sie können die Seite schließen und später weiterspielen. Wechseln Sie die Regeln, wartet die bisherige Partie auf Sie.\n\
             Beendete Partien kommen ins Archiv und zählen in der Bilanz. Im Menü können Sie eine Sicherung von allem herunterladen und auf jedem Gerät wieder einlesen.",
            "Your game is saved in this browser after every move. You can close the page and carry on later. If you change the rules, the game you leave waits for you.\n\
             Finished games go to the archive and count in the record. From the menu you can download a backup of everything, and restore it on any device.",
        )),
    }
}

pub fn privacy(lang: Lang) -> Section {
    Section {
        id: "privacy",
        title: lang.pick("Nichts verlässt Ihr Gerät", "Nothing leaves your device").into(),
        blocks: paragraphs(lang.pick(
            "Es gibt kein Konto, keine Cookies, keine Werbung und kein Tracking. Der Computer rechnet auf Ihrem Gerät, und auch Dateien, die Sie öffnen, bleiben dort.",
            "There is no account, no cookie, no advertising and no tracking. The computer thinks on your device, and files that you open stay there too.",
        )),
    }
}
