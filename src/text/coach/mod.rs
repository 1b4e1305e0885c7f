//! What the coach says.

use crate::text::phrases;

phrases! {
    review: "Rückblick", "Review";
}
