//! How far a search goes.

pub(super) const DEEPEST: u8 = 100;

/// When a search ends: at the first limit it reaches.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub millis: f64,
    /// How many moves get a line and an exact score.
    pub lines: usize,
}

impl Limits {
    pub const NONE: Self = Self {
        depth: DEEPEST,
        nodes: u64::MAX,
        millis: f64::INFINITY,
        lines: 1,
    };

    pub const fn depth(depth: u8) -> Self {
        Self {
            depth,
            ..Self::NONE
        }
    }

    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            ..Self::NONE
        }
    }

    pub const fn millis(millis: f64) -> Self {
        Self {
            millis,
            ..Self::NONE
        }
    }

    #[must_use]
    pub const fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// A size of transposition table that suits one search with these limits.
    pub fn table_bytes(&self) -> usize {
        let by_depth = 1_u64 << (self.depth.min(20) + 10);
        let nodes = self.nodes.min(by_depth).min((self.millis * 5_000.0) as u64);
        nodes.saturating_mul(4).clamp(16 << 10, 16 << 20) as usize
    }
}
