//! The worked example. Every move and count in it comes from the rules crate.

use dame_rules::{Color, Game, Position, Reason, Route, Rules};

use super::{Block, Link, Section, rows};
use crate::practice::Sketch;
use crate::text::Lang;
use crate::text::rules::{fill, name, refusal, squares};

const FEN: &str = "W:WK29,14,24,28,31,32:B1,2,3,10,12,17,22";

pub fn example_game() -> Game {
    let rules = Rules::default();
    Game::new(
        rules,
        rules.parse_fen(FEN).unwrap_or_else(|_| rules.start()),
    )
}

pub fn section(lang: Lang, rules: &Rules) -> Section {
    Section {
        id: "example",
        title: lang
            .pick(
                "Ein Beispiel: Schlagzwang tut manchmal weh",
                "An example: the duty to capture can hurt",
            )
            .into(),
        blocks: blocks(lang, rules).unwrap_or_default(),
    }
}

fn blocks(lang: Lang, rules: &Rules) -> Option<Vec<Block>> {
    let forced = |position: &Position| {
        let route = rules.legal_routes(position).pop()?;
        Some((rules.play_unchecked(position, route.mv()), route))
    };
    let start = *example_game().start();
    let (middle, first) = forced(&start)?;
    let (end, reply) = forced(&middle)?;
    let [white, black] = Color::BOTH.map(|side| end.pieces(side).len());
    let victims = |route: &Route| squares(lang, rules, route.mv().victims);
    let say = |de, en| {
        Block::Text(fill(
            lang.pick(de, en),
            &[
                &name(lang, rules),
                &rules.candidate_captures(&start).len(),
                &rules.print_route(&first),
                &victims(&first),
                &rules.print_route(&reply),
                &rules.name(*reply.victims().last().unwrap_or(&first.mv().to)),
                &white,
                &black,
            ],
        ))
    };
    let picture = vec![
        Block::Picture(
            Sketch::with_moves(*rules, start, std::slice::from_ref(&first)),
            true,
        ),
        Block::Button(Link::Example),
    ];
    let story = vec![
        say(
            "Es gelten die Regeln „{0}“, Weiß ist am Zug. Denkbar sind {1} Schläge, doch nur {2} nimmt zwei Steine, nämlich {3}. Deshalb ist nur dieser Zug erlaubt, und nur die Dame lässt sich aufnehmen.",
            "The rules are “{0}”, and White is to move. {1} captures are conceivable, but only {2} takes two men, those on {3}. So that move alone is legal, and only the king can be picked up.",
        ),
        captures(
            lang,
            rules,
            &start,
            lang.pick("Was Weiß versuchen könnte", "What White might try"),
        ),
        say(
            "Nun hat auch Schwarz keine Wahl: {4} schlägt die Dame und den Stein auf {5}.",
            "Now Black has no choice either: {4} takes the king and the man on {5}.",
        ),
        captures(
            lang,
            rules,
            &middle,
            lang.pick("Was Schwarz versuchen könnte", "What Black might try"),
        ),
        say(
            "Weiß bleiben {6} Steine gegen {7}. Der Schlagzwang gilt also auch dann, wenn er schadet.",
            "White is left with {6} men against {7}. The duty to capture holds even when it hurts.",
        ),
    ];
    Some(vec![Block::Group(
        "example",
        vec![Block::Group("stack", picture), Block::Group("prose", story)],
    )])
}

fn captures(lang: Lang, rules: &Rules, position: &Position, caption: &'static str) -> Block {
    let mut table = rows(lang.pick("Zug|Schlägt|Erlaubt?", "Move|Takes|Legal?"));
    for tried in rules.candidate_captures(position) {
        let verdict = match tried.refusal {
            None => lang
                .pick("Ja, der längste Schlag", "Yes, the longest capture")
                .to_owned(),
            Some(why) => match why.reason {
                Reason::MorePieces {
                    required,
                    attempted,
                } => fill(
                    lang.pick(
                        "Nein, schlägt nur {0} statt {1}",
                        "No, takes only {0}, not {1}",
                    ),
                    &[&attempted, &required],
                ),
                _ => refusal(lang, rules, position, &why),
            },
        };
        table.push(vec![
            rules.print_route(&tried.route),
            squares(lang, rules, tried.route.mv().victims),
            verdict,
        ]);
    }
    Block::Table(caption, table)
}
