//! The recursive search below the root.

use dame_rules::{Game, Move, MoveList, Position};

use super::faculties::Faculties;
use super::limits::Limits;
use super::order::Picker;
use super::selectivity::Pruning;
use super::table::{Bound, Found};
use crate::Clock;
use crate::node::Node;
use crate::score::{FORCED, INFINITE, WIN};

pub(super) const LAST_PLY: usize = 160;
const NODES_BETWEEN_LOOKS: u64 = 1024;
/// The victims from which a capture can take milliseconds to work out.
const SLOW_CAPTURE: usize = 14;
/// A slice is never shorter, so that a small search goes the same way on every device.
const SHORTEST_SLICE: u64 = 16 * 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    Pause,
    Stop,
}

pub(super) struct Tree<'a> {
    pub engine: &'a mut Faculties,
    clock: &'a dyn Clock,
    deadline: f64,
    node_limit: u64,
    pub nodes: u64,
    next_look: u64,
    slice_began: u64,
    /// Once set, every score is meaningless.
    pub halt: Option<Halt>,
    pub root_depth: i32,
    /// The game's positions that can still recur, then the line being searched.
    pub path: Vec<Position>,
    pub root_in_path: usize,
    /// The best line from each ply of the principal variation.
    lines: Vec<Vec<Move>>,
    /// Whether a shallow probe is under way. They are never nested.
    pub probing: bool,
    /// The most pieces for which the endgame tables are asked.
    pub table_pieces: usize,
}

impl<'a> Tree<'a> {
    pub fn new(
        engine: &'a mut Faculties,
        game: &Game,
        limits: Limits,
        clock: &'a dyn Clock,
    ) -> Self {
        let root_in_path = game.plies().min(game.counters().quiet_plies().into());
        Self {
            engine,
            clock,
            deadline: clock.millis() + limits.millis,
            node_limit: limits.nodes,
            nodes: 0,
            next_look: 0,
            slice_began: 0,
            halt: None,
            root_depth: 0,
            path: game.positions()[game.plies() - root_in_path..].to_vec(),
            root_in_path,
            lines: Vec::new(),
            probing: false,
            table_pieces: 0,
        }
    }

    pub fn begin_depth(&mut self, depth: i32) {
        self.root_depth = depth;
        self.next_look = self.nodes;
    }

    pub fn resume(&mut self) {
        self.halt = None;
        self.slice_began = self.nodes;
    }

    pub fn line_from(&self, ply: usize) -> &[Move] {
        &self.lines[ply]
    }

    /// The score of the move that is tried after `tried` others, for the side that makes it.
    #[inline(always)]
    pub fn try_move<const PV: bool>(
        &mut self,
        (mv, child): (Move, &Node),
        tried: usize,
        (alpha, beta): (i32, i32),
        depth: i32,
        ply: usize,
    ) -> i32 {
        if tried == 0 {
            return -self.search::<PV>(child, -beta, -alpha, depth - 1, ply + 1);
        }
        let reduction = self.reduction::<PV>((mv, child), tried, alpha, depth);
        let mut score =
            -self.search::<false>(child, -alpha - 1, -alpha, depth - 1 - reduction, ply + 1);
        if score > alpha && reduction > 0 {
            score = -self.search::<false>(child, -alpha - 1, -alpha, depth - 1, ply + 1);
        }
        if PV && score > alpha {
            score = -self.search::<true>(child, -beta, -alpha, depth - 1, ply + 1);
        }
        score
    }

    /// A very long capture, or one too dense to work out, takes as long as many nodes.
    #[inline(always)]
    pub fn generate(&mut self, node: &Node, moves: &mut MoveList) {
        let rules = &self.engine.rules;
        rules.generate(&node.position, moves);
        let was_slow = match moves.first() {
            Some(mv) => mv.victims.len() >= SLOW_CAPTURE,
            None => rules.can_move(&node.position),
        };
        if was_slow {
            self.nodes += NODES_BETWEEN_LOOKS;
        }
    }

    #[inline(always)]
    pub fn make(&mut self, node: &Node, mv: Move) -> Node {
        self.nodes += 1;
        node.after(&self.engine.rules, mv)
    }

    #[inline(always)]
    fn search<const PV: bool>(
        &mut self,
        node: &Node,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: usize,
    ) -> i32 {
        if PV {
            self.begin_line(ply);
        }
        if let Some(score) = self.settled(node, ply) {
            score
        } else if depth > 0 && ply < LAST_PLY {
            self.branch::<PV>(node, alpha, beta, depth, ply)
        } else {
            self.quiesce::<PV>(node, alpha, beta, ply, true)
        }
    }

