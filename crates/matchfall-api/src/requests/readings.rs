//! The options for reading an input, as they are written in a request or a link. Their names are those of the flags.

use matchfall::text::{Cells, ReadOptions, Reading};

const WITHOUT_NUMBER: [(&str, Reading); 5] = [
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
        _ => WITHOUT_NUMBER.iter().find(|&&(_, known)| known == reading).map(|&(name, _)| name.to_owned()),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a way to read an input")]
pub struct UnknownReading(String);

pub fn options(names: &[String]) -> Result<ReadOptions, UnknownReading> {
    let reading = |name: &str| match name.split_once('=') {
        Some(("skip-lines", lines)) => lines.parse().ok().map(Reading::SkipLines),
        Some(("skip-columns", columns)) => columns.parse().ok().map(Reading::SkipColumns),
        _ => WITHOUT_NUMBER.iter().find(|&&(known, _)| known == name).map(|&(_, reading)| reading),
    };
    names.iter().try_fold(ReadOptions::default(), |options, name| {
        Ok(options.with(reading(name).ok_or_else(|| UnknownReading(name.clone()))?))
    })
}
