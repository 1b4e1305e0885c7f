//! The page's worked example: the duty to capture holds even when it hurts.

use dame_rules::{Color, Game, Reason, Rules};

const SHORTER: Option<Reason> = Some(Reason::MorePieces {
    required: 2,
    attempted: 1,
});

fn example() -> Game {
    let rules = Rules::default();
    let fen = "W:WK29,14,24,28,31,32:B1,2,3,10,12,17,22";
    Game::new(rules, rules.parse_fen(fen).unwrap())
}

/// Each capture as its route, its victims, and why it is refused.
#[track_caller]
fn assert_captures(game: &Game, expected: &[(&str, &str, Option<Reason>)]) {
    let rules = game.rules();
    let mut found: Vec<_> = (rules.candidate_captures(game.position()).iter())
        .map(|tried| {
            (
                rules.print_route(&tried.route),
                rules.join(tried.route.victims(), ','),
                tried.refusal.map(|refusal| refusal.reason),
            )
        })
        .collect();
    found.sort_by(|one, other| one.0.cmp(&other.0));
    let found: Vec<_> = found
        .iter()
        .map(|(route, victims, reason)| (route.as_str(), victims.as_str(), *reason))
        .collect();
    assert_eq!(found, expected);
}

#[test]
fn one_of_seven_captures_is_legal() {
    let table = [
        ("14×21", "17", SHORTER),
        ("14×7", "10", SHORTER),
        ("29×11", "22", SHORTER),
        ("29×15×6", "22,10", None),
        ("29×18", "22", SHORTER),
        ("29×4", "22", SHORTER),
        ("29×8", "22", SHORTER),
    ];
    assert_captures(&example(), &table);
}

#[test]
fn only_the_king_can_be_picked_up() {
    let game = example();
    let squares = game.rules().board.squares();
    let free: Vec<_> = squares
        .filter(|&square| game.attempt(None, 0, &[square]).is_ok())
        .collect();
    assert_eq!(game.rules().join(&free, ','), "29");
}

#[test]
fn black_must_answer_and_leaves_four_against_five() {
    let mut game = example();
    game.play_text("29×15×6").unwrap();
    let table = [
        ("17×10", "14", SHORTER),
        ("1×10", "6", SHORTER),
        ("2×9×18", "6,14", None),
    ];
    assert_captures(&game, &table);
    game.play_text("2×9×18").unwrap();
    assert_eq!(
        Color::BOTH.map(|side| game.position().pieces(side).len()),
        [4, 5]
    );
    assert!(game.position().all_kings().is_empty());
}
