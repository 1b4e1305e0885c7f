//! Whether a position teaches an idea: one solution, which shows it, and which the engine prefers.

use dame_engine::{Engine, Knowledge, Limits, Line, Untimed};
use dame_ideas::{Idea, Sequel, Sighting, settle, shot};
use dame_rules::{Color, Game, Goal, Move, Position, Rules};
use pollster::block_on;

use super::file::{Row, picture};
use super::positions::Source;

const GLANCE: Limits = Limits::nodes(1_500).with_lines(2);
/// What the test repeats for every row.
pub const PROOF: Limits = Limits::nodes(12_000).with_lines(2);
const DEEP: Limits = Limits::nodes(150_000).with_lines(2);
/// In hundredths of a man: how much worse every other move is than a tactical or a positional one.
const DECIDES: i32 = 70;
const MATTERS: i32 = 10;
/// No lesson's solution leaves the solver this far behind.
const BEHIND: i32 = -50;
const LONGEST: usize = 7;
/// With fewer men a side, the race for a king outweighs any formation.
const MIDDLEGAME_MEN: usize = 6;
const SOLVER: Color = Color::White;

pub struct Examiner {
    rules: Rules,
    /// A small table is quicker to clear.
    scout: Engine,
    judge: Engine,
}

impl Examiner {
    pub fn new(rules: &Rules, knowledge: &Knowledge) -> Self {
        let engine = |limits: Limits| Engine::new(rules, knowledge, limits.table_bytes());
        Self {
            rules: *rules,
            scout: engine(PROOF),
            judge: engine(DEEP),
        }
    }

    /// One of the ideas, if it occurs here at all. This is quick, and may be wrong.
    pub fn glance(&mut self, start: Position, wanted: &[Idea]) -> Option<Idea> {
        let is_fork = |idea: &Idea| matches!(idea, Idea::Fork | Idea::Breeches);
        if !wanted
            .iter()
            .all(|idea| is_combination(*idea) || is_fork(idea))
        {
            return Idea::from_id(&self.row(start, GLANCE, wanted)?.lesson);
        }
        self.rules.capturers(&start).is_empty().then_some(())?;
        let found = shot(&self.rules, &start, wanted.iter().any(is_fork));
        let line =
            (found.worth > 0).then(|| Sequel::new(&Game::new(self.rules, start), &found.moves))?;
        line.tactics_as_played()
            .iter()
            .map(|it| it.idea)
            .find(|idea| wanted.contains(idea))
    }

    /// The row on which the proof and a deep search agree.
    pub fn confirmed(&mut self, start: Position, idea: Idea) -> Option<Row> {
        let idea = [idea];
        self.row(start, GLANCE, &idea)?;
        let row = self.row(start, PROOF, &idea)?;
        (self.row(start, DEEP, &idea)?.solution == row.solution).then_some(row)
    }

