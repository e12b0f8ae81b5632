//! Levels from a designer's spreadsheets. `docs/import.md` says what is read.

mod files;
mod goals;
mod legend;
mod locate;
mod meaning;
mod settings;
mod sheet;
mod table;

use std::path::Path;

pub use legend::Legend;
use matchfall::internal::quote;
use matchfall_levels::{Level, MAX_SIDE};
use serde_json::json;
pub use settings::{Key, Setting};
use sheet::Sheet;
pub use sheet::{Area, words};
use table::{Row, Table};

use crate::exit::Failure;

/// Of a sheet's unknown codes, and of the cells that are set aside.
const MAX_LISTED: usize = 5;

/// What is read from, and what flags add.
pub struct Request<'a> {
    pub files: Vec<&'a Path>,
    pub legend: Option<&'a Path>,
    pub table: Option<&'a Path>,
    pub blank: Option<&'a str>,
    /// For the levels that say nothing else.
    pub defaults: Vec<Setting>,
}

pub struct Imported {
    pub level: Level,
    /// The sheet's own name.
    pub name: String,
    /// The file and the sheet, for a message.
    pub source: String,
    pub area: Area,
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct Import {
    pub legend: Legend,
    pub levels: Vec<Imported>,
    pub notes: Vec<String>,
    /// Those of every sheet, so that all can be mended at once.
    pub errors: Vec<String>,
}

impl Import {
    pub fn run(request: &Request) -> Result<Self, Failure> {
        let mut import = Self::default();
        // A pattern such as `*.csv` may well take in the legend and the table too.
        let place = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
        let flagged = Vec::from_iter([request.legend, request.table].into_iter().flatten().map(place));
        let mut sheets = Vec::new();
        for path in request.files.iter() {
            let read = files::read(path)?;
            sheets.extend(
                read.into_iter().filter(|sheet| sheet.is_in_workbook || !flagged.contains(&place(path))),
            );
        }
        import.take_legend(&mut sheets, request)?;
        let rows = import.take_table(&mut sheets, request)?;
        for (index, sheet) in sheets.iter_mut().enumerate() {
            let own = Vec::from_iter(rows.iter().flatten().filter(|row| row.sheet == Some(index)));
            if let [first, second, ..] = own[..] {
                let [first, second] = [first, second].map(|row| &row.settings[0].place);
                import.errors.push(format!("{second}: this row is about the same sheet as {first}"));
            } else if sheet.is_hidden && own.is_empty() {
                import.notes.push(format!("{sheet} was set aside, since it is hidden"));
            } else if let Err(errors) =
                import.read(sheet, own.first().copied(), rows.is_some(), &request.defaults)
            {
                import.errors.extend(errors);
            }
        }
        Ok(import)
    }

    fn take_legend(&mut self, sheets: &mut [Sheet], request: &Request) -> Result<(), Failure> {
        let mut overruled = Legend::default();
        for sheet in sheets {
            let is_all = sheet.is_named(&legend::NAMES)
                && words(&sheet.name).iter().all(|word| word.parse::<u64>().is_err());
            let legend = if request.legend.is_some() { &mut overruled } else { &mut self.legend };
            if legend.take_from(sheet, is_all)? && is_all {
                std::mem::take(&mut sheet.cells).into_keys().for_each(|at| sheet.taken.push(at));
            }
        }
        if let Some(path) = request.legend {
            let mut sheets = files::read(path)?;
            let (is_alone, mut is_found) = (sheets.len() == 1, false);
            for sheet in &mut sheets {
                is_found |= self.legend.take_from(sheet, is_alone || sheet.is_named(&legend::NAMES))?;
            }
            if !is_found {
                return Err(format!(
                    "{}: found no legend, expected a column of codes beside their meanings",
                    name(path)
                )
                .into());
            }
        }
        Ok(request
            .blank
            .map_or(Ok(()), |words| self.legend.set_blank(words))
            .map_err(|why| format!("--blank: {why}"))?)
    }

