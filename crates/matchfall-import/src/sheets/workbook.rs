//! Reads the sheets of a workbook. From xlsx, it also reads borders and fill colours.

use std::io::{BufReader, Cursor};

use calamine::{
    Data, DataRef, Dimensions, Error, Ods, Range, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsx,
    XlsxError,
};
use quick_xml::events::Event;
use zip::ZipArchive;

use crate::sheets::address::{Address, Area};
use crate::sheets::sheet::{BadValue, Borders, MAX_CELLS, Sheet};

const WHITE: u32 = 0xff_ffff;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

#[derive(Clone, Copy)]
pub enum WorkbookFormat {
    Xlsx,
    Xls,
    Ods,
}

impl WorkbookFormat {
    /// Tells workbooks from text by their first bytes. The extension does not matter.
    pub fn detect(bytes: &[u8]) -> Option<Self> {
        // An ods file is a zip archive too, and its first entry is named `mimetype`.
        let is_ods = || bytes.windows(8).take(64).any(|name| name == b"mimetype");
        match bytes {
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(Self::Xls),
            [b'P', b'K', 3, 4, ..] => Some(if is_ods() { Self::Ods } else { Self::Xlsx }),
            _ => None,
        }
    }

    pub fn read(self, bytes: &[u8], file: &str) -> Result<Vec<Sheet>, Error> {
        let mut sheets;
        match self {
            Self::Xlsx => {
                let mut workbook = Xlsx::new(Cursor::new(bytes))?;
                let is_uncalculated = asks_for_calculation(bytes)?;
                sheets = empty_sheets(workbook.sheets_metadata(), file);
                for sheet in &mut sheets {
                    read_values(&mut workbook, sheet, is_uncalculated)?;
                    read_styles(&mut workbook, sheet)?;
                    merge_cells(sheet, &workbook.merge_cells_by_sheet_name(&sheet.name)?);
                }
            }
            Self::Xls => {
                // An xlsx workbook with a password is stored in the same container as xls.
                let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|error| match error {
                    XlsError::Cfb(_) | XlsError::Password => {
                        Error::Msg("it is damaged or has a password; save it as a plain xlsx")
                    }
                    other => other.into(),
                })?;
                sheets = empty_sheets(workbook.sheets_metadata(), file);
                for sheet in &mut sheets {
                    read_range(&workbook.worksheet_range(&sheet.name)?, sheet);
                    merge_cells(sheet, &workbook.merge_cells_by_sheet_name(&sheet.name)?);
                }
            }
            Self::Ods => {
                let mut workbook = Ods::new(Cursor::new(bytes))?;
                sheets = empty_sheets(workbook.sheets_metadata(), file);
                for sheet in &mut sheets {
                    read_range(&workbook.worksheet_range(&sheet.name)?, sheet);
                }
            }
        }
        Ok(sheets)
    }
}

fn empty_sheets(all_metadata: &[calamine::Sheet], file: &str) -> Vec<Sheet> {
    let sheet = |metadata: &calamine::Sheet| Sheet {
        file: file.into(),
        name: metadata.name.clone(),
        is_in_workbook: true,
        is_hidden: metadata.visible != SheetVisible::Visible,
        ..Sheet::default()
    };
    all_metadata.iter().filter(|metadata| metadata.typ == SheetType::WorkSheet).map(sheet).collect()
}

fn merge_cells(sheet: &mut Sheet, areas: &[Dimensions]) {
    sheet.merge_cells(areas.iter().filter_map(|area| {
        Area::bounding_box([area.start, area.end].map(|(row, column)| Address::new(row, column)))
    }));
}

fn read_range(range: &Range<Data>, sheet: &mut Sheet) {
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells().take(MAX_CELLS + 1) {
        insert_value(sheet, Address::new(top + row as u32, left + column as u32), value);
    }
}

fn insert_value(sheet: &mut Sheet, address: Address, value: &Data) {
    let (text, bad_value) = match value {
        // The file stores such a cell only for its style, which may be as little as a font.
        Data::Empty => return,
        Data::Error(error) => (error.to_string(), Some(BadValue::Error)),
        Data::DateTime(_) | Data::DateTimeIso(_) => ("(a date)".into(), Some(BadValue::Date)),
        _ => (value.to_string(), None),
    };
    sheet.insert(address, &text);
    sheet.bad_values.extend(bad_value.map(|bad_value| (address, bad_value)));
}

/// Whether the workbook asks to have its formulas calculated when it is opened. Libraries that write workbooks ask for
/// this because they calculate nothing, and some of them store 0 as the value of every formula.
fn asks_for_calculation(bytes: &[u8]) -> Result<bool, XlsxError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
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
        let address = Address::new(cell.pos.0, cell.pos.1);
        match cell.formula.filter(|_| has_no_result) {
            Some(formula) => {
                sheet.insert(address, &format!("={formula}"));
                sheet.bad_values.insert(address, BadValue::Uncalculated);
            }
            None => insert_value(sheet, address, &cell.value.into()),
        }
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