    pub fn row(&mut self, start: Position, limits: Limits, wanted: &[Idea]) -> Option<Row> {
        let (rules, game) = (self.rules, Game::new(self.rules, start));
        let must_capture = !rules.capturers(&start).is_empty();
        let takes = |idea: &Idea| {
            matches!(
                idea,
                Idea::LoosePiece | Idea::MultipleCapture | Idea::LastCapture
            )
        };
        if rules.legal_moves(&start).is_empty() || must_capture && !wanted.iter().any(takes) {
            return None;
        }
        let lines = self.lines(&game, limits);
        let (plies, seen) = match &lines[..] {
            [best, ..] if best.score.0 < BEHIND => return None,
            [best, rival] if rules.goal == Goal::Giveaway => gifts(&game, best, rival)?,
            [best, rival] if lead(&lines) >= MATTERS => {
                let decides = lead(&lines) >= DECIDES;
                match traps(&game, best).or_else(|| tactics(&game, best)) {
                    Some(found) => decides.then_some(found)?,
                    None => quiet(&game, best, rival, decides)?,
                }
            }
            // Where the rules leave no choice, the route is still to be found.
            [only] => tactics(&game, only).filter(|it| it.1[0].idea == Idea::MultipleCapture)?,
            _ => return None,
        };
        let solution = lines[0].moves.get(..plies)?.to_vec();
        let is_forcing = solution.iter().skip(1).step_by(2).all(|mv| mv.is_capture());
        let men = |position: &Position| position.men(SOLVER).len().min(position.men(!SOLVER).len());
        let is_middlegame = men(&start) >= MIDDLEGAME_MEN.min(men(&rules.start()) / 2);
        let fits = |it: &Sighting| {
            wanted.contains(&it.idea)
                && plies <= longest(it.idea)
                && (is_forcing || !is_combination(it.idea))
                && !solution[0].crowns
                && (is_middlegame || Source::of(it.idea, &rules) != Source::Games)
        };
        let seen = seen
            .into_iter()
            .find(|it| fits(it) && takes(&it.idea) == must_capture)?;
        (2..plies)
            .step_by(2)
            .all(|ply| self.is_only_way(&game, &solution, ply, limits))
            .then(|| Row {
                lesson: seen.idea.id().into(),
                start,
                solution,
                picture: picture(&rules, &seen),
            })
    }

    fn is_only_way(&mut self, start: &Game, solution: &[Move], ply: usize, limits: Limits) -> bool {
        let game = after(start, &solution[..ply]);
        self.rules.legal_moves(game.position()).len() == 1 || {
            let lines = self.lines(&game, limits);
            lines[0].moves[0] == solution[ply] && lead(&lines) >= DECIDES
        }
    }

    /// The same whatever was searched before.
    fn lines(&mut self, game: &Game, limits: Limits) -> Vec<Line> {
        let engine = if limits.nodes > PROOF.nodes {
            &mut self.judge
        } else {
            &mut self.scout
        };
        engine.forget();
        let mut lines = block_on(engine.search(game, limits, &Untimed)).lines;
        for line in &mut lines {
            let end = *after(game, &line.moves).position();
            line.moves.extend(settle(&self.rules, &end));
        }
        lines
    }
}

/// By how much the best move beats the next. A slower win is no worse.
fn lead(lines: &[Line]) -> i32 {
    let [best, rival] = [0, 1].map(|at| lines[at].score.0.clamp(-600, 600));
    best - rival
}

fn after(game: &Game, moves: &[Move]) -> Game {
    let mut later = game.clone();
    moves.iter().for_each(|&mv| _ = later.play_move(mv));
    later
}

fn is_combination(idea: Idea) -> bool {
    (Idea::TwoForOne..=Idea::Shot).contains(&idea)
        || (Idea::DrawingOn..=Idea::TurkishStroke).contains(&idea)
}

fn longest(idea: Idea) -> usize {
    match idea {
        Idea::LoosePiece | Idea::MultipleCapture => 1,
        Idea::TwoForOne | Idea::ThreeForOne | Idea::Attack | Idea::Fork | Idea::Breeches => 3,
        Idea::Recapture
        | Idea::LastCapture
        | Idea::TradeForward
        | Idea::TradeIntruder
        | Idea::TradeWhenAhead => 3,
        _ => LONGEST,
    }
}

/// The first move, and the captures that follow it at once.
fn exchange(line: &Line) -> usize {
    1 + line.moves[1..]
        .iter()
        .take_while(|mv| mv.is_capture())
        .count()
}

/// A trapped king mostly falls some moves later, but the lesson is the move that traps it.
fn traps(game: &Game, best: &Line) -> Option<(usize, Vec<Sighting>)> {
    let mut seen = Sequel::new(game, &best.moves).strategy();
    seen.retain(|it| it.idea == Idea::TrappedKing);
    (!seen.is_empty()).then_some((1, seen))
}

