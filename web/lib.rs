//! The files of the web page, embedded so that the program needs none beside it.
//!
//! The page itself is plain JavaScript modules in `src/`, with no build step. This crate is not a public API.
#![doc(hidden)]

use include_dir::{Dir, include_dir};

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// One file of the page.
#[derive(Clone, Copy)]
pub struct File {
    /// The path within `src/`, with `/` between its parts.
    pub path: &'static str,
    pub text: &'static str,
}

impl File {
    pub fn media_type(self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/html; charset=utf-8",
        }
    }
}

/// Every file that a browser may load.
pub fn files() -> Vec<File> {
    let mut files = Vec::new();
    let mut folders = vec![&SOURCE];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            // An editor may leave other files here, and only the type checker reads `.d.ts` files.
            if let (Some(path), Some(text)) = (file.path().to_str(), file.contents_utf8())
                && [".html", ".js", ".css", ".svg"].iter().any(|extension| path.ends_with(extension))
            {
                files.push(File { path, text });
            }
        }
    }
    files
}

/// The file with a path such as `player/player.js`.
pub fn file(path: &str) -> Option<File> {
    files().into_iter().find(|file| file.path == path)
}

#[test]
fn only_the_pages_files_are_found() {
    assert_eq!(file("app/main.js").unwrap().media_type(), "text/javascript; charset=utf-8");
    for path in ["../Cargo.toml", "app/../index.html", "app", "generated/types.d.ts", ""] {
        assert!(file(path).is_none(), "{path}");
    }
}

#[test]
fn every_script_and_style_sheet_is_embedded() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut folders = vec![root.clone()];
    let mut count = 0;
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "js" || extension == "css") {
                let inner = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                assert_eq!(file(&inner).unwrap().text, std::fs::read_to_string(&path).unwrap());
                count += 1;
            }
        }
    }
    assert!(count > 40, "found only {count} files");
}
