//! Saves a trace, together with the web page's player, as one HTML file.

use std::collections::BTreeMap;

use matchfall_learn::trace::Trace;
use matchfall_web::File;
use maud::{Markup, PreEscaped, html};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::document::{document, offline_policy, page_styles};
use crate::player_data::PlayerData;

/// The folders of the web page that the player may import from.
const FOLDERS: [&str; 3] = ["generated/", "player/", "shared/"];

const ESCAPED_IN_URL: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?');

/// A page that opens at the trace's first wrong step, or else at its first step.
pub fn page(trace: &Trace) -> String {
    page_at(trace, trace.departure_index().unwrap_or(0))
}

/// A page that opens at the step with this index, unless its link names another.
pub fn page_at(trace: &Trace, index: usize) -> String {
    let styles = page_styles(&["player/player.css", "player/panels.css", "player/print.css"]);
    let head = html! {
        (offline_policy("'unsafe-inline' data:"))
        script type="importmap" { (json_in_script(&import_map())) }
    };
    let body = html! {
        noscript { "This page plays an algorithm step by step, which needs JavaScript." }
        script type="application/json" id="show" data-step=(trace.first_step + index) {
            (json_in_script(&PlayerData::new(trace)))
        }
        script type="module" { (PreEscaped(r#"import "page/player/saved.js";"#)) }
    };
    document(&trace.title, &styles, head, body)
}

/// Maps the name of each module to a data URL with its code, so that the file needs no bundler.
fn import_map() -> serde_json::Value {
    let is_module = |file: &File| {
        file.path.ends_with(".js") && FOLDERS.iter().any(|folder| file.path.starts_with(folder))
    };
    let modules = matchfall_web::files().into_iter().filter(is_module);
    let imports = BTreeMap::from_iter(modules.map(|file| (format!("page/{}", file.path), data_url(file))));
    serde_json::json!({ "imports": imports })
}

/// A module in a data URL cannot import a relative path, so its imports are rewritten to names in the import map.
fn data_url(module: File) -> String {
    let (folder, _) = module.path.split_once('/').unwrap_or_default();
    let code = module
        .text
        .replace(" from \"./", &format!(" from \"page/{folder}/"))
        .replace(" from \"../", " from \"page/");
    format!("data:text/javascript;charset=utf-8,{}", utf8_percent_encode(&code, ESCAPED_IN_URL))
}

/// JSON with every `<` escaped, so that no string in it can close the script element.
fn json_in_script(value: &impl serde::Serialize) -> Markup {
    PreEscaped(serde_json::to_string(value).expect("every key is a string").replace('<', "\\u003c"))
}
