//! How well the review finds a planted blunder, and how often it blames a best move.

use anyhow::Result;
use dame_engine::coach::{self, Shown};
use dame_engine::{Engine, Limits, Untimed, material};
use dame_rules::{Game, Move, Rules};
use fastrand::Rng;
use pollster::block_on;

use crate::coach::count::{Kind, kind};
use crate::files::shipped_knowledge;
use crate::openings::Openings;

const LEAD_IN: Limits = Limits::nodes(2_000);
/// Six times the nodes of the review's first look.
const BEST: Limits = Limits::nodes(600_000);
const LOSS_CHECK: Limits = Limits::depth(8);
const PLIES_BEFORE: usize = 2;
const PLIES_AFTER: usize = 3;

/// Plants a move that loses material among best moves in each of some games, and reviews them
#[derive(clap::Args)]
pub struct Blunders {
    variant: Rules,
    #[arg(long, default_value_t = 200)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Blunders {
    pub fn run(&self) -> Result<()> {
        let rules = &self.variant;
        let knowledge = shipped_knowledge(rules)?;
        let mut openings = Openings::new(rules, &knowledge, LEAD_IN.nodes, self.seed);
        let mut engine = Engine::new(rules, &knowledge, BEST.table_bytes());
        let mut rng = Rng::with_seed(self.seed);
        let (mut games, mut found, mut best_moves, mut blamed) = (0, 0, 0, 0);
        let (mut plain, mut plain_found) = (0, 0);
        while games < self.games {
            let mut lead_in = openings.fresh();
            play_on(
                &mut engine,
                &mut lead_in,
                LEAD_IN,
                rng.usize(..rules.start().occupied().len() * 3 / 2),
            );
            let mut game = Game::new(*rules, *lead_in.position());
            play_on(&mut engine, &mut game, BEST, PLIES_BEFORE);
            let Some(blunder) = losing_move(&mut engine, &game, &mut rng) else {
                continue;
            };
            let planted = game.plies();
            game.play_move(blunder);
            play_on(&mut engine, &mut game, BEST, PLIES_AFTER);
            let faults = block_on(coach::review(&knowledge, &game, &Untimed, &mut |_| ())).faults;
            let had_choice = |ply: &usize| rules.legal_moves(&game.positions()[*ply]).len() > 1;
            games += 1;
            let is_found = faults.iter().any(|fault| fault.ply == planted);
            let is_plain = kind(rules, &game.positions()[planted], blunder) == Kind::Blunder;
            found += usize::from(is_found);
            plain += usize::from(is_plain);
            plain_found += usize::from(is_plain && is_found);
            blamed += faults.iter().filter(|fault| fault.ply != planted).count();
            best_moves += (0..game.plies()).filter(had_choice).count() - 1;
        }
        println!(
            "{}: {found} of {games} blunders found, and {plain_found} of the {plain} that counting \
             confirms; {blamed} of {best_moves} best moves blamed",
            rules.id
        );
        Ok(())
    }
}

fn play_on(engine: &mut Engine, game: &mut Game, limits: Limits, plies: usize) {
    for _ in 0..plies {
        let moves = game.rules().legal_moves(game.position());
        let chosen = match moves[..] {
            [forced] => Some(forced),
            _ => block_on(engine.search(game, limits, &Untimed)).best(),
        };
        if let Some(mv) = chosen.filter(|_| game.outcome().is_none()) {
            game.play_move(mv);
        }
    }
}

/// A random move whose line ends a man or more down, where material is level and can stay so. It
/// is chosen by counting pieces, not by the scores that the review uses.
fn losing_move(engine: &mut Engine, game: &Game, rng: &mut Rng) -> Option<Move> {
    let (rules, position) = (game.rules(), game.position());
    let report = block_on(engine.search(game, LOSS_CHECK.with_lines(usize::MAX), &Untimed));
    let shown: Vec<Shown> = report
        .lines
        .into_iter()
        .map(|line| Shown::new(rules, position, line))
        .collect();
    if game.outcome().is_some() || material(rules, position) != 0 || shown[0].gain < 0 {
        return None;
    }
    let losing: Vec<&Shown> = shown
        .iter()
        .filter(|shown| shown.given > shown.taken && shown.gain <= -100)
        .collect();
    rng.choice(losing)?.line.moves.first().copied()
}
