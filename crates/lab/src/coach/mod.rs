//! How often the coach warns, and how often it can say why.

pub mod count;

use std::collections::BTreeMap;

use anyhow::Result;
use dame_engine::coach::{self, Reason};
use dame_engine::{Engine, Knowledge, Level, Limits, Untimed};
use dame_rules::{Game, Move, Rules};
use fastrand::Rng;
use pollster::block_on;

use crate::files::shipped_knowledge;
use count::Kind;

const LOW_LEVELS: [&str; 3] = ["beginner", "easy", "casual"];
const LONGEST_GAME: usize = 160;
const POSITIONS_PER_GAME: usize = 4;
/// For each move that is said to be as good, and for the hint itself.
const EQUAL_CHECK: Limits = Limits::nodes(400_000);
const STILL_EQUAL: f32 = 0.1;

/// Asks the coach about random moves and positions in games between the three low levels
#[derive(clap::Args)]
pub struct Coach {
    variants: Vec<Rules>,
    /// Blunders to try in each variant, and as many sound moves
    #[arg(long, default_value_t = 200)]
    moves: usize,
    /// Positions with a choice to ask for a hint in
    #[arg(long, default_value_t = 50)]
    hints: usize,
    /// Games to review
    #[arg(long, default_value_t = 8)]
    reviews: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print each case that falls short
    #[arg(long)]
    cases: bool,
}

struct Trial<'a> {
    options: &'a Coach,
    rules: Rules,
    knowledge: Knowledge,
    rng: Rng,
    counts: BTreeMap<String, usize>,
}

impl Coach {
    pub fn run(&self) -> Result<()> {
        let mut all = BTreeMap::new();
        for &rules in &self.variants {
            let mut trial = Trial {
                options: self,
                rules,
                knowledge: shipped_knowledge(&rules)?,
                rng: Rng::with_seed(self.seed),
                counts: BTreeMap::new(),
            };
            trial.warnings();
            trial.hints();
            trial.reviews();
            trial.counts.iter().for_each(|(what, count)| {
                *all.entry(what.clone()).or_insert(0) += count;
            });
            trial.counts.retain(|what, _| !what.starts_with("idea"));
            println!("{}: {:?}", rules.id, trial.counts);
        }
        all.iter()
            .for_each(|(what, count)| println!("{count:6} {what}"));
        Ok(())
    }
}

impl Trial<'_> {
    fn note(&mut self, what: &str) {
        *self.counts.entry(what.to_owned()).or_default() += 1;
    }

    fn note_case(&mut self, what: &str, game: &Game, mv: Move) {
        self.note(what);
        if self.options.cases {
            let (fen, mv) = (
                self.rules.write_fen(game.position()),
                self.rules.write_move(mv),
            );
            println!("{what}: {} {fen} {mv}", self.rules.id);
        }
    }

    fn game(&mut self) -> Game {
        let levels = [(); 2].map(|()| self.rng.choice(LOW_LEVELS).and_then(Level::from_id));
        let mut game = Game::from(self.rules);
        while game.outcome().is_none()
            && game.plies() < LONGEST_GAME
            && let Some(level) = levels[game.plies() % 2]
            && let Some(mv) =
                block_on(level.choose(&self.knowledge, &game, self.rng.u64(..), &Untimed))
        {
            game.play_move(mv);
        }
        game
    }

    /// A few positions with a choice, from one fresh game.
    fn positions(&mut self) -> Vec<Game> {
        let game = self.game();
        let has_choice = |&ply: &usize| self.rules.legal_moves(&game.positions()[ply]).len() > 1;
        let mut plies: Vec<usize> = (0..game.plies()).filter(has_choice).collect();
        self.rng.shuffle(&mut plies);
        plies.truncate(POSITIONS_PER_GAME);
        plies.into_iter().map(|ply| game.up_to(ply)).collect()
    }

    fn warnings(&mut self) {
        let mut left = [self.options.moves; 2];
        while left != [0, 0] {
            for before in self.positions() {
                let moves = self.rules.legal_moves(before.position());
                let mv = moves[self.rng.usize(..moves.len())];
                let kind = count::kind(&self.rules, before.position(), mv);
                let mut game = before.clone();
                game.play_move(mv);
                let left = &mut left[usize::from(kind == Kind::Sound)];
                if kind == Kind::Unclear || *left == 0 || game.outcome().is_some() {
                    continue;
                }
                *left -= 1;
                match (
                    kind,
                    block_on(coach::check_last_move(&self.knowledge, &game, &Untimed)),
                ) {
                    (Kind::Blunder, Some(_)) => self.note("blunder, warned"),
                    (Kind::Blunder, None) => self.note_case("blunder, let through", &before, mv),
                    (_, Some(_)) => self.note_case("sound move, warned", &before, mv),
                    (_, None) => self.note("sound move, let through"),
                }
            }
        }
    }

    fn hints(&mut self) {
        let mut games = Vec::new();
        while games.len() < self.options.hints {
            games.extend(self.positions());
        }
        for game in &games[..self.options.hints] {
            let advice = block_on(coach::advise(&self.knowledge, game, &Untimed));
            let advice = advice.expect("there is a choice of moves");
            let mv = advice.hint.best.line.moves[0];
            match advice.reason {
                Reason::Idea(seen) => {
                    self.note("hint, with an idea");
                    self.note(&format!("idea in a hint: {}", seen.idea.id()));
                }
                Reason::Equal(others) if self.are_equal(game, mv, &others) => {
                    self.note_case("hint, as good as others", game, mv);
                }
                Reason::Equal(_) => self.note_case("hint, wrongly as good as others", game, mv),
                _ => self.note_case("hint, without a reason", game, mv),
            }
        }
    }

    /// Whether deeper searches put none of the others a tenth of the result below the hint.
    fn are_equal(&self, game: &Game, hint: Move, others: &[Move]) -> bool {
        let result = |mv| {
            let mut game = game.clone();
            game.play_move(mv);
            let mut engine = Engine::new(&self.rules, &self.knowledge, EQUAL_CHECK.table_bytes());
            (-block_on(engine.search(&game, EQUAL_CHECK, &Untimed)).score()).expectation()
        };
        let best = result(hint);
        others.iter().all(|&mv| best - result(mv) < STILL_EQUAL)
    }

    fn reviews(&mut self) {
        for _ in 0..self.options.reviews {
            let game = self.game();
            let review = block_on(coach::review(&self.knowledge, &game, &Untimed, &mut |_| ()));
            let decides = |fault: &&coach::Fault| review.turning_points.contains(&fault.ply);
            for fault in review.faults.iter().filter(decides) {
                let why = fault.explain(&game);
                let has_idea = why.idea().is_some();
                if why.cost.is_empty() && why.merit.is_empty() {
                    let mv = fault.played.line.moves[0];
                    self.note_case("deciding moment, unexplained", &game.up_to(fault.ply), mv);
                } else if [why.cost, why.merit]
                    .iter()
                    .any(|it| it.gain.is_some() || it.crowns)
                {
                    self.note("deciding moment, explained by pieces or a king");
                } else if has_idea {
                    self.note("deciding moment, explained by an idea");
                } else {
                    self.note("deciding moment, explained only by pieces won later in the line");
                }
            }
        }
    }
}
