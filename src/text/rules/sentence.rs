//! Putting sentences together.

use std::fmt::{Display, Write};

use dame_rules::{Rules, Square, Squares};

use crate::text::Lang;

/// Replaces `{0}` to `{9}` with the values. One template a language compiles to less than one
/// `format!` a language, and a value that holds braces stays as it is.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut text = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{') {
        text += before;
        let value = match after.as_bytes() {
            [digit @ b'0'..=b'9', b'}', ..] => values.get(usize::from(digit - b'0')),
            _ => None,
        };
        if let Some(value) = value {
            _ = write!(text, "{value}");
            rest = &after[2..];
        } else {
            text.push('{');
            rest = after;
        }
    }
    text + rest
}

/// "a, b and c".
pub fn list(lang: Lang, items: &[String]) -> String {
    join(items, lang.pick(" und ", " and "))
}

/// "a, b or c".
pub(super) fn choices(lang: Lang, items: &[String]) -> String {
    join(items, lang.pick(" oder ", " or "))
}

/// "10, 17 and 22".
pub fn squares(lang: Lang, rules: &Rules, squares: Squares) -> String {
    list(lang, &names(rules, &rules.in_name_order(squares)))
}

/// "22 to 18": a way by all its squares, so that it can be typed as it is heard.
pub fn spoken_way(lang: Lang, rules: &Rules, squares: &[Square]) -> String {
    names(rules, squares).join(lang.pick(" nach ", " to "))
}

pub fn names(rules: &Rules, squares: &[Square]) -> Vec<String> {
    let name = |&square| rules.name(square).to_string();
    squares.iter().map(name).collect()
}

pub(super) fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

fn join(items: &[String], last_link: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            text += if index + 1 == items.len() {
                last_link
            } else {
                ", "
            };
        }
        text += item;
    }
    text
}
