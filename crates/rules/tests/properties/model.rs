//! The rules once more, slowly, on columns and rows. It shares only the switches with the crate.

use dame_rules::{Goal, Haul, Kings, Position, Priority, Rules, Square};

/// A change of column and row.
pub type Line = (i8, i8);

const DIAGONAL: [Line; 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
const STRAIGHT: [Line; 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

/// A move, or its beginning.
#[derive(Clone)]
pub struct Path {
    pub squares: Vec<Square>,
    pub victims: Vec<Square>,
    pub king: bool,
    pub came: Option<Line>,
    /// Whether it stopped behind a victim although another landing square led on.
    pub broke_off: bool,
}

impl Path {
    pub fn at(&self) -> Square {
        *self.squares.last().unwrap()
    }
}

pub struct Model<'a> {
    pub rules: &'a Rules,
    pub position: &'a Position,
    /// Every chain of jumps that cannot go on, legal or not.
    pub chains: Vec<Path>,
    /// Every route of every legal move.
    pub legal: Vec<Path>,
}

impl<'a> Model<'a> {
    pub fn new(rules: &'a Rules, position: &'a Position) -> Self {
        let mut model = Self {
            rules,
            position,
            chains: Vec::new(),
            legal: Vec::new(),
        };
        if model.is_won_by_crowning() {
            return model;
        }
        let lifted: Vec<Path> = position
            .pieces(position.turn())
            .map(|from| model.lift(from))
            .collect();
        model.chains = lifted
            .iter()
            .flat_map(|path| model.chains_from(path))
            .collect();
        let best = model.chains.iter().map(|chain| model.scores(chain)).max();
        model.legal = match best {
            Some(best) => {
                let is_legal = |chain: &&Path| !chain.broke_off && model.scores(chain) == best;
                model.chains.iter().filter(is_legal).cloned().collect()
            }
            None => {
                let free = lifted.iter().filter(|path| !model.is_tired(path));
                free.flat_map(|path| model.steps(path)).collect()
            }
        };
        model
    }

    pub fn is_won_by_crowning(&self) -> bool {
        self.rules.goal == Goal::FirstKing && !self.position.all_kings().is_empty()
    }

    pub fn is_king(&self, square: Square) -> bool {
        self.position.all_kings().contains(square)
    }

    pub fn is_own(&self, square: Square) -> bool {
        self.position.pieces(self.position.turn()).contains(square)
    }

    pub fn is_empty(&self, path: &Path, square: Square) -> bool {
        self.position.piece_at(square).is_none()
            || square == path.squares[0]
            || self.rules.victims_leave_at_once && path.victims.contains(&square)
    }

    pub fn is_backwards(&self, (_, down): Line) -> bool {
        self.position.turn().pick(down > 0, down < 0)
    }

    /// Whether this is a king that has used up its quiet moves.
    pub fn is_tired(&self, path: &Path) -> bool {
        let side = self.position.turn();
        let spent = self.rules.king_move_limit.map(|limit| (path.at(), limit));
        spent.is_some()
            && self.position.king_streak(side) == spent
            && !self.position.men(side).is_empty()
    }

    pub fn step_lines(&self) -> [Line; 4] {
        if self.rules.board.is_orthogonal() {
            STRAIGHT
        } else {
            DIAGONAL
        }
    }

    pub fn jump_lines(&self) -> Vec<Line> {
        let mut lines = self.step_lines().to_vec();
        if self.rules.board.captures_eight_ways() {
            lines.extend(STRAIGHT.map(|(right, down)| (2 * right, 2 * down)));
        }
        lines
    }

    /// The squares from beside `from` to the edge.
    pub fn ray(&self, from: Square, (right, down): Line) -> Vec<Square> {
        let board = self.rules.board;
        let next = |&square: &Square| {
            let (column, row) = board.place(square);
            board.square_at(
                column.checked_add_signed(right)?,
                row.checked_add_signed(down)?,
            )
        };
        std::iter::successors(next(&from), next).collect()
    }

    pub fn lift(&self, from: Square) -> Path {
        Path {
            squares: vec![from],
            victims: Vec::new(),
            king: self.is_king(from),
            came: None,
            broke_off: false,
        }
    }

    /// The quiet moves of a piece, whatever else is due.
    pub fn steps(&self, path: &Path) -> Vec<Path> {
        let lines = self.step_lines().into_iter();
        lines
            .filter(|&line| path.king || !self.is_backwards(line))
            .flat_map(|line| {
                self.ray(path.at(), line)
                    .into_iter()
                    .take(self.range(path))
                    .take_while(|&to| self.is_empty(path, to))
            })
            .map(|to| Path {
                squares: vec![path.at(), to],
                ..path.clone()
            })
            .collect()
    }

    /// The path after each jump and landing.
    pub fn jumps(&self, path: &Path) -> Vec<Path> {
        let lines = self.jump_lines().into_iter();
        lines
            .filter_map(|line| self.jump(path, line))
            .flatten()
            .collect()
    }

    /// How well a capture does under each priority in turn.
    pub fn scores(&self, path: &Path) -> Vec<u32> {
        let Haul { men, kings } = self.haul(path);
        let (men, kings) = (u32::from(men), u32::from(kings));
        let order = |bits, &victim: &Square| 2 * bits + u32::from(self.is_king(victim));
        let score = |priority: &Priority| match priority {
            Priority::MostPieces => men + kings,
            Priority::ByKing => self.is_king(path.squares[0]).into(),
            Priority::MostKings => kings,
            Priority::KingsFirst => path.victims.iter().fold(0, order),
            Priority::HighestValue => value(self.haul(path)),
            unknown => panic!("the model lacks {unknown:?}"),
        };
        self.rules.priorities.iter().map(score).collect()
    }

    pub fn haul(&self, path: &Path) -> Haul {
        let kings = path
            .victims
            .iter()
            .filter(|&&victim| self.is_king(victim))
            .count() as u8;
        Haul {
            men: path.victims.len() as u8 - kings,
            kings,
        }
    }

    fn range(&self, path: &Path) -> usize {
        if path.king && self.rules.kings != Kings::Short {
            usize::MAX
        } else {
            1
        }
    }

    fn jump(&self, path: &Path, line: Line) -> Option<Vec<Path>> {
        let rules = self.rules;
        let ray = self.ray(path.at(), line);
        let gap = ray
            .iter()
            .take(self.range(path))
            .position(|&square| !self.is_empty(path, square))?;
        let victim = ray[gap];
        if self.is_own(victim)
            || path.victims.contains(&victim)
            || path.came == Some((-line.0, -line.1)) && !rules.may_reverse
            || !path.king && self.is_backwards(line) && !rules.men_capture_backwards
            || !path.king && self.is_king(victim) && !rules.men_capture_kings
        {
            return None;
        }
        let reach = if rules.kings == Kings::Flying {
            self.range(path)
        } else {
            1
        };
        let landings = ray[gap + 1..]
            .iter()
            .take(reach)
            .take_while(|&&on| self.is_empty(path, on));
        let far_row = self.position.turn().pick(0, rules.board.size() - 1);
        let land = |&on: &Square| Path {
            squares: [&path.squares[..], &[on]].concat(),
            victims: [&path.victims[..], &[victim]].concat(),
            king: path.king || rules.crowns_in_passing && rules.board.place(on).1 == far_row,
            came: Some(line),
            broke_off: false,
        };
        Some(landings.map(land).collect())
    }

    fn chains_from(&self, path: &Path) -> Vec<Path> {
        let mut chains = Vec::new();
        for landings in self
            .jump_lines()
            .into_iter()
            .filter_map(|line| self.jump(path, line))
        {
            let onward: Vec<_> = landings.iter().map(|next| self.chains_from(next)).collect();
            let broke_off = onward.iter().any(|longer| !longer.is_empty());
            for (next, longer) in landings.into_iter().zip(onward) {
                chains.extend(longer.is_empty().then_some(Path { broke_off, ..next }));
                chains.extend(longer);
            }
        }
        chains
    }
}

/// Frisian worth: n kings lie between 2n - 1 and 2n men.
pub fn value(haul: Haul) -> u32 {
    64 * u32::from(haul.men) + 127 * u32::from(haul.kings)
}
