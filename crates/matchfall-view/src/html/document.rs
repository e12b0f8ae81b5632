//! The parts that all saved HTML pages share.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A whole HTML file. `head` is added to the usual contents of the head.
pub fn document(title: &str, styles: &str, head: Markup, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content="matchfall";
                title { (title) }
                link rel="icon" href="data:,";
                (head)
                style { (PreEscaped(styles)) }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

/// A content security policy that lets a page load nothing from the network.
pub fn offline_policy(script_sources: &str) -> Markup {
    let policy =
        format!("default-src 'none'; script-src {script_sources}; style-src 'unsafe-inline'; img-src data:");
    html! { meta http-equiv="Content-Security-Policy" content=(policy); }
}

/// Joins the theme, the base styles and the web page's style sheets at `paths`.
pub fn page_styles(paths: &[&str]) -> String {
    let all = ["generated/theme.css", "shared/base.css"].iter().chain(paths);
    all.map(|path| page_file(path)).collect()
}

/// The text of one of the web page's files.
pub fn page_file(path: &str) -> &'static str {
    matchfall_web::file(path).expect("the page has this file").text
}
