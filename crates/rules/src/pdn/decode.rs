//! A file's bytes as text.

use super::{FileError, MOST_BYTES, code_page};

/// How much of a file is looked at to tell UTF-16 without a byte-order mark.
const SAMPLE: usize = 4096;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else the Windows or DOS code page
/// in which the text looks most like words.
///
/// # Errors
/// [`FileError::TooLarge`] or [`FileError::NotText`].
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    let mut text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if high_bytes_at(1, bytes) => utf16(bytes, u16::from_le_bytes),
        _ if high_bytes_at(0, bytes) => utf16(bytes, u16::from_be_bytes),
        _ => eight_bit(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)),
    };
    // Old programs pad a file to the size of a block.
    text.truncate(text.trim_end_matches('\0').len());
    if text.contains('\0') {
        return Err(FileError::NotText);
    }
    Ok(text)
}

/// Whether every other byte, from this one on, looks like the upper half of UTF-16.
fn high_bytes_at(first: usize, bytes: &[u8]) -> bool {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |first| {
        sample
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    zeros(first) > sample.len() / 16 + 4 * zeros(1 - first)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units)
        .map(|sign| sign.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn eight_bit(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let legacy = || lines().filter(|line| str::from_utf8(line).is_err());
    let page = code_page::guess(legacy());
    // Files get joined, so some lines may be UTF-8. A few look like it by chance.
    let unusual = lines().filter(|line| !line.is_ascii()).count();
    let joined = legacy().count() * 10 <= unusual * 9;
    let mut text = String::with_capacity(bytes.len());
    for line in lines() {
        match str::from_utf8(line) {
            Ok(line) if joined => text += line,
            _ => text += &page.decode_lossy(line),
        }
    }
    text
}
