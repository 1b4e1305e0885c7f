//! What can be won by force, found by counting pieces and nothing else.

use dame_rules::{Color, Goal, Haul, Move, Position, Rules, Squares};

/// A search that would cost more than this proves nothing.
const MOST_NODES: u32 = 150_000;
const MOST_GIFTS: u8 = 3;
const DEFENDERS_GIFTS: u8 = 1;
/// In plies without a capture.
const KEPT_FOR: u8 = 6;
/// Winning the game is worth any number of pieces.
const GAME: i32 = 1_000;

/// In half men. A king is worth 1.5 men, or 2.5 if it flies.
pub(crate) fn worth(rules: &Rules, haul: Haul) -> i32 {
    2 * i32::from(haul.men) + if rules.kings_fly() { 5 } else { 3 } * i32::from(haul.kings)
}

/// A short combination that the opponent cannot escape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    /// Both sides' moves, up to a position with no capture due.
    pub moves: Vec<Move>,
    /// In half men, and far more if it ends the game.
    pub worth: i32,
}

/// The most that the side to move gets by captures and up to three gifts, in the shortest way.
/// With `may_prepare`, one quiet move may come first. The worth is 0 or less if nothing is won.
pub fn shot(rules: &Rules, position: &Position, may_prepare: bool) -> Shot {
    let mut best = Search::new(rules, position.turn()).run(position, 0, 0, -GAME);
    let longer = (1..=MOST_GIFTS).map(|gifts| (0, gifts));
    // The smaller of these may finish where the larger are too much work.
    let prepared = (0..=2).map(|gifts| (2, gifts)).filter(|_| may_prepare);
    for (quiet, gifts) in longer.chain(prepared) {
        let found = Search::new(rules, position.turn()).run(position, quiet, gifts, best.worth);
        if found.worth > best.worth {
            best = found;
        }
    }
    best
}

/// The captures that are due, each side choosing the one that comes out best.
pub fn settle(rules: &Rules, position: &Position) -> Vec<Move> {
    let mut position = *position;
    let mut moves = Vec::new();
    while !rules.capturers(&position).is_empty() {
        let found = Search::new(rules, position.turn()).run(&position, 0, 0, -2 * GAME);
        let first = found.moves.first().copied();
        let Some(mv) = first.or(rules.legal_moves(&position).first().copied()) else {
            break;
        };
        moves.push(mv);
        position = rules.play_unchecked(&position, mv);
    }
    moves
}

/// Whether `attacker` wins this much against every defence, within `quiet` plies that force
/// nothing. The `fresh` kings count as men.
pub(crate) fn can_force(
    rules: &Rules,
    position: &Position,
    attacker: Color,
    fresh: Squares,
    quiet: u8,
    worth: i32,
) -> bool {
    (0..=MOST_GIFTS).any(|gifts| {
        let mut search = Search::new(rules, attacker);
        search.minds_crowning = false;
        let node = Node {
            position: *position,
            fresh,
            quiet,
            gifts: [gifts, DEFENDERS_GIFTS],
        };
        search.reaches(node, worth) == Some(true)
    })
}

/// Whether `attacker` wins this much, and still has it some quiet moves later. `None` if that is
/// too much work to find out.
pub(crate) fn can_keep(
    rules: &Rules,
    position: &Position,
    attacker: Color,
    fresh: Squares,
    worth: i32,
) -> Option<bool> {
    let mut search = Search::new(rules, attacker);
    search.must_move = true;
    let node = Node {
        position: *position,
        fresh,
        quiet: KEPT_FOR,
        gifts: [0, 0],
    };
    search.reaches(node, worth)
}

struct Search<'a> {
    rules: &'a Rules,
    attacker: Color,
    /// Whether a king that the defender gets by a capture counts against the attacker.
    minds_crowning: bool,
    /// Whether the attacker too must use up the quiet plies.
    must_move: bool,
    nodes: u32,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    fresh: Squares,
    quiet: u8,
    /// What the attacker and the defender may still offer.
    gifts: [u8; 2],
}

