//! The page around the views: header, menu, banners and the root context.

mod announcer;
mod app;
mod menu;
mod page;
mod settings;

pub use announcer::live_region;
pub use app::{App, use_app};
pub use menu::Panel;
pub use page::mount;
