//! Finding games by player and event.

use dame_rules::pdn::Entry;

/// Letters that are typed without their accents.
const PLAIN: [(char, &str); 15] = [
    ('a', "àáâãäåą"),
    ('c', "çćč"),
    ('d', "ď"),
    ('e', "èéêëęě"),
    ('i', "ìíîïı"),
    ('l', "ł"),
    ('n', "ñńň"),
    ('o', "òóôõöøő"),
    ('r', "ř"),
    ('s', "śşšß"),
    ('t', "ť"),
    ('u', "ùúûüůű"),
    ('y', "ý"),
    ('z', "źżž"),
    ('е', "ё"),
];

/// Lower case without accents, so that Müller is found as `muller`.
fn fold(text: &str) -> String {
    let mut folded = String::new();
    for sign in text.chars().flat_map(char::to_lowercase) {
        let plain = PLAIN
            .iter()
            .find(|(_, accented)| !sign.is_ascii() && accented.contains(sign));
        folded.push(plain.map_or(sign, |(plain, _)| *plain));
        folded.extend((sign == 'ß').then_some('s'));
    }
    folded
}

/// What is searched of a game.
pub fn key(entry: &Entry) -> String {
    fold(
        &[
            entry.white.as_str(),
            &entry.black,
            &entry.event,
            &entry.date,
        ]
        .join(" "),
    )
}

/// The indices of the keys that hold every word of the query.
pub fn find(keys: &[String], query: &str) -> Vec<usize> {
    let query = fold(query);
    let words: Vec<&str> = query.split([' ', ',']).collect();
    let holds_all = |&index: &usize| words.iter().all(|word| keys[index].contains(word));
    (0..keys.len()).filter(holds_all).collect()
}
