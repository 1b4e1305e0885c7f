//! Hints and warnings.

use dame_rules::Route;

use super::Voice;
use crate::coach::{Continuation, Harm, Hint, Mistake, Purpose};
use crate::text::rules::{choose_piece, fill, names, side};

impl Voice {
    /// The first step of a hint: only the piece.
    pub fn hint_piece(&self, hint: &Hint) -> String {
        let from = hint.line.first().mv().from;
        choose_piece(self.lang, &self.rules, hint.line.game().start(), from)
    }

    /// The second step: the move, and why.
    pub fn hint_move(&self, hint: &Hint) -> String {
        let mut sentences = vec![self.instruction(hint.line.first())];
        sentences.extend(hint.purpose.as_ref().map(|it| self.purpose(it)));
        if let Some(outlook) = hint.outlook {
            let template = self.lang.pick("Danach {0}.", "After that {0}.");
            sentences.push(fill(template, &[&self.clause(outlook, None)]));
        }
        sentences.join(" ")
    }

    fn instruction(&self, route: &Route) -> String {
        let (lang, mv) = (self.lang, route.mv());
        let landings = names(&self.rules, &route.squares()[1..]);
        let template = match mv.is_capture() {
            false => lang.pick("Ziehen Sie von {0} nach {1}.", "Move from {0} to {1}."),
            true => lang.pick("Schlagen Sie von {0} nach {1}.", "Jump from {0} to {1}."),
        };
        let landings = landings.join(lang.pick(", dann nach ", ", then to "));
        fill(template, &[&self.rules.name(mv.from), &landings])
    }

    fn purpose(&self, purpose: &Purpose) -> String {
        let lang = self.lang;
        let (template, detail) = match purpose {
            Purpose::Forced => (
                lang.pick("Kein anderer Zug ist erlaubt.", "No other move is allowed."),
                String::new(),
            ),
            Purpose::Wins(..2) => (
                lang.pick("Damit gewinnen Sie die Partie.", "That wins the game."),
                String::new(),
            ),
            Purpose::Wins(moves) => (
                lang.pick(
                    "So können Sie den Sieg in {0} Zügen erzwingen.",
                    "That forces a win in {0} moves.",
                ),
                moves.to_string(),
            ),
            Purpose::Gains(exchange) => (
                lang.pick("So können Sie {0} gewinnen.", "That can win {0}."),
                self.exchange(*exchange),
            ),
            Purpose::StopsThreat(threat) => (
                lang.pick("{0} Dieser Zug wehrt das ab.", "{0} This move stops that."),
                self.threat(threat),
            ),
            Purpose::Crowns => (
                lang.pick("So holen Sie eine Dame.", "That gets you a king."),
                String::new(),
            ),
            Purpose::Holds => (
                lang.pick(
                    "Jeder andere Zug ist deutlich schlechter.",
                    "Every other move is clearly worse.",
                ),
                String::new(),
            ),
        };
        fill(template, &[&detail])
    }

    /// What the opponent could do if it were their turn.
    pub fn threat(&self, threat: &Continuation) -> String {
        let (lang, opponent) = (self.lang, threat.mover());
        let gain = threat.gain(opponent).map(|gain| self.exchange(gain));
        let template = match gain {
            Some(_) => lang.pick(
                "{0} droht, mit {1} {2} zu gewinnen.",
                "{0} threatens to win {2} with {1}.",
            ),
            None => lang.pick("{0} droht mit {1}.", "{0} threatens {1}."),
        };
        let first = self.rules.print_route(threat.first());
        fill(
            template,
            &[&side(lang, opponent), &first, &gain.unwrap_or_default()],
        )
    }

    pub fn warning(&self, mistake: &Mistake) -> String {
        [
            self.lang.pick("Vorsicht! ", "Careful! "),
            &self.harm(mistake),
        ]
        .concat()
    }

    /// What is wrong with a move.
    pub fn harm(&self, mistake: &Mistake) -> String {
        let (de, en) = match mistake.harm {
            Harm::LeadsTo(_) => ("Nach {0} {1}.", "After {0}, {1}."),
            Harm::MissesChance => ("{0} lässt eine Chance aus.", "{0} misses a chance."),
            Harm::ShrinksLead => (
                "{0} gibt einen Teil des Vorteils her.",
                "{0} gives up part of the lead.",
            ),
            Harm::Weakens => ("{0} schwächt die Stellung.", "{0} weakens the position."),
        };
        let clause = match mistake.harm {
            Harm::LeadsTo(cost) => self.clause(cost, mistake.punishment()),
            _ => String::new(),
        };
        let played = self.rules.print_route(mistake.played.first());
        fill(self.lang.pick(de, en), &[&played, &clause])
    }

    /// The better move, and where it leads.
    pub fn remedy(&self, mistake: &Mistake) -> String {
        let template = match mistake.merit {
            Some(_) => self.lang.pick(
                "Besser ist {0}: Dann {1}.",
                "A better move is {0}: then {1}.",
            ),
            None => self.lang.pick("Besser ist {0}.", "A better move is {0}."),
        };
        let better = self.rules.print_route(mistake.better.first());
        let merit = mistake.merit.map(|merit| self.clause(merit, None));
        fill(template, &[&better, &merit.unwrap_or_default()])
    }
}
