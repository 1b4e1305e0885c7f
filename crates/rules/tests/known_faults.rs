//! Faults that other draughts programs have shipped.

use dame_rules::{
    Attempt, Color, Countdown, Draw, Ending, FenError, Game, MoveError, Outcome, Reason, Rules,
    Surprise,
};

fn game(variant: &str, fen: &str, moves: &str) -> Game {
    let rules: Rules = variant.parse().unwrap();
    let mut game = Game::new(rules, rules.parse_fen(fen).unwrap());
    for text in moves.split_whitespace() {
        game.play_text(text).expect(text);
    }
    game
}

fn legal(variant: &str, fen: &str) -> String {
    let game = game(variant, fen, "");
    let routes = game.rules().legal_routes(game.position());
    let mut texts: Vec<String> = routes
        .iter()
        .map(|route| game.rules().write_route(route))
        .collect();
    texts.sort();
    texts.join(" ")
}

fn fen(game: &Game) -> String {
    game.rules().write_fen(game.position())
}

fn surprises(game: &Game) -> Vec<Surprise> {
    game.rules().surprises(game.start(), &game.routes()[0])
}

fn reason(game: &mut Game, text: &str) -> Reason {
    let before = game.clone();
    let Err(MoveError::Illegal(refusal)) = game.play_text(text) else {
        panic!("{text} is not refused");
    };
    assert_eq!(*game, before);
    refusal.reason
}

#[test]
fn a_russian_man_crowned_in_passing_must_land_where_it_can_go_on() {
    let start = "W:Wh6:Bg7,c5,d2";
    assert_eq!(legal("russian", start), "h6xf8xb4xe1");
    assert_eq!(
        reason(&mut game("russian", start, ""), "h6:f8:a3"),
        Reason::MustLandToGoOn
    );
}

#[test]
fn a_russian_man_crowned_in_passing_stays_a_king() {
    assert_eq!(legal("russian", "W:Wb6:Bc7,f6,a3"), "b6xd8xg5 b6xd8xh4");
    for end in ["g5", "h4"] {
        let game = game("russian", "W:Wb6:Bc7,f6,a3", &format!("b6:d8:{end}"));
        assert_eq!(fen(&game), format!("B:WK{end}:Ba3"));
        assert!(surprises(&game).contains(&Surprise::CrownedInPassing));
    }
}

#[test]
fn crowning_in_passing_resets_the_quiet_count() {
    let mut game = game("russian", "B:Wa5,b6:Bc7,f6,Ka3", "a3-c1");
    assert_eq!(game.counters().quiet_plies(), 1);
    game.play_text("b6:d8:h4").unwrap();
    assert_eq!(game.counters().quiet_plies(), 0);
}

#[test]
fn a_man_that_only_passes_the_far_row_stays_a_man() {
    assert_eq!(legal("international", "W:W14:B8,9,45"), "14x3x12");
    let game = game("international", "W:W14:B8,9,45", "14x3x12");
    assert_eq!(fen(&game), "B:W12:B45");
    assert!(surprises(&game).contains(&Surprise::PassedFarRow));
}

#[test]
fn a_backward_capture_is_forced_and_named() {
    assert_eq!(legal("international", "W:W28:B33,5"), "28x39");
    let game = game("international", "W:W28:B33,5", "28x39");
    assert_eq!(surprises(&game), [Surprise::BackwardCapture]);
}

#[test]
fn english_crowning_ends_the_move() {
    assert_eq!(legal("english", "W:W11:B6,7,20"), "11x2");
}

#[test]
fn english_kings_do_not_fly_and_finish_their_jumps() {
    assert_eq!(legal("english", "W:WK29:B18"), "29-25");
    assert_eq!(legal("english", "W:WK22:B18,11,1"), "22x15x8");
    assert_eq!(legal("english", "W:WK22,28:B18,11,24"), "22x15x8 28x19");
}

