//! Every sentence follows from the state that it describes, and no step does a second thing.

use super::user::{FILE, User};
use crate::choices::{Opponent, View};
use crate::model::extras::{self, archive, files, practice, study};
use crate::model::play::{Action, Question};
use crate::model::practice::Stage;
use crate::model::{Board, Dialog, Event, Spot, Step, game, input, shell};
use crate::store::{Device, Slot, Tally};

#[track_caller]
fn assert_has(text: String, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

#[test]
fn a_finished_game_keeps_its_opponent() {
    let mut user = User::at("fen=W:W22:B18&opponent=beginner");
    user.types("22x15");
    user.send(game::Event::ChooseOpponent(Opponent::Hard));
    user.send(extras::Event::ExportGame);
    assert_has(user.download(), "Anfänger");

    let mut two = User::at("fen=B:W22:B18,25&opponent=human");
    two.confirm(Question::Resign);
    two.send(game::Event::ChooseOpponent(Opponent::Hard));
    assert!(!two.status().contains("Computer"));
}

#[test]
fn a_refusal_names_the_square_that_the_piece_has_reached() {
    let mut user = User::at("fen=W:WK29,14,24,28,31,32:B1,2,3,10,12,17,22&opponent=human");
    user.taps("29 15 1");
    assert_has(user.status(), "auf 15");
}

#[test]
fn aiming_at_the_victim_is_answered_with_land_behind_it() {
    let mut user = User::at("fen=W:W22,24,30:B18,1,2&opponent=human");
    user.taps("22 18");
    assert_has(user.status(), "hinter");
    user.types("22x18");
    assert_has(user.status(), "hinter");
}

#[test]
fn an_italian_man_is_told_that_it_may_not_take_a_king() {
    let mut user = User::at("variant=italian&fen=W:W21,30:BK17,K18&opponent=human");
    user.taps("21 14");
    assert_has(user.status(), "die Dame auf 18 nicht schlagen");
}

#[test]
fn a_restore_counts_what_it_brought() {
    let mut user = User::at("opponent=human");
    for rules in ["brazilian", "russian"] {
        user.send(game::Event::ChooseRules(rules.parse().unwrap()));
        user.confirm(Question::Resign);
    }
    user.send(game::Event::ChooseRules("brazilian".parse().unwrap()));
    user.show(View::Study);
    user.write_studies(&["one", "two"]);
    let mut other = User::at("variant=english");
    other.change_settings(|settings| settings.sounds = true);
    other.restore(&user.back_up());
    let report = other.model().cx.message_at(Spot::Data).unwrap();
    assert!(!report.contains("laufende"), "{report}");
    assert_has(report.clone(), "2\u{a0}Analysen");
    assert_has(report, "Einstellungen");
}

#[test]
fn a_fragment_is_reviewed_with_its_own_move_numbers() {
    let mut user = User::at("view=study");
    user.open_file("[GameType \"26\"]\n[FEN \"W:W22:B1\"]\n47. 22-18 1-5 *");
    user.send(study::Event::Review);
    assert_eq!(user.extras().review.as_ref().unwrap().first_number, 47);
}

#[test]
fn a_new_game_after_an_example_counts_as_unaided() {
    let mut user = User::at("fen=W:W22:B1&opponent=human");
    user.confirm(Question::NewGame);
    user.confirm(Question::Resign);
    assert_has(user.browser.disk.get("dame.results").unwrap(), "alone");
}

#[test]
fn an_unfinished_game_in_the_archive_is_not_called_over() {
    let mut user = User::at("moves=22-18&opponent=human");
    user.types("11-15");
    user.browser.follow_link(0, "moves=21-17");
    user.send(shell::Event::Open(Dialog::Archive));
    user.send(archive::Event::Open(Some(0)));
    user.heard();
    user.send(Event::Board(
        Board::Dialog,
        input::Event::Type("22-18".into()),
    ));
    assert!(!user.heard().contains("zu Ende"));
    assert_eq!(user.extras().archive.replay.as_ref().unwrap().shown, 1);
}

#[test]
fn each_set_of_house_rules_has_its_own_record() {
    let mut user = User::at("");
    user.send(game::Event::ChooseRules("custom:flying".parse().unwrap()));
    user.confirm(Question::Resign);
    assert!(
        user.model()
            .game
            .tallies
            .iter()
            .any(|tally| tally.losses == 1)
    );
    user.send(game::Event::ChooseRules(
        "custom:flying.behind".parse().unwrap(),
    ));
    assert!(
        user.model()
            .game
            .tallies
            .iter()
            .all(|tally| *tally == Tally::default())
    );
}

#[test]
fn later_variants_and_switches_keep_their_own_games() {
    let games = [
        ("spanish", "variant=spanish", "9-13"),
        ("portuguese", "variant=portuguese", "10-14"),
        ("schlagdame", "variant=schlagdame", "22-18"),
        ("custom:large.mirrored", "rules=large.mirrored", "32-26"),
    ];
    let mut user = User::at("opponent=human");
    for (_, link, route) in games {
        user.open_tab(link);
        user.types(route);
    }
    user.reload();
    for (code, _, route) in games {
        user.send(game::Event::ChooseRules(code.parse().unwrap()));
        assert_eq!(user.play().game().rules().code(), code);
        assert_eq!(user.play().game().written_moves(), [route]);
    }
}

#[test]
fn other_rules_keep_the_game_for_two() {
    let mut user = User::at("variant=english&opponent=hard");
    user.confirm(Question::Resign);
    user.send(game::Event::ChooseRules("russian".parse().unwrap()));
    user.send(game::Event::ChooseOpponent(Opponent::Human));
    user.send(game::Event::ChooseRules("english".parse().unwrap()));
    assert_eq!(user.play().chosen_opponent(), Opponent::Human);
}

#[test]
fn a_lesson_takes_the_next_try_at_once() {
    let mut user = User::at("view=practice");
    user.send(practice::Event::Lesson(6));
    let stage = |user: &User| {
        user.extras()
            .practice
            .as_ref()
            .unwrap()
            .session
            .exercise()
            .unwrap()
            .stage()
    };
    user.taps("19 15");
    assert_eq!(stage(&user), Stage::Missed);
    user.taps("6 1");
    assert_eq!(stage(&user), Stage::Solved);
}

#[test]
fn stepping_and_flipping_are_spoken_and_a_link_ends_at_the_move_shown() {
    let mut user = User::at("moves=22-18,11-15&opponent=human");
    user.heard();
    user.on_board(input::Event::Step(Step::Back));
    assert_has(user.heard(), "18");
    assert!(!user.model().game.link().contains("11-15"));
    user.act(Action::Flip);
    assert_has(user.heard(), "Schwarz");
}

#[test]
fn the_next_game_follows_the_search() {
    let mut user = User::at("view=study");
    let file = user.open_file(FILE);
    user.send(files::Event::Search(
        file,
        dame_files::Sieve {
            words: "anna".into(),
            ..Default::default()
        }
        .into(),
        0,
    ));
    user.send(files::Event::OpenGame(file, 0));
    assert_eq!(
        user.extras().files.open[0]
            .listing
            .as_ref()
            .unwrap()
            .neighbours,
        [None, Some(2)]
    );
}

#[test]
fn a_position_for_the_large_board_suggests_other_rules() {
    let mut user = User::at("view=study");
    user.send(study::Event::OpenFen(Spot::Position, "W:W45,50:B1".into()));
    assert_has(user.heard(), "Regeln");
}

#[test]
fn a_position_that_is_too_dense_is_refused_and_a_stored_one_is_kept() {
    let fen = "W:WK5:BK2,K4,K7,K8,K9,K10,K11,K13,K15,K16,K18,K19,K20,K21,K22,K24,K27,K29,K30,K31,K32,K33,K35,K36,K38,K40,K41,K42,K43,K44,K47,K49";
    let mut user = User::at(&format!("variant=frisian&fen={fen}"));
    assert_has(user.heard(), "verwickelt");
    assert_ne!(user.play().slot(), Slot::Link);

    let mut user = User::at("variant=frisian&fen=W:WK5:BK2&opponent=human");
    let stored = user
        .browser
        .disk
        .get(&Slot::Link.key())
        .unwrap()
        .replace("W:WK5:BK2", fen);
    user.browser.disk.set(&Slot::Link.key(), &stored).unwrap();
    user.reload();
    assert_eq!(user.model().cx.store.asides()[0].text, stored);
}

#[test]
fn a_game_with_megabytes_of_comment_is_refused_and_not_stored() {
    let mut user = User::at("view=study");
    user.open_file(&format!(
        "[GameType \"26\"]\n1. 22-18 {{{}}} *",
        "x".repeat(dame_files::MOST_SHOWN_TEXT + 1)
    ));
    assert_has(user.model().cx.message_at(Spot::Banner).unwrap(), "Zeichen");
    assert_eq!((user.comment(), user.studies().len()), ("", 0));
}

#[test]
fn two_studies_without_names_are_told_apart() {
    let mut user = User::at("view=study");
    for first in ["22-18", "21-17"] {
        user.send(study::Event::New);
        user.types(first);
    }
    let summary =
        |at: usize| crate::text::study::summary(user.model().cx.lang, &user.studies()[at], None);
    assert_ne!(summary(0), summary(1));
}

#[test]
fn a_solved_puzzle_is_not_promised_again_after_a_hinted_second_go() {
    let mut user = User::at("view=practice");
    user.send(practice::Event::Mode(crate::model::practice::Mode::Puzzles));
    let exercise = |user: &User| {
        user.extras()
            .practice
            .as_ref()
            .unwrap()
            .session
            .exercise()
            .unwrap()
            .clone()
    };
    for is_second in [false, true] {
        if is_second {
            user.send(practice::Event::Retry);
            user.send(practice::Event::Hint);
        }
        while exercise(&user).stage() != Stage::Solved {
            let mut peek = exercise(&user);
            peek.ask_for_help();
            user.types(&peek.rules.write_route(peek.hint().unwrap().1));
        }
    }
    assert!(!user.heard().contains("wieder."));
}

#[test]
fn a_review_is_stored_with_its_game_in_the_archive() {
    let mut user = User::at("opponent=human");
    user.types("22-18 11-15");
    user.confirm(crate::model::play::Question::Resign);
    user.send(extras::Event::TakeGameTo(View::Review));
    let [game] = &user.archive()[..] else {
        panic!("one game")
    };
    let mut elsewhere = crate::store::Store::new(Box::new(crate::store::Memory::default()), 0);
    assert!(
        elsewhere
            .review_of(game)
            .is_some_and(|json| json.contains("verdicts"))
    );
    let edited = crate::store::Document {
        moves: vec!["22-18".into()],
        ..game.clone()
    };
    assert_eq!(elsewhere.review_of(&edited), None);
}

#[test]
fn an_idea_leads_to_its_lesson_and_back() {
    let mut user = User::at("opponent=human");
    user.types("22-18");
    user.send(extras::Event::Learn(
        Default::default(),
        "multiple-capture".into(),
    ));
    assert!(user.heard().contains("Mehrfachschlag: Beispiel."));
    user.back();
    assert_eq!(
        (user.model().cx.view(), user.play().game().plies()),
        (View::Game, 1)
    );
}

#[test]
fn the_move_that_a_hint_gave_is_not_warned_of() {
    let mut user = User::at("");
    user.change_settings(|settings| settings.warnings = true);
    user.send(game::Event::Hint);
    let (hint, _) = user.extras().coaching.hints.given().unwrap();
    let route = user.play().game().rules().write_route(hint.line.first());
    user.types(&route);
    assert!(user.extras().coaching.warning.mistake.is_none());
    assert_eq!(user.play().game().plies(), 2);
}
