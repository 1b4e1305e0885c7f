use dame_ideas::{Idea, Sequel};
use dame_rules::{Color, Game, Goal, Rules, VARIANTS};

const PLIES: usize = 8;

#[test]
fn ids_are_distinct_and_read_back() {
    for &idea in Idea::ALL {
        assert_eq!(Idea::from_id(idea.id()), Some(idea));
    }
    assert_eq!(Idea::from_id("equal").or(Idea::from_id("none")), None);
}

#[test]
fn an_idea_exists_only_under_rules_that_allow_it() {
    let giveaway: Rules = "antidraughts".parse().unwrap();
    let gifts = Idea::ALL.iter().filter(|idea| idea.exists_in(&giveaway));
    assert!(gifts.eq(&[Idea::Feeding, Idea::MultipleGift, Idea::QuietGift]));
    assert!(!Idea::Feeding.exists_in(&Rules::default()));
    let lacks = |code: &str| {
        let rules: Rules = code.parse().unwrap();
        let plain = Idea::ALL.iter().filter(|idea| !idea.exists_in(&giveaway));
        let lacking = plain.filter(|idea| !idea.exists_in(&rules));
        lacking.map(|idea| idea.id()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(lacks("international"), "in-and-out edge-file");
    assert_eq!(
        lacks("english"),
        "majority heel turkish-stroke edge-file long-diagonal"
    );
    assert_eq!(lacks("russian"), "majority in-and-out edge-file");
    assert_eq!(
        lacks("turkish"),
        "heel turkish-stroke back-row centre active-king long-diagonal"
    );
}

#[test]
fn what_is_seen_in_random_lines_is_on_the_board() {
    let mut random = fastrand::Rng::with_seed(7);
    for rules in &VARIANTS {
        let mut game = Game::from(*rules);
        while game.outcome().is_none() && game.plies() < 80 {
            game.play_move(random.choice(rules.legal_moves(game.position())).unwrap());
        }
        let moves: Vec<_> = game.routes().iter().map(|route| route.mv()).collect();
        let mut gains = 0;
        for (ply, moves) in moves.windows(PLIES).enumerate() {
            let (line, at) = (
                Sequel::new(&game.up_to(ply), moves),
                &game.positions()[ply..],
            );
            for side in Color::BOTH {
                let picture = &at[usize::from(side != line.mover())];
                for seen in line.tactics(side) {
                    assert!(seen.idea.exists_in(rules));
                    assert_eq!(seen.marks & picture.occupied(), seen.marks, "{seen:?}");
                    assert!(picture.pieces(side).contains(seen.arrows[0][0]), "{seen:?}");
                }
                let Some(gain) = line.gain(side).filter(|gain| !gain.is_carried) else {
                    continue;
                };
                let lost =
                    |side| (at[0].pieces(side).len() - at[gain.plies].pieces(side).len()) as u8;
                assert_eq!(lost(!side), gain.exchange.taken.pieces());
                assert_eq!(lost(side), gain.exchange.given.pieces());
                assert!(
                    rules.capturers(&at[gain.plies]).is_empty() || !rules.can_move(&at[gain.plies])
                );
                gains += 1;
            }
        }
        assert_eq!(gains == 0, rules.goal == Goal::Giveaway, "{}", rules.id);
    }
}
