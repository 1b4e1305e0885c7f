//! What the practice view says about the task in hand.

use dame_rules::{Route, Rules};

use super::{LessonText, lesson, mode};
use crate::practice::{
    Exercise, Gap, Help, MOST_MISTAKES, Mode, Progress, PuzzleFileError, Sitting, Stage, Standing,
    Task,
};
use crate::text::rules::{choose_piece, fill, list, side};
use crate::text::{Lang, coach::hint};

/// The task, or what came of the last step. `rules` gives the squares their names.
pub fn status(lang: Lang, rules: &Rules, sitting: &Sitting) -> String {
    let (task, exercise) = match &sitting.current {
        Ok(current) => current,
        Err(why) => return gap(lang, *why),
    };
    let is_lesson = matches!(task, Task::Lesson(_));
    let (de, en) = match exercise.stage() {
        Stage::Solving => return prompt(lang, rules, task, exercise),
        Stage::Refuted(standing) => return refutation(lang, rules, exercise, standing),
        Stage::Missed if is_lesson => (
            "Der Zug ist erlaubt, aber nicht der gesuchte. Versuchen Sie es noch einmal.",
            "That move is legal, but not the one asked for. Try again.",
        ),
        Stage::Missed => (
            "Der Computer prüft Ihren Zug …",
            "The computer is checking your move …",
        ),
        Stage::Solved if is_lesson => (
            "Richtig! Diese Lektion ist geschafft.",
            "Right! This lesson is done.",
        ),
        Stage::Solved if exercise.result() == Some(true) => {
            ("Gelöst, im ersten Versuch!", "Solved, at the first try!")
        }
        Stage::Solved => (
            "Gelöst! Diese Aufgabe kommt später noch einmal.",
            "Solved! This puzzle will come back later.",
        ),
    };
    lang.pick(de, en).to_owned()
}

fn prompt(lang: Lang, rules: &Rules, task: &Task, exercise: &Exercise) -> String {
    let solver = side(lang, exercise.solver());
    let say = |de, en, route: &Route| {
        let template = lang.pick(de, en);
        let other = side(lang, !exercise.solver());
        fill(template, &[&rules.print_route(route), &solver, &other])
    };
    match (exercise.hint(), exercise.played().last(), task) {
        (Some((Help::Piece, route)), ..) => {
            let choice = choose_piece(lang, rules, &exercise.position(), route.mv().from);
            [hint(lang), ": ", &choice].concat()
        }
        (Some((_, route)), ..) => say("Tipp: Ziehen Sie {0}.", "Hint: Play {0}.", route),
        _ if exercise.is_waiting() => lang.pick("Richtig!", "Right!").to_owned(),
        (_, Some(reply), _) => say(
            "{2} antwortet {0}. Wie geht es weiter?",
            "{2} replies {0}. What next?",
            &reply.route,
        ),
        (.., Task::Mistake(mistake)) => say(
            "In Ihrer Partie zog {1} hier {0}. Finden Sie einen besseren Zug.",
            "In your game {1} played {0} here. Find a better move.",
            &mistake.played,
        ),
        (.., Task::Puzzle(_)) => fill(
            lang.pick(
                "{0} ist am Zug. Finden Sie den Gewinnzug.",
                "{0} to move. Find the winning move.",
            ),
            &[&solver],
        ),
        (.., Task::Lesson(set)) => {
            let target = set.target.map(|square| rules.name(square).to_string());
            let LessonText { title, task, .. } = lesson(lang, rules, set.topic);
            [title, ": ", &fill(task, &[&target.unwrap_or_default()])].concat()
        }
    }
}

