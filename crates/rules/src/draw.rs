//! Draws by counting: quiet moves, and endings with a limit of their own.

use crate::{Color, Move, Position, Rules};
use std::fmt;

const MOST_ENDINGS: usize = 5;

/// How a variant's games are drawn. Counts are in plies: 50 are 25 moves by each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawRules {
    /// How often one position must stand, with the same side to move.
    pub repetitions: Option<u8>,
    /// Whether that rule is not the variant's own, but added so that every game ends.
    pub repetition_is_house_rule: bool,
    /// The plies in a row with no capture and no forward move of a man.
    pub quiet_plies: Option<u8>,
    /// Whether that rule is not the variant's own, but added so that every game ends.
    pub quiet_is_house_rule: bool,
    /// Endings, each with the plies it may last: 0 if it is drawn at once.
    pub endings: &'static [(Ending, u8)],
}

/// A class of ending. Its count starts after the move that brings it about, and goes on through
/// moves of men and crownings within the class unless the class says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// One king each and nothing else, unless the side to move must capture.
    OneKingEach,
    /// The same, but also not if every move of the side to move loses its king.
    OneKingEachUntrapped,
    /// One piece each, of any kind.
    OnePieceEach,
    /// A lone king against one or two pieces that include a king.
    KingAgainstTwo,
    /// A lone king against three pieces that include a king.
    KingAgainstThree,
    /// The same, for as long as the lone king stays on the long diagonal.
    KingOnLongDiagonalAgainstThree,
    /// A lone king against two kings and nothing else.
    KingAgainstTwoKings,
    /// A lone king against three kings and nothing else.
    KingAgainstThreeKings,
    /// The same, from when one of the three first stands on the long diagonal.
    ThreeKingsWithLongDiagonal,
    /// A lone king against three or more kings, with or without men.
    KingAgainstThreeOrMoreKings,
    /// Both sides have a king, with four or five pieces in all. A capture or crowning restarts it.
    FourOrFivePieces,
    /// Both sides have a king, with six or seven pieces in all. A capture or crowning restarts it.
    SixOrSevenPieces,
}

/// Why a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// One position has stood this many times.
    Repetition(u8),
    /// This many plies have passed with no capture and no forward move of a man.
    Quiet(u8),
    /// An ending has lasted this many plies.
    Ending(Ending, u8),
}

/// A draw that is being counted toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    /// The draw it would be.
    pub draw: Draw,
    /// The plies until then; 0 when it is reached.
    pub plies_left: u8,
}

/// The state of the draw counters at one position of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct Counters {
    quiet: u8,
    /// For each of the rules' endings, the positions in a row that were in it.
    endings: [u8; MOST_ENDINGS],
}

impl Counters {
    /// The counters of a game that starts here.
    pub fn new(rules: &Rules, position: &Position) -> Self {
        Self {
            quiet: 0,
            endings: Self::default().count_endings(rules, position, false),
        }
    }

    /// The counters after a move from `before` to `after`.
    #[inline(always)]
    #[must_use]
    pub fn after(self, rules: &Rules, before: &Position, mv: Move, after: &Position) -> Self {
        if after.kings == 0 && !rules.board.is_orthogonal() {
            return Self::default();
        }
        self.count_on(rules, before, mv, after)
    }

    fn count_on(self, rules: &Rules, before: &Position, mv: Move, after: &Position) -> Self {
        let sideways = || rules.board.is_orthogonal() && mv.from.0.abs_diff(mv.to.0) == 1;
        let is_quiet = !mv.is_capture() && (before.all_kings().contains(mv.from) || sideways());
        Self {
            quiet: if is_quiet {
                self.quiet.saturating_add(1)
            } else {
                0
            },
            endings: self.count_endings(rules, after, mv.is_capture() || mv.crowns),
        }
    }

    /// The plies since the last move that cannot be undone. No older position can come again.
    #[inline]
    pub const fn quiet_plies(self) -> u8 {
        self.quiet
    }

    /// The running counter that ends soonest.
    #[inline]
    pub fn countdown(self, rules: &Rules) -> Option<Countdown> {
        if self == Self::default() {
            return None;
        }
        let mut soonest =
            (rules.draws.quiet_plies.filter(|_| self.quiet > 0)).map(|limit| Countdown {
                draw: Draw::Quiet(limit),
                plies_left: limit.saturating_sub(self.quiet),
            });
        if self.endings == [0; MOST_ENDINGS] {
            return soonest;
        }
        for (&(ending, limit), positions) in rules.draws.endings.iter().zip(self.endings) {
            let plies_left = limit.saturating_sub(positions.saturating_sub(1));
            if positions > 0 && soonest.is_none_or(|other| plies_left < other.plies_left) {
                soonest = Some(Countdown {
                    draw: Draw::Ending(ending, limit),
                    plies_left,
                });
            }
        }
        soonest
    }

    /// The draw that has been reached. A side with no move loses all the same: test that first.
    #[inline]
    pub fn draw(self, rules: &Rules) -> Option<Draw> {
        self.countdown(rules)
            .filter(|countdown| countdown.plies_left == 0)
            .map(|countdown| countdown.draw)
    }

