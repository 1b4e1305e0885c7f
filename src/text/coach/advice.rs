//! Hints and warnings.

use dame_rules::{Color, Route};

use super::voice::{Voice, foresee};
use crate::model::coach::{Consequence, Continuation, Harm, Hint, Mistake, Purpose};
use crate::text::rules::{choose_piece, list, names, side_id};
use crate::text::say;

/// Whether the idea is all that the hint's line has to say for the move.
fn names_idea(hint: &Hint) -> bool {
    matches!(hint.purpose, None | Some(Purpose::Holds))
}

impl Voice {
    /// The first step of a hint: only the piece.
    pub fn hint_piece(&self, hint: &Hint) -> String {
        let from = hint.line.first().mv().from;
        choose_piece(self.lang, &self.rules, hint.line.game().start(), from)
    }

    /// The second step: the move, and why.
    pub fn hint_move(&self, hint: &Hint) -> String {
        let (lang, line) = (self.lang, &hint.line);
        let mut sentences = vec![self.instruction(line.first())];
        sentences.extend(hint.purpose.as_ref().map(|it| self.purpose(it)));
        if let Some(idea) = line.idea.as_ref().filter(|_| names_idea(hint)) {
            sentences.push(say!(lang, hint_idea, name = self.idea_name(&idea.id)));
        }
        if !hint.equals.is_empty() {
            let routes: Vec<String> = hint
                .equals
                .iter()
                .map(|it| self.rules.print_route(it))
                .collect();
            sentences.push(say!(
                lang,
                hint_equal,
                routes = list(lang, &routes),
                count = routes.len()
            ));
        }
        sentences.extend(hint.outlook.map(|it| match it.favours() {
            Some(side) if side != line.mover() => {
                say!(
                    lang,
                    hint_despite,
                    result = self.result(it).0,
                    side = side_id(side)
                )
            }
            _ => foresee!(self, it, consequence_of_hint),
        }));
        sentences.join(" ")
    }

    /// The same, with what stands beside it on the screen.
    pub fn spoken_hint(&self, hint: &Hint) -> String {
        let mut sentences = vec![self.hint_move(hint)];
        sentences.extend(hint.line.idea.as_ref().map(|idea| match names_idea(hint) {
            true => self.idea_sentence(&idea.id),
            false => self.idea(&idea.id),
        }));
        if !hint.plan.is_empty() {
            sentences.push(say!(self.lang, coach_plan));
            sentences.extend(hint.plan.iter().map(|step| self.plan_step(step)));
        }
        sentences.join(" ")
    }

    fn instruction(&self, route: &Route) -> String {
        let (lang, mv) = (self.lang, route.mv());
        let from = self.rules.name(mv.from);
        if !mv.is_capture() {
            return say!(lang, hint_step, from, to = self.rules.name(mv.to));
        }
        let landings = names(&self.rules, &route.squares()[1..]).into_iter();
        let landings = landings.reduce(|earlier, next| say!(lang, hint_landings, earlier, next));
        say!(
            lang,
            hint_capture,
            from,
            landings = landings.unwrap_or_default()
        )
    }

    fn purpose(&self, purpose: &Purpose) -> String {
        let lang = self.lang;
        match purpose {
            Purpose::Forced => say!(lang, hint_forced),
            Purpose::Wins(..2) => say!(lang, hint_wins_now),
            Purpose::Wins(moves) => say!(lang, hint_forces_win, moves),
            Purpose::Gains(exchange) if exchange.is_carried => {
                say!(lang, hint_gains_in_all, gain = self.exchange(*exchange))
            }
            Purpose::Gains(exchange) => say!(lang, hint_gains, gain = self.exchange(*exchange)),
            Purpose::StopsThreat(threat) => {
                [self.threat(threat), say!(lang, hint_stops_threat)].join(" ")
            }
            Purpose::Crowns => say!(lang, hint_crowns),
            Purpose::Holds => say!(lang, hint_holds),
        }
    }

    /// What the opponent could do if it were their turn.
    pub fn threat(&self, threat: &Continuation) -> String {
        let (lang, side) = (self.lang, side_id(threat.mover()));
        let route = self.rules.print_route(threat.first());
        match threat.gain {
            Some(gain) => say!(
                lang,
                threat_to_gain,
                side,
                route,
                gain = self.exchange(gain)
            ),
            None => say!(lang, threat, side, route),
        }
    }

    pub fn warning(&self, mistake: &Mistake) -> String {
        [say!(self.lang, harm_warning), self.harm(mistake)].join(" ")
    }

    /// What is wrong with a move.
    pub fn harm(&self, mistake: &Mistake) -> String {
        let (lang, route) = (self.lang, self.rules.print_route(mistake.played.first()));
        let harm = match mistake.harm {
            Harm::LeadsTo(cost) => match mistake.punishment() {
                Some(reply) if !matches!(cost, Consequence::HasWon(_)) => {
                    let reply = self.rules.print_route(reply);
                    foresee!(self, cost, consequence_by_reply, route, reply)
                }
                _ => foresee!(self, cost, consequence_of_mistake, route),
            },
            Harm::MissesChance => say!(lang, harm_misses_chance, route),
            Harm::ShrinksLead => say!(lang, harm_shrinks_lead, route),
            Harm::LosesLead => say!(lang, harm_loses_lead, route),
            Harm::Weakens => say!(lang, harm_weakens, route),
        };
        let cost = match mistake.harm {
            Harm::LeadsTo(cost) => Some(cost),
            _ => None,
        };
        self.with_details(harm, cost, &mistake.played, !mistake.mover())
    }

    /// The better move, and where it leads.
    pub fn remedy(&self, mistake: &Mistake) -> String {
        let route = self.rules.print_route(mistake.better.first());
        let remedy = match mistake.merit {
            Some(merit) => foresee!(self, merit, consequence_of_remedy, route),
            None => say!(self.lang, remedy, route),
        };
        self.with_details(remedy, mistake.merit, &mistake.better, mistake.mover())
    }

    /// The ideas and the better move, to be heard after the harm.
    pub fn lesson(&self, mistake: &Mistake) -> String {
        let idea = |line: &Continuation| Some(self.idea(&line.idea.as_ref()?.id));
        let parts = [
            idea(&mistake.played),
            Some(self.remedy(mistake)),
            idea(&mistake.better),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// A sentence about what a line leads to for the side that it favours, and what it leaves out.
    fn with_details(
        &self,
        sentence: String,
        said: Option<Consequence>,
        line: &Continuation,
        favoured: Color,
    ) -> String {
        let mut sentences = vec![sentence];
        if let Some(Consequence::Gains(_, exchange)) = said {
            sentences.extend(
                exchange
                    .is_carried
                    .then(|| say!(self.lang, gain_is_carried)),
            );
            sentences.extend(line.crowns.then(|| say!(self.lang, gain_crowns_too)));
        }
        let ends_game = matches!(said, Some(Consequence::ForcesWin(_)));
        sentences.extend(line.prospect.filter(|_| !ends_game).map(|exchange| {
            let (side, gain) = (side_id(favoured), self.exchange(exchange));
            say!(self.lang, gain_in_prospect, side, gain)
        }));
        sentences.extend(line.idea.as_ref().and_then(|idea| self.neglect(idea)));
        sentences.join(" ")
    }
}
