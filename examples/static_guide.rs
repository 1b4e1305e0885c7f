//! Prints the rules and FAQ in every language, for the build to write into `index.html`.

use dame::text::{Lang, guide};

fn main() {
    for lang in Lang::ALL {
        let (code, html) = (lang.code(), guide::static_html(lang));
        println!(r#"<div lang="{code}">{html}</div>"#);
    }
}
