use dame_rules::pdn::{FileError, MOST_BYTES, decode};
use yore::CodePage;
use yore::code_pages::{CP437, CP850, CP852, CP866, CP1250, CP1251, CP1252};

const TEXT: &str = "[White \"Müller\"]\r\n[Black \"Иванов\"]\r\n1. 32–28 *";

#[test]
fn unicode_is_read_with_or_without_a_mark() {
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{TEXT}");
        assert_eq!(decode(text.as_bytes()).unwrap(), TEXT);
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
            assert_eq!(decode(&bytes).unwrap(), TEXT);
        }
    }
}

#[test]
fn code_pages_are_told_apart() {
    let samples: [(&dyn CodePage, &str); 17] = [
        (&CP1252, "Jörg Müller"),
        (&CP1252, "69° ASSOLUTO, Niccolò"),
        (&CP1252, "Città di Forlì"),
        (&CP1252, "32–28 19×28 „Größe“ ½"),
        (&CP1252, "João Conceição"),
        (&CP1250, "Dvořák, Šťastný"),
        (&CP1250, "Michał Wałęsa"),
        (&CP1251, "Иванов И."),
        (&CP1251, "первенство СССР"),
        (&CP866, "Иванов И."),
        (&CP866, "первенство СССР"),
        (&CP850, "Jörg Müller"),
        (&CP850, "André, Société"),
        (&CP850, "28×19"),
        (&CP850, "1° TURNO"),
        (&CP437, "Bäcker Weiß"),
        (&CP852, "Dvořák, Šťastný"),
    ];
    for (page, value) in samples {
        let text = format!("[Event \"{value}\"]\r\n");
        assert_eq!(decode(&page.encode(&text).unwrap()).unwrap(), text);
    }
}

#[test]
fn joined_files_may_differ_in_encoding() {
    let bytes = [
        "[White \"Müller\"] *\n".as_bytes(),
        b"[White \"J\xf6rg\"] *\n\0\0",
    ]
    .concat();
    assert_eq!(
        decode(&bytes).unwrap(),
        "[White \"Müller\"] *\n[White \"Jörg\"] *\n"
    );
}

#[test]
fn other_files_are_refused() {
    assert_eq!(
        decode(b"PK\x03\x04\x14\0\0\0\x08\0games.pdn"),
        Err(FileError::NotText)
    );
    assert_eq!(
        decode(&vec![b' '; MOST_BYTES + 1]),
        Err(FileError::TooLarge)
    );
}
