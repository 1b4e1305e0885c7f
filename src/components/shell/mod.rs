//! The page around the views: header, menu, banners and the root context.

mod announcer;
mod app;
mod extras;
mod menu;
mod page;
mod parts;
mod settings;

pub use announcer::live_region;
pub use app::{App, use_app};
pub use extras::extra;
pub use menu::Panel;
pub use page::mount;
pub use parts::Part;
