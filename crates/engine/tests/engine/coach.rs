use std::cell::Cell;

use dame_engine::coach::{self, Advice, Motive, Reason, Shown};
use dame_engine::{Clock, Line, Score, Untimed};
use dame_ideas::{Idea, Step};
use dame_rules::{Color, Outcome};
use pollster::block_on;

use crate::{game, knowledge};

/// 22-17 loses a man.
const LOOSE: &str = "W:W22,29,30,31,32:B1,2,3,4,14";
/// White gives one man for two.
const SHOT: &str = "W:W21,25,27,29,32:B3,4,15,18,20";

#[test]
fn a_hint_gives_the_reason_that_its_line_shows() {
    for (fen, motive) in [
        (SHOT, Motive::Gains),
        ("W:W22,30:B18,1", Motive::Forced),
        ("W:W14:B5", Motive::Wins),
    ] {
        let game = game("brazilian", fen, "");
        let hint = block_on(coach::hint(&knowledge(game.rules()), &game, &Untimed)).unwrap();
        assert_eq!(hint.motive, Some(motive), "{fen}");
    }
}

#[test]
fn only_a_move_that_loses_material_is_warned_of() {
    let check = |mv| {
        let game = game("brazilian", LOOSE, mv);
        let knowledge = knowledge(game.rules());
        block_on(coach::check_last_move(&knowledge, &game, &Untimed))
    };
    let played = check("22-17").unwrap().played;
    assert_eq!((played.taken, played.given), (0, 1));
    assert_eq!(check("31-26"), None);
}

#[test]
fn a_review_blames_the_move_that_allowed_a_forced_one() {
    let game = game("brazilian", LOOSE, "22-17 14x21");
    let mut done = Vec::new();
    let review = block_on(coach::review(
        &knowledge(game.rules()),
        &game,
        &Untimed,
        &mut |moves| done.push(moves),
    ));
    let blamed: Vec<usize> = review.faults.iter().map(|fault| fault.ply).collect();
    assert_eq!((blamed, review.turning_points), (vec![0], vec![0]));
    assert_eq!((review.lines.len(), done), (3, vec![1, 2]));
}

#[test]
fn the_far_end_of_a_line_neither_undoes_nor_buries_a_loss() {
    let start = "22-17 14x21 29-25 4-8 25-22 2-6 31-26 8-11 26-23 6-10 23-19 1-5";
    for end in [
        "30-26 5-9 32-27 11-15 27-24 9-14 26-23 21-25 22x29",
        "32-28 3-8 28-24 8-12 22-18 5-9 24-20 10-14 20-16 11x20",
    ] {
        let game = game("brazilian", LOOSE, &format!("{start} {end}"));
        let line = Line {
            score: Score(-150),
            moves: game.routes().iter().map(|route| route.mv()).collect(),
            is_certain: false,
        };
        let shown = Shown::new(game.rules(), game.start(), line);
        assert_eq!((shown.taken, shown.given), (0, 1));
        assert_eq!(shown.line.moves.len(), 2);
    }
}

/// Ends a slice at odd moments, as a busy device does.
struct Erratic(Cell<u32>);

impl Clock for Erratic {
    fn millis(&self) -> f64 {
        f64::from(self.0.replace(self.0.get() + 1)) * 50.0
    }

    fn slice_is_over(&self) -> bool {
        self.millis() % 350.0 == 0.0
    }
}

#[test]
fn the_worst_blunders_are_warned_of_in_the_same_way_on_every_try() {
    for (fen, moves, men_lost) in [
        ("B:W13,20,22,23,30:B4,8,10,14,15", "15-18", 2),
        ("B:W20,26,28:B7,11,16,18", "11-15", 2),
        ("W:W9,25,28:B10,16,K30", "9-6", 1),
        ("B:W5,17,20,22,25,27:B1,8,12,13,15", "12-16", 2),
        ("start", "22-17 10-15 26-22 11-16 31-26 9-13 24-19", 2),
    ] {
        let game = game("brazilian", fen, moves);
        let knowledge = knowledge(game.rules());
        let check = |clock: &dyn Clock| block_on(coach::check_last_move(&knowledge, &game, clock));
        let fault = check(&Untimed).expect(fen);
        let lost = fault.explain(&game).cost.gain.expect(fen).exchange;
        assert!(lost.taken.men >= men_lost, "{fen}: {lost:?}");
        assert_eq!(check(&Erratic(Cell::new(0))), Some(fault), "{fen}");
    }
}

#[test]
fn a_man_that_could_be_won_back_only_for_a_moment_is_lost() {
    let fen = "B:W17,19,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,12,18";
    let game = game("english", fen, "18-23");
    let knowledge = knowledge(game.rules());
    assert!(block_on(coach::check_last_move(&knowledge, &game, &Untimed)).is_some());
}

#[test]
fn a_piece_given_for_nothing_is_warned_of_where_the_engine_hardly_minds() {
    let crowded = "W:Wa2,a3,b2,b4,c2,c3,d2,d4,e2,e3,f2,f3,g2,g3,h2,h4\
                   :Ba6,a7,b6,b7,c6,c7,d6,d7,e5,e6,f6,f7,g5,g7,h6,h7";
    let drawn_anyway = "B:WK26:BK3,22";
    for (variant, fen, mv) in [
        ("turkish", crowded, "b4-b5"),
        ("spanish", drawn_anyway, "22-19"),
        ("turkish", "B:Wb2,c2,e2,Kg1,h2:Ba5,a7,e7,f7,h7", "a5-a4"),
    ] {
        let game = game(variant, fen, mv);
        let fault = block_on(coach::check_last_move(
            &knowledge(game.rules()),
            &game,
            &Untimed,
        ));
        assert_eq!(
            fault.map(|it| it.played.given > it.played.taken),
            Some(true),
            "{variant}"
        );
    }
}

