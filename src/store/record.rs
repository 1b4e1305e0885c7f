//! The record: one result for each game id, so that a game counts once however often it is told.

use dame_rules::{Color, Rules};

use super::notes::Row;
use super::{Document, GameResult, Slot, Store, keys};
use crate::choices::{Handicap, Opponent};

/// For the user; between two people at one device, for White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win,
    Draw,
    Loss,
}

impl Score {
    pub fn reversed(self) -> Self {
        [Self::Loss, Self::Draw, Self::Win][self as usize]
    }
}

const SCORES: [(Score, &str); 3] = [
    (Score::Win, "win"),
    (Score::Draw, "draw"),
    (Score::Loss, "loss"),
];
const ALONE: &str = "alone";
const HELPED: &str = "helped";
/// Played on from a link or a study.
const SET_UP: &str = "set-up";

/// The results against one opponent in one variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    /// How many of the wins had help.
    pub helped_wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// How many of the wins, the draws and the losses had a handicap.
    pub with_handicap: [u32; 3],
}

/// A result, stored as `RULES OPPONENT SCORE HELP`, and then any of `side=`, `rival=`, `handicap=`
/// and `strength=`.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub game: &'a str,
    pub time: u64,
    /// Their code.
    pub rules: &'a str,
    pub opponent: Opponent,
    pub score: Score,
    help: &'a str,
    more: &'a str,
}

impl<'a> Entry<'a> {
    fn read(game: &'a str, time: u64, text: &'a str) -> Option<Self> {
        let mut words = text.splitn(5, ' ');
        let (rules, opponent, score) = (words.next()?, words.next()?, words.next()?);
        Some(Self {
            game,
            time,
            rules,
            opponent: Opponent::from_id(opponent)?,
            score: SCORES.iter().find(|known| known.1 == score)?.0,
            help: words.next()?,
            more: words.next().unwrap_or_default(),
        })
    }

    fn of(row: &'a Row) -> Option<Self> {
        Self::read(&row.0, row.1, &row.2)
    }

    fn field(&self, name: &str) -> Option<&'a str> {
        self.more
            .split(' ')
            .find_map(|word| word.strip_prefix(name))
    }

    /// The first release noted all house rules by their common id, so those results show under each.
    fn is_of(&self, id: &str, code: &str) -> bool {
        self.rules == code || self.rules == id
    }

    /// The other person, as [`Document::rival_key`] has it.
    pub fn rival(&self) -> &'a str {
        self.field("rival=").unwrap_or_default()
    }

    pub fn handicap(&self) -> Handicap {
        Handicap(
            self.field("handicap=")
                .and_then(|men| men.parse().ok())
                .unwrap_or(0),
        )
    }

    pub fn strength(&self) -> Option<u16> {
        self.field("strength=")?.parse().ok()
    }

    /// For the player whose record it is, whatever their side.
    pub fn own_score(&self) -> Score {
        match self.field("side=") {
            Some("black") => self.score.reversed(),
            _ => self.score,
        }
    }

    /// Whether it was played from the usual opening position.
    pub fn is_whole(&self) -> bool {
        !self.was_set_up() && self.handicap().0 == 0
    }

    pub fn was_set_up(&self) -> bool {
        self.help == SET_UP
    }

    pub fn had_help(&self) -> bool {
        self.help != ALONE
    }
}

/// A game's first result stands, and a backup brings back one that was reset.
pub(super) fn stands_before(theirs: &Row, ours: &Row) -> bool {
    !theirs.2.is_empty() && (ours.2.is_empty() || theirs.1 < ours.1)
}

impl Document {
    /// The score that went into the record.
    pub fn first_score(&self) -> Option<Score> {
        Some(Entry::read("", 0, &self.result.as_ref()?.1)?.score)
    }

    /// The score of the game as it stands.
    pub fn score(&self) -> Option<Score> {
        let side = self.user().unwrap_or(Color::White);
        Some(match self.winner()? {
            None => Score::Draw,
            Some(winner) if winner == side => Score::Win,
            Some(_) => Score::Loss,
        })
    }