fn refutation(lang: Lang, rules: &Rules, exercise: &Exercise, standing: Standing) -> String {
    let moves: Vec<String> = exercise
        .refutation()
        .iter()
        .map(|route| rules.print_route(route))
        .collect();
    let Some((tried, answer)) = moves.split_first() else {
        return String::new();
    };
    let line = match answer.len() {
        0 => lang.pick("Mit {0} ist die Partie zu Ende. ", "{0} ends the game. "),
        1 => lang.pick("Auf {0} folgt {1}. ", "{0} is answered by {1}. "),
        _ => lang.pick("Auf {0} folgen {1}. ", "{0} is followed by {1}. "),
    };
    // The verdict comes first, since a child may read no further.
    let (verdict, outlook) = match standing {
        Standing::Lost => lang.pick(
            ("Leider nein. ", "Dann gewinnt {2}."),
            ("Not quite. ", "Then {2} wins."),
        ),
        Standing::Worse => lang.pick(
            ("Leider nein. ", "Dann steht {2} besser."),
            ("Not quite. ", "Then {2} stands better."),
        ),
        Standing::Level => lang.pick(
            (
                "Es gibt einen besseren Zug. ",
                "Dann ist die Stellung ausgeglichen.",
            ),
            ("There is a better move. ", "Then the game is level."),
        ),
        Standing::Better => lang.pick(
            ("Gut, aber es geht noch besser. ", ""),
            ("Good, but there is a better move. ", ""),
        ),
    };
    fill(
        [verdict, line, outlook].concat().trim_end(),
        &[tried, &list(lang, answer), &side(lang, !exercise.solver())],
    )
}

fn gap(lang: Lang, gap: Gap) -> String {
    let (de, en) = match gap {
        Gap::Loading => ("Die Aufgaben werden geladen …", "Loading the puzzles …"),
        Gap::File(PuzzleFileError::Missing) => (
            "Die Aufgaben ließen sich nicht laden. Prüfen Sie die Verbindung und wählen Sie „Weiter“.",
            "The puzzles could not be loaded. Check the connection and choose “Next”.",
        ),
        Gap::File(PuzzleFileError::Damaged(line)) => {
            let template = lang.pick(
                "Die Datei mit den Aufgaben ist in Zeile {0} beschädigt.",
                "The puzzle file is damaged in line {0}.",
            );
            return fill(template, &[&line]);
        }
        Gap::NoPuzzles => (
            "Für diese Regeln gibt es keine fertigen Aufgaben. Wählen Sie andere Regeln oder „Meine Fehler“.",
            "There are no ready-made puzzles for these rules. Choose other rules, or “My mistakes”.",
        ),
        Gap::NoMistakes => (
            "Hier ist nichts offen. Öffnen Sie nach Ihrer nächsten Partie den Rückblick.",
            "Nothing is waiting here. Open the review after your next game.",
        ),
    };
    lang.pick(de, en).to_owned()
}

/// A heading and a paragraph: a lesson's rule, or how the solver is doing.
pub fn about(lang: Lang, sitting: &Sitting, progress: &Progress) -> (&'static str, String) {
    if let Some(set) = sitting.lesson() {
        let text = lesson(lang, &sitting.rules, set.topic);
        return (text.title, text.rule.to_owned());
    }
    let text = match (sitting.mode, sitting.task()) {
        (Mode::Mistakes, _) => fill(
            lang.pick(
                "Fehler, die der Rückblick in Ihren Partien findet, kommen hier wieder, bis Sie sie ohne Hilfe lösen. Aufbewahrt werden bis zu {1}. Offen: {0}.",
                "Mistakes that the review finds in your games come back here until you solve them unaided. Up to {1} are kept. Waiting: {0}.",
            ),
            &[&progress.mistakes.len(), &MOST_MISTAKES],
        ),
        (_, Some(Task::Puzzle(puzzle))) => {
            let solved = sitting.puzzles.iter().filter(|puzzle| progress.has_solved(puzzle) == Some(true));
            fill(
                lang.pick(
                    "Schwierigkeit: {0}\nIhre Wertung: {1}\nOhne Hilfe gelöst: {2} von {3}",
                    "Difficulty: {0}\nYour rating: {1}\nSolved unaided: {2} of {3}",
                ),
                &[&puzzle.rating, &progress.rating, &solved.count(), &sitting.puzzles.len()],
            )
        }
        _ => lang
            .pick(
                "In jeder Aufgabe gewinnt genau ein Zug, oft ein Opfer. Die nächste richtet sich nach Ihren Ergebnissen.",
                "In each puzzle exactly one move wins, often a sacrifice. The next one suits your results.",
            )
            .to_owned(),
    };
    (mode(lang, sitting.mode), text)
}
