use std::sync::Arc;

use dame_engine::network::{
    Details, Kernel, Network, NetworkError, PATTERN_ONE, PATTERNS, PIECE_KINDS, SHADES, WIDTH,
    input, name, shade,
};
use dame_engine::{Engine, Evaluation, Limits, Score, Untimed};
use dame_rules::{Color, Game, Rules, Squares};
use fastrand::Rng;
use pollster::block_on;

use crate::{knowledge, network_file, rules, search};

#[test]
fn every_shipped_network_is_written_back_as_it_was_read() {
    for rules in Rules::named() {
        let file = network_file(rules);
        let network = Network::from_bytes(rules, &file).unwrap();
        let written = network.to_bytes();
        assert!(Network::from_bytes(rules, &written).unwrap() == network);
        // Another release of the compressor may pack the same content differently.
        assert!(written == file || network.details().is_some());
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (id, version) in [("thai", 1), ("international", 2)] {
        let own = rules(id);
        let file = network_file(&own);
        assert_eq!(file[8], version);
        let changed = |at: usize, byte| {
            let mut file = file.clone();
            file[at] ^= byte;
            file
        };
        let half = &file[..file.len() / 2];
        let half_with_checksum = [half, &crc32fast::hash(&half[8..]).to_le_bytes()].concat();
        for (bytes, cause) in [
            (b"<!doctype html>".to_vec(), NetworkError::NotANetwork),
            (Vec::new(), NetworkError::NotANetwork),
            (file[..9].to_vec(), NetworkError::Damaged),
            (file[..file.len() - 2].to_vec(), NetworkError::Damaged),
            (half_with_checksum, NetworkError::Damaged),
            (changed(5000, 1), NetworkError::Damaged),
            (changed(8, version ^ 3), NetworkError::Version(3)),
            (network_file(&rules("turkish")), NetworkError::OtherBoard),
        ] {
            assert_eq!(Network::from_bytes(&own, &bytes).err(), Some(cause));
        }
    }
}

/// For the small board, with every hidden unit at 1 and no output.
fn blank_network() -> Network {
    let mut weights = vec![0; Network::weight_count(32)];
    weights[PIECE_KINDS * 32 * WIDTH..][..WIDTH].fill(255);
    Network::new(32, &weights).unwrap()
}

#[test]
fn a_pattern_and_a_shade_count_where_they_occur() {
    // White's only move leaves Black a man ahead, on 1 and 2 against 25.
    let game = crate::game("english", "W:W29:B1,2", "");
    let (rules, board) = (game.rules(), game.rules().board);
    let after = rules.parse_fen("B:W25:B1,2").unwrap();
    let numbers = |side| {
        after
            .men(side)
            .map(|at| input(board, Color::Black, 0, at.into()) as u8)
    };
    let (own, enemy) = (
        Vec::from_iter(numbers(Color::Black)),
        Vec::from_iter(numbers(Color::White)),
    );
    let windows = [
        [10, 11, 12, 13, 14, 15, 16, 17],
        [own[0], 12, enemy[0], 13, 14, 15, 16, own[1]],
    ];
    let mut patterns = vec![-50; 2 * PATTERNS];
    patterns[0] = 3 * PATTERN_ONE as i8;
    patterns[PATTERNS + 1 + 2 * 9 + 2187] = 20 * PATTERN_ONE as i8;
    let mut shades = vec![0; SHADES * WIDTH];
    shades[shade(board, &after) * WIDTH] = 64;
    let details = Details {
        shades: &shades,
        windows: &windows,
        patterns: &patterns,
    };
    let network = blank_network().with_details(details).unwrap();
    let score = search(&network.into(), &game, Limits::depth(1)).score();
    assert_eq!(-score, Score(100 + 3 + 20 + Score::PER_LOGIT as i32));
}

#[test]
fn details_that_do_not_fit_the_board_or_each_other_are_refused() {
    let (shades, patterns) = (vec![0; SHADES * WIDTH], vec![0; 50 * PATTERNS]);
    let fitting = Details {
        shades: &shades,
        windows: &[[31; 8]],
        patterns: &patterns[..PATTERNS],
    };
    assert!(blank_network().with_details(fitting).is_some());
    for details in [
        Details {
            shades: &shades[1..],
            ..fitting
        },
        Details {
            windows: &[[32; 8]],
            ..fitting
        },
        Details {
            windows: &[],
            ..fitting
        },
        Details {
            windows: &[[31; 8]; 50],
            patterns: &patterns,
            ..fitting
        },
    ] {
        assert!(blank_network().with_details(details).is_none());
    }
}

#[test]
fn house_rules_use_the_nearest_network() {
    for (code, nearest) in [
        ("custom:plain", "english"),
        ("custom:backwards.flying.most", "brazilian"),
        ("custom:backwards.flying.crown", "russian"),
        ("custom:flying.behind", "german"),
        ("custom:backwards.flying.most.mirrored", "brazilian"),
        ("custom:large.mirrored", "international"),
        ("custom:large.giveaway", "antidraughts"),
        ("custom:mirrored.giveaway", "schlagdame"),
        ("portuguese", "spanish"),
    ] {
        assert_eq!(name(&rules(code)), nearest, "{code}");
    }
}

#[test]
fn short_kings_on_the_large_board_are_judged_without_a_network() {
    for (code, has_network) in [
        ("custom:large", false),
        ("custom:large.flying", true),
        ("custom:large.giveaway", true),
        ("custom:backwards", true),
    ] {
        let game = Game::from(rules(code));
        let [shipped, handwritten] = [knowledge(game.rules()), Evaluation::Handwritten.into()]
            .map(|knowledge| search(&knowledge, &game, Limits::depth(5)));
        assert_eq!(shipped != handwritten, has_network, "{code}");
    }
}

#[test]
fn a_position_and_its_mirror_image_get_the_same_score() {
    for code in ["custom:backwards.flying.most", "custom:flying.large"] {
        let (usual, mirrored) = (rules(code), rules(&format!("{code}.mirrored")));
        let image = |squares: Squares| {
            let places = squares.map(|square| usual.board.place(square));
            let last = usual.board.size() - 1;
            places
                .map(|(column, row)| mirrored.board.square_at(last - column, row).unwrap())
                .collect()
        };
        let (mut position, mut rng) = (usual.start(), Rng::with_seed(1));
        for _ in 0..30 {
            let mv = rng.choice(usual.legal_moves(&position)).unwrap();
            position = usual.play_unchecked(&position, mv);
            let [white, black] = Color::BOTH.map(|side| image(position.pieces(side)));
            let seen =
                mirrored.position(position.turn(), white, black, image(position.all_kings()));
            let [one, other] = [Game::new(usual, position), Game::new(mirrored, seen)]
                .map(|game| search(&knowledge(game.rules()), &game, Limits::depth(1)).score());
            assert_eq!(one, other, "{code} {}", usual.write_fen(&position));
        }
    }
}

/// The scalar engine is new for each position, so this also holds the incremental update against
/// sums made from nothing.
#[test]
fn scalar_and_vector_arithmetic_give_the_same_scores() {
    let mut rng = Rng::with_seed(1);
    for rules in Rules::named() {
        let network = Arc::new(Network::from_bytes(rules, &network_file(rules)).unwrap());
        let with = |kernel| Evaluation::Network(network.clone(), kernel).into();
        let limits = Limits::depth(3);
        let engine = |kernel| Engine::new(rules, &with(kernel), limits.table_bytes());
        let mut engines = Vec::from_iter(Kernel::available().map(engine));
        let mut game = Game::from(*rules);
        while game.outcome().is_none() {
            let scalar = search(&with(Kernel::SCALAR), &game, limits);
            for engine in &mut engines {
                engine.forget();
                let report = block_on(engine.search(&game, limits, &Untimed));
                assert_eq!(report, scalar, "{}", rules.id);
            }
            game.play_move(rng.choice(rules.legal_moves(game.position())).unwrap());
        }
    }
}
