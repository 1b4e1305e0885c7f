use dame_engine::{Distance, Endgames, Level, Limits, Untimed};
use dame_rules::{Color, Game, Rules, VARIANTS};
use pollster::block_on;

use crate::{game, knowledge, rules, search};

fn solved(rules: &Rules, pieces: usize) -> Endgames {
    let endgames = Endgames::new(rules);
    block_on(endgames.solve(pieces, &Untimed));
    endgames
}

/// From two pieces up: the wins, draws and losses for the side to move, and the longest win.
fn assert_counts(code: &str, expected: &[[usize; 4]]) {
    let mut rules = rules(code);
    rules.draws.endings = &[];
    let endgames = solved(&rules, expected.len() + 1);
    for (pieces, expected) in (2..).zip(expected) {
        let mut counts = [0; 4];
        for (_, distance) in endgames.positions(pieces) {
            match distance {
                Distance::Win(plies) => {
                    counts[0] += 1;
                    counts[3] = counts[3].max(plies.into());
                }
                Distance::Draw => counts[1] += 1,
                Distance::Loss(_) => counts[2] += 1,
            }
        }
        assert_eq!(&counts, expected, "{code}, {pieces} pieces");
    }
}

#[test]
fn international_counts() {
    let three = [265_795, 394_163, 146_342, 33];
    assert_counts("international", &[[3_205, 3_678, 1_962, 17], three]);
}

#[test]
fn brazilian_counts() {
    let three = [67_461, 95_158, 33_413, 25];
    let four = [2_408_066, 2_544_734, 1_256_516, 85];
    assert_counts("brazilian", &[[1_291, 1_507, 690, 13], three, four]);
}

#[test]
fn english_counts() {
    let three = [100_250, 8_477, 87_305, 61];
    let four = [2_574_304, 1_717_922, 1_917_090, 109];
    assert_counts("english", &[[716, 2_370, 402, 13], three, four]);
}

#[test]
fn italian_counts() {
    let three = [96_116, 17_204, 82_712, 65];
    let four = [2_588_968, 1_579_977, 2_040_371, 89];
    assert_counts("italian", &[[866, 2_087, 535, 13], three, four]);
}

#[test]
fn spanish_counts() {
    let three = [63_007, 102_242, 30_783, 25];
    let four = [2_267_321, 2_754_214, 1_187_781, 83];
    assert_counts("spanish", &[[1_200, 1_615, 673, 13], three, four]);
}

#[test]
fn stored_tables_come_back_only_whole_and_for_their_own_rules() {
    let international = rules("international");
    assert_eq!(solved(&international, 2).to_bytes(), None);
    let first = solved(&international, 3);
    let bytes = first.to_bytes().unwrap();
    let mut flipped = bytes.clone();
    flipped[1000] ^= 1;

    let second = Endgames::new(&international);
    for damaged in [&flipped, &bytes[..bytes.len() - 1], &[]] {
        assert!(!second.restore(damaged));
    }
    assert_eq!(second.positions(2).count(), 0);
    assert!(!Endgames::new(&rules("antidraughts")).restore(&bytes));
    assert!(second.restore(&bytes) && second.is_solved());
    assert!(second.positions(3).eq(first.positions(3)));
}

#[test]
fn a_win_that_would_overrun_the_draw_counter_is_not_called_one() {
    let mut game = game("english", "W:WK29,K32:BK1", "");
    let mut rules = *game.rules();
    let Some(Distance::Win(plies)) = solved(&rules, 3).probe(game.position()) else {
        panic!("two kings beat one");
    };
    for (allowed, called) in [(plies + 1, Some(plies.into())), (plies - 4, None)] {
        rules.draws.quiet_plies = Some(allowed);
        game = Game::new(rules, *game.position());
        let knowledge = knowledge(&rules).with_endgames(&rules, 3);
        let score = search(&knowledge, &game, Limits::depth(6)).score();
        assert_eq!(score.plies_to_end(), called, "{allowed} plies allowed");
    }
}

#[test]
fn medium_wins_the_longest_won_endings_within_the_draw_counters() {
    let medium = Level::from_id("medium").unwrap();
    for (place, rules) in VARIANTS.iter().enumerate() {
        let knowledge = knowledge(rules).with_endgames(rules, if place == 0 { 4 } else { 3 });
        let endgames = knowledge.endgames.as_ref().unwrap();
        let pieces = [4, 3].into_iter();
        let mut wins: Vec<_> = (pieces.flat_map(|pieces| endgames.positions(pieces).step_by(101)))
            .filter_map(|(position, distance)| match distance {
                Distance::Win(plies) => Some((plies, Game::new(*rules, position))),
                _ => None,
            })
            .collect();
        wins.sort_by_key(|&(plies, _)| u8::MAX - plies);
        let is_called_a_win = |game: &Game| {
            let score = search(&knowledge, game, Limits::depth(4)).score();
            game.outcome().is_none() && score.0 > 0 && score.plies_to_end().is_some()
        };
        let games = wins.into_iter().map(|(_, game)| game);
        let games: Vec<Game> = games.filter(is_called_a_win).take(3).collect();
        assert_eq!(games.len(), 3, "{}", rules.id);
        for mut game in games {
            while game.outcome().is_none() {
                let seed = game.plies() as u64;
                game.play_move(block_on(medium.choose(&knowledge, &game, seed, &Untimed)).unwrap());
            }
            let (winner, start) = (game.outcome().unwrap().winner(), game.start());
            let fen = rules.write_fen(start);
            assert_eq!(winner, Some(Color::White), "{} {fen}", rules.id);
        }
    }
}
