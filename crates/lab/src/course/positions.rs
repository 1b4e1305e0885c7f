//! Positions to look for an idea in. White is to move in each.

use dame_engine::{Knowledge, Level, Untimed};
use dame_ideas::Idea::{self, *};
use dame_rules::{Board, Color, Game, Goal, Position, Priority, Rules, Squares};
use fastrand::Rng;
use pollster::block_on;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Games,
    FewMen,
    MoreMen,
    Combinations,
    OwnKing,
    EnemyKing,
    Kings,
}

impl Source {
    /// A tactical idea is plainest with few pieces, and a positional one needs a real game.
    pub fn of(idea: Idea, rules: &Rules) -> Self {
        match idea {
            // With three ways for each man to go, a full board has several moves that do these.
            Support | Development | Chain | BothWings if rules.board.is_orthogonal() => {
                Self::MoreMen
            }
            Centre | Support | Development | Chain | BothWings | Outpost | TradeIntruder
            | TradeForward | Recapture | Restraint | BackRow | TradeWhenAhead => Self::Games,
            LoosePiece | MultipleCapture | Escape | Cover | SafeMove | Crowning | Attack
            | TwoForOne | Opposition | Feeding | MultipleGift | QuietGift => Self::FewMen,
            Fork | Breeches => Self::OwnKing,
            ActiveKing | LongDiagonal | TrappedKing => Self::Kings,
            KingCatch | TurkishStroke => Self::EnemyKing,
            Majority if rules.priorities == [Priority::ByKing] => Self::EnemyKing,
            Parry | LastCapture | Threat | Breakthrough | EdgeFile => Self::MoreMen,
            _ => Self::Combinations,
        }
    }
}

pub struct Positions<'a> {
    rules: Rules,
    knowledge: &'a Knowledge,
    from_games: Vec<Position>,
    rng: Rng,
}

impl<'a> Positions<'a> {
    pub fn new(rules: &Rules, knowledge: &'a Knowledge, rng: Rng) -> Self {
        Self {
            rules: *rules,
            knowledge,
            from_games: Vec::new(),
            rng,
        }
    }

    pub fn draw(&mut self, source: Source) -> Position {
        let (men, kings) = match source {
            Source::Games => return self.played(),
            Source::FewMen => (2..5, [0, 0]),
            Source::MoreMen | Source::Combinations => (3..9, [0, 0]),
            Source::OwnKing => (1..5, [self.rng.usize(..2), 0]),
            Source::Kings => (0..4, [self.rng.usize(1..3), self.rng.usize(..2)]),
            Source::EnemyKing => (2..8, [0, 1]),
        };
        let white = self.rng.usize(men);
        let black = (white + self.rng.usize(..3))
            .saturating_sub(1 + kings[1])
            .max(1);
        let has_kings = usize::from(self.rules.goal != Goal::FirstKing);
        scattered(
            &self.rules,
            [white, black],
            kings.map(|it| it * has_kings),
            &mut self.rng,
        )
    }

    /// The pieces of a position on any board, shifted or mirrored, and with one or two changed.
    pub fn varied(&mut self, board: &Board, position: &Position, source: Source) -> Position {
        let (own, rng) = (self.rules.board, &mut self.rng);
        let size = i32::from(own.size());
        // A position from a game would look odd in other rows.
        let mut shift = || {
            if source == Source::Games || rng.bool() {
                0
            } else {
                rng.i32(-2..=2)
            }
        };
        let (right, down, is_mirrored) = (shift(), shift(), rng.bool());
        let fit = |square, right| {
            let (column, row) = board.place(square);
            let column = i32::from(column) + right;
            let column = if is_mirrored {
                size - 1 - column
            } else {
                column
            };
            own.square_at(
                u8::try_from(column).ok()?,
                u8::try_from(i32::from(row) + down).ok()?,
            )
        };
        let fitted =
            |squares: Squares, right| squares.filter_map(|it| fit(it, right)).collect::<Squares>();
        let right = if fitted(position.occupied(), right).is_empty() {
            right + 1
        } else {
            right
        };
        let mut pieces = Color::BOTH.map(|side| fitted(position.pieces(side), right));
        for _ in 0..rng.usize(..3) {
            let at = rng.usize(..2);
            let barred = pieces[1 - at] | own.far_row(Color::BOTH[at]);
            let among = if rng.bool() {
                pieces[at]
            } else {
                own.squares() & !barred
            };
            pieces[at] = pieces[at] ^ rng.choice(Vec::from_iter(among)).into_iter().collect();
        }
        let kings = fitted(position.all_kings(), right);
        self.rules
            .position(Color::White, pieces[0], pieces[1], kings)
    }

    fn played(&mut self) -> Position {
        let (rules, player) = (self.rules, Level::from_id("easy").expect("a level"));
        while self.from_games.is_empty() {
            let mut game = Game::from(rules);
            while game.outcome().is_none() && game.position().all_kings().is_empty() {
                self.from_games
                    .push(with_white_to_move(&rules, game.position()));
                let mv = block_on(player.choose(self.knowledge, &game, self.rng.u64(..), &Untimed));
                game.play_move(mv.expect("an open game has a move"));
            }
        }
        self.from_games.swap_remove(0)
    }
}

pub fn with_white_to_move(rules: &Rules, position: &Position) -> Position {
    let turned = |squares| rules.board.turn_round(squares);
    let [white, black] = Color::BOTH.map(|side| turned(position.pieces(!side)));
    let other = rules.position(Color::White, white, black, turned(position.all_kings()));
    position.turn().pick(*position, other)
}

/// White's and Black's men near each other, each side more towards its home, and kings anywhere.
fn scattered(rules: &Rules, men: [usize; 2], kings: [usize; 2], rng: &mut Rng) -> Position {
    let board = rules.board;
    let size = i32::from(board.size());
    let (left, top) = (rng.i32(1..size - 1), rng.i32(1..size - 1));
    let (mut pieces, mut crowned) = ([Squares::NONE; 2], Squares::NONE);
    for (at, side) in Color::BOTH.into_iter().enumerate() {
        for count in 0..men[at] + kings[at] {
            let is_king = count < kings[at];
            let barred = if is_king {
                Squares::NONE
            } else {
                board.far_row(side)
            };
            let free = board.squares() & !(pieces[0] | pieces[1] | barred);
            let spread = if is_king || rng.u8(..6) == 0 { 100 } else { 9 };
            let square = free.min_by_key(|&square| {
                let (column, row) = board.place(square);
                let home = top + side.pick(1, -1);
                (i32::from(column) - left).abs()
                    + 2 * (i32::from(row) - home).abs()
                    + rng.i32(0..spread)
            });
            let square = Squares::from(square.expect("the board has room"));
            pieces[at] |= square;
            crowned |= if is_king { square } else { Squares::NONE };
        }
    }
    rules.position(Color::White, pieces[0], pieces[1], crowned)
}
