//! Any bytes are read or refused, and what is written reads back without a fault or a change.
#![no_main]

use dame_files::Sheet;
use dame_rules::pdn::{self, Collection, Variant};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = |text| Collection::read(text, Variant::Detect, |_| ());
    let Ok(games) = pdn::decode(bytes).and_then(read) else {
        return;
    };
    for (index, entry) in games.entries().iter().enumerate() {
        let record = games.record(index);
        let written = pdn::write(&record);
        let handed_over = Sheet::from(&record).record().expect("a sheet replays");
        assert_eq!(pdn::write(&handed_over), written);

        let again = read(written.clone()).expect("a written game is found");
        let [only] = again.entries() else {
            panic!("not one game: {written}");
        };
        assert_eq!((&only.fault, &only.doubt), (&None, &None), "{written}");
        assert_eq!(
            (only.rules, only.plies),
            (entry.rules, entry.plies),
            "{written}"
        );
        assert_eq!(pdn::write(&again.record(0)), written);
    }
});
