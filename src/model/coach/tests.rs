use dame_engine::network::{self, Network};
use dame_engine::{Knowledge, Untimed};
use dame_rules::{Color, Game, Rules};
use dame_worker::{Answer, Fault, Job, Line, Point, Review, Severity, Verdict};

use super::*;
use crate::choices::Opponent;
use crate::model::play::Setup;
use crate::text::Lang;
use crate::text::coach::Voice;

/// 22-18 and 22-17 each put a man where 14 takes it.
const LOOSE: &str = "W:W22,30,31:B1,2,14";
/// 27-24 20x27 32x23x14 takes two for one.
const SHOT: &str = "W:W21,25,27,29,32:B3,4,15,18,20";

fn game(variant: &str, fen: &str, moves: &str) -> Game {
    let rules: Rules = variant.parse().unwrap();
    let mut game = Game::new(rules, rules.parse_fen(fen).unwrap());
    for text in moves.split_whitespace() {
        game.play_text_past_draws(text).unwrap();
    }
    game
}

fn voice(lang: Lang, game: &Game) -> Voice {
    Voice::new(lang, *game.rules(), Some(Color::White))
}

/// What the worker answers.
fn ask(game: &Game, job: Job) -> Answer {
    let file = std::fs::read(format!("public/nets/{}.bin", network::name(game.rules())));
    let knowledge = Knowledge::from(Network::from_bytes(game.rules(), &file.unwrap()).unwrap());
    let answer = dame_worker::answer::answer(&job, game, &knowledge, &Untimed, &drop);
    pollster::block_on(answer).unwrap()
}

fn hint(game: &Game) -> Hint {
    Hint::read(game, ask(game, Job::Hint)).unwrap()
}

fn report(game: &Game) -> Report {
    let Answer::Review(json) = ask(game, Job::Review) else {
        panic!("no review");
    };
    Report::read(game, &serde_json::from_str(&json).unwrap()).unwrap()
}

fn line(moves: &str, verdict: Verdict) -> Line {
    let moves = moves.split_whitespace().map(String::from).collect();
    Line { verdict, moves }
}

fn fault(ply: u16, played: Line, better: Line) -> Fault {
    Fault {
        ply,
        severity: Severity::Blunder,
        played,
        cost: Point::default(),
        better,
        merit: Point::default(),
    }
}

fn gain(taken: u8, given: u8) -> Point {
    Point {
        gain: vec![taken, 0, given, 0],
        ..Point::default()
    }
}

/// The harm and the remedy of a first move.
fn explained(lang: Lang, fen: &str, fault: &Fault) -> String {
    let game = game("brazilian", fen, &fault.played.moves[0]);
    let (mistake, voice) = (Mistake::read(&game, fault).unwrap(), voice(lang, &game));
    [voice.harm(&mistake), voice.remedy(&mistake)].join(" ")
}

#[test]
fn every_idea_has_a_name_and_a_sentence_of_its_own() {
    for lang in Lang::ALL {
        let voice = Voice::new(lang, Rules::default(), None);
        let texts =
            |idea: &dame_ideas::Idea| [voice.idea_name(idea.id()), voice.idea_sentence(idea.id())];
        let distinct: std::collections::BTreeSet<_> =
            dame_ideas::Idea::ALL.iter().flat_map(texts).collect();
        assert_eq!(distinct.len(), 2 * dame_ideas::Idea::ALL.len());
    }
}

#[test]
fn a_hint_gives_its_gain_its_idea_and_its_picture() {
    let game = game("brazilian", SHOT, "");
    let hint = hint(&game);
    assert_eq!(
        voice(Lang::De, &game).spoken_hint(&hint),
        "Ziehen Sie von 27 nach 24. So können Sie zwei Steine gegen einen gewinnen. \
         Zwei für einen: Ein Stein wird geopfert, und der erzwungene Schlag erlaubt einen Doppelschlag."
    );
    let picture = hint.line.picture(0);
    let victims = ["18", "20"].map(|name| game.rules().square(name).unwrap());
    assert_eq!(picture.marks, victims.into_iter().collect());
    assert_eq!((hint.reason(), picture.arrows.len()), ("two-for-one", 3));
}

