//! An engine's line, cut where its point is made.

use dame_rules::{Goal, Position, Rules};

use crate::{Line, material};

/// Beyond this a line is barely searched, so what it wins or gives back there does not count.
const LONGEST_COMBINATION: usize = 14;
const SHORTEST_QUIET_LINE: usize = 4;

/// A line to play out on the board, and the pieces that the side making its first move takes and
/// gives in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    pub line: Line,
    pub taken: u8,
    pub given: u8,
    /// The change in material, crownings included, in hundredths of a man.
    pub gain: i32,
}

/// The state of a line after some plies.
#[derive(Clone, Copy, Default)]
struct Stop {
    plies: usize,
    taken: u8,
    given: u8,
    gain: i32,
}

impl Stop {
    fn balance(&self) -> i16 {
        i16::from(self.taken) - i16::from(self.given)
    }
}

impl Shown {
    pub fn new(rules: &Rules, position: &Position, mut line: Line) -> Self {
        let mut stops = stops(rules, position, &line);
        let ends_game = line.score.plies_to_end().is_some();
        if !ends_game {
            let near = stops.partition_point(|stop| stop.plies <= LONGEST_COMBINATION);
            stops.truncate(near.max(1));
        }
        let last = stops.last().copied().unwrap_or_default();
        let lasting = stops
            .iter()
            .rev()
            .take_while(|stop| stop.balance() == last.balance())
            .last();
        let stop = match lasting {
            _ if ends_game => last,
            Some(&stop) if stop.balance() != 0 => stop,
            _ => {
                let even = || stops.iter().filter(|stop| stop.balance() == 0);
                let long_enough = even().find(|stop| stop.plies >= SHORTEST_QUIET_LINE);
                long_enough.or(even().next_back()).copied().unwrap_or(last)
            }
        };
        line.moves.truncate(stop.plies);
        Self {
            line,
            taken: stop.taken,
            given: stop.given,
            gain: stop.gain,
        }
    }

    /// Whether it ends with more pieces taken than given, where that is a good thing.
    pub fn wins_material(&self, rules: &Rules) -> bool {
        rules.goal != Goal::Giveaway && self.taken > self.given && self.gain > 0
    }

    pub fn loses_material(&self, rules: &Rules) -> bool {
        rules.goal != Goal::Giveaway && self.gain < 0 && self.given > 0 && self.given >= self.taken
    }
}

/// The places in a line where no capture is pending, or else its end.
fn stops(rules: &Rules, start: &Position, line: &Line) -> Vec<Stop> {
    let side = start.turn();
    let mut position = *start;
    let mut stops = Vec::new();
    for (plies, &mv) in (1..).zip(&line.moves) {
        position = rules.play_unchecked(&position, mv);
        let lost = |side| (start.pieces(side).len() - position.pieces(side).len()) as u8;
        let lead = material(rules, &position) * if position.turn() == side { 1 } else { -1 };
        let is_needed_end =
            plies == line.moves.len() && (stops.is_empty() || line.score.plies_to_end().is_some());
        if rules.capturers(&position).is_empty() || is_needed_end {
            stops.push(Stop {
                plies,
                taken: lost(!side),
                given: lost(side),
                gain: lead - material(rules, start),
            });
        }
    }
    stops
}
