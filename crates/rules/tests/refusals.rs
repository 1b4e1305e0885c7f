//! An example of each reason for a refusal, with the pieces it marks.

use dame_rules::Reason::*;
use dame_rules::{Color, Game, Haul, MoveError, Reason, Refusal, Rules, Squares};

fn game(setup: &str) -> Game {
    let mut words = setup.split(' ');
    let rules: Rules = words.next().unwrap().parse().unwrap();
    let mut game = Game::new(rules, rules.parse_fen(words.next().unwrap()).unwrap());
    words.for_each(|text| game.play_text(text).unwrap());
    game
}

/// `setup` is a variant, a FEN and any moves; `tried` is a move, or a piece to pick up; `marks` are
/// the mover's pieces, a slash, and the others.
#[track_caller]
fn refused(setup: &str, tried: &str, reason: Reason, marks: &str) {
    let game = game(setup);
    let (rules, position) = (game.rules(), game.position());
    let refusal = match rules.square(tried) {
        Some(square) => rules.attempt(position, &[square]).unwrap_err(),
        None => match rules.read_move(position, tried) {
            Err(MoveError::Illegal(refusal)) => refusal,
            other => panic!("{other:?}"),
        },
    };
    let names = |squares: Squares| rules.join(&rules.in_name_order(squares), ',');
    let marked = format!("{}/{}", names(refusal.pieces), names(refusal.others));
    assert_eq!((refusal.reason, marked.as_str()), (reason, marks));
}

const fn more_pieces(required: u8, attempted: u8) -> Reason {
    MorePieces {
        required,
        attempted,
    }
}

const fn more_kings(required: u8, attempted: u8) -> Reason {
    MoreKings {
        required,
        attempted,
    }
}

#[test]
fn capturing_is_compulsory() {
    refused("brazilian W:W22,28:B18", "28", AnotherMustCapture, "22/18");
    refused(
        "brazilian W:W22,28:B18",
        "28-24",
        AnotherMustCapture,
        "22/18",
    );
    refused("brazilian W:W22,28:B18", "22-17", MustCapture, "22/18");
}

#[test]
fn a_longer_capture_exists() {
    refused(
        "brazilian W:W22,28:B11,18,24",
        "28x19",
        more_pieces(2, 1),
        "22/11,18",
    );
    refused(
        "brazilian W:W22:B11,17,18",
        "22x13",
        more_pieces(2, 1),
        "22/11,18",
    );
}

#[test]
fn each_italian_priority() {
    refused(
        "italian W:WK14:BK11,19,28",
        "14x7",
        more_pieces(2, 1),
        "14/19,28",
    );
    refused("italian W:W11,K17:B7,13", "11x4", KingMustCapture, "17/13");
    refused("italian W:WK23:B19,K28", "23x14", more_kings(1, 0), "23/28");
    let setup = "italian W:WK30:B10,12,18,K20,K26,27";
    refused(setup, "30x23", KingsFirst, "30/10,18,26");
}

#[test]
fn each_spanish_priority() {
    refused(
        "spanish W:W15:B19,K20,26",
        "15x24",
        more_pieces(2, 1),
        "15/19,26",
    );
    refused("spanish B:W5,K28:BK14", "14x1", more_kings(1, 0), "14/28");
}

#[test]
fn the_czech_priority() {
    refused(
        "czech W:WKc7,e3:Bf4,f6",
        "e3xg5xe7",
        KingMustCapture,
        "c7/f4",
    );
}

#[test]
fn each_frisian_priority() {
    let two_men_beat_a_king = HigherValue {
        required: Haul { men: 2, kings: 0 },
        attempted: Haul { men: 0, kings: 1 },
    };
    refused(
        "frisian W:W19:BK14,24,40",
        "19x10",
        two_men_beat_a_king,
        "19/24,40",
    );
    refused("frisian W:W6,K41:B11", "6x17", KingMustCapture, "41/11");
}

