use dame_engine::coach::{self, Motive, Shown};
use dame_engine::{Line, Score, Untimed};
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
