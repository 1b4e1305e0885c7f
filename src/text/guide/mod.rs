//! The text below the board.

use crate::text::{Lang, rules};

pub fn static_html(lang: Lang) -> String {
    rules::summary(lang, &dame_rules::Rules::default())
}
