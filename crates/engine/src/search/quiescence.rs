//! The leaves of the search: finished games, pending captures and the evaluation.

use dame_rules::MoveList;

use super::tree::{LAST_PLY, Tree};
use crate::endgame::proof::Worth;
use crate::node::Node;
use crate::score::{INFINITE, WIN};

const LARGEST_EVALUATION: i32 = 9_000;

impl Tree<'_> {
    /// Plays out captures. At the horizon itself, a threat buys one more ply to answer it.
    pub fn quiesce<const PV: bool>(
        &mut self,
        node: &Node,
        mut alpha: i32,
        beta: i32,
        ply: usize,
        at_horizon: bool,
    ) -> i32 {
        let rules = &self.engine.rules;
        if rules.capturers(&node.position).is_empty() || !self.engine.sight.sees_replies {
            if !rules.can_move(&node.position) {
                return self.without_move(node, ply);
            }
            // Kings can threaten each other without end.
            let may_extend = at_horizon && ply < LAST_PLY.min(2 * self.root_depth as usize + 4);
            if may_extend && self.engine.sight.selective && self.is_threatened(node) {
                return self.branch::<PV>(node, alpha, beta, 1, ply);
            }
            return self.evaluate(node);
        }
        let mut moves = MoveList::new();
        self.generate(node, &mut moves);
        if moves.is_empty() {
            return self.without_move(node, ply);
        }
        let mut best = -INFINITE;
        for &mv in &moves {
            let child = self.make(node, mv);
            if PV {
                self.begin_line(ply + 1);
            }
            let score = -match self.settled(&child, ply + 1) {
                Some(score) => score,
                None => self.quiesce::<PV>(&child, -beta, -alpha, ply + 1, false),
            };
            best = best.max(score);
            if score > alpha {
                alpha = score;
                if PV {
                    self.extend_line(ply, mv);
                }
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    /// The score of a node that needs no search. Notes the node for later repetitions.
    #[inline(always)]
    pub fn settled(&mut self, node: &Node, ply: usize) -> Option<i32> {
        let rules = &self.engine.rules;
        let can_be_drawn = !node.position.all_kings().is_empty() || rules.board.is_orthogonal();
        if can_be_drawn && self.is_drawn(node, ply) {
            return Some(0);
        }
        match self.table_worth(node, ply) {
            Some(Worth::Certain(score)) => Some(score),
            _ => None,
        }
    }

    #[inline(always)]
    fn table_worth(&self, node: &Node, ply: usize) -> Option<Worth> {
        if node.position.occupied().len() > self.table_pieces {
            return None;
        }
        self.engine.endgames.as_ref()?.worth(node, ply)
    }

    fn is_drawn(&mut self, node: &Node, ply: usize) -> bool {
        let rules = &self.engine.rules;
        (node.counters.draw(rules).is_some() && rules.can_move(&node.position))
            || self.repeats(node, ply)
    }

    /// Within the search, once is enough: what could be repeated once can be repeated again.
    fn repeats(&mut self, node: &Node, ply: usize) -> bool {
        let here = self.root_in_path + ply;
        if self.path.len() <= here {
            self.path.resize(here + 8, node.position);
        }
        self.path[here] = node.position;
        let Some(mut times_left) = self.engine.rules.draws.repetitions else {
            return false;
        };
        let reversible = here.min(node.counters.quiet_plies().into());
        let mut back = 4;
        while back <= reversible {
            if self.path[here - back] == node.position {
                times_left -= 1;
                if back < ply || times_left == 1 {
                    return true;
                }
            }
            back += 2;
        }
        false
    }

    pub fn without_move(&self, node: &Node, ply: usize) -> i32 {
        let winner = self.engine.rules.winner(&node.position);
        let score = WIN - ply as i32;
        if winner.is_some_and(|(side, _)| side == node.position.turn()) {
            score
        } else {
            -score
        }
    }

    /// Whether the evaluation can be trusted: there is a move, and neither side can capture.
    #[inline(always)]
    pub fn is_calm(&self, node: &Node) -> bool {
        !self.must_capture(node)
            && !self.is_threatened(node)
            && self.engine.rules.can_move(&node.position)
    }

    #[inline(always)]
    pub fn must_capture(&self, node: &Node) -> bool {
        !self.engine.rules.capturers(&node.position).is_empty()
    }

    #[inline(always)]
    pub fn is_threatened(&self, node: &Node) -> bool {
        !self
            .engine
            .rules
            .capturers(&node.position.passed())
            .is_empty()
    }

    #[inline]
    pub fn evaluate(&mut self, node: &Node) -> i32 {
        if let Some(Worth::Likely(score)) = self.table_worth(node, 0) {
            return score;
        }
        let engine = &mut *self.engine;
        let mut score = engine.evaluator.evaluate(&engine.rules, &node.position);
        if engine.sight.is_dim() {
            score = engine.sight.dim(&engine.rules, node, score);
        }
        // A lead fades as moves pass without progress, so the leader seeks some.
        let quiet = i32::from(node.counters.quiet_plies());
        if quiet > 0
            && let Some(limit) = engine.rules.draws.quiet_plies
        {
            score -= score * quiet.min(limit.into()) / (2 * i32::from(limit));
        }
        score.clamp(-LARGEST_EVALUATION, LARGEST_EVALUATION)
    }
}
