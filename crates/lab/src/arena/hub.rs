//! The controller's end of the Hub protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use dame_engine::hub::{self, Message};
use dame_engine::{Limits, Score};
use dame_rules::{Color, Game, Rules};

use super::player::{Choice, Player};

pub struct HubEngine {
    process: Child,
    to: ChildStdin,
    from: BufReader<ChildStdout>,
    level: String,
}

impl HubEngine {
    pub fn start(command: &str, rules: &Rules, limits: Limits) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().context("the Hub command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command}"))?;
        let mut engine = Self {
            to: process.stdin.take().context("no input")?,
            from: BufReader::new(process.stdout.take().context("no output")?),
            process,
            level: if limits.millis.is_finite() {
                format!("move-time={}", limits.millis / 1e3)
            } else {
                format!("nodes={}", limits.nodes)
            },
        };
        engine.send("hub")?;
        let mut offers_variant = false;
        engine.read_until("wait", |line| {
            let values = line
                .get("values")
                .filter(|_| line.get("name") == Some("variant"));
            offers_variant |=
                values.is_some_and(|values| values.split(' ').any(|id| id == rules.id));
        })?;
        if offers_variant {
            engine.send(&format!("set-param name=variant value={}", rules.id))?;
        }
        engine.send("init")?;
        engine.read_until("ready", |_| ())?;
        Ok(engine)
    }

    fn send(&mut self, lines: &str) -> Result<()> {
        self.to
            .write_all(format!("{lines}\n").as_bytes())
            .context("the Hub engine has quit")
    }

    /// Shows every line to `see`, the last one too.
    fn read_until(&mut self, command: &str, mut see: impl FnMut(&Message)) -> Result<()> {
        loop {
            let mut line = String::new();
            ensure!(
                self.from.read_line(&mut line)? > 0,
                "the Hub engine has quit"
            );
            let message = Message::parse(&line);
            see(&message);
            match message.command {
                "error" => bail!("the Hub engine says: {}", line.trim()),
                found if found == command => return Ok(()),
                _ => {}
            }
        }
    }
}

impl Player for HubEngine {
    fn new_game(&mut self) -> Result<()> {
        self.send("new-game")
    }

    fn choose(&mut self, game: &Game) -> Result<Option<Choice>> {
        let rules = game.rules();
        let from = first_ply_to_send(game);
        let position = hub::write_position(rules, &game.positions()[from]);
        let moves = hub::write_moves(rules, game.routes()[from..].iter().map(|route| route.mv()));
        self.send(&format!(
            "pos pos={position} moves=\"{moves}\"\nlevel {}\ngo think",
            self.level
        ))?;
        let (mut mv, mut score, mut nodes) = (None, None, 0);
        self.read_until("done", |line| {
            let men = line.get("score").and_then(|text| text.parse::<f64>().ok());
            score = men.map(|men| Score((men * 100.0).round() as i32)).or(score);
            nodes = line
                .get("nodes")
                .and_then(|text| text.parse().ok())
                .unwrap_or(nodes);
            mv = line
                .get("move")
                .and_then(|text| hub::read_move(rules, game.position(), text));
        })?;
        Ok(mv.map(|mv| Choice { mv, score, nodes }))
    }
}

/// After a capture, which is far enough back for every draw counter but a few endings. A position
/// cannot say how often a king has moved in a row, so that must be shown by moves.
fn first_ply_to_send(game: &Game) -> usize {
    let is_fresh = |&ply: &usize| {
        let streak = |side| game.positions()[ply].king_streak(side);
        game.routes()[ply - 1].mv().is_capture() && Color::BOTH.map(streak) == [None; 2]
    };
    (1..=game.plies()).rfind(is_fresh).unwrap_or(0)
}

impl Drop for HubEngine {
    fn drop(&mut self) {
        // It may have ended already.
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(variant: &str) -> Game {
        let rules: Rules = variant.parse().unwrap();
        let start = rules.parse_fen("W:WK46,7,45:B1,2,15").unwrap();
        let mut game = Game::new(rules, start);
        for text in ["46-41", "1x12"] {
            game.play_text(text).unwrap();
        }
        game
    }

    #[test]
    fn an_engine_is_told_of_king_moves_that_outlast_a_capture() {
        assert_eq!(first_ply_to_send(&game("international")), 2);
        assert_eq!(first_ply_to_send(&game("frisian")), 0);
    }
}