#[test]
fn the_capture_must_go_on() {
    refused("english W:W22:B11,18", "22x15", MustGoOn, "22/11,18");
    refused("english W:W22:B11,18", "22x15x10", MustGoOn, "22/11");
    refused("russian W:WKb8:Bc7,e3", "b8:d6", MustLandToGoOn, "b8/c7,e3");
    refused(
        "english W:W29:B11,18,25",
        "29x22x8",
        OneJumpAtATime,
        "29/11,18,25",
    );
    refused("english W:W22:B18", "22x15x11", NothingMoreToJump, "22/");
}

#[test]
fn what_a_man_may_not_do() {
    refused("brazilian W:W18:B1", "18-22", ManMovesBackwards, "18/");
    refused("english W:W18:B22", "18x25", ManCapturesBackwards, "18/22");
    refused(
        "turkish W:We3,a2:Be2",
        "e3xe1",
        ManCapturesBackwards,
        "e3/e2",
    );
    refused("brazilian W:W22:B1", "22-15", ManGoesTooFar, "22/");
    refused("italian W:W22:BK18", "22x13", ManTakesKing, "22/18");
}

#[test]
fn what_a_king_may_not_do() {
    refused("english W:WK29:B1", "29-22", KingDoesNotFly, "29/");
    refused("english W:WK29:B18", "29x15", KingDoesNotFly, "29/18");
    refused("german W:WK29:B18", "29x11", KingMustLandBehind, "29/18");
    refused("thai W:WK27:B18", "27x9", KingMustLandBehind, "27/18");
    refused("turkish W:WKd4:Bb4,f4", "d4xg4xa4", TurnsBack, "d4/b4");
    refused("brazilian W:WK18:B11,25", "18x8x15", AlreadyJumped, "18/11");
}

#[test]
fn something_is_in_the_way() {
    refused("brazilian start", "29", Blocked, "29/25");
    refused("brazilian start", "29-25", Occupied, "29/25");
    refused("brazilian start", "25-18", OwnPieceInTheWay, "25/22");
    refused(
        "brazilian W:WK29:B15,18",
        "29x11",
        TwoPiecesInTheWay,
        "29/15,18",
    );
    refused("brazilian start", "22-14", WrongDirection, "22/");
}

#[test]
fn the_frisian_kings_limit() {
    let three_moves = "48-42 6-11 42-37 11-16 37-31 5-10";
    for variant in ["frisian", "frysk"] {
        let setup = format!("{variant} W:W45,K48:B5,6 {three_moves}");
        refused(&setup, "31", KingMoveLimit, "31/");
        refused(&setup, "31-37", KingMoveLimit, "31/");
        let after_a_man = game(&format!("{setup} 45-40 10-15")).play_text("31-37");
        let without_men =
            game(&format!("{variant} W:WK45,K48:B5,6 {three_moves}")).play_text("31-37");
        assert_eq!((after_a_man, without_men), (Ok(()), Ok(())));
    }
}

#[test]
fn not_your_piece() {
    refused("brazilian start", "11-15", NotYourPiece, "/11");
    refused("brazilian start", "18-15", EmptySquare, "/");
}

#[test]
fn not_your_turn_an_earlier_move_or_too_late() {
    let running = game("brazilian start 22-18");
    let piece = [running.rules().square("11").unwrap()];
    let attempt = |game: &Game, seat, shown| game.attempt(seat, shown, &piece).err();
    let because = |reason| Some(Refusal::plain(reason));
    assert_eq!(attempt(&running, Some(Color::Black), 1), None);
    assert_eq!(attempt(&running, None, 1), None);
    assert_eq!(
        attempt(&running, Some(Color::White), 1),
        because(NotYourTurn)
    );
    assert_eq!(
        attempt(&running, Some(Color::Black), 0),
        because(EarlierMove)
    );
    assert_eq!(
        attempt(&game("brazilian B:W29:B"), None, 0),
        because(GameOver)
    );
}

#[test]
fn no_capture_is_due_once_the_first_king_has_won() {
    let won = "breakthrough B:WK1,28,29,39:B23";
    refused(won, "23x32", GameOver, "/");
    refused(won, "23x34x43", GameOver, "/");
    let won = game(won);
    assert_eq!(won.rules().candidate_captures(won.position()), []);
}
