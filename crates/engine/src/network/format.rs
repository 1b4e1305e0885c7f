//! The network file. docs/engine.md describes it.

use std::fmt;

use dame_rules::Rules;
use miniz_oxide::deflate::core::{CompressionStrategy, CompressorOxide, TDEFLFlush};
use miniz_oxide::deflate::core::{compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::{Details, Network, SHADES, WIDTH, Window};

const MAGIC: &[u8] = b"DAMENNUE";
const PLAIN: i16 = 1;
const DETAILED: i16 = 2;
/// More than any network unpacks to.
const MOST_BYTES: usize = 1 << 20;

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
                write!(
                    f,
                    "network format {found}, but only {PLAIN} and {DETAILED} are known"
                )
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
        let (header, content) = body.split_first_chunk().ok_or(NetworkError::Damaged)?;
        let header: [[u8; 2]; 3] = bytemuck::must_cast::<[u8; 6], _>(*header);
        let [version, squares, width] = header.map(i16::from_le_bytes);
        if ![PLAIN, DETAILED].contains(&version) {
            return Err(NetworkError::Version(version));
        }
        if crc32fast::hash(body).to_le_bytes() != *checksum {
            return Err(NetworkError::Damaged);
        }
        if squares as usize != rules.board.squares().len() {
            return Err(NetworkError::OtherBoard);
        }
        let read = if version == PLAIN {
            read_plain
        } else {
            read_detailed
        };
        let network = read(squares as usize, content).filter(|_| width as usize == WIDTH);
        network.ok_or(NetworkError::Damaged)
    }

    /// The file for this network.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (version, content) = match self.details() {
            None => (PLAIN, self.weights().flat_map(i16::to_le_bytes).collect()),
            Some(details) => (DETAILED, write_detailed(self, details)),
        };
        let header = [version, self.squares as i16, WIDTH as i16].map(i16::to_le_bytes);
        let body = [header.as_flattened(), &content].concat();
        [MAGIC, &body, &crc32fast::hash(&body).to_le_bytes()].concat()
    }
}

fn read_plain(squares: usize, content: &[u8]) -> Option<Network> {
    let pairs = content.as_chunks().0.iter();
    Network::new(
        squares,
        &Vec::from_iter(pairs.map(|&pair| i16::from_le_bytes(pair))),
    )
}

fn read_detailed(squares: usize, content: &[u8]) -> Option<Network> {
    let bytes = decompress_to_vec_with_limit(content, MOST_BYTES).ok()?;
    let count = Network::weight_count(squares);
    let (low, rest) = bytemuck::must_cast_slice::<u8, i8>(&bytes).split_at_checked(count)?;
    let (high, rest) = rest.split_at_checked(count)?;
    let (shades, rest) = rest.split_at_checked(SHADES * WIDTH)?;
    let (&windows, rest) = rest.split_first()?;
    let (windows, patterns) =
        rest.split_at_checked(usize::from(windows as u8) * size_of::<Window>())?;
    let weight = |(&low, &high)| (i16::from(high) << 8).wrapping_add(i16::from(low));
    let weights = Vec::from_iter(low.iter().zip(high).map(weight));
    Network::new(squares, &weights)?.with_details(Details {
        shades,
        windows: bytemuck::cast_slice(windows),
        patterns,
    })
}

/// Low and high bytes stand apart, both signed, so that nearly all the high ones are zero.
fn write_detailed(network: &Network, details: Details) -> Vec<u8> {
    let high = |weight: i16| (weight.wrapping_add(128) >> 8) as u8;
    let bytes = [
        &Vec::from_iter(network.weights().map(|weight| weight as u8)),
        &Vec::from_iter(network.weights().map(high)),
        bytemuck::must_cast_slice(details.shades),
        &[details.windows.len() as u8],
        details.windows.as_flattened(),
        bytemuck::must_cast_slice(details.patterns),
    ]
    .concat();
    // Weights repeat only by chance, so looking for more than runs makes the file larger.
    let flags = create_comp_flags_from_zip_params(9, -15, CompressionStrategy::RLE as i32);
    let mut packed = Vec::new();
    compress_to_output(
        &mut CompressorOxide::new(flags),
        &bytes,
        TDEFLFlush::Finish,
        |part| {
            packed.extend_from_slice(part);
            true
        },
    );
    packed
}
