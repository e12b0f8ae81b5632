//! Parses CSV as a list of records, or as one grid.

use std::rc::Rc;

use matchfall::internal::{CellContent, Separator, error_at};
use matchfall::text::ReadError;

use crate::data::{Data, Node, ROWS_KEY, Syntax};
use crate::sheets::csv_file::split_delimiter_line;

pub fn parse(file: &str, syntax: &Syntax) -> Result<Node, ReadError> {
    let (declared, text) =
        split_delimiter_line(file).map_or((None, file), |(delimiter, rest)| (Some(delimiter), rest));
    // In a grid, `#` may be a code.
    let is_comment = |line: &str| !syntax.is_grid && line.starts_with("# ");
    let delimiter = syntax.separator.or(declared).unwrap_or_else(|| {
        let lines = Vec::from_iter(text.lines().filter(|line| !is_comment(line)));
        Separator::detect(&lines, CellContent::FreeText).text().bytes().next().unwrap_or(b',')
    });
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let mut fields = syntax.fields.to_vec();
    let mut rows = Vec::new();
    for record in reader.into_records().map_while(Result::ok) {
        let values = Vec::from_iter(record.iter().map(str::trim));
        let filled = values.iter().filter(|value| !value.is_empty()).count();
        if syntax.is_grid {
            rows.extend(
                (filled > 0 || values.len() > 1)
                    .then(|| Rc::new(Data::List(values.into_iter().map(Data::text).collect()))),
            );
        } else if filled == 0 || is_comment(&record[0]) || values == ["#"] {
            continue;
        } else if fields.is_empty() {
            // A line with one value is a title above the headings.
            fields.extend(values.into_iter().filter(|_| filled > 1).map(String::from));
        } else if values.iter().skip(fields.len()).any(|value| !value.is_empty()) {
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let offset = file.len() - text[start..].trim_start().len();
            return Err(error_at(
                file,
                offset,
                format!("found {} fields, expected {}", values.len(), fields.len()),
            ));
        } else {
            rows.push(Rc::new(Data::Table(
                fields.iter().cloned().zip(values.into_iter().map(Data::text)).collect(),
            )));
        }
    }
    let rows = Rc::new(Data::List(rows));
    Ok(if syntax.is_grid { Rc::new(Data::Table(vec![(ROWS_KEY.into(), rows)])) } else { rows })
}