impl<'a> Search<'a> {
    fn new(rules: &'a Rules, attacker: Color) -> Self {
        Self {
            rules,
            attacker,
            minds_crowning: true,
            must_move: false,
            nodes: 0,
        }
    }

    fn reaches(mut self, node: Node, worth: i32) -> Option<bool> {
        let value = self.value(node, worth - 1, worth, &mut Vec::new());
        (self.nodes <= MOST_NODES).then_some(value >= worth)
    }

    fn run(mut self, position: &Position, quiet: u8, gifts: u8, to_beat: i32) -> Shot {
        let node = Node {
            position: *position,
            fresh: Squares::NONE,
            quiet,
            gifts: [gifts, DEFENDERS_GIFTS],
        };
        let mut moves = Vec::new();
        let worth = self.value(node, to_beat, 2 * GAME, &mut moves);
        if self.nodes > MOST_NODES || self.rules.goal == Goal::Giveaway {
            return Shot {
                moves: Vec::new(),
                worth: to_beat,
            };
        }
        while worth < GAME / 2 && moves.pop_if(|mv| !mv.is_capture()).is_some() {}
        Shot { moves, worth }
    }

    /// What the attacker wins from here on, between `low` and `high`.
    fn value(&mut self, node: Node, mut low: i32, mut high: i32, line: &mut Vec<Move>) -> i32 {
        let (rules, position) = (self.rules, &node.position);
        let attacks = position.turn() == self.attacker;
        self.nodes += 1;
        let moves = rules.legal_moves(position);
        if moves.is_empty() || self.nodes > MOST_NODES {
            return if attacks { -GAME } else { GAME };
        }
        let must_capture = moves[0].is_capture();
        let side = usize::from(!attacks);
        // A side may leave things as they are, instead of moving.
        if !must_capture && attacks && (node.quiet == 0 || !self.must_move) {
            low = low.max(0);
        } else if !must_capture && !attacks && node.quiet == 0 {
            high = high.min(0);
        }
        let may_move = must_capture || node.quiet > 0 || node.gifts[side] > 0;
        for &mv in moves.iter().filter(|_| may_move) {
            if low >= high {
                break;
            }
            let (mut next, won) = self.after(node, mv);
            if !must_capture {
                if next.gifts[side] > 0 && !rules.capturers(&next.position).is_empty() {
                    next.gifts[side] -= 1;
                } else if next.quiet > 0 {
                    next.quiet -= 1;
                } else {
                    continue;
                }
            }
            let mut rest = Vec::new();
            let value = won + self.value(next, low - won, high - won, &mut rest);
            match attacks {
                true if value > low => low = value,
                false if value < high => high = value,
                _ => continue,
            }
            rest.insert(0, mv);
            *line = rest;
        }
        if attacks { low } else { high }
    }

    /// The next node, and what the move wins for the attacker.
    fn after(&self, node: Node, mv: Move) -> (Node, i32) {
        let attacks = node.position.turn() == self.attacker;
        let mut won = worth(self.rules, haul(&node.position, node.fresh, mv));
        let mut fresh = fresh_after(node.fresh, mv);
        if mv.crowns && mv.is_capture() && !attacks && self.minds_crowning {
            won += worth(self.rules, Haul { men: 0, kings: 1 }) - 2;
            fresh = fresh ^ mv.to.into();
        }
        let next = Node {
            position: self.rules.play_unchecked(&node.position, mv),
            fresh,
            ..node
        };
        (next, if attacks { won } else { -won })
    }
}

/// What a move takes, the `fresh` kings counting as men.
pub(crate) fn haul(position: &Position, fresh: Squares, mv: Move) -> Haul {
    let kings = (mv.victims & position.all_kings() & !fresh).len();
    Haul {
        men: (mv.victims.len() - kings) as u8,
        kings: kings as u8,
    }
}

/// The kings crowned since some earlier position, one move later.
pub(crate) fn fresh_after(fresh: Squares, mv: Move) -> Squares {
    let others = fresh & !mv.victims & !Squares::from(mv.from);
    if mv.crowns || fresh.contains(mv.from) {
        others | mv.to.into()
    } else {
        others
    }
}
