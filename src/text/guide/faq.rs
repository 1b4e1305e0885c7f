//! Common questions, answered for the rules in play.

use dame_rules::{Labels, Rules, VARIANTS};

use super::rule_book::{goal, precedence};
use super::{Block, Link, Section, paragraphs, rows};
use crate::practice::{Lesson, Topic};
use crate::text::Lang;
use crate::text::rules::{fill, free_choice, name, summary};

pub fn section(lang: Lang, rules: &Rules) -> Section {
    let ask = |de, en, answer: &str| Block::Question(lang.pick(de, en), paragraphs(answer));
    let questions = vec![
        ask("Wie lauten die Regeln?", "What are the rules?", &[goal(lang, rules), &summary(lang, rules)].join("\n")),
        ask("Muss ich schlagen?", "Must I capture?", &must_capture(lang, rules)),
        ask("Dürfen Steine rückwärts schlagen?", "Can men capture backwards?", &backwards(lang, rules)),
        Block::Question(
            lang.pick("Was ist bei den anderen Regeln anders?", "What do the other rules change?"),
            other_rules(lang, rules),
        ),
        ask(
            "Wie stark ist der Computer?",
            "How strong is the computer?",
            lang.pick(
                "Es gibt sechs Stufen. Gegen „Anfänger“ kann schon ein Kind gewinnen, das die Regeln kennt. „Leicht“ und „Geübt“ übersehen manches, wie Menschen auch. „Mittel“ rechnet für jede Seite drei Züge voraus, „Stark“ deutlich weiter. „Schwer“ denkt etwa eine Sekunde nach und spielt, so gut es geht.",
                "There are six levels. A child who knows the rules can beat Beginner. Easy and Casual overlook things, as people do. Medium looks three moves ahead for each side, and Strong much further. Hard thinks for about a second and plays as well as it can.",
            ),
        ),
        ask("Wie lese ich die Zugliste?", "How do I read the move list?", &notation(lang, rules)),
        ask(
            "Werden Daten übertragen?",
            "Is anything transmitted?",
            lang.pick(
                "Nein. Ihr Browser lädt nur die Seite selbst und fragt nach neuen Versionen. Züge, Ergebnisse und Dateien werden nie gesendet. Teilen Sie eine Partie als Link, steht sie hinter dem Zeichen #, und diesen Teil schickt kein Browser an den Server.",
                "No. Your browser only fetches the page itself and looks for new versions. Moves, results and files are never sent. If you share a game as a link, it stands after the # sign, a part that no browser sends to the server.",
            ),
        ),
        ask(
            "Kann ich ohne Internet spielen?",
            "Can I play without the internet?",
            lang.pick(
                "Ja, nach dem ersten Besuch. Ganz unten auf der Seite steht, wann alles bereit ist. Über das Menü Ihres Browsers können Sie Dame auch als App installieren, auf iPhone und iPad mit „Teilen“ und „Zum Home-Bildschirm“.",
                "Yes, after your first visit. The foot of the page says when all is ready. You can also install Dame as an app from your browser’s menu; on an iPhone or iPad, choose Share and then Add to Home Screen.",
            ),
        ),
        ask(
            "Können meine Partien verloren gehen?",
            "Can my games get lost?",
            lang.pick(
                "Ja, wenn die Daten des Browsers gelöscht werden oder Sie ein privates Fenster schließen. Safari kann außerdem die Daten einer Seite löschen, die Sie sieben Tage lang nicht besucht haben.\n\
                 Vor dem Löschen durch Safari schützen Sie sich, indem Sie Dame zum Home-Bildschirm hinzufügen. Die App hat dort ihren eigenen Speicher: Übertragen Sie Ihre Partien mit einer Sicherung. Laden Sie auch sonst ab und zu im Menü eine Sicherung herunter.",
                "Yes, if the browser’s data is cleared or a private window closes. Safari may also clear the data of a site that you have not visited for seven days.\n\
                 Adding Dame to the Home Screen keeps Safari from doing so. The app there has its own storage, so take your games along with a backup. In any case, download a backup from the menu now and then.",
            ),
        ),
    ];
    Section {
        id: "faq",
        title: lang.pick("Häufige Fragen", "Common questions").into(),
        blocks: vec![Block::Group("questions", questions)],
    }
}

