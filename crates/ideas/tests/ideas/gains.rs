use dame_ideas::{Sequel, settle, shot};
use dame_rules::{Color, Game};

use crate::{game, ids, line};

/// The men and kings taken, and those given.
fn gain(line: &Sequel, side: Color) -> Option<[u8; 4]> {
    let exchange = line.gain(side)?.exchange;
    Some([
        exchange.taken.men,
        exchange.taken.kings,
        exchange.given.men,
        exchange.given.kings,
    ])
}

/// The moves of a game from this ply on, with those before as its history.
fn from_ply(game: &Game, ply: usize) -> Sequel {
    let moves: Vec<_> = game.routes()[ply..].iter().map(|it| it.mv()).collect();
    Sequel::new(&game.up_to(ply), &moves)
}

#[test]
fn a_recapture_wins_nothing() {
    let game = game(
        "brazilian",
        "start",
        "22-18 9-14 18x9 6x13 21-17 13x22 26x17",
    );
    let line = from_ply(&game, 6);
    assert_eq!(gain(&line, Color::White), None);
    assert_eq!(ids(line.recapture()), "recapture");
    assert_eq!(from_ply(&game, 2).recapture(), None);
}

#[test]
fn the_stroke_of_a_shot_is_counted_with_its_gift() {
    let game = game("english", "W:W26,31:B17,18,25", "26-22 17x26 31x15");
    let line = from_ply(&game, 2);
    assert_eq!(gain(&line, Color::White), Some([2, 0, 1, 0]));
    assert!(line.gain(Color::White).unwrap().is_carried);
    assert_eq!(ids(line.tactics(Color::White)), "two-for-one");
}

#[test]
fn what_the_opponent_gives_away_is_no_gain() {
    let gift = line("brazilian", "W:W22,30,31:B1,2,14", "31-27 14-18 22x15");
    assert_eq!(
        (gift.balance(Color::White), gain(&gift, Color::White)),
        (2, None)
    );
}

#[test]
fn a_line_that_breaks_off_in_mid_exchange_proves_no_gain() {
    let broken = line("brazilian", "W:W22,27,32:B1,14,15", "22-18 14x23");
    assert_eq!(gain(&broken, Color::Black), None);
}

#[test]
fn a_king_counts_as_one_only_if_it_was_one_at_the_start() {
    let example = "W:WK29,14,24,28,31,32:B1,2,3,10,12,17,22";
    let old = line("brazilian", example, "29x15x6 2x9x18");
    assert_eq!(gain(&old, Color::Black), Some([1, 1, 2, 0]));
    let new = line("brazilian", "W:W5,32:BK28,4", "5-1 28-6 1x10");
    assert_eq!(gain(&new, Color::Black), None);
    let new = line("brazilian", "W:W9,25,28:B10,16,K30", "9-6 10x1");
    assert_eq!(gain(&new, Color::Black), Some([1, 0, 0, 0]));
}

#[test]
fn counting_finds_a_shot_and_settles_an_exchange() {
    let fen = "W:W28,32,34,37:B10,17,19,23";
    let played = game("international", fen, "28-22 17x28 34-29 23x34 32x5");
    let moves: Vec<_> = played.routes().iter().map(|it| it.mv()).collect();
    let rules = played.rules();
    assert_eq!(settle(rules, &played.positions()[3]), moves[3..]);
    assert_eq!(settle(rules, &rules.start()), []);
    assert_eq!(shot(rules, &played.positions()[2], false).moves, moves[2..]);
    assert_eq!(shot(rules, &rules.start(), true).worth, 0);
}

#[test]
fn a_man_taken_outright_is_not_buried_under_later_trades() {
    let fen = "W:W13,19,22,24,27,29,30,31,32:B1,2,3,5,7,8,10,15,16";
    let moves = "19x12 2-6 27-23 15-18 23x14 10x17x26 30x23";
    let taken = gain(&line("english", fen, moves), Color::White);
    assert_eq!(taken, Some([1, 0, 0, 0]));
}
