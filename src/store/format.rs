//! Every stored value is a JSON object with a `version`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Raise it with any change that an older build would misread or drop, and add a fixture.
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release.
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    check_version(text)?;
    serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
}

pub fn check_version(text: &str) -> Result<(), Unreadable> {
    match serde_json::from_str(text) {
        Ok(Header { version: VERSION }) => Ok(()),
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// Writes a struct. The version is spliced in, as `serde(flatten)` would enlarge the page.
pub fn write(value: &impl Serialize) -> String {
    let object = serde_json::to_string(value).expect("plain data always serialises");
    format!("{{\"version\":{VERSION},{}", &object[1..])
}
