//! Each message travels as one JSON string. Moves are full routes, as `Rules::write_route` writes them.

use dame_rules::{Color, Game, Rules};
use serde::{Deserialize, Serialize};

/// The IndexedDB database in which the worker keeps solved endgames. It may be deleted at any time.
pub const ENDGAME_DATABASE: &str = "dame.endgames";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToWorker {
    /// Jobs may overlap: a move to play comes first, then the newest job.
    Start(Request),
    /// Drops the job with this id. No reply is owed, but one may be on its way.
    Cancel(u32),
    /// Asks for a sign of life: [`FromWorker::Ready`] again.
    Ping,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub id: u32,
    pub rules: Rules,
    /// A FEN.
    pub start: String,
    pub moves: Vec<String>,
    pub job: Job,
}

impl Request {
    pub fn new(id: u32, game: &Game, job: Job) -> Self {
        let rules = *game.rules();
        Self {
            id,
            rules,
            start: rules.write_fen(game.start()),
            moves: game.written_moves(),
            job,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Choose a move at the level with this id, or with one from `even::level_id`.
    /// Done: [`Answer::Move`].
    Play { level: String, seed: u32 },
    /// Find the best lines. Progress at each depth, and done: [`Answer::Analysis`].
    Analyse { lines: u8, max_nodes: u32 },
    /// Solve the endgame tables that the position needs, which can take minutes. Other jobs use the
    /// large ones as far as they are there. Progress, only while there is work, and done:
    /// [`Answer::Solving`].
    Solve,
    /// Find the best move and why. Done: [`Answer::Hint`].
    Hint,
    /// See whether the last move loses material or the game. Done: [`Answer::Warning`].
    CheckLastMove,
    /// Judge every move. Progress: [`Answer::Reviewing`]. Done: [`Answer::Review`].
    Review,
    /// The same for half of the moves. What [`Answer::Review`] then holds is for [`Job::JoinReview`].
    ReviewHalf { is_later: bool },
    /// Make one review of the earlier and the later half. Done: [`Answer::Review`].
    JoinReview([String; 2]),
    /// Run the search of `dame bench`. Done: [`Answer::Analysis`] with its nodes and no lines.
    Bench,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FromWorker {
    /// The first message, sent unasked. A page of another build must not use this worker.
    Ready {
        build: String,
    },
    Progress {
        id: u32,
        answer: Answer,
    },
    Done {
        id: u32,
        answer: Answer,
    },
    Error {
        id: u32,
        cause: Failure,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// The position, a move or the level is not valid, or there is no move to choose.
    BadRequest,
    /// The variant's network could not be fetched. Asking again tries again.
    NetworkMissing,
    /// The variant's network is damaged, or of another format version.
    NetworkDamaged,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(String),
    /// The best line first. A finished game has one line without moves.
    Analysis {
        depth: u8,
        nodes: u32,
        lines: Vec<Line>,
    },
    Hint {
        line: Line,
        motive: Option<Motive>,
        /// With [`Motive::StopsThreat`], the gain is that of the threat.
        point: Point,
        /// The other moves that are as good, if that is all there is to say.
        equals: Vec<String>,
        /// The ids of the steps by which the line wins an ending.
        plan: Vec<String>,
    },
    /// 100 if the tables now hold every move. A job is done with less if the position has too many
    /// pieces, or the device too little memory.
    Solving {
        percent: u8,
    },
    Warning(Option<Fault>),
    Reviewing {
        done: u16,
        of: u16,
    },
    /// A [`Review`] as JSON. It is stored as it is, and only the page's second half reads it.
    Review(String),
}

/// Who stands better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// White's lead in hundredths of a man.
    Lead(i32),
    /// A forced win, over after this many plies.
    Win(Color, u16),
    /// A draw that is certain: by the rules or by the endgame tables.
    Draw,
}

/// Moves that can be played out, and where they lead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub verdict: Verdict,
    pub moves: Vec<String>,
}

/// What a side gets in a line, and by which idea.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// The men and kings that it takes by force, then those that it gives. Empty for no gain.
    pub gain: Vec<u8>,
    /// Whether the gain counts captures that were made before the line began.
    pub is_carried: bool,
    /// Like `gain`, for pieces that are won in the line but not provably by force.
    #[serde(default)]
    pub prospect: Vec<u8>,
    pub crowns: bool,
    /// The id of the idea, or nothing.
    pub idea: String,
    /// Whether the idea is one that the line's first move neglects.
    pub is_neglect: bool,
    /// The idea's marked squares, then the squares of each arrow. Names are parted by spaces.
    pub picture: Vec<String>,
}

/// Why a hint is the best move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Motive {
    /// There is no other legal move.
    Forced,
    /// It wins by force; the line's verdict says how soon.
    Wins,
    /// Its line takes more than it gives.
    Gains,
    /// It takes away the opponent's threat: these moves from `position.passed()`.
    StopsThreat(Vec<String>),
    Crowns,
    /// Every other move is clearly worse.
    OnlyMoveThatHolds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    Mistake,
    Blunder,
}

/// A move that was clearly worse than another. Never a forced move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    /// The index of the move in the game, from 0. Both lines start from the position before it.
    pub ply: u16,
    pub severity: Severity,
    /// Begins with the move that was played.
    pub played: Line,
    /// What the move allows or gives up. Its picture is of the position after the move.
    pub cost: Point,
    pub better: Line,
    /// What the better move would have done. Its picture is of the position before.
    pub merit: Point,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// For the start position and after each move.
    pub verdicts: Vec<Verdict>,
    /// In the order of the game.
    pub faults: Vec<Fault>,
    /// The plies of the faults that decided the game, at most three, in the order of the game.
    pub turning_points: Vec<u16>,
    /// White's and Black's, in percent. `None` for a side that never had a choice.
    pub accuracy: [Option<u8>; 2],
    /// In the order of the game.
    pub praised: Vec<Praise>,
    pub opening: Option<String>,
    /// For White and for Black, the id of the idea behind the faults that cost most.
    pub to_practise: [Option<String>; 2],
}

/// A combination that was found or, without a gain, a move clearly better than every other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Praise {
    pub ply: u16,
    /// Begins with the move. The picture is of the position before it.
    pub line: Line,
    pub point: Point,
}
