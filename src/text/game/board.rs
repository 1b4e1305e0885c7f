//! Sentences of the board and the move list.

use crate::text::phrases;

phrases! {
    moves: "Züge", "Moves";
    no_moves: "Noch keine Züge", "No moves yet";
}
