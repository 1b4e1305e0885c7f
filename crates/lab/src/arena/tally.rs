//! Results of colour-swapped pairs of games, and what they say about strength.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};

/// Two 5% errors.
const SPRT_BOUND: f64 = 2.94;
/// The estimate of the variance is too rough to stop on before this.
const SPRT_LEAST_PAIRS: usize = 10;

/// The first player's half points in each game of each pair.
#[derive(Default)]
pub struct Tally(pub Vec<[u8; 2]>);

impl Tally {
    pub fn score(&self) -> f64 {
        self.pair_scores().sum::<f64>() / self.0.len() as f64
    }

    /// The log-likelihood ratio of a lead of `high` Elo against one of `low`.
    pub fn llr(&self, [low, high]: [f64; 2]) -> f64 {
        let (low, high) = (score_of(low), score_of(high));
        self.0.len() as f64 * (high - low) * (2.0 * self.score() - low - high)
            / (2.0 * self.variance())
    }

    /// Whether the higher hypothesis is accepted, once the test has ended.
    pub fn sprt(&self, hypotheses: [f64; 2]) -> Option<bool> {
        let llr = self.llr(hypotheses);
        (self.0.len() >= SPRT_LEAST_PAIRS && llr.abs() >= SPRT_BOUND).then_some(llr > 0.0)
    }

    /// One pair a line, which parses back.
    pub fn to_log(&self) -> String {
        self.0
            .iter()
            .map(|[one, other]| format!("{one} {other}\n"))
            .collect()
    }

    fn pair_scores(&self) -> impl Iterator<Item = f64> {
        self.0
            .iter()
            .map(|[one, other]| f64::from(one + other) / 4.0)
    }

    /// Never zero, so that a run of equal pairs proves nothing at once.
    fn variance(&self) -> f64 {
        let mean = self.score();
        let squares: f64 = self.pair_scores().map(|score| (score - mean).powi(2)).sum();
        (squares + 1.0 / 16.0) / self.0.len() as f64
    }
}

impl FromStr for Tally {
    type Err = Error;

    fn from_str(log: &str) -> Result<Self> {
        let pair = |line: &str| match *line.trim().as_bytes() {
            [one @ b'0'..=b'2', b' ', other @ b'0'..=b'2'] => Ok([one - b'0', other - b'0']),
            _ => bail!("not a pair of results: {line}"),
        };
        log.lines().map(pair).collect::<Result<_>>().map(Self)
    }
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

fn elo_of(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.001, 0.999) - 1.0).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = |half_points| {
            self.0
                .iter()
                .flatten()
                .filter(|&&game| game == half_points)
                .count()
        };
        let score = self.score();
        let range = 1.96 * (self.variance() / self.0.len() as f64).sqrt();
        write!(
            f,
            "+{} ={} -{}, {:.1}%, Elo {:+.0} ({:+.0} to {:+.0})",
            games(2),
            games(1),
            games(0),
            100.0 * score,
            elo_of(score),
            elo_of(score - range),
            elo_of(score + range),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo() {
        let tally = Tally([[2, 2], [1, 1]].repeat(50));
        assert_eq!(
            tally.to_string(),
            "+100 =100 -0, 75.0%, Elo +191 (+148 to +240)"
        );
    }

    #[test]
    fn the_sequential_test_accepts_rejects_or_waits() {
        let verdict = |pairs: &[[u8; 2]], times| Tally(pairs.repeat(times)).sprt([0.0, 10.0]);
        assert_eq!(verdict(&[[2, 2], [1, 1]], 50), Some(true));
        assert_eq!(verdict(&[[0, 0], [1, 1]], 50), Some(false));
        assert_eq!(verdict(&[[2, 1], [0, 1]], 50), None);
        assert_eq!(verdict(&[[2, 2]], 3), None);
    }
}
