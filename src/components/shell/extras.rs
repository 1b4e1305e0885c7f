//! The way to the parts that a first move does not need.

use leptos::prelude::*;

use super::Part;

pub fn extra(part: Part) -> AnyView {
    super::parts::build(part)
}