/// The length of a line that wins pieces or breaks through, and the ideas that it may stand for.
fn tactics(game: &Game, best: &Line) -> Option<(usize, Vec<Sighting>)> {
    let line = Sequel::new(game, &best.moves);
    let mut seen = line.tactics(SOLVER);
    let first = seen.first()?.idea;
    // These two name what is left when a line has no more to it, so they may come second.
    seen.retain(|it| it.idea == first || matches!(it.idea, Idea::Shot | Idea::Threat));
    let plies = match line.gain(SOLVER) {
        // A flying king may take its prey and land on several squares.
        Some(_) if first == Idea::Fork && game.rules().kings_fly() => 1,
        Some(gain) if first != Idea::Breakthrough => gain.plies,
        _ => {
            let gifts = best
                .moves
                .chunks_exact(2)
                .take_while(|pair| pair[1].is_capture());
            2 * gifts.count() + 1
        }
    };
    Some((plies, seen))
}

/// The same for a move that wins nothing, and is better than every `rival` by its idea.
fn quiet(game: &Game, best: &Line, rival: &Line, decides: bool) -> Option<(usize, Vec<Sighting>)> {
    let (rules, start) = (game.rules(), game.position());
    let [line, other] = [best, rival].map(|it| Sequel::new(game, &it.moves));
    if line.balance(SOLVER) != 0 {
        return None;
    }
    let passed = Game::new(*rules, start.passed());
    let threat = Sequel::new(&passed, &shot(rules, passed.position(), false).moves);
    let is_quiet = exchange(best) == 1;
    if let Some(seen) = line.defence(&threat).or_else(|| line.safe_beside(&other)) {
        // A beginner must be able to see at once what each other move loses.
        return (decides && is_quiet && sound_rivals(game, best).is_empty())
            .then(|| (1, vec![seen]));
    }
    let rivals = sound_rivals(game, best);
    if rivals.is_empty() || !rules.capturers(passed.position()).is_empty() {
        return None;
    }
    let shown_by_rivals: Vec<Sighting> = rivals.iter().flat_map(Sequel::strategy).collect();
    let mut seen = line.strategy();
    seen.retain(|it| {
        it.idea != Idea::Threat
            && (decides || it.idea != Idea::Crowning)
            && shown_by_rivals.iter().all(|other| other.idea != it.idea)
    });
    if is_quiet && rivals.iter().all(|it| line.guards_beside(it).is_some()) {
        seen.splice(0..0, line.guards_beside(&other));
    }
    let is_even = || best.moves[1].victims.len() == best.moves[2].victims.len();
    if exchange(best) == 3 && is_even() && !rivals.iter().any(Sequel::offers) {
        let mut back =
            Sequel::new(&after(game, &best.moves[..2]), &best.moves[2..3]).recapture()?;
        let whole = after(game, &best.moves[..3]);
        back.arrows = whole
            .routes()
            .iter()
            .map(|it| it.squares().to_vec())
            .collect();
        back.marks = best.moves[1].from.into();
        seen.push(back);
    }
    Some((exchange(best), seen))
}

/// Each other move that loses nothing to a short combination, with the captures that it brings on.
fn sound_rivals(game: &Game, best: &Line) -> Vec<Sequel> {
    let (rules, start) = (game.rules(), game.position());
    let others = rules
        .legal_moves(start)
        .into_iter()
        .filter(|&mv| mv != best.moves[0]);
    let line = |mv| {
        let next = rules.play_unchecked(start, mv);
        let is_sound = shot(rules, &next, false).worth <= 0;
        is_sound.then(|| Sequel::new(game, &[vec![mv], settle(rules, &next)].concat()))
    };
    others.filter_map(line).collect()
}

/// The same where the aim is to lose pieces: the only move that wins, played to the end.
fn gifts(game: &Game, best: &Line, rival: &Line) -> Option<(usize, Vec<Sighting>)> {
    let has_won = after(game, &best.moves).outcome()?.winner() == Some(SOLVER);
    let seen = Sequel::new(game, &best.moves)
        .gifts()
        .into_iter()
        .take(1)
        .collect();
    (has_won && lead(&[best.clone(), rival.clone()]) >= DECIDES).then_some((best.moves.len(), seen))
}
