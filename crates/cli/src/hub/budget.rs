//! From Hub's `level` lines to the limits of one search.

use anyhow::{Context, Result};
use dame_engine::Limits;
use dame_engine::hub::Message;

const MOVES_TO_EXPECT: f64 = 25.0;
/// Never spend more of the clock than this on one move, less the time that messages take.
const LARGEST_SHARE: f64 = 0.8;
const LAG_SECONDS: f64 = 0.02;
const SECONDS_IF_UNTOLD: f64 = 1.0;

/// What the `level` lines since the last search add up to.
#[derive(Default)]
pub struct Budget {
    depth: Option<f64>,
    nodes: Option<f64>,
    move_time: Option<f64>,
    time: Option<f64>,
    increment: Option<f64>,
    moves: Option<f64>,
    infinite: bool,
}

impl Budget {
    pub fn add(&mut self, level: &Message) -> Result<()> {
        self.infinite |= level.get("infinite").is_some();
        for (name, field) in [
            ("depth", &mut self.depth),
            ("nodes", &mut self.nodes),
            ("move-time", &mut self.move_time),
            ("time", &mut self.time),
            ("inc", &mut self.increment),
            ("moves", &mut self.moves),
        ] {
            if let Some(text) = level.get(name) {
                let number = text.parse().ok().filter(|number: &f64| number.is_finite());
                *field = Some(number.with_context(|| format!("{name} is not a number"))?);
            }
        }
        Ok(())
    }

    pub fn limits(&self) -> Limits {
        let from_clock = self.time.map(|time| {
            let increment = self.increment.unwrap_or(0.0);
            let moves = self
                .moves
                .filter(|&moves| moves >= 1.0)
                .unwrap_or(MOVES_TO_EXPECT);
            (time / moves + increment).min(LARGEST_SHARE * (time + increment) - LAG_SECONDS)
        });
        let is_bounded = self.infinite || self.depth.is_some() || self.nodes.is_some();
        let seconds = [self.move_time, from_clock]
            .into_iter()
            .flatten()
            .reduce(f64::min);
        Limits {
            depth: self.depth.map_or(Limits::NONE.depth, |depth| depth as u8),
            nodes: self.nodes.map_or(Limits::NONE.nodes, |nodes| nodes as u64),
            millis: 1e3
                * seconds.unwrap_or(if is_bounded {
                    f64::INFINITY
                } else {
                    SECONDS_IF_UNTOLD
                }),
            lines: 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_clock_gives_its_share() {
        for (level, millis) in [
            ("level", 1000.0),
            ("level move-time=0.25", 250.0),
            ("level time=50", 2000.0),
            ("level time=50 moves=10", 5000.0),
            ("level time=25 inc=2", 3000.0),
            ("level time=1 moves=1", 780.0),
            ("level infinite", f64::INFINITY),
        ] {
            let mut budget = Budget::default();
            budget.add(&Message::parse(level)).unwrap();
            assert_eq!(budget.limits().millis.round(), millis, "{level}");
        }
    }
}
