//! Every sentence a user reads. Each is a function of [`Lang`], so none can lack a translation.

pub mod coach;
pub mod data;
pub mod game;
pub mod guide;
pub mod offline;
pub mod practice;
pub mod rules;
pub mod study;

pub use crate::choices::Lang;

/// Defines fixed phrases: `name: "German", "English";` becomes `pub fn name(Lang) -> &'static str`.
macro_rules! phrases {
    ($($(#[$doc:meta])* $name:ident: $de:expr, $en:expr;)*) => {
        $(
            $(#[$doc])*
            pub fn $name(lang: $crate::text::Lang) -> &'static str {
                lang.pick($de, $en)
            }
        )*
    };
}
pub(crate) use phrases;
