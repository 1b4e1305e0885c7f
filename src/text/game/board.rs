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
    keys_hint: "Für die Tastenhilfe drücken Sie das Fragezeichen.", "Press the question mark for help with the keys.";
    make_move: "Ziehen", "Move";
}

/// A heading, and a line for each key.
pub fn key_table(lang: Lang) -> &'static str {
    lang.pick(
        "Taste|Wirkung\n\
         Tab|Brett erreichen oder verlassen\n\
         Pfeiltasten|von Feld zu Feld\n\
         Pos1, Ende|zum Rand der Reihe, mit Strg in die Ecke\n\
         Eingabetaste, Leertaste|Stein aufnehmen oder absetzen, Sprung für Sprung\n\
         Esc|Stein zurückstellen\n\
         I|Zug eintippen, etwa 22-18 oder c3d4\n\
         L|letzten Zug ansagen\n\
         M|mögliche Züge ansagen\n\
         P|alle Steine ansagen\n\
         O|dieses Feld ansagen\n\
         ?|diese Hilfe ansagen",
        "Key|What it does\n\
         Tab|to the board, and out again\n\
         Arrow keys|from square to square\n\
         Home, End|to the end of the row; with Ctrl, to the corner\n\
         Enter, Space|pick a piece up or put it down, jump by jump\n\
         Esc|put the piece back\n\
         I|type a move, such as 22-18 or c3d4\n\
         L|say the last move\n\
         M|say the legal moves\n\
         P|say where all pieces are\n\
         O|say this square\n\
         ?|say this help",
    )
}

pub fn spoken_keys(lang: Lang, has_move_field: bool) -> String {
    let keys = key_table(lang).lines().skip(1);
    keys.filter(|key| has_move_field || !key.starts_with("I|"))
        .map(|key| key.replace('|', ": ") + ".")
        .collect::<Vec<_>>()
        .join(" ")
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