    #[inline]
    fn count_endings(
        self,
        rules: &Rules,
        position: &Position,
        material_changed: bool,
    ) -> [u8; MOST_ENDINGS] {
        let mut counts = [0; MOST_ENDINGS];
        let pieces = position.occupied().len();
        let one_is_alone = position.own.is_power_of_two() || position.enemy.is_power_of_two();
        if both_have_kings(position) && (one_is_alone || pieces <= 7) || pieces == 2 {
            let forces = Forces::of(position);
            for ((count, before), &(ending, _)) in
                counts.iter_mut().zip(self.endings).zip(rules.draws.endings)
            {
                if ending.holds(rules, position, forces, before > 0) {
                    let restarts =
                        matches!(ending, Ending::FourOrFivePieces | Ending::SixOrSevenPieces);
                    *count = if restarts && material_changed {
                        1
                    } else {
                        before.saturating_add(1)
                    };
                }
            }
        }
        counts
    }
}

/// What tells the endings apart. It is counted once for all of them.
#[derive(Clone, Copy)]
struct Forces {
    /// The side with fewer pieces.
    weak: Color,
    weak_pieces: usize,
    /// The other side's.
    pieces: usize,
    kings: usize,
}

impl Forces {
    #[inline]
    fn of(position: &Position) -> Self {
        let size = |side| position.pieces(side).len();
        let weak = if size(Color::White) <= size(Color::Black) {
            Color::White
        } else {
            Color::Black
        };
        Self {
            weak,
            weak_pieces: size(weak),
            pieces: size(!weak),
            kings: position.kings(!weak).len(),
        }
    }
}

impl Ending {
    #[inline(always)]
    fn holds(self, rules: &Rules, position: &Position, forces: Forces, running: bool) -> bool {
        let Forces {
            weak,
            weak_pieces,
            pieces,
            kings,
        } = forces;
        let both_have_kings = both_have_kings(position);
        let lone_king = both_have_kings && weak_pieces == 1;
        let on_long_diagonal =
            |side| !(position.pieces(side) & rules.board.long_diagonal()).is_empty();
        let one_king_each = || lone_king && pieces == 1 && !can_capture(rules, position);
        match self {
            Self::OneKingEach => one_king_each(),
            Self::OneKingEachUntrapped => one_king_each() && !is_trapped(rules, position),
            Self::OnePieceEach => weak_pieces == 1 && pieces == 1,
            Self::KingAgainstTwo => lone_king && pieces <= 2,
            Self::KingAgainstThree => lone_king && pieces == 3,
            Self::KingOnLongDiagonalAgainstThree => {
                lone_king && pieces == 3 && on_long_diagonal(weak)
            }
            Self::KingAgainstTwoKings => lone_king && (pieces, kings) == (2, 2),
            Self::KingAgainstThreeKings => lone_king && (pieces, kings) == (3, 3),
            Self::ThreeKingsWithLongDiagonal => {
                lone_king && (pieces, kings) == (3, 3) && (running || on_long_diagonal(!weak))
            }
            Self::KingAgainstThreeOrMoreKings => lone_king && kings >= 3,
            Self::FourOrFivePieces => both_have_kings && matches!(pieces + weak_pieces, 4 | 5),
            Self::SixOrSevenPieces => both_have_kings && matches!(pieces + weak_pieces, 6 | 7),
        }
    }
}

#[inline]
fn both_have_kings(position: &Position) -> bool {
    position.own & position.kings != 0 && position.enemy & position.kings != 0
}

fn can_capture(rules: &Rules, position: &Position) -> bool {
    !rules.capturers(position).is_empty()
}

fn is_trapped(rules: &Rules, position: &Position) -> bool {
    let loses_piece = |&mv| can_capture(rules, &rules.play_unchecked(position, mv));
    rules.legal_moves(position).iter().all(loses_piece)
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OneKingEach | Self::OneKingEachUntrapped => "one king each",
            Self::OnePieceEach => "one piece each",
            Self::KingAgainstTwo => "a lone king against one or two pieces",
            Self::KingAgainstThree => "a lone king against three pieces",
            Self::KingOnLongDiagonalAgainstThree => {
                "a lone king on the long diagonal against three pieces"
            }
            Self::KingAgainstTwoKings => "a lone king against two kings",
            Self::KingAgainstThreeKings => "a lone king against three kings",
            Self::ThreeKingsWithLongDiagonal => {
                "a lone king against three kings that hold the long diagonal"
            }
            Self::KingAgainstThreeOrMoreKings => "a lone king against three or more kings",
            Self::FourOrFivePieces => "four or five pieces and no capture or crowning",
            Self::SixOrSevenPieces => "six or seven pieces and no capture or crowning",
        })
    }
}

impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Repetition(times) => write!(f, "repetition, the same position {times} times"),
            Self::Quiet(plies) => write!(
                f,
                "{} moves each without a capture or a man's advance",
                plies / 2
            ),
            Self::Ending(ending, 0) => ending.fmt(f),
            Self::Ending(ending, plies) => write!(f, "{} moves each with {ending}", plies / 2),
        }
    }
}
