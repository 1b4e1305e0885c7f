//! A variant in a few short sentences.

use dame_rules::{Color, Goal, Kings, Priority, Rules};

use super::{fill, side};
use crate::text::Lang;

pub fn set_up(lang: Lang, rules: &Rules) -> String {
    let start = lang.pick(
        "{0}×{0} Felder, je {1} Steine, {2} beginnt.",
        "{0}×{0} squares, {1} men each, {2} starts.",
    );
    let men = rules.start().pieces(Color::White).len();
    fill(
        start,
        &[&rules.board.size(), &men, &side(lang, rules.starter)],
    )
}

pub fn summary(lang: Lang, rules: &Rules) -> String {
    let mut text = set_up(lang, rules);
    let priorities = rules.priorities.iter().enumerate();
    let traits = movement(lang, rules)
        .into_iter()
        .filter_map(|(holds, sentence)| holds.then_some(sentence))
        .chain(priorities.map(|(rank, &test)| priority(lang, test, rank == 0)));
    for sentence in traits {
        text.push(' ');
        text += sentence;
    }
    text
}

fn movement(lang: Lang, rules: &Rules) -> [(bool, &'static str); 15] {
    let has_kings = rules.goal != Goal::FirstKing;
    let straight = rules.board.is_orthogonal();
    [
        (
            rules.goal == Goal::Giveaway,
            "Wer nicht mehr ziehen kann, gewinnt.",
            "Whoever cannot move wins.",
        ),
        (
            !has_kings,
            "Die erste Dame gewinnt.",
            "The first king wins.",
        ),
        (
            straight,
            "Steine ziehen und schlagen geradeaus und seitwärts.",
            "Men move and capture straight ahead and sideways.",
        ),
        (
            rules.men_capture_backwards,
            "Steine schlagen auch rückwärts.",
            "Men also capture backwards.",
        ),
        (
            !rules.men_capture_backwards && !straight,
            "Steine schlagen nur vorwärts.",
            "Men capture forwards only.",
        ),
        (
            rules.board.captures_eight_ways(),
            "Geschlagen wird auch waagerecht und senkrecht.",
            "Captures also run along rows and columns.",
        ),
        (
            !rules.men_capture_kings,
            "Ein Stein darf keine Dame schlagen.",
            "A man may not take a king.",
        ),
        (
            has_kings && rules.kings == Kings::Short,
            "Die Dame zieht nur ein Feld weit.",
            "Kings move one square.",
        ),
        (
            has_kings && rules.kings == Kings::Flying,
            "Die Dame zieht beliebig weit.",
            "Kings move any distance.",
        ),
        (
            has_kings && rules.kings == Kings::FlyingLandsBehind,
            "Die Dame zieht beliebig weit, landet aber direkt hinter dem geschlagenen Stein.",
            "Kings move any distance, but land directly behind the piece they take.",
        ),
        (
            rules.crowns_in_passing,
            "Ein Stein wird schon mitten im Schlagen zur Dame.",
            "A man is crowned even in mid-capture.",
        ),
        (
            rules.victims_leave_at_once,
            "Geschlagene Steine verschwinden sofort.",
            "Captured pieces leave the board at once.",
        ),
        (
            rules.may_reverse,
            "Die Dame darf beim Schlagen umkehren.",
            "A capturing king may turn straight back.",
        ),
        (
            rules.king_move_limit.is_some(),
            "Dieselbe Dame darf nicht beliebig oft hintereinander ziehen.",
            "One king may make only so many moves in a row.",
        ),
        (
            rules.priorities.is_empty(),
            free_choice(Lang::De),
            free_choice(Lang::En),
        ),
    ]
    .map(|(holds, de, en)| (holds, lang.pick(de, en)))
}

crate::text::phrases! {
    free_choice: "Unter mehreren Schlägen wählen Sie frei.", "You choose freely between captures.";
}

/// One test in the choice between captures: the first, or one that breaks a tie.
pub fn priority(lang: Lang, priority: Priority, first: bool) -> &'static str {
    match priority {
        Priority::MostPieces => lang.pick(
            "Sie müssen so viele Steine schlagen wie möglich.",
            "You must take as many pieces as you can.",
        ),
        Priority::HighestValue => lang.pick(
            "Sie müssen den wertvollsten Schlag wählen; eine Dame zählt etwas weniger als zwei Steine.",
            "You must choose the most valuable capture; a king counts just under two men.",
        ),
        Priority::ByKing if first => lang.pick(
            "Kann eine Dame schlagen, hat sie Vorrang.",
            "If a king can capture, it goes first.",
        ),
        Priority::ByKing => lang.pick(
            "Bei Gleichstand muss die Dame schlagen.",
            "In a tie, the king must capture.",
        ),
        Priority::MostKings => lang.pick(
            "Danach zählt, welcher Schlag mehr Damen nimmt.",
            "Next, the capture that takes more kings comes first.",
        ),
        Priority::KingsFirst => lang.pick(
            "Zuletzt zählt, welcher früher auf eine Dame trifft.",
            "Finally, the one that meets a king sooner comes first.",
        ),
        _ => "",
    }
}
