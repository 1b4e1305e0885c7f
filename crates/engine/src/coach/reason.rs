//! Whether what a quiet move does is the reason that it is best.

use dame_ideas::{Sequel, Sighting};
use dame_rules::{Game, Move};

use super::fault::is_clearly_worse;
use super::searcher::Searcher;
use crate::{Limits, Line, Score};

/// In hundredths of a man, in a level game: moves that lie closer together are as good.
const AS_GOOD: i32 = 15;
/// A feature matters if half of the moves without it are this much worse.
const MATTERS: i32 = 7;
/// A move that has a reason goes before one that has none and is less than this much better.
const A_HAIR: i32 = 11;
/// Gives every move a score.
const SURVEY: Limits = Limits::nodes(200_000).with_lines(usize::MAX);

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    Idea(Sighting),
    /// These other moves are as good.
    Equal(Vec<Move>),
    Unknown,
}

/// Scores spread as a lead grows.
fn is_within(margin: i32, best: Score, other: Score) -> bool {
    match (best.plies_to_end(), other.plies_to_end()) {
        (Some(_), Some(_)) => best.0 - other.0 <= 2,
        (None, None) => best.0 - other.0 < margin + margin * best.0.abs() / 200,
        _ => false,
    }
}

/// Which of the best `lines` to recommend, and why. One that has a reason goes before one that is
/// a hair better and has none.
pub(super) async fn weigh(
    searcher: &mut Searcher<'_>,
    game: &Game,
    lines: &[Line],
) -> (usize, Reason) {
    let [best, next, ..] = lines else {
        return (0, Reason::Unknown);
    };
    let sequel = |line: &Line| Sequel::new(game, &line.moves);
    if is_clearly_worse(next.score, best.score)
        && let Some(safety) = sequel(best).safe_beside(&sequel(next))
    {
        return (0, Reason::Idea(safety));
    }
    let within = |margin| {
        lines
            .iter()
            .take_while(move |it| is_within(margin, best.score, it.score))
    };
    let survey = searcher.lines(game, SURVEY).await;
    for (rank, line) in within(A_HAIR).enumerate() {
        if let Some(seen) = that_matters(game, line.moves[0], sequel(line).strategy(), &survey) {
            return (rank, Reason::Idea(seen));
        }
    }
    let others = survey.iter().filter(|it| it.moves[0] != best.moves[0]);
    if let Some(safety) = sequel(best).safe_among(&Vec::from_iter(others.map(sequel))) {
        return (0, Reason::Idea(safety));
    }
    match within(AS_GOOD)
        .skip(1)
        .map(|it| it.moves[0])
        .collect::<Vec<_>>()
    {
        moves if moves.is_empty() => (0, Reason::Unknown),
        moves => (0, Reason::Equal(moves)),
    }
}

/// The first feature without which half of the sound moves are worse. A move that drops a piece is
/// worse for that, and says nothing about the feature.
fn that_matters(
    game: &Game,
    mv: Move,
    features: Vec<Sighting>,
    survey: &[Line],
) -> Option<Sighting> {
    let own = survey.iter().find(|line| line.moves[0] == mv)?.score;
    let side = game.position().turn();
    let sound: Vec<(Score, Vec<Sighting>)> = (survey.iter())
        .filter(|line| line.moves[0] != mv)
        .map(|line| (line.score, Sequel::new(game, &line.moves)))
        .filter(|(_, line)| line.gain(!side).is_none())
        .map(|(score, line)| (score, line.strategy()))
        .collect();
    features.into_iter().find(|seen| {
        let lacking = sound
            .iter()
            .filter(|(_, has)| has.iter().all(|it| it.idea != seen.idea));
        let worse = lacking
            .clone()
            .filter(|it| it.0 < own && !is_within(MATTERS, own, it.0));
        2 * worse.count() >= lacking.count().max(1)
    })
}
