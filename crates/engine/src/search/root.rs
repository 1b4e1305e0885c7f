//! The top of the search: deepening, several lines, and resting between slices.

use dame_rules::{Game, Move};
use futures_lite::future::yield_now;

use super::faculties::Faculties;
use super::limits::{DEEPEST, Limits};
use super::tree::{Halt, Tree};
use crate::endgame::proof::{Prover, Worth};
use crate::node::Node;
use crate::score::{FORCED, INFINITE};
use crate::{Clock, Endgames, Line, Report, Score};

const WINDOW_FROM_DEPTH: i32 = 5;
const FIRST_WINDOW: i32 = 9;
/// To the tables all drawing moves are equal, even one that gives a king away. A short search
/// without them puts a sensible one first.
const DEPTH_WITHOUT_TABLES: u8 = 3;

pub(super) struct Root<'a> {
    tree: Tree<'a>,
    game: &'a Game,
    node: Node,
    limits: Limits,
    /// The most pieces in the tables that this search may use.
    table_pieces: usize,
    /// One for each legal move, the best first. Only the first `limits.lines` are exact.
    lines: Vec<Line>,
}

impl<'a> Root<'a> {
    pub fn new(
        engine: &'a mut Faculties,
        game: &'a Game,
        limits: Limits,
        clock: &'a dyn Clock,
    ) -> Self {
        let moves = engine.rules.legal_moves(game.position());
        let line = |&mv| Line {
            score: Score(0),
            moves: vec![mv],
            is_certain: false,
        };
        // The levels that see dimly keep to the small tables, so that each stays what it is.
        let endgames = engine.endgames.as_ref().filter(|_| !engine.sight.is_dim());
        Self {
            table_pieces: endgames
                .map_or(Endgames::most_pieces(game.rules()), |tables| tables.reach()),
            tree: Tree::new(engine, game, limits, clock),
            game,
            node: Node {
                position: *game.position(),
                counters: game.counters(),
            },
            limits: limits.with_lines(limits.lines.min(moves.len()).max(1)),
            lines: moves.iter().map(line).collect(),
        }
    }

    pub async fn deepen(mut self, progress: &mut dyn FnMut(&Report)) -> Report {
        if self.lines.is_empty() {
            let score = Score(self.tree.without_move(&self.node, 0));
            self.lines.push(Line {
                score,
                moves: Vec::new(),
                is_certain: true,
            });
            return self.report(0);
        }
        let is_in_tables = self.node.position.occupied().len() <= self.table_pieces;
        let tables_from = if is_in_tables {
            DEPTH_WITHOUT_TABLES + 1
        } else {
            1
        };
        let last_depth = self.limits.depth.clamp(1, DEEPEST);
        let mut report = self.report(0);
        for depth in 1..=last_depth {
            self.tree.begin_depth(depth.into());
            if depth == tables_from.min(last_depth) {
                self.consult_tables();
            }
            for rank in 0..self.limits.lines {
                if self.find_line(rank, depth.into()).await.is_none() {
                    // A better first move found at the unfinished depth is worth having, but
                    // several lines compare only at one depth.
                    if self.limits.lines == 1 {
                        report = self.report(depth - 1);
                    }
                    report.nodes = self.tree.nodes;
                    return report;
                }
            }
            self.lines[..self.limits.lines].sort_by_key(|line| -line.score);
            report = self.report(depth);
            progress(&report);
            if self.is_settled(depth) {
                break;
            }
        }
        report
    }

    /// Whether searching deeper can change nothing.
    fn is_settled(&self, depth: u8) -> bool {
        let is_final = |line: &Line| {
            let seen_to_the_end = |plies| plies + 4 <= depth.into();
            (line.is_certain && line.score.0 > 0)
                || line.score.plies_to_end().is_some_and(seen_to_the_end)
        };
        self.lines[..self.limits.lines].iter().all(is_final)
            || self.lines.iter().all(|line| line.is_certain)
    }

    /// Lets the search use the tables, and settles the moves whose result they make certain.
    fn consult_tables(&mut self) {
        let Some(endgames) = self.tree.engine.endgames.clone() else {
            return;
        };
        let rules = self.game.rules();
        self.tree.table_pieces = self.table_pieces;
        let worth = |line: &Line| {
            let node = self.node.after(rules, line.moves[0]);
            (node.position.occupied().len() <= self.table_pieces)
                .then(|| endgames.worth(&node, 1))?
        };
        // The fastest wins first, while the prover has nodes to spend.
        self.lines.sort_by_cached_key(|line| match worth(line) {
            Some(Worth::Certain(score) | Worth::Likely(score)) => score,
            None => 0,
        });
        let mut prover = Prover::new(&endgames, self.game);
        for line in &mut self.lines {
            match worth(line) {
                None => {}
                Some(Worth::Certain(0)) => (line.score, line.is_certain) = (Score(0), true),
                Some(_) => {
                    if let Some(proven) = prover.line(&self.node, line.moves[0]) {
                        *line = proven;
                    }
                }
            }
        }
    }

    fn report(&self, depth: u8) -> Report {
        Report {
            depth,
            nodes: self.tree.nodes,
            lines: self.lines[..self.limits.lines].to_vec(),
        }
    }

    /// Brings the best of the moves from `rank` on to that place. `None` if the search must end.
    async fn find_line(&mut self, rank: usize, depth: i32) -> Option<()> {
        let expected = self.lines[rank].score.0;
        let narrow = depth >= WINDOW_FROM_DEPTH && expected.abs() < FORCED;
        let mut margin = if narrow { FIRST_WINDOW } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (expected - margin, expected + margin);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score = self.try_moves(rank, depth, alpha, beta).await?;
            margin *= 2;
            if score <= alpha {
                alpha = score - margin;
            } else if score >= beta {
                beta = score + margin;
            } else {
                return Some(());
            }
        }
    }

    async fn try_moves(
        &mut self,
        rank: usize,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut best = -INFINITE;
        for place in rank..self.lines.len() {
            let line = &self.lines[place];
            let score = if line.is_certain {
                line.score.0
            } else {
                self.try_move(line.moves[0], place - rank, (alpha, beta), depth)
                    .await?
            };
            best = best.max(score);
            if score > alpha {
                alpha = score;
                let line = &mut self.lines[place];
                if !line.is_certain {
                    line.score = Score(score);
                    line.moves.truncate(1);
                    line.moves.extend(self.tree.line_from(1));
                }
                self.lines[rank..=place].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        Some(best)
    }

    /// A pause unwinds the tree. Going down again is quick, since the table holds every branch
    /// that was finished.
    async fn try_move(
        &mut self,
        mv: Move,
        tried: usize,
        window: (i32, i32),
        depth: i32,
    ) -> Option<i32> {
        loop {
            let child = self.tree.make(&self.node, mv);
            let score = self
                .tree
                .try_move::<true>((mv, &child), tried, window, depth, 0);
            match self.tree.halt {
                None => return Some(score),
                Some(Halt::Stop) => return None,
                Some(Halt::Pause) => yield_now().await,
            }
            self.tree.resume();
        }
    }
}
