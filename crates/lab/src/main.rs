//! Self-play, training, matches and puzzle mining. Never shipped to a browser.

mod arena;
mod blunders;
mod coach;
mod course;
mod even;
mod files;
mod ladder;
mod openings;
mod puzzles;
mod train;

use clap::Parser;

/// Trains and measures the engine. Run it from the root of the repository
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    Train(train::Train),
    Refine(train::Refine),
    Fit(train::Fit),
    Match(arena::Match),
    Ladder(ladder::Ladder),
    Even(even::Even),
    Puzzles(puzzles::Puzzles),
    Course(course::Course),
    Blunders(blunders::Blunders),
    Coach(coach::Coach),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Train(train) => train.run(),
        Command::Refine(refine) => refine.run(),
        Command::Fit(fit) => fit.run(),
        Command::Match(contest) => contest.run(),
        Command::Ladder(ladder) => ladder.run(),
        Command::Even(even) => even.run(),
        Command::Puzzles(puzzles) => puzzles.run(),
        Command::Course(course) => course.run(),
        Command::Blunders(blunders) => blunders.run(),
        Command::Coach(coach) => coach.run(),
    }
}
