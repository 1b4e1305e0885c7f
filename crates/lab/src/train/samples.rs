//! Training positions, and the files that hold them between rounds.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bytemuck::{Pod, Zeroable};
use dame_engine::material;
use dame_engine::network::{PIECE_KINDS, bucket, shade};
use dame_rules::{Position, Rules, Squares};

/// A position as the side to move sees it, and the result to expect from it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    own: u64,
    enemy: u64,
    kings: u64,
    pub target: f32,
    pub material: i16,
    pub bucket: u8,
    pub shade: u8,
}

impl Sample {
    pub fn new(rules: &Rules, position: &Position, target: f32) -> Self {
        let board = rules.board;
        let turn = position.turn();
        let seen = |pieces| turn.pick(pieces, board.turn_round(pieces)).0;
        Self {
            own: seen(position.pieces(turn)),
            enemy: seen(position.pieces(!turn)),
            kings: seen(position.all_kings()),
            target,
            material: material(rules, position) as i16,
            bucket: bucket(board, position) as u8,
            shade: shade(board, position) as u8,
        }
    }

    #[inline]
    pub fn pieces_by_kind(&self) -> [Squares; PIECE_KINDS] {
        let (own, enemy, kings) = (self.own, self.enemy, self.kings);
        [own & !kings, enemy & !kings, own & kings, enemy & kings].map(Squares)
    }
}

/// Where the positions that a network learned from are kept.
pub fn beside(network: &Path) -> PathBuf {
    let mut path = network.as_os_str().to_owned();
    path.push(".samples");
    path.into()
}

pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let bytes = fs::read(path).with_context(|| path.display().to_string())?;
    let whole = bytes.chunks_exact(size_of::<Sample>());
    Ok(whole.map(bytemuck::pod_read_unaligned).collect())
}

pub fn append(path: &Path, samples: &[Sample]) -> Result<()> {
    let append = || {
        let mut file = File::options().create(true).append(true).open(path)?;
        // An interruption may have left part of a sample.
        let length = file.metadata()?.len();
        file.set_len(length - length % size_of::<Sample>() as u64)?;
        file.write_all(bytemuck::cast_slice(samples))
    };
    append().with_context(|| path.display().to_string())
}
