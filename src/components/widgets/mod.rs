//! Small parts that every view shares.

mod controls;
mod dialog;
mod focus;
mod icon;
mod move_list;
mod notice;

pub use controls::{action, button, checkbox, icon_button, select};
pub use dialog::Dialog;
pub use focus::{drop_tab_stop, focus, scroll_to_top};
pub use icon::{Icon, icon};
pub use move_list::{MoveList, MoveRow};
pub use notice::notice;

/// ARIA wants its booleans spelled out.
pub fn aria(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}
