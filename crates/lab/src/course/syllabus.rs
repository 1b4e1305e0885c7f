//! The order in which the ideas are taught.

use dame_ideas::Idea::{self, *};

pub const CHAPTERS: [(&str, &[Idea]); 6] = [
    (
        "basics",
        &[
            LoosePiece,
            MultipleCapture,
            Escape,
            Cover,
            SafeMove,
            Recapture,
            Crowning,
            Attack,
            Parry,
        ],
    ),
    (
        "shots",
        &[
            TwoForOne,
            ThreeForOne,
            LastCapture,
            Fork,
            Breeches,
            Breakthrough,
            Threat,
            Shot,
        ],
    ),
    (
        "position",
        &[
            Centre,
            EdgeFile,
            BackRow,
            Support,
            Development,
            Chain,
            BothWings,
            TradeWhenAhead,
            TradeIntruder,
            TradeForward,
            Outpost,
            Restraint,
        ],
    ),
    (
        "mechanisms",
        &[
            Clearing,
            DrawingOn,
            Majority,
            FreeMove,
            Sticking,
            Heel,
            KingCatch,
            SendingToKing,
            InAndOut,
            TurkishStroke,
        ],
    ),
    ("giveaway", &[MultipleGift, Feeding, QuietGift]),
    (
        "endings",
        &[Opposition, ActiveKing, LongDiagonal, TrappedKing],
    ),
];

/// An idea's chapter, and its place in the whole course.
pub fn place(idea: Idea) -> (&'static str, usize) {
    let all = CHAPTERS
        .iter()
        .flat_map(|(chapter, ideas)| ideas.iter().map(move |it| (*chapter, it)));
    let mut places = all.zip(0..).filter(|((_, it), _)| **it == idea);
    let ((chapter, _), place) = places.next().expect("every idea is in a chapter");
    (chapter, place)
}
