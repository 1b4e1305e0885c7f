//! The page around the views: header, menu and banners.

mod extras;
mod menu;
mod page;
mod parts;
mod settings;

use extras::extra;
pub use page::mount;
use parts::Part;
