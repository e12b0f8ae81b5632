//! The choices about how to read an input, as words for a request or a link. They are named like the flags.

use matchfall::text::{Cells, ReadOptions, Reading};

const PLAIN: [(&str, Reading); 5] = [
    ("cells=chars", Reading::Cells(Cells::Chars)),
    ("cells=numbers", Reading::Cells(Cells::Numbers)),
    ("cells=words", Reading::Cells(Cells::Words)),
    ("no-comments", Reading::NoComments),
    ("keep-blanks", Reading::KeepBlanks),
];

pub fn name(reading: Reading) -> Option<String> {
    match reading {
        Reading::SkipLines(lines) => Some(format!("skip-lines={lines}")),
        Reading::SkipColumns(columns) => Some(format!("skip-columns={columns}")),
        _ => PLAIN.iter().find(|&&(_, plain)| plain == reading).map(|&(name, _)| name.to_owned()),
    }
}

pub fn options(names: &[String]) -> Result<ReadOptions, String> {
    let reading = |name: &str| match name.split_once('=') {
        Some(("skip-lines", lines)) => lines.parse().ok().map(Reading::SkipLines),
        Some(("skip-columns", columns)) => columns.parse().ok().map(Reading::SkipColumns),
        _ => PLAIN.iter().find(|&&(plain, _)| plain == name).map(|&(_, reading)| reading),
    };
    names.iter().try_fold(ReadOptions::default(), |options, name| {
        Ok(options.with(reading(name).ok_or_else(|| format!("{name:?} is no way to read an input"))?))
    })
}
