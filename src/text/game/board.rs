//! Sentences of the board and the move list.

use dame_rules::{Color, Position, Rules, Squares};

use crate::play::Scene;
use crate::play::board::{Entry, Look};
use crate::text::rules::{self, fill, spoken_way, squares};
use crate::text::{Lang, phrases};

phrases! {
    moves: "Züge", "Moves";
    no_moves: "Noch keine Züge", "No moves yet";
    put_back: "Stein zurückgestellt.", "Piece put back.";
    type_move: "Zug eintippen", "Type a move";
    keys_hint: "Das Fragezeichen sagt die Tasten an.", "The question mark says what the keys do.";
    keys:
        "Pfeiltasten: von Feld zu Feld. Eingabe: Stein aufnehmen oder absetzen. L: letzter Zug. M: mögliche Züge. P: alle Steine. O: dieses Feld. I: Zug eintippen.",
        "Arrow keys: from square to square. Enter: pick a piece up or put it down. L: last move. M: legal moves. P: all pieces. O: this square. I: type a move.";
    make_move: "Ziehen", "Move";
}

pub fn board(lang: Lang, flipped: bool) -> &'static str {
    if flipped {
        lang.pick("Brett, Schwarz unten", "Board, Black at the bottom")
    } else {
        lang.pick("Brett, Weiß unten", "Board, White at the bottom")
    }
}

pub fn between_squares(lang: Lang, rules: &Rules) -> &'static str {
    if rules.light_squares {
        lang.pick(
            "Gespielt wird nur auf den hellen Feldern.",
            "Only the light squares are played on.",
        )
    } else {
        lang.pick(
            "Gespielt wird nur auf den dunklen Feldern.",
            "Only the dark squares are played on.",
        )
    }
}

/// A square's spoken name: "29, weiße Dame, muss schlagen".
pub fn square(lang: Lang, name: &str, look: Look) -> String {
    let piece = look.piece.map_or(lang.pick("leer", "empty"), |piece| {
        rules::piece(lang, piece)
    });
    let states = [
        (Look::HELD, ", aufgenommen", ", picked up"),
        (Look::TARGET, ", Zielfeld", ", target"),
        (Look::JUMPED, ", übersprungen", ", jumped"),
        (Look::FORCED, ", muss schlagen", ", must capture"),
        (Look::MOVABLE, ", kann ziehen", ", can move"),
    ];
    let state = states.into_iter().find(|(state, ..)| look.is(state));
    let marked = if look.is(Look::MARKED) {
        lang.pick(", markiert", ", marked")
    } else {
        ""
    };
    [
        name,
        ", ",
        piece,
        state.map_or("", |(_, de, en)| lang.pick(de, en)),
        marked,
    ]
    .concat()
}

/// Where the piece in hand is, and where it may go.
pub fn progress(lang: Lang, rules: &Rules, entry: &Entry) -> String {
    let Some(held) = entry.held() else {
        return put_back(lang).to_owned();
    };
    let template = match (entry.is_mid_capture(), entry.targets.len()) {
        (true, _) => lang.pick(
            "Auf {0} gelandet. Schlagen Sie weiter: {1}.",
            "Landed on {0}. Keep capturing: {1}.",
        ),
        (false, 1) => lang.pick(
            "{0} aufgenommen. Zielfeld: {1}.",
            "{0} picked up. Target: {1}.",
        ),
        (false, _) => lang.pick(
            "{0} aufgenommen. Zielfelder: {1}.",
            "{0} picked up. Targets: {1}.",
        ),
    };
    let targets = rules
        .join(&rules.in_name_order(entry.targets), ',')
        .replace(',', ", ");
    fill(template, &[&rules.name(held), &targets])
}

pub fn last_move(lang: Lang, scene: &Scene) -> String {
    match &scene.last {
        Some(ply) => rules::spoken_move(lang, &scene.rules, &ply.before, &ply.route),
        None => [no_moves(lang), "."].concat(),
    }
}

/// Piece by piece, in the order of their squares.
pub fn legal_moves(lang: Lang, scene: &Scene) -> String {
    let Scene {
        rules, position, ..
    } = scene;
    if let Some(refusal) = scene.refusal() {
        return rules::refusal(lang, rules, position, &refusal);
    }
    let routes = rules.legal_routes(position);
    let template = match routes.first() {
        None => lang.pick("{0} kann nicht ziehen.", "{0} cannot move."),
        Some(route) if route.mv().is_capture() => {
            lang.pick("{0} muss schlagen: {1}.", "{0} must capture: {1}.")
        }
        Some(_) => lang.pick("{0} kann ziehen: {1}.", "{0} can move: {1}."),
    };
    let starts: Squares = routes.iter().map(|route| route.mv().from).collect();
    let mut ways = Vec::new();
    for from in rules.in_name_order(starts) {
        let own = routes.iter().filter(|route| route.mv().from == from);
        ways.extend(own.map(|route| spoken_way(lang, rules, route.squares())));
    }
    let ways = ways.join(", ");
    fill(template, &[&rules::side(lang, position.turn()), &ways])
}

pub fn all_pieces(lang: Lang, scene: &Scene) -> String {
    let sides = Color::BOTH.map(|side| pieces_of(lang, &scene.rules, &scene.position, side));
    sides.join(" ")
}

fn pieces_of(lang: Lang, rules: &Rules, position: &Position, side: Color) -> String {
    let group = |on: Squares, nouns: [&str; 2]| {
        (!on.is_empty())
            .then(|| [nouns[usize::from(on.len() > 1)], &squares(lang, rules, on)].concat())
    };
    let groups = [
        group(
            position.men(side),
            lang.pick(["Stein auf ", "Steine auf "], ["man on ", "men on "]),
        ),
        group(
            position.kings(side),
            lang.pick(["Dame auf ", "Damen auf "], ["king on ", "kings on "]),
        ),
    ];
    let groups: Vec<String> = groups.into_iter().flatten().collect();
    let template = if groups.is_empty() {
        lang.pick("{0}: keine Steine.", "{0}: no pieces.")
    } else {
        "{0}: {1}."
    };
    fill(template, &[&rules::side(lang, side), &groups.join("; ")])
}

pub fn example_move(lang: Lang, rules: &Rules) -> String {
    lang.pick("z. B. ", "e.g. ").to_owned() + &rules::example_route(rules)
}
