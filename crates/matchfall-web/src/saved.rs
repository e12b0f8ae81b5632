//! A trace as one file, which plays with no network.

use std::collections::BTreeMap;
use std::fmt::Write;

use matchfall_learn::trace::Trace;

use crate::files::PLAYER;
use crate::picture::escaped;
use crate::show::{Show, to_json};

pub fn saved_page(trace: &Trace) -> String {
    let of_kind = |extension| PLAYER.iter().filter(move |(name, _)| name.ends_with(extension));
    let styles: String = of_kind(".css").map(|&(_, text)| text).collect();
    // An import map lets the modules import each other by name from inside the file, with no bundler.
    let module = |&(name, text): &(&str, &str)| {
        (format!("page/{name}"), data_url(&text.replace(" from \"./", " from \"page/")))
    };
    let modules: BTreeMap<_, _> = of_kind(".js").map(module).collect();
    format!(
        include_str!("../page/saved.html"),
        title = escaped(&trace.title),
        styles = styles,
        modules = in_script(&BTreeMap::from([("imports", modules)])),
        show = in_script(&Show::new(trace)),
    )
}

/// JSON in which no text can close the script element.
fn in_script(value: &impl serde::Serialize) -> String {
    to_json(value).replace('<', "\\u003c")
}

fn data_url(script: &str) -> String {
    let mut url = String::from("data:text/javascript;charset=utf-8,");
    for byte in script.bytes() {
        match byte {
            b' '..=b'~' if !b"%#?".contains(&byte) => url.push(byte.into()),
            _ => _ = write!(url, "%{byte:02x}"),
        }
    }
    url
}
