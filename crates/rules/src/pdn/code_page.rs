//! Guessing the code page of text that is not Unicode.

use yore::CodePage;
use yore::code_pages::{CP850, CP852, CP866, CP1250, CP1251, CP1252};

const WESTERN: &str = "äöüßéèêëàáâãçíìîïñóòôõúùûå";
const CENTRAL: &str = "äöüßáéíóúýčďěňřšťůžąćęłńśźżőű";
const RUSSIAN: &str = "оеаинтсрвлкмдпуяыьгзбчйжшю";
const PUNCTUATION: &str = "–—×½“”„‘’«»…°§№\u{a0}";

/// Each with the letters that are common where it is used. The first wins a tie.
const PAGES: [(&dyn CodePage, &str); 6] = [
    (&CP1252, WESTERN),
    (&CP1250, CENTRAL),
    (&CP1251, RUSSIAN),
    (&CP850, WESTERN),
    (&CP852, CENTRAL),
    (&CP866, RUSSIAN),
];

/// This much text is enough to tell.
const SAMPLE: usize = 1 << 18;

pub fn guess<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static dyn CodePage {
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE).collect();
    let likeness = |(page, common): &(&dyn CodePage, &str)| {
        let signs: Vec<char> = format!("  {} ", page.decode_lossy(&sample))
            .chars()
            .collect();
        let unusual = signs.windows(4).filter(|around| !around[2].is_ascii());
        unusual.map(|around| judge(around, common)).sum::<i32>()
    };
    let best = PAGES.into_iter().rev().max_by_key(likeness);
    best.unwrap_or(PAGES[0]).0
}

/// How likely the third of four characters is, among the others.
fn judge(around: &[char], common: &str) -> i32 {
    let &[earlier, before, sign, after] = around else {
        return 0;
    };
    if before.is_ascii_digit() && "×х°".contains(sign) {
        return 4;
    }
    if PUNCTUATION.contains(sign) {
        let starts_word = !before.is_alphabetic() && after.is_lowercase();
        return match sign {
            '’' | '–' | '\u{a0}' => 2,
            _ if before.is_alphabetic() && after.is_alphabetic() => -2,
            '”' | '…' if starts_word => -2,
            _ => 2,
        };
    }
    let foreign = |sign: char| sign.is_alphabetic() && !sign.is_ascii();
    let out_of_place = if ('\u{400}'..'\u{500}').contains(&sign) {
        before.is_ascii_alphabetic() || after.is_ascii_alphabetic()
    } else {
        foreign(earlier) && foreign(before)
    };
    if !sign.is_alphabetic() || out_of_place || sign.is_uppercase() && before.is_lowercase() {
        -3
    } else if !sign.to_lowercase().all(|lower| common.contains(lower)) {
        0
    } else if sign.is_uppercase() && before.is_alphabetic() {
        2
    } else {
        3
    }
}
