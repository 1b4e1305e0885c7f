//! The engine's findings as messages.

use dame_engine as engine;
use dame_engine::coach::{self, Advice, Appraisal, Reason};
use dame_ideas::{Exchange, Gain, Sighting, opening, settle};
use dame_rules::{Game, Position, Rules, Square};

use crate::{Answer, Fault, Line, Motive, Point, Praise, Review, Severity, Verdict};

pub fn verdict(position: &Position, line: &engine::Line) -> Verdict {
    let (turn, score) = (position.turn(), line.score);
    match score.plies_to_end() {
        Some(plies) => Verdict::Win(if score.0 > 0 { turn } else { !turn }, plies),
        None if line.is_certain => Verdict::Draw,
        None => Verdict::Lead(turn.pick(score, -score).0),
    }
}

/// It never ends while a capture is due.
pub fn line(rules: &Rules, position: &Position, line: &engine::Line) -> Line {
    let mut game = Game::new(*rules, *position);
    for &mv in &line.moves {
        game.play_move(mv);
    }
    for mv in settle(rules, game.position())
        .into_iter()
        .filter(|_| !line.moves.is_empty())
    {
        game.play_move(mv);
    }
    Line {
        verdict: verdict(position, line),
        moves: game.written_moves(),
    }
}

fn counts(Exchange { taken, given }: Exchange) -> Vec<u8> {
    vec![taken.men, taken.kings, given.men, given.kings]
}

fn point(rules: &Rules, gain: Option<Gain>, seen: Option<&Sighting>) -> Point {
    let names = |squares: &Vec<Square>| {
        let names = squares.iter().map(|&square| rules.name(square).to_string());
        names.collect::<Vec<_>>().join(" ")
    };
    let picture = |seen: &Sighting| {
        let marks = Vec::from_iter(seen.marks);
        [&marks]
            .into_iter()
            .chain(&seen.arrows)
            .map(names)
            .collect()
    };
    Point {
        gain: gain.map(|gain| counts(gain.exchange)).unwrap_or_default(),
        is_carried: gain.is_some_and(|gain| gain.is_carried),
        idea: seen.map_or("", |seen| seen.idea.id()).to_owned(),
        picture: seen.map(picture).unwrap_or_default(),
        ..Point::default()
    }
}

pub fn hint(game: &Game, advice: &Advice) -> Answer {
    let (rules, position) = (game.rules(), game.position());
    let motive = advice.hint.motive.as_ref().map(|motive| match motive {
        coach::Motive::Forced => Motive::Forced,
        coach::Motive::Wins => Motive::Wins,
        coach::Motive::Gains => Motive::Gains,
        coach::Motive::StopsThreat(threat) => {
            Motive::StopsThreat(line(rules, &position.passed(), &threat.line).moves)
        }
        coach::Motive::Crowns => Motive::Crowns,
        coach::Motive::OnlyMoveThatHolds => Motive::OnlyMoveThatHolds,
    });
    let (seen, equals) = match &advice.reason {
        Reason::Idea(seen) => (Some(seen), &[][..]),
        Reason::Equal(moves) => (None, &moves[..]),
        _ => (None, &[][..]),
    };
    let routes = equals.iter().filter_map(|&mv| rules.route(position, mv));
    Answer::Hint {
        line: line(rules, position, &advice.hint.best.line),
        motive,
        point: point(rules, advice.gain, seen),
        equals: routes.map(|route| rules.write_route(&route)).collect(),
        plan: advice.plan.iter().map(|step| step.id().into()).collect(),
    }
}

pub fn fault(game: &Game, fault: &coach::Fault) -> Fault {
    let (rules, before) = (game.rules(), &game.positions()[fault.ply]);
    let explanation = fault.explain(game);
    let [cost, merit] = [explanation.cost, explanation.merit].map(|it| Point {
        prospect: it.prospect.map(counts).unwrap_or_default(),
        crowns: it.crowns,
        is_neglect: it.is_neglect,
        ..point(rules, it.gain, it.sighting.as_ref())
    });
    Fault {
        ply: fault.ply as u16,
        severity: if fault.is_blunder() {
            Severity::Blunder
        } else {
            Severity::Mistake
        },
        played: line(rules, before, &fault.played.line),
        cost,
        better: line(rules, before, &fault.better.line),
        merit,
    }
}

pub fn review(game: &Game, review: &coach::Review, appraisal: &Appraisal) -> Review {
    let (rules, positions) = (game.rules(), game.positions());
    let praise = |it: &coach::Praise| Praise {
        ply: it.ply as u16,
        line: line(rules, &positions[it.ply], &it.line.line),
        point: point(rules, it.gain, it.sighting.as_ref()),
    };
    let lines = positions.iter().zip(&review.lines);
    Review {
        verdicts: lines
            .map(|(position, line)| verdict(position, line))
            .collect(),
        faults: review.faults.iter().map(|it| fault(game, it)).collect(),
        turning_points: review
            .turning_points
            .iter()
            .map(|&ply| ply as u16)
            .collect(),
        accuracy: appraisal.accuracy,
        praised: appraisal.praised.iter().map(praise).collect(),
        opening: opening(game).map(Into::into),
        to_practise: appraisal.to_practise.map(|idea| Some(idea?.id().into())),
    }
}
