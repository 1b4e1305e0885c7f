//! Moves, marks and the computer's verdicts in the study view.

use dame_rules::{Color, Record, Rules};
use dame_worker::{Line, Verdict};

use crate::study::Study;
use crate::study::outline::{self, MARKS};
use crate::text::Lang;
use crate::text::game::controls::{start, to_move};
use crate::text::rules::{self, fill, list, spoken_move};

/// The plies of a line that are shown.
const SHOWN_PLIES: usize = 10;

/// Each mark, and its name in a dropdown.
pub fn marks(lang: Lang) -> Vec<(&'static str, &'static str)> {
    let names = lang.pick(
        [
            "! guter Zug",
            "? Fehler",
            "!! sehr guter Zug",
            "?? grober Fehler",
            "!? interessant",
            "?! zweifelhaft",
        ],
        [
            "! good move",
            "? mistake",
            "!! brilliant",
            "?? blunder",
            "!? interesting",
            "?! dubious",
        ],
    );
    [("", lang.pick("keines", "none"))]
        .into_iter()
        .chain(MARKS.into_iter().zip(names))
        .collect()
}

/// A move's name in the list, where the indent cannot be heard.
pub fn in_variation(lang: Lang, text: &str, depth: usize) -> String {
    fill(
        lang.pick("{0}, Variante der Ebene {1}", "{0}, variation at level {1}"),
        &[&text, &depth],
    )
}

/// The move that the board shows, and how the game stands.
pub fn status(lang: Lang, rules: &Rules, study: &Study) -> String {
    let last = study.node().route().zip(study.node().parent());
    let last = last.map(|(route, parent)| {
        fill(
            "{0} {1}",
            &[
                &study.record.number_after(parent),
                &rules.print_route(route),
            ],
        )
    });
    super::details(&[&last.unwrap_or_default(), &standing(lang, rules, study)])
}

/// The game's end, or else whose turn it is.
fn standing(lang: Lang, rules: &Rules, study: &Study) -> String {
    match study.game().outcome() {
        Some(outcome) => rules::outcome(lang, rules, outcome),
        None => to_move(lang, study.node().position().turn()).to_owned(),
    }
}

/// All that the list shows about the node on the board, for those who listen.
pub fn spoken(lang: Lang, rules: &Rules, study: &Study) -> String {
    let (node, record) = (study.node(), &study.record);
    let mut sentences = vec![outline::readable(&node.notes().before)];
    sentences.push(match study.scene().last {
        Some(ply) => spoken_move(lang, rules, &ply.before, &ply.route),
        None if study.at == Record::ROOT => [start(lang), "."].concat(),
        None => [super::new_position(lang), "."].concat(),
    });
    let written = outline::marks(node.notes());
    let named = marks(lang)
        .into_iter()
        .skip(1)
        .find(|(mark, _)| written.split(' ').next() == Some(mark));
    sentences.extend(named.map(|(mark, name)| [&name[mark.len() + 1..], "."].concat()));
    sentences.push(outline::readable(&node.notes().after));
    let others = study
        .siblings(study.at)
        .iter()
        .filter(|&&id| id != study.at);
    let others: Vec<String> = others
        .filter_map(|&id| Some(rules.print_route(record[id].route()?)))
        .collect();
    if !others.is_empty() {
        sentences.push(fill(
            lang.pick("Auch möglich: {0}.", "Also possible: {0}."),
            &[&list(lang, &others)],
        ));
    }
    if node.route().is_none() || study.game().outcome().is_some() {
        sentences.push(standing(lang, rules, study));
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(" ")
}

/// White's lead in men, or an exact result.
pub fn verdict(lang: Lang, verdict: Verdict) -> String {
    match verdict {
        Verdict::Lead(lead) => {
            let sign = ["−", "", "+"][(lead.signum() + 1) as usize];
            let (men, hundredths) = (lead.unsigned_abs() / 100, lead.unsigned_abs() % 100);
            format!("{sign}{men}{}{hundredths:02}", lang.pick(',', '.'))
        }
        Verdict::Win(winner, 0) => fill(
            lang.pick("{0} hat gewonnen", "{0} has won"),
            &[&rules::side(lang, winner)],
        ),
        Verdict::Win(winner, plies) => fill(
            "{0} in {1}",
            &[&super::wins(lang, winner), &plies.div_ceil(2)],
        ),
        Verdict::Draw => lang.pick("Remis", "Draw").to_owned(),
    }
}

/// The same in a few characters, to stand before a line.
pub fn short_verdict(lang: Lang, of: Verdict) -> String {
    match of {
        Verdict::Win(winner, plies) => fill(
            "{0} in {1}",
            &[&rules::side(lang, winner), &plies.div_ceil(2)],
        ),
        _ => verdict(lang, of),
    }
}

/// The verdict with the side that it favours.
pub fn evaluation(lang: Lang, of: Verdict) -> String {
    match of {
        Verdict::Lead(lead) if lead != 0 => {
            let leader = if lead > 0 { Color::White } else { Color::Black };
            let size = verdict(lang, Verdict::Lead(lead.saturating_abs()));
            fill(
                lang.pick("{0} für {1}", "{0} for {1}"),
                &[&size.trim_start_matches('+'), &rules::side(lang, leader)],
            )
        }
        _ => verdict(lang, of),
    }
}

pub fn depth(lang: Lang, depth: u8) -> String {
    fill(lang.pick("Tiefe {0}", "Depth {0}"), &[&depth])
}

/// The beginning of a line from the position shown.
pub fn line(rules: &Rules, study: &Study, line: &Line) -> String {
    let mut position = *study.node().position();
    let mut text = String::new();
    for written in line.moves.iter().take(SHOWN_PLIES) {
        let Ok(route) = rules.read_move(&position, written) else {
            break;
        };
        position = rules.play_unchecked(&position, route.mv());
        text += if text.is_empty() { "" } else { " " };
        text += &rules.print_route(&route);
    }
    text
}

#[test]
fn verdicts_read_as_players_say_them() {
    assert_eq!(
        verdict(Lang::De, Verdict::Win(Color::White, 23)),
        "Weiß gewinnt in 12"
    );
    assert_eq!(
        verdict(Lang::En, Verdict::Win(Color::Black, 2)),
        "Black wins in 1"
    );
    assert_eq!(verdict(Lang::De, Verdict::Lead(-5)), "−0,05");
    assert_eq!(evaluation(Lang::En, Verdict::Lead(-130)), "1.30 for Black");
}
