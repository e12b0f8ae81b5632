//! Reads the sheets of an xlsx workbook, with their merged cells, borders and fill colours.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use quick_xml::events::Event;
use zip::ZipArchive;

use crate::address::{Address, Area};
use crate::sheet::{BadValue, Borders, MAX_CELLS, Sheet};

const WHITE: u32 = 0xff_ffff;

type Workbook = Xlsx<BufReader<File>>;

pub fn read_workbook(path: &Path) -> Result<Vec<Sheet>, XlsxError> {
    let mut workbook = Xlsx::new(BufReader::new(File::open(path)?))?;
    let is_uncalculated = asks_for_calculation(path)?;
    let all_metadata = workbook.sheets_metadata().to_vec();
    let mut sheets = Vec::new();
    for metadata in all_metadata.into_iter().filter(|metadata| metadata.typ == SheetType::WorkSheet) {
        let mut sheet = Sheet {
            file: path.to_string_lossy().into(),
            name: metadata.name,
            is_in_workbook: true,
            is_hidden: metadata.visible != SheetVisible::Visible,
            ..Sheet::default()
        };
        read_values(&mut workbook, &mut sheet, is_uncalculated)?;
        read_styles(&mut workbook, &mut sheet)?;
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name)?.into_iter().filter_map(|merged| {
            Area::bounding_box([merged.start, merged.end].map(|(row, column)| Address::new(row, column)))
        });
        sheet.merge_cells(merged);
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// Whether the workbook asks to have its formulas calculated when it is opened. Libraries that write workbooks ask for
/// this because they calculate nothing, and some of them store 0 as the value of every formula.
fn asks_for_calculation(path: &Path) -> Result<bool, XlsxError> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
    let Ok(part) = archive.by_name("xl/workbook.xml") else { return Ok(false) };
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(part));
    let mut buffer = Vec::new();
    loop {
        match xml.read_event_into(&mut buffer)? {
            Event::Start(element) | Event::Empty(element) if element.local_name().as_ref() == "calcPr" => {
                let attribute = element.try_get_attribute("fullCalcOnLoad").ok().flatten();
                return Ok(attribute.is_some_and(|attribute| matches!(&*attribute.value, "1" | "true")));
            }
            Event::Eof => return Ok(false),
            _ => buffer.clear(),
        }
    }
}

/// Reads one cell at a time. Loading the whole sheet as a range could take gigabytes if a single cell is far down.
fn read_values(workbook: &mut Workbook, sheet: &mut Sheet, is_uncalculated: bool) -> Result<(), XlsxError> {
    let mut reader = workbook.worksheet_cells_reader(&sheet.name)?;
    while let Some(cell) = reader.next_cell_with_formula()?
        && !sheet.is_too_large()
    {
        let has_no_result =
            cell.value == DataRef::Empty || is_uncalculated && cell.value == DataRef::Float(0.0);
        let (text, bad_value) = match (cell.value, cell.formula) {
            (_, Some(formula)) if has_no_result => (format!("={formula}"), Some(BadValue::Uncalculated)),
            // The file stores such a cell only for its style, which may be as little as a font.
            (DataRef::Empty, _) => continue,
            (DataRef::Error(error), _) => (error.to_string(), Some(BadValue::Error)),
            (DataRef::DateTime(_) | DataRef::DateTimeIso(_), _) => ("(a date)".into(), Some(BadValue::Date)),
            (value, _) => (Data::from(value).to_string(), None),
        };
        let address = Address::new(cell.pos.0, cell.pos.1);
        sheet.insert(address, &text);
        sheet.bad_values.extend(bad_value.map(|bad_value| (address, bad_value)));
    }
    Ok(())
}

fn read_styles(workbook: &mut Workbook, sheet: &mut Sheet) -> Result<(), XlsxError> {
    let mut reader = workbook.worksheet_cells_reader(&sheet.name)?;
    while let Some((row, column, style_id)) = reader.next_style_id()?
        && sheet.fill_colours.len().max(sheet.borders.len()) <= MAX_CELLS
    {
        let address = Address::new(row, column);
        let Some(style) = reader.styles().get(style_id) else { continue };
        if let Some(fill) = style.fill.as_ref().and_then(|fill| fill.foreground_color) {
            let colour = u32::from_be_bytes([0, fill.red, fill.green, fill.blue]);
            if colour != WHITE {
                sheet.fill_colours.insert(address, colour);
            }
        }
        if let Some(borders) = &style.borders {
            let sides = [&borders.top, &borders.left, &borders.bottom, &borders.right];
            let [top, left, bottom, right] = sides.map(|side| side.is_visible());
            if top || left || bottom || right {
                sheet.borders.insert(address, Borders { top, left, bottom, right });
            }
        }
    }
    Ok(())
}
