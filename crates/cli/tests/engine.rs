//! `dame hub` and `dame bench`, as another program sees them.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use dame_engine::hub::{self, Message};
use dame_rules::{Game, VARIANTS};

const DAME: &str = env!("CARGO_BIN_EXE_dame");

struct Hub {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Hub {
    fn start(variant: &str) -> Self {
        let mut child = Command::new(DAME)
            .args(["hub", "--variant", variant])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut hub = Self { child, lines };
        hub.ask("hub", "wait");
        hub.ask("set-param name=endgame-pieces value=0\ninit", "ready");
        hub
    }

    /// The first line with the awaited command.
    fn ask(&mut self, lines: &str, awaited: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}").unwrap();
        let mut lines = self.lines.by_ref().map(Result::unwrap);
        let ends = |line: &String| [awaited, "error"].contains(&Message::parse(line).command);
        let line = lines.find(ends).unwrap();
        assert_eq!(Message::parse(&line).command, awaited, "{line}");
        line
    }

    fn quit(mut self) {
        writeln!(self.child.stdin.as_ref().unwrap(), "quit").unwrap();
        assert!(self.child.wait().unwrap().success());
    }
}

#[test]
fn a_whole_game_is_played_in_every_variant() {
    for rules in VARIANTS {
        let mut hub = Hub::start(rules.id);
        let mut game = Game::from(rules);
        let start = hub::write_position(&rules, game.start());
        while game.outcome().is_none() {
            let moves = hub::write_moves(&rules, game.routes().iter().map(|route| route.mv()));
            let request = format!("pos pos={start} moves=\"{moves}\"\nlevel depth=3\ngo think");
            let done = hub.ask(&request, "done");
            let text = Message::parse(&done).get("move").unwrap();
            assert!(game.play_move(hub::read_move(&rules, game.position(), text).unwrap()));
        }
        hub.quit();
    }
}

#[test]
fn an_endless_search_answers_ping_and_ends_at_stop() {
    let mut hub = Hub::start("international");
    hub.ask("pos start\nlevel infinite\ngo analyze\nping", "pong");
    assert!(hub.ask("stop", "done").starts_with("done move="));
    hub.quit();
}

#[test]
fn a_search_ends_by_the_clock_also_after_pondering() {
    let mut hub = Hub::start("international");
    for go in ["go think", "go ponder\nponder-hit"] {
        let done = hub.ask(&format!("pos start\nlevel time=0.5 inc=0\n{go}"), "done");
        assert!(done.starts_with("done move="));
    }
    hub.quit();
}

#[test]
fn threads_end_at_stop_and_one_thread_repeats_itself() {
    let mut hub = Hub::start("international");
    let search = |hub: &mut Hub, threads| {
        let set = format!("set-param name=threads value={threads}\nnew-game");
        let info = hub.ask(
            &format!("{set}\npos start\nlevel depth=10\ngo think"),
            "info",
        );
        hub.ask("", "done");
        ["nodes", "pv"].map(|name| Message::parse(&info).get(name).unwrap().to_owned())
    };
    let alone = search(&mut hub, 1);
    assert_ne!(search(&mut hub, 3), alone);
    hub.ask("pos start\nlevel infinite\ngo analyze\nping", "pong");
    assert!(hub.ask("stop", "done").starts_with("done move="));
    assert_eq!(search(&mut hub, 1), alone);
    hub.quit();
}

#[test]
fn bad_input_gets_its_cause_and_no_move() {
    let mut hub = Hub::start("english");
    for (line, cause) in [
        ("pos pos=Wbbb", "32 of the letters"),
        ("go think", "no valid position"),
        ("pos start moves=\"1-32\"", "illegal move 1-32"),
        ("level depth=deep", "depth is not a number"),
        ("set-param name=threads value=0", "threads is out of range"),
        ("set-param name=variant value=chess", "chess"),
    ] {
        let error = hub.ask(line, "error");
        assert!(error.contains(cause), "{error}");
    }
    hub.ask("pos start\nlevel nodes=100\ngo think", "done");
    hub.quit();
}

/// A change to the search or to the international network changes this count, and is accepted by
/// a match (docs/engine.md).
#[test]
fn bench_searches_the_known_number_of_nodes() {
    let output = Command::new(DAME).arg("bench").output().unwrap();
    let line = String::from_utf8(output.stdout).unwrap();
    assert_eq!(line.split(' ').next(), Some("2526938"));
}
