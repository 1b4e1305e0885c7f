//! A finger's tap, taken as the finger leaves. The browser would first act out a mouse, which costs
//! a slow device about as much as the move itself.

use dame_rules::Square;
use leptos::ev::TouchEvent;
use leptos::prelude::*;

use super::grid::Grid;
use crate::model::input::Event;

/// Whatever is not plainly a tap is left to the browser, which may still make a click of it.
#[derive(Clone, Copy)]
pub(super) struct Finger {
    grid: Grid,
    resting_on: StoredValue<Option<Square>>,
}

impl Finger {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            resting_on: StoredValue::new(None),
        }
    }

    pub fn land(self, event: &TouchEvent) {
        // A touch that only stops the page from scrolling cannot be cancelled.
        let may_tap = event.cancelable() && event.touches().length() == 1;
        let square = self.grid.square_of(event).filter(|_| may_tap);
        self.resting_on.set_value(square);
    }

    pub fn stray(self) {
        self.resting_on.set_value(None);
    }

    pub fn leave(self, event: &TouchEvent) {
        let resting_on = self.resting_on.write_value().take();
        if let Some(square) = resting_on
            && event.cancelable()
            && event.touches().length() == 0
        {
            event.prevent_default();
            self.grid.send(Event::Tap(square));
        }
    }
}