#[test]
fn a_hint_says_what_is_so_and_no_more() {
    for (variant, fen, moves, reason, said) in [
        (
            "brazilian",
            "start",
            "22-18 9-14 18x9 6x13 21-17 13x22",
            "recapture",
            "The idea: Recapture.",
        ),
        (
            "brazilian",
            SHOT,
            "27-24 20x27",
            "two-for-one",
            "No other move is allowed.",
        ),
        (
            "english",
            "W:W18,27,31,32:B1,2,11,15",
            "",
            "escape",
            "Black threatens to win a man with 15×22.",
        ),
        ("english", "W:WK18:BK11", "", "equal", " as good."),
        (
            "english",
            "W:WK29,K30,K32:BK1",
            "",
            "active-king",
            "The plan: Bring a king closer.",
        ),
    ] {
        let game = game(variant, fen, moves);
        let hint = hint(&game);
        let spoken = voice(Lang::En, &game).spoken_hint(&hint);
        assert!(
            hint.reason() == reason && spoken.contains(said),
            "{fen}: {} {spoken}",
            hint.reason()
        );
    }
}

#[test]
fn a_hint_in_a_bad_position_does_not_sound_like_a_warning() {
    let game = game("brazilian", LOOSE, "");
    let bare = Answer::Hint {
        line: line("30-25", Verdict::Lead(-200)),
        motive: None,
        point: Point::default(),
        equals: Vec::new(),
        plan: Vec::new(),
    };
    let hint = Hint::read(&game, bare).unwrap();
    assert_eq!(hint.reason(), "none");
    assert_eq!(
        voice(Lang::De, &game).hint_move(&hint),
        "Ziehen Sie von 30 nach 25. Schwarz steht besser, doch mehr ist hier nicht zu holen."
    );
}

#[test]
fn a_hint_in_a_hopeless_position_says_so() {
    let game = game(
        "brazilian",
        "W:W25,26,27,28,29,30,31:B1,2,3,4,5,6,7,8,9,10,11,12",
        "",
    );
    let said = voice(Lang::En, &game).hint_move(&hint(&game));
    assert!(said.ends_with("but this is the best there is."), "{said}");
}

#[test]
fn a_warning_names_the_men_and_a_king_that_lasts() {
    let king_is_trapped = ("start", "22-17 10-15 26-22 11-16 31-26 9-13 24-19");
    let king_lasts = ("W:W21,24,27,29,30:B1,2,3,4,15", "24-19");
    for ((fen, moves), men, crowns) in [(king_is_trapped, "six", false), (king_lasts, "two", true)]
    {
        let game = game("brazilian", fen, moves);
        let Answer::Warning(Some(fault)) = ask(&game, Job::CheckLastMove) else {
            panic!("no warning");
        };
        let warning = voice(Lang::En, &game).warning(&Mistake::read(&game, &fault).unwrap());
        assert!(
            warning.starts_with(&format!("Careful! After 24–19, Black can win {men} men")),
            "{warning}"
        );
        assert_eq!(
            warning.ends_with("A new king comes with it."),
            crowns,
            "{warning}"
        );
    }
}

#[test]
fn no_line_of_an_analysis_ends_in_mid_exchange() {
    let game = game(
        "brazilian",
        "W:W21,23,25,26,29,30,31,32:B1,2,4,5,6,9,14,16",
        "23-19",
    );
    for max_nodes in [10, 300, 3_000, 30_000, 150_000] {
        let Answer::Analysis { lines, .. } = ask(
            &game,
            Job::Analyse {
                lines: 1,
                max_nodes,
            },
        ) else {
            panic!("no analysis");
        };
        let mut end = game.clone();
        lines[0]
            .moves
            .iter()
            .for_each(|text| end.play_text(text).unwrap());
        assert!(
            end.plies() > 2 && game.rules().capturers(end.position()).is_empty(),
            "{lines:?}"
        );
    }
}

