//! What is written reads back, undo restores, and no piece appears or vanishes.

use crate::random_games;
use crate::support::{describe, many_rules};
use dame_rules::{Color, Game, Goal, Labels, MoveError, Outcome, Piece, Position, Route, Rules};

fn games() -> impl Iterator<Item = Game> {
    many_rules().flat_map(|rules| random_games(rules, 2, 10))
}

#[test]
fn every_fen_reads_back_under_both_kinds_of_names() {
    let board = |position: &Position| {
        let pieces = Color::BOTH.map(|side| (position.men(side), position.kings(side)));
        (position.turn(), pieces)
    };
    for game in games() {
        for labels in [Labels::Numbers, Labels::Algebraic] {
            for position in game.positions() {
                let fen = game.rules().with_labels(labels).write_fen(position);
                let read = game.rules().parse_fen(&fen).unwrap();
                assert_eq!(board(&read), board(position), "{fen}");
            }
        }
    }
}

#[test]
fn every_form_of_every_legal_move_reads_back() {
    for game in games() {
        let rules = game.rules();
        for position in game.positions() {
            let routes = rules.legal_routes(position);
            assert_eq!(routes.len(), rules.legal_moves(position).len());
            for route in &routes {
                reads_back(rules, position, route, &routes);
            }
        }
    }
}

fn reads_back(rules: &Rules, position: &Position, route: &Route, legal: &[Route]) {
    let read = |text: &str| rules.read_move(position, text);
    let place = || describe(rules, position);
    for text in [rules.write_route(route), rules.print_route(route)] {
        assert_eq!(read(&text).as_ref(), Ok(route), "{} {text}", place());
    }
    let text = rules.write_move(route.mv());
    let mv = read(&text).map(|route| route.mv());
    assert_eq!(mv, Ok(route.mv()), "{} {text}", place());

    let ends = |route: &Route| [route.mv().from, route.mv().to];
    let alike = legal.iter().filter(|other| ends(other) == ends(route));
    let alike: Vec<Route> = alike.cloned().collect();
    let expected = match alike.iter().find(|other| other.squares().len() == 2) {
        Some(spelled_in_full) => Ok(spelled_in_full.clone()),
        None if alike.len() == 1 => Ok(route.clone()),
        None => Err(MoveError::Ambiguous(alike)),
    };
    let short = rules.join(&ends(route), ' ');
    assert_eq!(read(&short), expected, "{} {short}", place());
}

#[test]
fn a_game_replays_from_its_text() {
    for game in games() {
        let rules: Rules = game.rules().code().parse().unwrap();
        let start = rules.parse_fen(&game.rules().write_fen(game.start()));
        let mut replayed = Game::new(rules, start.unwrap());
        for text in game.written_moves() {
            replayed.play_text(&text).unwrap();
        }
        assert_eq!(replayed, game);
    }
}

#[test]
fn undo_restores_the_game_with_its_counters() {
    for whole in games() {
        let mut game = Game::new(*whole.rules(), *whole.start());
        assert_eq!(game.undo(), None);
        for route in whole.routes() {
            let before = game.clone();
            assert_eq!(whole.up_to(game.plies()), before);
            game.play(route).unwrap();
            assert_eq!(game.undo().as_ref(), Some(route));
            assert_eq!(game, before);
            game.play(route).unwrap();
        }
        assert_eq!(game, whole);
    }
}

#[test]
fn only_the_mover_and_its_victims_change() {
    for game in games() {
        let rules = game.rules();
        for (route, pair) in game.routes().iter().zip(game.positions().windows(2)) {
            let (mv, before, after) = (route.mv(), &pair[0], &pair[1]);
            let place = format!("{} {}", describe(rules, before), rules.write_route(route));
            let color = before.turn();
            let was_king = before.kings(color).contains(mv.from);
            let on_far_row = |&square: &_| rules.board.far_row(color).contains(square);
            let king = was_king
                || on_far_row(&mv.to)
                || rules.crowns_in_passing && route.squares().iter().any(on_far_row);
            assert!(before.pieces(color).contains(mv.from), "{place}");
            assert_eq!(mv.victims & before.pieces(!color), mv.victims, "{place}");
            assert_eq!(
                (after.turn(), mv.crowns),
                (!color, king && !was_king),
                "{place}"
            );
            let left = before.occupied().len() - route.victims().len();
            assert_eq!(after.occupied().len(), left, "{place}");
            assert_eq!(
                after.all_kings() & after.occupied(),
                after.all_kings(),
                "{place}"
            );
            for square in rules.board.squares() {
                let stays = square != mv.from && !mv.victims.contains(square);
                let expected = match square == mv.to {
                    true => Some(Piece { color, king }),
                    false => before.piece_at(square).filter(|_| stays),
                };
                assert_eq!(after.piece_at(square), expected, "{place}");
            }
        }
    }
}

#[test]
fn the_side_without_a_move_loses_unless_that_is_the_goal() {
    for game in games() {
        let (rules, last) = (game.rules(), game.position());
        let stuck = rules.legal_moves(last).is_empty();
        let has_king = |side| !last.kings(side).is_empty();
        let winner = match rules.goal {
            Goal::Giveaway => last.turn(),
            Goal::FirstKing if has_king(last.turn()) && !has_king(!last.turn()) => last.turn(),
            _ => !last.turn(),
        };
        assert_eq!(
            game.outcome().map(Outcome::winner),
            Some(stuck.then_some(winner)),
            "{}",
            describe(rules, last)
        );
    }
}