    pub fn branch<const PV: bool>(
        &mut self,
        node: &Node,
        mut alpha: i32,
        beta: i32,
        mut depth: i32,
        ply: usize,
    ) -> i32 {
        if self.nodes >= self.next_look {
            self.look_up();
        }
        if self.halt.is_some() {
            return 0;
        }
        let fastest_win = WIN - ply as i32;
        if alpha >= fastest_win {
            return fastest_win;
        }
        let key = node.key(&self.engine.rules);
        self.engine.table.prefetch(key);
        let pruning = self.pruning::<PV>(node, beta, depth);
        if let Some(score) = pruning.and_then(Pruning::stand_pat) {
            return score;
        }
        let entry = self.engine.table.find(key);
        if !PV && let Some(entry) = entry {
            let score = entry.score(ply);
            let bound = if score >= beta {
                Bound::AtLeast
            } else {
                Bound::AtMost
            };
            let will_do = || pruning.is_some_and(|it| it.accepts(entry, score));
            if entry.is(bound) && (entry.depth() >= depth || will_do()) {
                return score;
            }
        }
        if let Some(score) = pruning.and_then(|it| self.probe_shallow(node, it, ply)) {
            return score;
        }
        let mut moves = MoveList::new();
        self.generate(node, &mut moves);
        let moves = moves.as_slice();
        if moves.is_empty() {
            return self.without_move(node, ply);
        }

        let first = entry
            .and_then(|entry| entry.best())
            .filter(|&best| best < moves.len());
        let stored_depth = depth;
        if moves.len() == 1 && self.engine.sight.selective {
            depth += 1;
        }

        let side = node.position.turn();
        let is_futile = pruning.is_some_and(Pruning::is_futile);
        let mut picker = Picker::new(first);
        let (mut best, mut best_place, mut tried) = (-INFINITE, None, 0);
        while let Some(place) = picker.next(moves, |mv| self.promise(node, mv)) {
            let mv = moves[place];
            let child = node.after(&self.engine.rules, mv);
            if is_futile && best > -FORCED && !mv.crowns && !self.must_capture(&child) {
                continue;
            }
            self.nodes += 1;
            let score = self.try_move::<PV>((mv, &child), tried, (alpha, beta), depth, ply);
            if self.halt.is_some() {
                return 0;
            }
            tried += 1;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                best_place = Some(place);
                if PV {
                    self.extend_line(ply, mv);
                }
                if !mv.is_capture() && moves.len() > 1 {
                    self.engine.history.learn(side, mv, true);
                    for earlier in picker.earlier() {
                        self.engine.history.learn(side, moves[earlier], false);
                    }
                }
                if score >= beta {
                    break;
                }
            }
        }
        let bound = match best_place {
            None => Bound::AtMost,
            Some(_) if best >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let found = Found {
            score: best,
            bound,
            depth: stored_depth,
            best: best_place,
        };
        self.engine.table.store(key, ply, found);
        best
    }

    #[inline(always)]
    fn promise(&self, node: &Node, mv: Move) -> i32 {
        if mv.is_capture() {
            let kings = mv.victims & node.position.all_kings();
            (mv.victims.len() + 2 * kings.len()) as i32 + i32::from(mv.crowns)
        } else {
            self.engine.history.rate(node.position.turn(), mv) + i32::from(mv.crowns) * 2048
        }
    }

    #[cold]
    fn look_up(&mut self) {
        self.next_look = (self.nodes + NODES_BETWEEN_LOOKS).min(self.node_limit);
        // The first depth always finishes, so that there is a move.
        if self.root_depth == 1 || self.halt.is_some() {
            return;
        }
        if self.nodes >= self.node_limit
            || self.clock.must_stop()
            || self.clock.millis() >= self.deadline
        {
            self.halt = Some(Halt::Stop);
        } else if self.nodes - self.slice_began >= SHORTEST_SLICE && self.clock.slice_is_over() {
            self.halt = Some(Halt::Pause);
        }
    }

    pub fn begin_line(&mut self, ply: usize) {
        if self.lines.len() < ply + 2 {
            self.lines.resize(ply + 2, Vec::new());
        }
        self.lines[ply].clear();
    }

    pub fn extend_line(&mut self, ply: usize, mv: Move) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(mv);
            line.extend_from_slice(rest);
        }
    }
}