#[test]
fn a_flying_king_never_passes_a_piece_without_taking_it() {
    let moves = "24-20 12-16 28-24 8-12 32-28 4-8 24-19 9-13 28-24 10-14 22-18 6-10 \
                 18x9 5x14 25-22 1-5 22-18 5-9 18-15 11x18 20x11x4 3-8";
    let game = game("custom:flying", "start", &format!("{moves} 4-22"));
    let victims = game.routes().last().unwrap().victims();
    assert_eq!(game.rules().join(victims, ','), "8,18");
}

#[test]
fn the_italian_tie_break_looks_past_the_first_king() {
    assert_eq!(
        legal("italian", "W:WK30:B10,K12,K18,20,K26,K27"),
        "30x21x14x5"
    );
}

#[test]
fn a_mans_move_resets_the_quiet_count() {
    let shuffles = "30-26 1-5 26-30 5-1";
    let game = game(
        "brazilian",
        "W:WK30,21:BK1,12",
        &format!("{shuffles} 21-17 1-5"),
    );
    let (draw, plies_left) = (Draw::Quiet(50), 49);
    assert_eq!(game.countdown(), Some(Countdown { draw, plies_left }));
}

#[test]
fn the_russian_five_move_limit_starts_at_the_capture() {
    let game = game("russian", "W:WKa3,Ka5,h2:BKh4", "h2-g3 h4:f2");
    let draw = Draw::Ending(Ending::KingAgainstTwo, 10);
    assert_eq!(
        game.countdown(),
        Some(Countdown {
            draw,
            plies_left: 10
        })
    );
}

#[test]
fn turkish_is_drawn_at_once_with_one_piece_each() {
    let draw = Outcome::Draw(Draw::Ending(Ending::OnePieceEach, 0));
    assert_eq!(
        game("turkish", "W:Wa2:Ba3,h7", "a2xa4").outcome(),
        Some(draw)
    );
}

#[test]
fn an_ambiguous_short_form_lists_both_moves() {
    let mut game = game("international", "W:WK4:B13,20,32,37", "");
    let Err(MoveError::Ambiguous(routes)) = game.play_text("4x15") else {
        panic!("4x15 is ambiguous");
    };
    let mut texts: Vec<String> = routes
        .iter()
        .map(|route| game.rules().write_route(route))
        .collect();
    texts.sort();
    assert_eq!(texts, ["4x27x38x15", "4x31x42x15"]);
}

#[test]
fn a_fen_is_refused_for_its_first_fault_and_crowns_men_on_the_far_row() {
    let rules: Rules = "international".parse().unwrap();
    let stray_letter = FenError::Unreadable("WK5".to_owned());
    assert_eq!(rules.parse_fen("W:WK4,WK5,55:B4"), Err(stray_letter));
    assert_eq!(rules.parse_fen("W:W31-50:B1-20:H0:F2"), Ok(rules.start()));
    let (position, crowned) = rules.parse_fen_noting_crowned("W:W4:B49").unwrap();
    assert_eq!(rules.write_fen(&position), "W:WK4:BK49");
    assert_eq!(crowned, position.occupied());
}

#[test]
fn a_move_applied_twice_is_refused() {
    let mut game = game("international", "W:WK2,25:B14,15,16", "25-20");
    let (before, route) = (game.clone(), game.routes()[0].clone());
    assert_eq!(reason(&mut game, "25-20"), Reason::EmptySquare);
    assert!(game.play(&route).is_err() && !game.play_move(route.mv()));
    assert_eq!(game, before);
}

#[test]
fn a_game_does_not_end_in_mid_capture() {
    let mut game = game("pool", "W:W22:B11,18", "");
    let first_jump = ["22", "15"].map(|name| game.rules().square(name).unwrap());
    assert!(matches!(
        game.attempt(None, 0, &first_jump),
        Ok(Attempt::Partial(_))
    ));
    assert_eq!(game.outcome(), None);
    game.play_text("22x15x8").unwrap();
    assert_eq!(game.outcome().and_then(Outcome::winner), Some(Color::White));
}
