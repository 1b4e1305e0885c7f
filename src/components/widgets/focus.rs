//! Moving the focus and the view.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Focuses the first element that matches a CSS selector, if there is one.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Takes a widget's one tab stop out of the tab order, and returns it.
pub fn drop_tab_stop(widget: &Element) -> Option<Element> {
    let old = widget.query_selector("[tabindex='0']").ok()??;
    _ = old.set_attribute("tabindex", "-1");
    Some(old)
}
