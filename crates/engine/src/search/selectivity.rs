//! Which lines get less of the search. There is no null move, since having to move is often a
//! burden in draughts. The figures were tuned together by self-play, so change one only by a match.

use dame_rules::Move;

use super::table::Entry;
use super::tree::Tree;
use crate::node::Node;
use crate::score::FORCED;

/// Beta and a margin together must stay clear of the forced scores.
const LARGEST_PRUNED_BETA: i32 = FORCED - 2_000;

const STAND_PAT: Margin = Margin::up_to(4, 14);
const FUTILITY: Margin = Margin::up_to(3, 28);
/// For an entry of the table, by the plies that it lacks.
const SHALLOWER_ENTRY: Margin = Margin::up_to(2, 24);

const PROBE_FROM_DEPTH: i32 = 5;
const PROBE_MARGIN_PER_PLY: i32 = 8;
/// A probe of a calm position seldom succeeds unless the evaluation is this far above beta.
const PROBE_FROM_LEAD: i32 = 15;

/// Reductions are counted in these fractions of a ply.
const PLY: i32 = 256;
const BASE_REDUCTION: i32 = 220;
const REDUCTION_BY_LATENESS: i32 = 140;
const PV_RELIEF: i32 = 200;
const THREAT_RELIEF: i32 = 180;
/// For each hundredth of a man by which a calm move's evaluation falls short of alpha.
const REDUCTION_BY_SHORTFALL: i32 = 8;
const HARMLESS_SHORTFALL: i32 = 5;
/// Few nodes lie this far from the horizon, so sacrifices can be given the benefit of the doubt.
const SACRIFICES_FROM_DEPTH: i32 = 12;

/// How far a score may be off, where few plies are left to search.
struct Margin {
    most_plies: i32,
    per_ply: i32,
}

impl Margin {
    const fn up_to(most_plies: i32, per_ply: i32) -> Self {
        Self {
            most_plies,
            per_ply,
        }
    }

    #[inline(always)]
    fn at(&self, plies: i32) -> Option<i32> {
        (plies <= self.most_plies).then_some(self.per_ply * plies)
    }
}

/// What decides the pruning at a node off the principal variation.
#[derive(Clone, Copy)]
pub(super) struct Pruning {
    beta: i32,
    depth: i32,
    /// Only of a calm position.
    evaluation: Option<i32>,
}

impl Pruning {
    /// Near the horizon, a calm position well above beta is taken at its word.
    #[inline(always)]
    pub fn stand_pat(self) -> Option<i32> {
        let score = self.evaluation? - STAND_PAT.at(self.depth)?;
        (score >= self.beta).then_some(score)
    }

    /// In one well below, only sacrifices and crownings can help.
    #[inline(always)]
    pub fn is_futile(self) -> bool {
        let hope = self.evaluation.zip(FUTILITY.at(self.depth));
        hope.is_some_and(|(evaluation, margin)| evaluation + margin < self.beta)
    }

    /// A search that was a little shallower will do, if its score is far from beta.
    #[inline(always)]
    pub fn accepts(self, entry: Entry, score: i32) -> bool {
        let margin = SHALLOWER_ENTRY.at(self.depth - entry.depth());
        score.abs() < FORCED && margin.is_some_and(|margin| (score - self.beta).abs() > margin)
    }
}

impl Tree<'_> {
    /// `None` where nothing may be pruned.
    #[inline(always)]
    pub fn pruning<const PV: bool>(
        &mut self,
        node: &Node,
        beta: i32,
        depth: i32,
    ) -> Option<Pruning> {
        if PV || !self.engine.sight.selective || beta.abs() >= LARGEST_PRUNED_BETA {
            return None;
        }
        Some(Pruning {
            beta,
            depth,
            evaluation: self.is_calm(node).then(|| self.evaluate(node)),
        })
    }

    /// Far from the horizon, a shallow search well above beta is taken at its word.
    #[inline(always)]
    pub fn probe_shallow(&mut self, node: &Node, pruning: Pruning, ply: usize) -> Option<i32> {
        let Pruning {
            beta,
            depth,
            evaluation,
        } = pruning;
        let is_hopeless = evaluation.is_some_and(|score| score < beta + PROBE_FROM_LEAD);
        if depth < PROBE_FROM_DEPTH || self.probing || is_hopeless {
            return None;
        }
        let margin = PROBE_MARGIN_PER_PLY * depth;
        let raised = beta + margin;
        self.probing = true;
        let score = self.branch::<false>(node, raised - 1, raised, depth * 2 / 5, ply);
        self.probing = false;
        (score >= raised).then_some(if score > FORCED {
            score
        } else {
            score - margin
        })
    }

    /// The later a quiet move is tried, the deeper the search and the worse the `child` that it
    /// leads to looks, the more plies it loses.
    #[inline(always)]
    pub fn reduction<const PV: bool>(
        &mut self,
        (mv, child): (Move, &Node),
        tried: usize,
        alpha: i32,
        depth: i32,
    ) -> i32 {
        if depth < 2 || mv.is_capture() || mv.crowns || !self.engine.sight.selective {
            return 0;
        }
        let lateness = LOGARITHMS[tried.min(30) + 1] * LOGARITHMS[depth.min(31) as usize];
        let mut reduction =
            BASE_REDUCTION + lateness * REDUCTION_BY_LATENESS / PLY - i32::from(PV) * PV_RELIEF;
        if self.must_capture(child) {
            reduction >>= i32::from(depth >= SACRIFICES_FROM_DEPTH);
        } else if self.is_threatened(child) {
            reduction -= THREAT_RELIEF;
        } else if depth > 2 {
            self.engine.table.prefetch(child.key(&self.engine.rules));
            let shortfall = alpha + self.evaluate(child) - HARMLESS_SHORTFALL;
            reduction += shortfall.clamp(-30, 60) * REDUCTION_BY_SHORTFALL;
        }
        (reduction / PLY).max(0)
    }
}

/// Sixteen times the natural logarithm.
const LOGARITHMS: [i32; 32] = [
    0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49, 50,
    51, 52, 52, 53, 53, 54, 54, 55,
];
