//! How well each side played a game that has been reviewed.

use dame_ideas::{Gain, Idea, Sequel, Sighting};
use dame_rules::{Color, Game};

use super::fault::{DECIDED, SHORT, is_clearly_worse, shortfall};
use super::reason::weigh;
use super::searcher::Searcher;
use super::{Reason, Review, Shown};
use crate::{Clock, Knowledge, Limits, Score, material};

const RIVAL_CHECK: Limits = Limits::nodes(20_000).with_lines(2);
const MOST_PRAISED: usize = 2;
/// In hundredths of a man: past this lead it takes no skill to find a good move.
const UNDECIDED: i32 = 200;
/// The same in pieces, for a combination.
const FAR_AHEAD: i32 = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appraisal {
    /// White's and Black's, in percent. `None` for a side that never had a choice that mattered.
    pub accuracy: [Option<u8>; 2],
    /// In the order of the game, at most two of each side.
    pub praised: Vec<Praise>,
    /// For White and for Black, the idea behind the faults that cost most.
    pub to_practise: [Option<Idea>; 2],
}

/// A combination that was found, or a move that was clearly better than every other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Praise {
    pub ply: usize,
    /// Begins with the move, from the position before it.
    pub line: Shown,
    pub gain: Option<Gain>,
    pub sighting: Option<Sighting>,
}

impl Praise {
    fn covers(&self, ply: usize) -> bool {
        (self.ply..self.ply + self.gain.map_or(1, |gain| gain.plies)).contains(&ply)
    }
}

/// `review` is that of `game`.
pub async fn appraise(
    knowledge: &Knowledge,
    game: &Game,
    review: &Review,
    clock: &dyn Clock,
) -> Appraisal {
    let mut searcher = Searcher::new(game.rules(), knowledge, RIVAL_CHECK, clock);
    let mut praised = Vec::new();
    for side in Color::BOTH {
        let shots = choices(game, side).filter_map(|ply| combination(game, review, ply));
        let mut found: Vec<Praise> = shots.collect();
        found.dedup_by(|later, earlier| earlier.covers(later.ply));
        found.truncate(MOST_PRAISED);
        for ply in choices(game, side) {
            if found.len() < MOST_PRAISED && !found.iter().any(|it| it.covers(ply)) {
                found.extend(only_move(&mut searcher, game, review, ply).await);
            }
        }
        praised.extend(found);
    }
    praised.sort_by_key(|it| it.ply);
    Appraisal {
        accuracy: Color::BOTH.map(|side| accuracy(game, review, side)),
        praised,
        to_practise: Color::BOTH.map(|side| costliest_idea(game, review, side)),
    }
}

/// The plies at which a side had a choice.
fn choices(game: &Game, side: Color) -> impl Iterator<Item = usize> {
    (0..game.plies()).filter(move |&ply| {
        let position = &game.positions()[ply];
        position.turn() == side && game.rules().legal_moves(position).len() > 1
    })
}

/// A move scores 100 if it is the best, and 0 if it costs as much as a man does in a level game.
/// One that leaves a decided game decided does not count.
fn accuracy(game: &Game, review: &Review, side: Color) -> Option<u8> {
    let capped = |score: Score| Score(score.0.clamp(-DECIDED, DECIDED));
    let marks = choices(game, side).filter_map(|ply| {
        let (best, played) = (review.lines[ply].score, -review.lines[ply + 1].score);
        let (best, played) = (capped(best), capped(played));
        let lost = shortfall(played, best) / shortfall(Score(-100), Score(0));
        (best != played || best.0.abs() < DECIDED).then(|| 1.0 - lost.clamp(0.0, 1.0))
    });
    let marks: Vec<f32> = marks.collect();
    (!marks.is_empty())
        .then(|| (100.0 * marks.iter().sum::<f32>() / marks.len() as f32).round() as u8)
}

/// A combination that begins with a quiet move at this ply, and that the game carries through.
/// The second gift of one would count without the first, so it begins none.
fn combination(game: &Game, review: &Review, ply: usize) -> Option<Praise> {
    let made: Vec<_> = (game.routes()[ply..].iter().map(|route| route.mv()))
        .take(SHORT)
        .collect();
    let is_prompt = !made[0].is_capture() && made.iter().take(3).any(|mv| mv.is_capture());
    let (before, side) = (game.up_to(ply), game.positions()[ply].turn());
    let is_fault = |ply| review.faults.iter().any(|it| it.ply == ply);
    let captures = |ply: usize| game.routes()[ply].mv().is_capture();
    let goes_on = ply >= 2 && captures(ply - 1) && !captures(ply - 2) && !is_fault(ply - 2);
    if goes_on || material(game.rules(), before.position()) >= FAR_AHEAD {
        return None;
    }
    let is_faultless = |&plies: &usize| !(ply..ply + plies).any(is_fault);
    (3..=made.len())
        .filter(|_| is_prompt)
        .take_while(is_faultless)
        .find_map(|plies| {
            let sequel = review.lines[ply + plies].clone();
            let line = made[..plies]
                .iter()
                .rfold(sequel, |line, &mv| line.after(mv));
            let line = Shown::new(game.rules(), before.position(), line);
            let sequel = Sequel::new(&before, &line.line.moves);
            let gain = sequel.gain(side).filter(|gain| gain.plies <= plies)?;
            Some(Praise {
                ply,
                gain: Some(gain),
                sighting: Some(sequel.tactics(side).into_iter().next()?),
                line,
            })
        })
}

/// A quiet move that was clearly better than every other, in a game that was still open.
async fn only_move(
    searcher: &mut Searcher<'_>,
    game: &Game,
    review: &Review,
    ply: usize,
) -> Option<Praise> {
    let (best, mv) = (&review.lines[ply], game.routes()[ply].mv());
    if best.moves.first() != Some(&mv) || mv.is_capture() || best.score.0.abs() >= UNDECIDED {
        return None;
    }
    let before = game.up_to(ply);
    let mut lines = searcher.lines(&before, RIVAL_CHECK).await;
    if lines[0].moves[0] != mv || !is_clearly_worse(lines[1].score, lines[0].score.min(best.score))
    {
        return None;
    }
    let line = searcher.fit_to_show(&before, best.clone()).await;
    let line = Shown::new(game.rules(), before.position(), line);
    lines[0] = line.line.clone();
    let sighting = match weigh(searcher, &before, &lines).await {
        (0, Reason::Idea(seen)) => Some(seen),
        _ => None,
    };
    Some(Praise {
        ply,
        line,
        gain: None,
        sighting,
    })
}

fn costliest_idea(game: &Game, review: &Review, side: Color) -> Option<Idea> {
    let own = (review.faults.iter()).filter(|fault| game.positions()[fault.ply].turn() == side);
    let costs: Vec<(Idea, f32)> = own
        .filter_map(|fault| {
            let cost = shortfall(fault.played.line.score, fault.better.line.score);
            Some((fault.explain(game).idea()?, cost + fault.cost()))
        })
        .collect();
    let total = |idea| {
        costs
            .iter()
            .filter(|it| it.0 == idea)
            .map(|it| it.1)
            .sum::<f32>()
    };
    (costs.iter().map(|it| it.0)).max_by(|&one, &other| total(one).total_cmp(&total(other)))
}
