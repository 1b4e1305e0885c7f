//! The network file. docs/engine.md describes it.

use std::fmt;

use dame_rules::Rules;

use super::{Network, WIDTH};

const MAGIC: &[u8] = b"DAMENNUE";
const VERSION: i16 = 1;

/// Why a file is not a usable network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkError {
    NotANetwork,
    Version(i16),
    Damaged,
    OtherBoard,
}

impl fmt::Display for NetworkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotANetwork => f.write_str("not a network file"),
            Self::Version(found) => {
                write!(f, "network format {found}, but only {VERSION} is known")
            }
            Self::Damaged => f.write_str("the network file is damaged or cut short"),
            Self::OtherBoard => f.write_str("the network is for a board of another size"),
        }
    }
}

impl std::error::Error for NetworkError {}

impl Network {
    /// Reads a file, and checks that it is whole and fits the rules' board.
    pub fn from_bytes(rules: &Rules, bytes: &[u8]) -> Result<Self, NetworkError> {
        let body = bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?;
        let (body, checksum) = body.split_last_chunk().ok_or(NetworkError::Damaged)?;
        let pairs = body.as_chunks().0.iter();
        let numbers: Vec<i16> = pairs.map(|&pair| i16::from_le_bytes(pair)).collect();
        let &[version, squares, width, ref weights @ ..] = numbers.as_slice() else {
            return Err(NetworkError::Damaged);
        };
        if version != VERSION {
            return Err(NetworkError::Version(version));
        }
        if crc32fast::hash(body).to_le_bytes() != *checksum {
            return Err(NetworkError::Damaged);
        }
        if squares as usize != rules.board.squares().len() {
            return Err(NetworkError::OtherBoard);
        }
        let network = Self::new(squares as usize, weights).filter(|_| width as usize == WIDTH);
        network.ok_or(NetworkError::Damaged)
    }

    /// The file for this network.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [VERSION, self.squares as i16, WIDTH as i16];
        let numbers = header.into_iter().chain(self.weights());
        let body: Vec<u8> = numbers.flat_map(i16::to_le_bytes).collect();
        [MAGIC, &body, &crc32fast::hash(&body).to_le_bytes()].concat()
    }
}
