//! What must hold for the import of any text. The fuzzer `import` uses this file too.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use matchfall_files::Input;
use matchfall_import::{Import, Request};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// The line between two sheets of an input.
const SHEET_SEPARATOR: &str = "---\n";

/// The names of an input's sheets, in order.
const SHEET_NAMES: [&str; 4] = ["Level 1", "Legend", "Levels", "2"];

const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// Style 1 is a border, style 2 is a fill, and style 3 is a date.
const STYLES: &str = r#"<styleSheet>
    <fills><fill><patternFill/></fill>
        <fill><patternFill patternType="solid"><fgColor rgb="FFFF0000"/></patternFill></fill></fills>
    <borders><border/>
        <border><left style="thin"/><right style="thin"/><top style="thin"/><bottom style="thin"/></border></borders>
    <cellXfs><xf/><xf borderId="1"/><xf fillId="1"/><xf numFmtId="14"/></cellXfs>
</styleSheet>"#;

/// Imports the sheets in `text`, using files in `folder`, and returns the number of levels. The sheets are CSV, or the
/// XML of worksheets if the text starts with `<`. Random changes to a whole xlsx file would only break its checksums.
///
/// Panics unless every message is safe to print, and every level is the same after it is written and read again.
pub fn check_import(text: &str, folder: &Path) -> usize {
    let sheets = Vec::from_iter(SHEET_NAMES.into_iter().zip(text.split(SHEET_SEPARATOR)));
    let paths = if text.starts_with('<') {
        vec![write_workbook(&sheets, folder)]
    } else {
        write_csv_files(&sheets, folder)
    };
    let files = paths.iter().cloned().map(Input::File).collect();
    let check_message = |message: &str| assert!(!message.contains(char::is_control), "{message:?}");
    let import = match Import::run(&Request { files, ..Request::default() }) {
        Ok(import) => import,
        Err(error) => {
            check_message(&error.to_string());
            return 0;
        }
    };
    import.errors.iter().for_each(|error| check_message(&error.to_string()));
    import.notes.iter().for_each(|note| check_message(note));
    for imported in &import.levels {
        imported.notes.iter().chain(&imported.ignored_cells).for_each(|note| check_message(note));
        assert_eq!(imported.level.to_string().parse().as_ref(), Ok(&imported.level));
    }
    import.levels.len()
}

fn write_csv_files(sheets: &[(&str, &str)], folder: &Path) -> Vec<PathBuf> {
    let write = |(name, text): &(&str, &str)| {
        let path = folder.join(format!("{name}.csv"));
        fs::write(&path, text).unwrap();
        path
    };
    sheets.iter().map(write).collect()
}

fn write_workbook(sheets: &[(&str, &str)], folder: &Path) -> PathBuf {
    let path = folder.join("book.xlsx");
    let mut zip = ZipWriter::new(File::create(&path).unwrap());
    let mut add = |name: &str, xml: &str| {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
            .unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/>"#)
    };
    let (mut list, mut links) = (String::new(), String::new());
    for (id, (name, xml)) in sheets.iter().enumerate() {
        add(&format!("xl/{id}.xml"), &format!("<worksheet>{xml}</worksheet>"));
        list += &format!(r#"<sheet name="{name}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("{id}.xml"));
    }
    let root_link = link(0, "officeDocument", "xl/workbook.xml");
    add("_rels/.rels", &format!("<Relationships>{root_link}</Relationships>"));
    add("xl/_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>"));
    add(
        "xl/workbook.xml",
        &format!(r#"<workbook><sheets>{list}</sheets><calcPr fullCalcOnLoad="1"/></workbook>"#),
    );
    add("xl/styles.xml", STYLES);
    zip.finish().unwrap();
    path
}