fn must_capture(lang: Lang, rules: &Rules) -> String {
    let choice = match rules.priorities {
        [] => free_choice(lang).to_owned(),
        _ => precedence(lang, rules),
    };
    let template = lang.pick(
        "Ja, und zwar bis kein Sprung mehr möglich ist. {0}\nDas „Pusten“, bei dem ein Stein zur Strafe vom Brett kommt, gibt es hier nicht: Ein Zug gegen den Schlagzwang lässt sich gar nicht erst ausführen.",
        "Yes, and you must go on until no jump is left. {0}\nThere is no huffing, where a piece is removed as a penalty: a move that breaks the duty simply cannot be made.",
    );
    fill(template, &[&choice])
}

fn backwards(lang: Lang, rules: &Rules) -> String {
    let template = if rules.men_capture_backwards {
        lang.pick(
            "Ja. Nach den Regeln „{0}“ dürfen sie das, und wegen des Schlagzwangs müssen sie es auch. Rückwärts ziehen, ohne zu schlagen, dürfen sie nicht.\nKennen Sie es anders? Nie rückwärts schlagen Steine zum Beispiel bei „{1}“.",
            "Yes. Under the rules “{0}” they may, and since capturing is compulsory they must. They may not move backwards without capturing.\nDid you learn otherwise? Men never capture backwards under “{1}”, for one.",
        )
    } else {
        lang.pick(
            "Nein. Nach den Regeln „{0}“ darf das nur eine Dame.\nKennen Sie es anders? Auch rückwärts schlagen Steine zum Beispiel bei „{1}“.",
            "No. Under the rules “{0}” only a king may.\nDid you learn otherwise? Men do capture backwards under “{1}”, for one.",
        )
    };
    let contrary = VARIANTS
        .iter()
        .find(|other| other.men_capture_backwards != rules.men_capture_backwards);
    fill(
        template,
        &[&name(lang, rules), &name(lang, contrary.unwrap_or(rules))],
    )
}

fn other_rules(lang: Lang, rules: &Rules) -> Vec<Block> {
    let mut table = rows(lang.pick("Regeln|Kurz gesagt", "Rules|In short"));
    for other in VARIANTS.iter().filter(|other| other.id != rules.id) {
        table.push(vec![name(lang, other).to_owned(), summary(lang, other)]);
    }
    let caption = lang.pick(
        "Schlagzwang gilt überall. „In Deutschland üblich“ heißt anderswo brasilianische Dame, und „Spanisch“ gilt auch in Portugal.",
        "Capturing is compulsory in all of them. “Usual in Germany” is also known as Brazilian draughts, and “Spanish” is played in Portugal too.",
    );
    vec![Block::Table(caption, table), Block::Button(Link::Quiz)]
}

fn notation(lang: Lang, rules: &Rules) -> String {
    let naming = match (rules.notation.labels, rules.notation.from_bottom_right) {
        (Labels::Algebraic, _) => lang.pick(
            "Jedes Feld hat einen Buchstaben für die Spalte und eine Zahl für die Reihe. Mit Weiß unten liegt a1 links unten.",
            "Each square has a letter for its column and a number for its row. With White at the bottom, a1 is at the bottom left.",
        ),
        (Labels::Numbers, false) => lang.pick(
            "Die Felder sind von 1 bis {0} nummeriert: mit Weiß unten Reihe für Reihe von links oben.",
            "The squares are numbered from 1 to {0}: with White at the bottom, row by row from the top left.",
        ),
        (Labels::Numbers, true) => lang.pick(
            "Die Felder sind von 1 bis {0} nummeriert: mit Weiß unten Reihe für Reihe von rechts unten.",
            "The squares are numbered from 1 to {0}: with White at the bottom, row by row from the bottom right.",
        ),
    };
    let moves = lang.pick(
        "\n{1} ist ein Zug vom ersten Feld zum zweiten. {2} ist ein Schlag, und {3} ein mehrfacher mit allen Feldern, auf denen der Stein landet. Tippen Sie auf einen Zug in der Liste, um die Stellung danach zu sehen.",
        "\n{1} is a move from the first square to the second. {2} is a capture, and {3} a multiple one with every square on which the piece lands. Tap a move in the list to see the position after it.",
    );
    let lessons = Lesson::all(rules);
    let [step, capture, chain] = [Topic::Step, Topic::Capture, Topic::Chain].map(|topic| {
        let lesson = lessons.iter().find(|lesson| lesson.topic == topic);
        lesson
            .map(|lesson| rules.print_route(&lesson.solutions[0][0]))
            .unwrap_or_default()
    });
    fill(
        &[naming, moves].concat(),
        &[&rules.board.squares().len(), &step, &capture, &chain],
    )
}