    /// Gives the rows of every table, if there is one.
    fn take_table(&mut self, sheets: &mut [Sheet], request: &Request) -> Result<Option<Vec<Row>>, Failure> {
        let (names, mut tables) = (Vec::from_iter(sheets.iter().map(|sheet| sheet.name.clone())), Vec::new());
        for (index, sheet) in sheets.iter_mut().enumerate() {
            // A level's own sheet may have a row of headings too, but that is about no other sheet.
            let mut others = names.clone();
            others[index].clear();
            let is_board = sheet.cells.values().filter(|text| self.legend.knows(text)).count() * 10
                > sheet.cells.len() * 8;
            let is_table = |table: &Table| {
                sheet.is_named(&table::NAMES) || !is_board && table.rows.iter().any(|row| row.sheet.is_some())
            };
            if let Some(table) = Table::read(sheet, &others).filter(is_table) {
                tables.push((sheet.to_string(), table));
                sheet.taken.extend(std::mem::take(&mut sheet.cells).into_keys());
            }
        }
        if let Some(path) = request.table {
            let table = files::read(path)?
                .iter()
                .find_map(|sheet| Some((sheet.to_string(), Table::read(sheet, &names)?)));
            let missing = || {
                format!(
                    "{}: found no table, expected a row of headings such as Level, Name, Moves, Goals",
                    name(path)
                )
            };
            tables = vec![table.ok_or_else(missing)?];
        }
        for (source, table) in &tables {
            if !table.unused.is_empty() {
                self.notes.push(format!("{source}: set aside the columns {}", listed(table.unused.clone())));
            }
            let lone =
                table.rows.iter().filter(|row| row.sheet.is_none()).map(|row| quote(&row.settings[0].text));
            if let lone @ [_, ..] = &Vec::from_iter(lone)[..] {
                self.notes.push(format!("{source}: found no sheet for the rows {}", listed(lone.to_vec())));
            }
        }
        Ok((!tables.is_empty()).then(|| tables.into_iter().flat_map(|(_, table)| table.rows).collect()))
    }

    fn read(
        &mut self,
        sheet: &mut Sheet,
        row: Option<&Row>,
        has_table: bool,
        defaults: &[Setting],
    ) -> Result<(), Vec<String>> {
        // What is left of a legend's or a table's sheet.
        let is_spent = !sheet.taken.is_empty();
        if is_spent && sheet.cells.is_empty() && row.is_none() {
            return Ok(());
        }
        let mut notes = Vec::new();
        let mut settings = row.map_or(Vec::new(), |row| row.settings.clone());
        for own in settings::take_from(sheet, |text| self.legend.knows(text))
            .into_iter()
            .filter(|own| !own.is_nothing())
        {
            match row.and_then(|row| row.settings.iter().find(|setting| setting.key == own.key)) {
                Some(other) if own.key > Key::Name && words(&other.text) != words(&own.text) => {
                    notes.push(format!(
                        "the table's {} overrules the sheet's {}",
                        quote(&other.text),
                        quote(&own.text)
                    ));
                }
                Some(_) => {}
                None => settings.push(own),
            }
        }
        let is_goal = |key| key >= Key::Amount;
        let is_given =
            |key| settings.iter().any(|setting| setting.key == key || is_goal(key) && is_goal(setting.key));
        settings.extend(Vec::from_iter(defaults.iter().filter(|default| !is_given(default.key)).cloned()));
        settings.sort_by_key(|setting| setting.key);

        let shape = settings::shape(&settings).map_err(|error| vec![error])?;
        let is_unlisted = row.is_none() && has_table && sheet.is_in_workbook;
        let has_codes = sheet.cells.values().any(|text| self.legend.knows(text));
        let location = match has_codes
            || !is_unlisted && (!sheet.cells.is_empty() || row.is_some() || !sheet.is_in_workbook)
        {
            true => locate::locate(sheet, &self.legend, &shape).map_err(|error| vec![error])?,
            false => None,
        };
        let Some(location) = location else {
            if row.is_some() || !sheet.is_in_workbook && !is_spent {
                let advice = "a board of blanks needs a size or a range, and fill colours are not read";
                return Err(vec![format!(
                    "{sheet}: found no board, since no cell has a code of the legend ({advice})"
                )]);
            }
            self.notes.extend((!is_spent).then(|| format!("{sheet} was set aside, since it has no board")));
            return Ok(());
        };
        let (area, layers) = (location.area, self.layers(sheet, location.area)?);
        notes.extend(
            location
                .doubt
                .map(|doubt| format!("a blank is a cell and the board has no size or range, so {doubt}")),
        );
        notes.extend((row.is_none() && has_table).then(|| "the table has no row for it".to_owned()));
        let aside = sheet
            .cells
            .iter()
            .filter(|&(&at, _)| !area.has(at))
            .map(|(at, text)| format!("{at} {}", quote(text)));
        if let aside @ [_, ..] = &Vec::from_iter(aside)[..] {
            notes.push(format!("set aside {}", listed(aside.to_vec())));
        }
        let level = level(sheet, layers, &settings, &mut notes).map_err(|error| vec![error])?;
        self.levels.push(Imported {
            level,
            name: sheet.name.clone(),
            source: sheet.to_string(),
            area,
            notes,
        });
        Ok(())
    }