#[test]
fn a_lost_man_is_named_with_the_move_that_takes_it() {
    let fault = Fault {
        cost: gain(1, 0),
        ..fault(
            0,
            line("22-18 14x23", Verdict::Lead(-120)),
            line("30-25", Verdict::Lead(5)),
        )
    };
    assert_eq!(
        [Lang::De, Lang::En].map(|lang| explained(lang, LOOSE, &fault)),
        [
            "Nach 22–18 kann Schwarz mit 14×23 einen Stein gewinnen. Besser ist 30–25: Dann ist die Stellung ausgeglichen.",
            "After 22–18, Black can win a man, starting with 14×23. A better move is 30–25: then the game is level."
        ]
    );
}

#[test]
fn a_gain_that_is_not_proved_is_said_only_of_the_line() {
    let fault = Fault {
        cost: Point {
            prospect: vec![1, 0, 0, 0],
            ..Point::default()
        },
        ..fault(
            0,
            line("22-18 14x23", Verdict::Lead(-120)),
            line("30-25", Verdict::Lead(5)),
        )
    };
    let said = explained(Lang::En, LOOSE, &fault);
    let is_hedged = said.contains("In the line shown, Black goes on to win a man.");
    assert!(is_hedged && !said.contains("can win"), "{said}");
}

#[test]
fn a_missed_shot_is_a_missed_chance_unless_the_move_also_loses() {
    let missed = |lead| Fault {
        merit: gain(2, 1),
        ..fault(
            0,
            line("32-28", Verdict::Lead(lead)),
            line("27-24 20x27 32x14", Verdict::Lead(150)),
        )
    };
    let remedy = " A better move is 27–24: then you can win two men for one.";
    assert_eq!(
        [0, -200].map(|lead| explained(Lang::En, SHOT, &missed(lead))),
        [
            "32–28 misses a chance.",
            "After 32–28, Black is clearly ahead."
        ]
        .map(|harm| [harm, remedy].concat())
    );
}

#[test]
fn the_harm_is_only_what_the_better_move_avoids() {
    let lead = Verdict::Lead;
    for (played, better, expected) in [
        (
            line("22-18 14x23", lead(-300)),
            line("22-17 14x21", lead(-120)),
            "22–18 weakens the position. A better move is 22–17.",
        ),
        (
            line("31-27", lead(100)),
            line("30-25", lead(300)),
            "31–27 gives up part of the lead. A better move is 30–25.",
        ),
        (
            line("31-27", lead(0)),
            line("30-25", lead(100)),
            "31–27 gives the lead away. A better move is 30–25: then you are clearly ahead.",
        ),
        (
            line("31-27", Verdict::Draw),
            line("30-25", Verdict::Win(Color::White, 21)),
            "31–27 misses a chance. A better move is 30–25: then you can force a win.",
        ),
        (
            line("22-18 14x23", Verdict::Win(Color::Black, 6)),
            line("30-25", Verdict::Draw),
            "After 22–18, Black can force a win, starting with 14×23. A better move is 30–25: then best play ends in a draw.",
        ),
        (
            line("31-27 1-5", lead(-100)),
            line("30-25", lead(50)),
            "After 31–27, Black is clearly ahead. A better move is 30–25: then you are a little ahead.",
        ),
    ] {
        assert_eq!(
            explained(Lang::En, LOOSE, &fault(0, played, better)),
            expected
        );
    }
}

#[test]
fn a_won_game_opens_on_its_praise_and_a_lost_one_on_its_mistake() {
    let game = game(
        "english",
        "B:W25,26,29,31,32:B1,2,3,14,17",
        "14-18 26-22 17x26 31x15",
    );
    let (report, voice) = (report(&game), voice(Lang::De, &game));
    let first =
        [Some(Color::White), Some(Color::Black), None].map(|user| report.first_moment(user));
    assert_eq!(first, [Some(2), Some(1), Some(1)]);
    assert_eq!(
        voice.comment(&game, Some(&report), 2),
        "Zug 1: Ihr starker Zug. 26–22 gewinnt zwei Steine gegen einen."
    );
    assert_eq!(report.to_practise(Color::Black), Some("two-for-one"));
}

