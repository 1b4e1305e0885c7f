//! Sentences of the review, and of stepping through moves.

use dame_rules::{Color, Game, Route};
use dame_worker::Severity;

use super::Voice;
use crate::coach::{Consequence, Mistake, Report, move_number};
use crate::text::rules::{fill, list, outcome, side, spoken_move};
use crate::text::{Lang, game::controls};

pub fn severity(lang: Lang, severity: Severity) -> &'static str {
    match severity {
        Severity::Mistake => lang.pick("Fehler", "mistake"),
        Severity::Blunder => lang.pick("grober Fehler", "blunder"),
    }
}

impl Voice {
    /// "Zug 12: Ihr grober Fehler".
    pub fn moment(&self, mistake: &Mistake) -> String {
        let (lang, mover) = (self.lang, mistake.mover());
        let template = if self.user == Some(mover) {
            lang.pick("Zug {0}: Ihr {1}", "Move {0}: your {1}")
        } else {
            lang.pick("Zug {0}: {1} von {2}", "Move {0}: {2}’s {1}")
        };
        let severity = severity(lang, mistake.severity);
        fill(template, &[&mistake.number, &severity, &side(lang, mover)])
    }

    /// How many mistakes each side made.
    pub fn tally(&self, report: &Report) -> String {
        let lang = self.lang;
        let of = |who: Color| {
            let kinds = [
                (Severity::Blunder, lang.pick("grobe Fehler", "blunders")),
                (Severity::Mistake, lang.pick("Fehler", "mistakes")),
            ];
            let mut counts = Vec::new();
            for (kind, plural) in kinds {
                match report.count(who, kind) {
                    0 => {}
                    1 => counts.push(["1 ", severity(lang, kind)].concat()),
                    count => counts.push(fill("{0} {1}", &[&count, &plural])),
                }
            }
            if counts.is_empty() {
                counts.push(lang.pick("kein Fehler gefunden", "no mistake found").into());
            }
            let template = if self.user == Some(who) {
                lang.pick("Sie ({0}): {1}.", "You ({0}): {1}.")
            } else {
                "{0}: {1}."
            };
            fill(template, &[&side(lang, who), &list(lang, &counts)])
        };
        let first = self.user.unwrap_or(Color::White);
        [of(first), of(!first)].join(" ")
    }

    /// What there is to say of the position after `plies` moves of a game under review.
    pub fn comment(&self, game: &Game, report: Option<&Report>, plies: usize) -> String {
        let lang = self.lang;
        if let Some(mistake) = report.and_then(|report| report.leading_to(plies)) {
            return [self.moment(mistake), self.harm(mistake)].join(". ");
        }
        let place = match plies.checked_sub(1) {
            None => [controls::start(lang), "."].concat(),
            Some(ply) => fill(
                lang.pick("Zug {0}, {1}: {2}.", "Move {0}, {1}: {2}."),
                &[
                    &move_number(game, ply),
                    &side(lang, game.positions()[ply].turn()),
                    &self.rules.print_route(&game.routes()[ply]),
                ],
            ),
        };
        let standing = match (game.outcome().filter(|_| plies == game.plies()), report) {
            (Some(end), _) => outcome(lang, &self.rules, end),
            (None, Some(report)) => {
                let clause = self.clause(Consequence::standing(report.verdicts[plies]), None);
                fill(lang.pick("Hier {0}.", "Here {0}."), &[&clause])
            }
            (None, None) => return place,
        };
        [place, standing].join(" ")
    }

    /// The move that led to the position after `plies` moves of a line, and whether it is the last.
    pub fn step(&self, line: &Game, plies: usize) -> Option<String> {
        let ply = plies.checked_sub(1)?;
        let (before, route) = (&line.positions()[ply], &line.routes()[ply]);
        let mut sentences = vec![spoken_move(self.lang, &self.rules, before, route)];
        if plies == line.plies() {
            let end = line
                .outcome()
                .map(|end| outcome(self.lang, &self.rules, end));
            sentences.push(end.unwrap_or_else(|| self.goes_on(None)));
        }
        Some(sentences.join(" "))
    }

    /// The answer to a move on the board that is not the next one.
    pub fn goes_on(&self, next: Option<&Route>) -> String {
        let template = match next {
            Some(_) => self
                .lang
                .pick("Hier geht es mit {0} weiter.", "The next move here is {0}."),
            None => self
                .lang
                .pick("Hier endet die Zugfolge.", "The line ends here."),
        };
        let next = next.map(|route| self.rules.print_route(route));
        fill(template, &[&next.unwrap_or_default()])
    }
}
