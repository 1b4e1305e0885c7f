//! The ideas, their lasting ids, and the rules in which they exist.

use dame_rules::{Goal, Kings, Rules, Square, Squares};

/// An idea where it occurs, with its picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub idea: Idea,
    /// The pieces or squares that it is about.
    pub marks: Squares,
    /// The routes of the moves that make it, in the order of play.
    pub arrows: Vec<Vec<Square>>,
}

macro_rules! ideas {
    ($($(#[$doc:meta])* $name:ident $id:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Idea {
            $($(#[$doc])* $name,)*
        }

        impl Idea {
            /// The tactical ideas and then the positional ones, each from the simplest.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The name in links, files and messages. It never changes.
            pub fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }
        }
    };
}

ideas! {
    /// A piece is taken for nothing.
    LoosePiece "loose-piece",
    /// One move takes several pieces, with no gift before it.
    MultipleCapture "multiple-capture",
    /// A capture answers the opponent's.
    Recapture "recapture",
    /// An exchange is won by capturing once more than the opponent.
    LastCapture "last-capture",
    /// An attacked piece is saved by filling the square behind it.
    Cover "cover",
    /// An attacked piece moves away.
    Escape "escape",
    /// A threat is met in another way.
    Parry "parry",
    /// The move loses nothing, where the next best do.
    SafeMove "safe-move",
    /// A piece is attacked and cannot be saved.
    Attack "attack",
    /// A quiet move threatens to win pieces.
    Threat "threat",
    TwoForOne "two-for-one",
    ThreeForOne "three-for-one",
    /// Any other gift that wins more than it costs.
    Shot "shot",
    /// One piece attacks two.
    Fork "fork",
    /// A piece steps between two, and attacks both.
    Breeches "breeches",
    /// Pieces are given so that a man gets through to crown.
    Breakthrough "breakthrough",
    /// Several gifts, an early one of which leads a piece to where it is taken.
    DrawingOn "drawing-on",
    /// A forced capture empties a landing square.
    Clearing "clearing",
    /// Two captures are offered, and the rules pick the one that loses.
    Majority "majority",
    /// A move to spare while the opponent is bound to capture.
    FreeMove "free-move",
    /// The attacked side puts a man next to the attacker.
    Sticking "sticking",
    /// A backward capture uncovers the man that makes the last one.
    Heel "heel",
    /// A gift wins a king.
    KingCatch "king-catch",
    /// The opponent is made to crown, and the new king is used or taken.
    SendingToKing "sending-to-king",
    /// Crowning ends the opponent's move, and the new king must capture its way out.
    InAndOut "in-and-out",
    /// A king is stopped by its own victims, which stay until the move ends, and is taken.
    TurkishStroke "turkish-stroke",

    /// Where the aim is to lose pieces: the opponent must take one gift after another.
    Feeding "feeding",
    /// The same, and one capture takes several pieces.
    MultipleGift "multiple-gift",
    /// The same, and a move that offers nothing prepares the gifts.
    QuietGift "quiet-gift",

    /// A man runs to the far row, or reaches it.
    Crowning "crowning",
    /// Men on the home row keep the opponent from crowning.
    BackRow "back-row",
    /// A man steps into the centre, or from the side towards it.
    Centre "centre",
    /// Where pieces jump along ranks and files: a man steps onto an edge file, or up it.
    EdgeFile "edge-file",
    /// A man steps behind an advanced one, or joins one that stood alone.
    Support "support",
    /// A man from the rear joins the others.
    Development "development",
    /// Three men in a line.
    Chain "chain",
    BothWings "both-wings",
    TradeWhenAhead "trade-when-ahead",
    /// An even trade removes a man that has crossed the middle.
    TradeIntruder "trade-intruder",
    /// An even trade whose last capture carries a man forward.
    TradeForward "trade-forward",
    /// A man crosses the middle, and stays.
    Outpost "outpost",
    /// The opponent is left fewer safe moves.
    Restraint "restraint",
    /// A king comes to the centre, or nearer to the opponent's pieces.
    ActiveKing "active-king",
    LongDiagonal "long-diagonal",
    /// The opponent is left no move, or only moves that lose a piece.
    Opposition "opposition",
    /// A king is left no safe move.
    TrappedKing "trapped-king",
}

impl Idea {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|idea| idea.id() == id)
    }

    pub fn is_tactical(self) -> bool {
        self < Self::Crowning
    }

    /// Whether it can occur, and is worth aiming for.
    pub fn exists_in(self, rules: &Rules) -> bool {
        let has_kings = rules.goal != Goal::FirstKing;
        let is_diagonal = !rules.board.is_orthogonal();
        let is_gift = matches!(self, Self::Feeding | Self::MultipleGift | Self::QuietGift);
        is_gift == (rules.goal == Goal::Giveaway)
            && match self {
                Self::Majority => !rules.priorities.is_empty(),
                Self::Heel => rules.men_capture_backwards,
                Self::KingCatch | Self::SendingToKing | Self::TrappedKing => has_kings,
                // Along ranks and files a king reaches as far from the edge as from the centre.
                Self::ActiveKing => has_kings && is_diagonal,
                Self::InAndOut => {
                    has_kings && !rules.crowns_in_passing && !rules.men_capture_backwards
                }
                Self::TurkishStroke => {
                    has_kings && rules.kings == Kings::Flying && !rules.victims_leave_at_once
                }
                Self::LongDiagonal => {
                    has_kings
                        && rules.kings_fly()
                        && is_diagonal
                        && !rules.board.captures_eight_ways()
                }
                Self::BackRow => rules.first_row == 0,
                Self::Centre => is_diagonal,
                Self::EdgeFile => !is_diagonal,
                _ => true,
            }
    }
}
