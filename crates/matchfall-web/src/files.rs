//! The files of the page, which are built into the program.

macro_rules! files {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../page/", $name)))),+]
    };
}

/// The player, which is all that a saved page needs.
pub const PLAYER: &[(&str, &str)] = files![
    "base.css",
    "player.css",
    "panels.css",
    "print.css",
    "arcs.js",
    "balls.js",
    "code.js",
    "controls.js",
    "dom.js",
    "grid.js",
    "grid-paint.js",
    "handout.js",
    "keys.js",
    "link.js",
    "narration.js",
    "player.js",
    "positions.js",
    "replay.js",
    "saved.js",
    "stage.js",
    "step-list.js",
    "theme.js",
    "virtual-list.js",
];

const SITE: &[(&str, &str)] = files![
    "index.html",
    "icon.svg",
    "site.css",
    "quiz.css",
    "levels.css",
    "design.css",
    "report.css",
    "ask.js",
    "carriers.js",
    "design.js",
    "draft.js",
    "easel.js",
    "game.js",
    "home.js",
    "input-form.js",
    "lesson.js",
    "level-board.js",
    "level-form.js",
    "level-hands.js",
    "level-picker.js",
    "levels.js",
    "painter.js",
    "practice.js",
    "quiz.js",
    "site.js",
    "tester.js",
    "watch.js",
    "worker.js",
];

/// Each file of the site, by its name.
pub fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    PLAYER.iter().chain(SITE).copied()
}

/// The media type and the text of the file at a path of the site.
pub fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, text) = files().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    Some((media_type, text))
}