#[test]
fn an_even_exchange_that_leaves_the_opponent_a_king_is_warned_of() {
    let fen = "B:Wa2,a3,b2,b3,c2,c4,d2,d3,d4,e2,e4,f3,g2,g3,h2,h4\
               :Ba5,a7,b5,b6,c6,d5,d6,d7,e6,e7,f6,f7,g6,g7,h6,h7";
    let game = game("turkish", fen, "c6-c5");
    let knowledge = knowledge(game.rules());
    let fault = block_on(coach::check_last_move(&knowledge, &game, &Untimed)).unwrap();
    assert!(fault.explain(&game).cost.crowns);
}

#[test]
fn a_line_that_breaks_off_is_shown_to_the_end_of_its_exchange() {
    let game = game("brazilian", "start", "22-18 9-14 18x9");
    let stump = Line {
        score: Score(0),
        moves: game.routes().iter().map(|route| route.mv()).collect(),
        is_certain: false,
    };
    let shown = Shown::new(game.rules(), game.start(), stump);
    assert_eq!(
        (shown.line.moves.len(), shown.taken, shown.given),
        (4, 1, 1)
    );
}

fn advice(variant: &str, fen: &str, moves: &str) -> (Advice, &'static str) {
    let game = game(variant, fen, moves);
    let advice = block_on(coach::advise(&knowledge(game.rules()), &game, &Untimed)).unwrap();
    let id = match &advice.reason {
        Reason::Idea(seen) => seen.idea.id(),
        Reason::Equal(_) => "equal",
        _ => "none",
    };
    (advice, id)
}

#[test]
fn a_hint_claims_no_gain_for_a_recapture_or_for_what_is_given_away() {
    let (recapture, id) = advice("brazilian", "start", "22-18 9-14 18x9 6x13 21-17 13x22");
    assert_eq!((recapture.gain, id), (None, "recapture"));
    let (quiet, _) = advice("brazilian", "W:W5,14,22,28,31:B4,12,13,19,20", "");
    assert_ne!(quiet.hint.motive, Some(Motive::Gains));
}

#[test]
fn a_hint_names_its_idea_or_the_moves_that_are_as_good() {
    assert_eq!(advice("brazilian", SHOT, "").1, "two-for-one");
    assert_eq!(advice("english", "W:WK18:BK11", "").1, "equal");
}

#[test]
fn a_forced_capture_does_not_get_the_idea_of_a_later_move() {
    let moves = "33-28 20-24 39-33 18-23 31-26 23-29 34x23 17-22 28x17 19x28x39 44x33 12x21 \
                 26x17 11x22 50-44 14-20 43-39 7-11 37-31 24-29";
    assert_ne!(advice("international", "start", moves).1, "attack");
}

#[test]
fn a_won_ending_gets_a_plan_and_the_line_that_carries_it_out() {
    let fen = "W:WK29,K30,K32:BK1";
    let (advice, _) = advice("english", fen, "");
    assert_eq!(advice.plan.first(), Some(&Step::CloseIn));
    let mut game = game("english", fen, "");
    assert!(
        advice
            .hint
            .best
            .line
            .moves
            .iter()
            .all(|&mv| game.play_move(mv))
    );
    assert_eq!(game.outcome().and_then(Outcome::winner), Some(Color::White));
}

#[test]
fn a_review_praises_the_shot_and_tells_its_victim_what_to_practise() {
    let game = game(
        "english",
        "B:W25,26,29,31,32:B1,2,3,14,17",
        "14-18 26-22 17x26 31x15",
    );
    let knowledge = knowledge(game.rules());
    let review = block_on(coach::review(&knowledge, &game, &Untimed, &mut |_| ()));
    let appraisal = block_on(coach::appraise(&knowledge, &game, &review, &Untimed));
    let praised: Vec<_> = appraisal.praised.iter().map(|it| it.ply).collect();
    assert_eq!(praised, [1]);
    assert_eq!(appraisal.to_practise, [None, Some(Idea::TwoForOne)]);
    assert!(
        matches!(appraisal.accuracy, [Some(60..), Some(..30)]),
        "{appraisal:?}"
    );
}

#[test]
fn a_review_praises_no_second_gift_and_no_shot_of_a_side_far_ahead() {
    let two_gifts = (
        "brazilian",
        "B:W19,20,21,23,26,30:B3,4,9,10,12,13",
        "10-15 19x10 9-14 10x17 13x22x31",
    );
    let far_ahead = ("english", "W:WK2,20,K17,23,32:BK30", "17-22 30-26 22x31");
    for (variant, fen, moves) in [two_gifts, far_ahead] {
        let game = game(variant, fen, moves);
        let knowledge = knowledge(game.rules());
        let review = block_on(coach::review(&knowledge, &game, &Untimed, &mut |_| ()));
        let appraisal = block_on(coach::appraise(&knowledge, &game, &review, &Untimed));
        let is_late_shot = |it: &coach::Praise| it.gain.is_some() && it.ply + 3 == game.plies();
        assert!(!appraisal.praised.iter().any(is_late_shot), "{variant}");
    }
}