    /// The rows of `board`, `power`, `jelly` and `locks`, or the first cell with each fault.
    fn layers(&self, sheet: &Sheet, area: Area) -> Result<[Vec<String>; 4], Vec<String>> {
        if !locate::fits(area) {
            let [rows, columns] = area.size();
            let advice = "if some of that is no board, give the board's range";
            return Err(vec![format!(
                "{sheet}: the board in {area} is {rows} by {columns}, past the limit of {MAX_SIDE} by {MAX_SIDE}; {advice}"
            )]);
        }
        let (mut layers, mut faults) = (<[Vec<String>; 4]>::default(), Vec::new());
        for row in area.rows() {
            let mut lines = <[String; 4]>::default();
            for at in row {
                match self.legend.read(sheet.text(at)) {
                    Ok(signs) => lines.iter_mut().zip(signs).for_each(|(line, sign)| line.push(sign)),
                    Err(why) if faults.iter().any(|(_, other)| *other == why) => {}
                    Err(why) => faults.push((at, why)),
                }
            }
            layers.iter_mut().zip(lines).for_each(|(layer, line)| layer.push(line));
        }
        // An unknown code beside the board drags blanks into it, so it comes first.
        faults.sort_by_key(|&(at, _)| sheet.text(at).is_empty());
        if faults.is_empty() {
            Ok(layers)
        } else {
            Err(faults.iter().take(MAX_LISTED).map(|(at, why)| sheet.fault(*at, why)).collect())
        }
    }
}

fn level(
    sheet: &Sheet,
    layers: [Vec<String>; 4],
    settings: &[Setting],
    notes: &mut Vec<String>,
) -> Result<Level, String> {
    let ingredients = layers[0].concat().matches('*').count() as u64;
    let mut file = settings::keys(settings, ingredients)?;
    if file["goals"] == json!({}) && file["refill"] != "none" {
        let has_jelly = layers[2].concat().contains(['1', '2']);
        if !has_jelly && ingredients == 0 {
            return Err(format!("{sheet}: the level has no goal; give one in the table, or with --goals"));
        }
        file["goals"] = json!({ "jelly": has_jelly, "ingredients": ingredients });
        notes.push("no goal is given, so it is the jelly and the ingredients that are drawn".into());
    }
    if file["name"].is_null() {
        file["name"] = json!(sheet.name);
    }
    ["board", "power", "jelly", "locks"]
        .into_iter()
        .zip(layers)
        .for_each(|(key, rows)| file[key] = json!(rows));
    file.to_string().parse::<Level>().map_err(|error| format!("{sheet}: {}", error.message()))
}

fn name(path: &Path) -> String {
    crate::report::harmless(&path.to_string_lossy())
}

fn listed(mut items: Vec<String>) -> String {
    let more = items.len().saturating_sub(MAX_LISTED);
    items.truncate(MAX_LISTED);
    items.join(", ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
}