#[test]
fn a_review_names_the_opening() {
    let game = game("english", "start", "11-15 23-18");
    assert_eq!(
        voice(Lang::En, &game).tally(&report(&game))[0],
        "Opening: Cross."
    );
}

#[test]
fn a_report_keeps_only_what_fits_the_game() {
    let game = game("brazilian", LOOSE, "22-18 14x23");
    let level = |moves| line(moves, Verdict::Lead(0));
    let mut review = Review {
        verdicts: vec![Verdict::Lead(0); 3],
        faults: vec![
            fault(0, level("22-18 14x23"), level("30-25")),
            fault(1, level("14x23"), level("14x23")),
            fault(1, level("14x23"), level("1-5")),
            fault(2, level("30-25"), level("31-27")),
        ],
        turning_points: vec![0, 1],
        accuracy: [Some(40), None],
        ..Review::default()
    };
    let report = Report::read(&game, &review).unwrap();
    assert_eq!(report.decisive().map(|it| it.ply).collect::<Vec<_>>(), [0]);
    assert_eq!(
        voice(Lang::De, &game).tally(&report),
        [
            "Sie (Weiß): 1 grober Fehler. Genauigkeit: 40\u{a0}%.",
            "Schwarz: kein Fehler gefunden."
        ]
    );
    review.verdicts.pop();
    assert_eq!(Report::read(&game, &review), None);
}

#[test]
fn another_try_starts_before_ones_own_mistake_and_after_the_opponents() {
    let game = game("brazilian", LOOSE, "22-18 14x23");
    let level = |moves| line(moves, Verdict::Lead(0));
    let mistake = Mistake::read(&game, &fault(0, level("22-18"), level("30-25"))).unwrap();
    let (white, black) = (Some(Color::White), Some(Color::Black));
    for (user, plies, side) in [(white, 0, white), (black, 1, black), (None, 0, white)] {
        let setup = Setup {
            game: game.clone(),
            opponent: Some(Opponent::Easy),
            side: user,
        };
        let retry = setup.retry(mistake.ply);
        assert_eq!((retry.game.plies(), retry.side), (plies, side));
    }
}

#[test]
fn another_try_after_an_unclaimed_draw_can_be_played() {
    let shuffle = "29-25 4-8 25-29 8-4 ".repeat(2);
    let game = game("english", "W:WK29,30:BK4,3", &(shuffle + "30-26"));
    let level = |moves| line(moves, Verdict::Lead(0));
    let mistake = Mistake::read(&game, &fault(8, level("30-26"), level("30-25"))).unwrap();
    assert!(game.up_to(8).outcome().is_some());
    let retry = Setup::from(game.clone()).retry(mistake.ply).game;
    assert_eq!(
        (retry.position(), retry.outcome()),
        (&game.positions()[8], None)
    );
}

#[test]
fn up_in_the_graph_is_good_for_the_side_below() {
    let verdicts = [
        Verdict::Draw,
        Verdict::Lead(150),
        Verdict::Win(Color::Black, 3),
    ];
    assert_eq!(
        graph::area(&verdicts, Color::White),
        "M0 100L0 50L1 25L2 100V100Z"
    );
    assert_eq!(
        graph::area(&verdicts, Color::Black),
        "M0 100L0 50L1 75L2 0V100Z"
    );
}

#[test]
fn a_review_is_the_same_whether_one_worker_makes_it_or_two() {
    let mut game = Game::from(dame_rules::Rules::default());
    for text in [
        "22-17", "10-15", "26-22", "11-16", "31-26", "9-13", "24-19", "15x24x31",
    ] {
        game.play_text(text).unwrap();
    }
    let halves = [false, true].map(|is_later| match ask(&game, Job::ReviewHalf { is_later }) {
        Answer::Review(half) => half,
        other => panic!("{other:?}"),
    });
    let whole = ask(&game, Job::Review);
    assert!(matches!(&whole, Answer::Review(json) if json.contains("Blunder")));
    assert_eq!(ask(&game, Job::JoinReview(halves)), whole);
}
