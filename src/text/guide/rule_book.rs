//! One variant's rules in full, from the same value that the game is played by.

use dame_rules::{Draw, Goal, Priority, Rules};

use super::{Block, Link, Section};
use crate::practice::{Lesson, Sketch};
use crate::text::Lang;
use crate::text::practice::lesson;
use crate::text::rules::{draw, fill, name, priority, set_up};

pub fn section(lang: Lang, rules: &Rules) -> Section {
    let opening = [set_up(lang, rules).as_str(), squares_in_play(lang, rules)].join(" ");
    let mut cards = vec![card(
        Sketch::start(*rules),
        lang.pick("Der Anfang", "The start"),
        opening,
    )];
    for shown in Lesson::all(rules) {
        let text = lesson(lang, rules, shown.topic);
        cards.push(card(shown.sketch(), text.title, text.rule.to_owned()));
    }
    let mut notes = Vec::new();
    let lists = [
        (
            lang.pick("Außerdem gilt", "The finer points"),
            finer_points(lang, rules),
        ),
        (
            lang.pick("So endet die Partie remis", "When the game is drawn"),
            draws(lang, rules),
        ),
    ];
    for (heading, items) in lists {
        notes.push(Block::Group(
            "prose",
            vec![
                Block::Heading(heading),
                Block::List {
                    numbered: false,
                    items,
                },
            ],
        ));
    }
    Section {
        id: "rules",
        title: fill(
            lang.pick("Die Regeln: {0}", "The rules: {0}"),
            &[&name(lang, rules)],
        ),
        blocks: vec![
            Block::Text(goal(lang, rules).to_owned()),
            Block::Group("rule-cards", cards),
            Block::Group("columns", notes),
            Block::Group(
                "row",
                [Link::Practice, Link::Quiz, Link::HouseRules]
                    .map(Block::Button)
                    .into(),
            ),
        ],
    }
}

fn card(sketch: Sketch, title: &'static str, text: String) -> Block {
    Block::Group(
        "rule-card",
        vec![
            Block::Heading(title),
            Block::Text(text),
            Block::Picture(sketch, false),
        ],
    )
}

pub(super) fn goal(lang: Lang, rules: &Rules) -> &'static str {
    match rules.goal {
        Goal::Giveaway => lang.pick(
            "Gezogen wird abwechselnd. Sie gewinnen, wenn Sie selbst keine Steine mehr haben oder nicht mehr ziehen können.",
            "The sides take turns. You win when you yourself have no pieces left or cannot move.",
        ),
        Goal::FirstKing => lang.pick(
            "Gezogen wird abwechselnd. Sie gewinnen, wenn Sie zuerst eine Dame holen oder Ihr Gegner nicht mehr ziehen kann.",
            "The sides take turns. You win when you crown a man first, or when your opponent cannot move.",
        ),
        _ => lang.pick(
            "Gezogen wird abwechselnd. Sie gewinnen, wenn Ihr Gegner keine Steine mehr hat oder nicht mehr ziehen kann.",
            "The sides take turns. You win when your opponent has no pieces left or cannot move.",
        ),
    }
}

fn squares_in_play(lang: Lang, rules: &Rules) -> &'static str {
    if rules.board.is_orthogonal() {
        lang.pick(
            "Gespielt wird auf allen Feldern.",
            "Play is on all squares.",
        )
    } else if rules.light_squares {
        lang.pick(
            "Gespielt wird auf den hellen Feldern.",
            "Play is on the light squares.",
        )
    } else {
        lang.pick(
            "Gespielt wird auf den dunklen Feldern.",
            "Play is on the dark squares.",
        )
    }
}

/// The tests that choose between captures, in their order.
pub(super) fn precedence(lang: Lang, rules: &Rules) -> String {
    let tests = rules.priorities.iter().enumerate();
    let sentences: Vec<&str> = tests
        .map(|(rank, &test)| priority(lang, test, rank == 0))
        .collect();
    sentences.join(" ")
}

/// What no picture shows.
fn finer_points(lang: Lang, rules: &Rules) -> Vec<String> {
    let straight = rules.board.is_orthogonal();
    let points = [
        (
            true,
            "Eigene Steine werden nie übersprungen, und ein Sprung führt immer über genau einen Stein.",
            "You never jump your own pieces, and one jump always passes exactly one piece.",
        ),
        (
            !rules.victims_leave_at_once,
            "Geschlagene Steine bleiben bis zum Ende des Zuges stehen. Keiner wird zweimal übersprungen.",
            "Captured pieces stay on the board until the move ends. None is jumped twice.",
        ),
        (
            rules.victims_leave_at_once && !rules.may_reverse,
            "Beim Schlagen darf die Dame nicht auf derselben Linie umkehren.",
            "A capturing king may not turn straight back.",
        ),
        (
            straight,
            "Ein Stein, der schlagend die gegnerische Grundreihe erreicht, schlägt dort als Stein seitwärts weiter und wird erst danach zur Dame.",
            "A man that reaches the far row by a capture keeps capturing sideways as a man, and is crowned afterwards.",
        ),
        (
            !straight && !rules.men_capture_backwards && !rules.crowns_in_passing,
            "Wird ein Stein zur Dame, ist sein Zug zu Ende.",
            "When a man is crowned, its move is over.",
        ),
        (
            rules.priorities == [Priority::MostPieces] && rules.goal != Goal::FirstKing,
            "Eine Dame zählt beim Schlagen so viel wie ein Stein.",
            "In a capture, a king counts the same as a man.",
        ),
        (
            rules.king_move_limit.is_some(),
            "Solange Sie noch einen Stein haben, der keine Dame ist, darf dieselbe Dame höchstens {0}-mal in Folge ziehen, ohne zu schlagen.",
            "While you still have a man, one king may make at most {0} moves in a row without capturing.",
        ),
        (rules.priorities.len() > 1, "{1}", "{1}"),
    ];
    let (limit, precedence) = (rules.king_move_limit.unwrap_or(0), precedence(lang, rules));
    let holding = points.into_iter().filter(|(holds, ..)| *holds);
    holding
        .map(|(_, de, en)| fill(lang.pick(de, en), &[&limit, &precedence]))
        .collect()
}

fn draws(lang: Lang, rules: &Rules) -> Vec<String> {
    let limits = rules.draws;
    let mut all: Vec<Draw> = limits
        .repetitions
        .map(Draw::Repetition)
        .into_iter()
        .collect();
    all.extend(limits.quiet_plies.map(Draw::Quiet));
    all.extend(
        limits
            .endings
            .iter()
            .map(|&(ending, plies)| Draw::Ending(ending, plies)),
    );
    let mut items: Vec<String> = all
        .into_iter()
        .map(|reason| draw(lang, rules, reason))
        .collect();
    items.push(
        if items.is_empty() {
            lang.pick("Nach diesen Regeln gibt es immer einen Sieger, außer Sie einigen sich zu zweit auf Remis.", "Under these rules somebody always wins, unless two players agree a draw.")
        } else {
            lang.pick("Zu zweit können Sie sich jederzeit auf Remis einigen.", "Two players can agree a draw at any time.")
        }
        .to_owned(),
    );
    if limits.repetition_is_house_rule || limits.quiet_is_house_rule {
        let added = lang.pick(
            "Zusatzregeln sind hier ergänzt, damit jede Partie ein Ende findet.",
            "Added rules are this page’s own, so that every game comes to an end.",
        );
        items.push(added.to_owned());
    }
    items
}