    /// What the record knows the other person by: a player's id, or the hash of a friend's name.
    pub fn rival_key(&self) -> String {
        match self.opponent {
            Some(Opponent::Human) => self.rival.clone(),
            Some(Opponent::Message) => keys::fingerprint(&self.names[1]),
            _ => String::new(),
        }
    }

    pub(super) fn judge(&self, slot: Slot) -> Option<GameResult> {
        let score = SCORES[self.score()? as usize].1;
        let help = match slot {
            Slot::Link if !self.from_opening => SET_UP,
            _ if self.helped => HELPED,
            _ => ALONE,
        };
        let mut entry = [&self.rules.code(), self.opponent?.id(), score, help].join(" ");
        let mut add = |name, value: &str| entry.extend([" ", name, "=", value]);
        if self.user().is_none() {
            add("side", self.side.pick("white", "black"));
        }
        if !self.rival_key().is_empty() {
            add("rival", &self.rival_key());
        }
        if self.handicap.0 != 0 {
            add("handicap", self.handicap.id());
        }
        if let (Some(Opponent::Even), Some(strength)) = (self.opponent, self.strength) {
            add("strength", &strength.to_string());
        }
        Some(GameResult(self.updated, entry))
    }
}

impl Store {
    /// The player's results, oldest first.
    pub fn results(&mut self) -> impl DoubleEndedIterator<Item = Entry<'_>> {
        self.table(keys::RESULTS).rows.iter().filter_map(Entry::of)
    }

    pub fn results_under(&mut self, rules: &Rules) -> impl DoubleEndedIterator<Item = Entry<'_>> {
        let (id, code) = (rules.id, rules.code());
        self.results().filter(move |entry| entry.is_of(id, &code))
    }

    /// A tally for each of [`Opponent::ALL`].
    pub fn tallies(&mut self, rules: &Rules) -> [Tally; Opponent::ALL.len()] {
        let mut tallies = [Tally::default(); Opponent::ALL.len()];
        for entry in self.results_under(rules) {
            let tally = &mut tallies[entry.opponent as usize];
            tally.with_handicap[entry.score as usize] += u32::from(entry.handicap().0 != 0);
            match entry.score {
                Score::Win => {
                    tally.wins += 1;
                    tally.helped_wins += u32::from(entry.had_help());
                }
                Score::Draw => tally.draws += 1,
                Score::Loss => tally.losses += 1,
            }
        }
        tallies
    }

    /// The whole games since the last at another level, newest first, and whether each had help.
    pub fn recent_scores(&mut self, rules: &Rules, opponent: Opponent) -> Vec<(Score, bool)> {
        self.results_under(rules)
            .rev()
            .filter(|entry| entry.is_whole() && entry.opponent.is_computer())
            .take_while(|entry| entry.opponent == opponent)
            .map(|entry| (entry.score, entry.had_help()))
            .collect()
    }

    /// Empties the results under some rules. Their ids stay, or a game still in its slot would count anew.
    pub fn reset_record(&mut self, rules: &Rules) {
        let code = rules.code();
        self.change_table(keys::RESULTS, &mut |results| {
            for row in &mut results.rows {
                if Entry::of(row).is_some_and(|entry| entry.is_of(rules.id, &code)) {
                    row.2.clear();
                }
            }
        });
    }

    /// Archives and counts a game that has a result, unless that is done.
    pub(super) fn record(&mut self, game: &Document) {
        let Some(GameResult(time, entry)) = &game.result else {
            return;
        };
        if self.table(keys::RESULTS).get(&game.id).is_none() {
            self.send_to_archive(game);
            self.add_row(keys::RESULTS, Row(game.id.clone(), *time, entry.clone()));
        }
    }

    pub(super) fn record_finished_games(&mut self) {
        for slot in Slot::all() {
            if let Some(game) = self.peek(slot) {
                self.record(&game);
            }
        }
        for (_, game) in self.message_games() {
            self.record(&game);
        }
    }
}
