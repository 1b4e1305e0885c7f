//! How to use the page: the same for all rules.

use super::{Block, Section, paragraphs, rows};
use crate::text::Lang;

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
    let keys = lang.pick(
        "Taste|Wirkung\n\
         Tab|Brett erreichen oder verlassen\n\
         Pfeiltasten|von Feld zu Feld\n\
         Pos1, Ende|zum Rand der Reihe, mit Strg in die Ecke\n\
         Eingabe, Leertaste|Stein aufnehmen oder absetzen, Sprung für Sprung\n\
         Esc|Stein zurückstellen\n\
         I|Zug eintippen, etwa 22-18 oder c3d4\n\
         L|letzten Zug ansagen\n\
         M|mögliche Züge ansagen\n\
         P|alle Steine ansagen\n\
         O|dieses Feld ansagen\n\
         ?|die Tasten ansagen",
        "Key|What it does\n\
         Tab|to the board, and out again\n\
         Arrow keys|from square to square\n\
         Home, End|to the end of the row; with Ctrl, to the corner\n\
         Enter, Space|pick a piece up or put it down, jump by jump\n\
         Esc|put the piece back\n\
         I|type a move, such as 22-18 or c3d4\n\
         L|say the last move\n\
         M|say the legal moves\n\
         P|say where all pieces are\n\
         O|say this square\n\
         ?|say what the keys do",
    );
    let caption = lang.pick(
        "Die Tasten wirken auf dem Brett. Für die Ansagen brauchen Sie einen Screenreader.",
        "The keys work on the board. Your screen reader does the speaking.",
    );
    Section {
        id: "keyboard",
        title: lang.pick("Mit der Tastatur", "With the keyboard").into(),
        blocks: vec![Block::Table(caption, rows(keys))],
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
