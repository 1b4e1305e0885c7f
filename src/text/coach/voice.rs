//! Sides, pieces and consequences in the coach's words.

use dame_rules::{Color, Route, Rules};

use crate::coach::{Consequence, Exchange, Losses};
use crate::text::Lang;
use crate::text::rules::{fill, list, side};

/// How the coach speaks about one game.
#[derive(Clone, Copy)]
pub struct Voice {
    pub lang: Lang,
    /// With the square names that the user has chosen.
    pub rules: Rules,
    /// The side that is addressed as "Sie".
    pub user: Option<Color>,
}

/// A verb for "Weiß" and for "Sie", then for "White" and for "you".
type Verb = [&'static str; 4];

const CAN: Verb = ["kann", "können", "can", "can"];
const HAS: Verb = ["hat", "haben", "has", "have"];
const STANDS: Verb = ["steht", "stehen", "is", "are"];

impl Voice {
    /// A clause to follow an opening such as "Danach" or "Then". `means` is the move that does it.
    pub(super) fn clause(&self, consequence: Consequence, means: Option<&Route>) -> String {
        let mut pieces = String::new();
        let (verb, de, en) = match consequence {
            Consequence::HasWon(_) => (HAS, "{0} gewonnen", "{0} won"),
            Consequence::ForcesWin(_) => (CAN, "{0}{1} den Sieg erzwingen", "{0} force a win{1}"),
            Consequence::Gains(_, exchange) => {
                pieces = self.exchange(exchange);
                (CAN, "{0}{1} {2} gewinnen", "{0} win {2}{1}")
            }
            Consequence::Crowns(_) => (CAN, "{0}{1} eine Dame holen", "{0} get a king{1}"),
            Consequence::ClearlyAhead(_) => (STANDS, "{0} klar besser", "{0} clearly ahead"),
            Consequence::SlightlyAhead(_) => (STANDS, "{0} etwas besser", "{0} a little ahead"),
            Consequence::Level => (STANDS, "ist die Stellung ausgeglichen", "the game is level"),
            Consequence::Drawn => (
                STANDS,
                "endet die Partie bei bestem Spiel remis",
                "best play ends in a draw",
            ),
        };
        let subject = consequence.favours().map(|who| self.subject(who, verb));
        let means = means.map(|route| {
            let link = self.lang.pick(" mit ", ", starting with ");
            [link, &self.rules.print_route(route)].concat()
        });
        fill(
            self.lang.pick(de, en),
            &[
                &subject.unwrap_or_default(),
                &means.unwrap_or_default(),
                &pieces,
            ],
        )
    }

    /// "kann Schwarz", "you can".
    fn subject(&self, who: Color, verb: Verb) -> String {
        let is_user = self.user == Some(who);
        let name = if is_user {
            self.lang.pick("Sie", "you")
        } else {
            side(self.lang, who)
        };
        let form = usize::from(is_user);
        let words = self.lang.pick([verb[form], name], [name, verb[2 + form]]);
        words.join(" ")
    }

    /// "zwei Steine gegen einen", "a king for a man".
    pub(super) fn exchange(&self, Exchange { taken, given }: Exchange) -> String {
        let given = match (taken.kings, given.kings, given.men) {
            (_, 0, 0) => return self.losses(taken),
            (0, 0, men) => self.number(men),
            _ => self.losses(given),
        };
        [self.losses(taken), given].join(self.lang.pick(" gegen ", " for "))
    }

    fn losses(&self, lost: Losses) -> String {
        let lang = self.lang;
        let kinds = [
            (
                lost.kings,
                lang.pick(["eine Dame", " Damen"], ["a king", " kings"]),
            ),
            (
                lost.men,
                lang.pick(["einen Stein", " Steine"], ["a man", " men"]),
            ),
        ];
        let mut groups = Vec::new();
        for (count, [one, many]) in kinds {
            match count {
                0 => {}
                1 => groups.push(one.to_owned()),
                _ => groups.push(self.number(count) + many),
            }
        }
        list(lang, &groups)
    }

    /// A count above zero.
    fn number(&self, count: usize) -> String {
        let words = self.lang.pick(
            "einen zwei drei vier fünf sechs sieben acht neun",
            "one two three four five six seven eight nine",
        );
        let word = words.split(' ').nth(count - 1);
        word.map_or_else(|| count.to_string(), str::to_owned)
    }
}
