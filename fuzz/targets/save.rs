//! A saved game, a backup or a study is refused, or reads back as written.
#![no_main]

use dame::study::Shelf;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    dame::store::fuzz(bytes);
    if let Some(shelf) = str::from_utf8(bytes).ok().and_then(Shelf::read) {
        let written = shelf.write();
        assert_eq!(
            Shelf::read(&written).map(|shelf| shelf.write()),
            Some(written)
        );
    }
});
