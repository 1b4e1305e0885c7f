//! Training positions, and the files that hold them between rounds.

use bytemuck::{Pod, Zeroable};
use dame_engine::material;
use dame_engine::network::{PIECE_KINDS, bucket};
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
    pub bucket: u16,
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
            bucket: bucket(board, position) as u16,
        }
    }

    #[inline]
    pub fn pieces_by_kind(&self) -> [Squares; PIECE_KINDS] {
        let (own, enemy, kings) = (self.own, self.enemy, self.kings);
        [own & !kings, enemy & !kings, own & kings, enemy & kings].map(Squares)
    }
}
