//! One sheet as a level, with notes on whatever was guessed or left out.

use matchfall::internal::quote;
use matchfall_levels::{Level, MAX_SIDE};
use serde_json::json;

use crate::goals::Drawn;
use crate::legend::Legend;
use crate::locate;
use crate::settings::{self, Key, Setting};
use crate::sheet::{Area, MAX_LISTED, Sheet, listed, words};
use crate::table::Row;
use crate::warnings;

pub struct Imported {
    pub level: Level,
    /// The sheet's own name.
    pub name: String,
    /// The file and the sheet, for a message.
    pub source: String,
    pub area: Area,
    /// What may be other than was meant.
    pub notes: Vec<String>,
    /// The cells that were taken for titles and remarks.
    pub aside: Option<String>,
}

/// What a sheet is read with.
pub struct Context<'a> {
    pub legend: &'a Legend,
    pub row: Option<&'a Row>,
    pub has_table: bool,
    pub defaults: &'a [Setting],
}

impl Context<'_> {
    /// It gives nothing if the sheet has no board.
    pub fn read(&self, sheet: &mut Sheet) -> Result<Option<Imported>, Vec<String>> {
        let (one, mut notes) = (|error| vec![error], Vec::new());
        let settings = self.settings(sheet, &mut notes);
        let shape = settings::shape(&settings).map_err(one)?;
        // A size alone makes a board of blanks, but not of every stray sheet.
        let is_meant =
            self.row.is_some() || !sheet.is_in_workbook || !self.has_table && !sheet.cells.is_empty();
        if !is_meant && !sheet.cells.values().any(|text| self.legend.knows(text)) {
            return Ok(None);
        }
        let Some(location) = locate::locate(sheet, self.legend, &shape).map_err(one)? else {
            return Ok(None);
        };
        let (area, layers) = (location.area, self.layers(sheet, location.area)?);
        notes.extend(
            location
                .doubt
                .map(|doubt| format!("a blank is a cell and the board has no size or range, so {doubt}")),
        );
        notes.extend(warnings::about(sheet, area, self.legend));
        notes
            .extend((self.row.is_none() && self.has_table).then(|| "the table has no row for it".to_owned()));
        let level = self.level(sheet, layers, &settings, &mut notes).map_err(one)?;
        let aside = sheet
            .cells
            .iter()
            .filter(|&(&at, _)| !area.has(at))
            .map(|(at, text)| format!("{at} {}", quote(text)));
        Ok(Some(Imported {
            level,
            name: sheet.name.clone(),
            source: sheet.to_string(),
            area,
            notes,
            aside: listed(aside),
        }))
    }

    /// The table's, then the sheet's own, and then those of the flags.
    fn settings(&self, sheet: &mut Sheet, notes: &mut Vec<String>) -> Vec<Setting> {
        let listed = self.row.map_or(&[][..], |row| &row.settings);
        let mut settings = listed.to_vec();
        for own in settings::take_from(sheet, |text| self.legend.knows(text)) {
            match listed.iter().find(|setting| setting.key == own.key) {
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
        let is_given = |key: Key| {
            settings.iter().any(|setting| setting.key == key || key.is_goal() && setting.key.is_goal())
        };
        settings
            .extend(Vec::from_iter(self.defaults.iter().filter(|default| !is_given(default.key)).cloned()));
        settings.sort_by_key(|setting| setting.key);
        settings
    }

    /// The rows of `board`, `power`, `jelly` and `locks`, or the first cell with each fault.
    fn layers(&self, sheet: &Sheet, area: Area) -> Result<[Vec<String>; 4], Vec<String>> {
        if !locate::fits(area) {
            let [rows, columns] = area.size();
            let advice = "a sheet holds one level, and a range says which part of it is the board";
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
        match faults.is_empty() {
            true => Ok(layers),
            false => Err(faults.iter().take(MAX_LISTED).map(|(at, why)| sheet.fault(*at, why)).collect()),
        }
    }

    fn level(
        &self,
        sheet: &Sheet,
        layers: [Vec<String>; 4],
        settings: &[Setting],
        notes: &mut Vec<String>,
    ) -> Result<Level, String> {
        let count = |layer: usize, sign| layers[layer].concat().matches(sign).count() as u64;
        let jelly_cells = count(2, '1') + count(2, '2');
        let drawn = Drawn { ingredients: count(0, '*'), jelly: [jelly_cells, jelly_cells + count(2, '2')] };
        let mut file = settings::keys(settings, drawn, notes)?;
        if file["refill"] != "none" {
            if file["goals"] == json!({}) {
                if self.row.is_none() && self.has_table {
                    return Err(format!(
                        "{sheet}: the table has no row for it, so it has no goal; a row names its sheet, or that sheet's number"
                    ));
                }
                if jelly_cells + drawn.ingredients == 0 {
                    return Err(format!(
                        "{sheet}: the level has no goal; give one in the table, or with --goals"
                    ));
                }
                file["goals"] = json!({ "jelly": jelly_cells > 0, "ingredients": drawn.ingredients });
                notes.push("no goal is given, so it is the jelly and the ingredients that are drawn".into());
            }
            notes.extend(file["moves"].is_null().then(|| "no limit on moves is given".into()));
            notes.extend(
                (count(0, '.') > 0).then(|| {
                    "refill fills its empty cells; for no cell at all, the meaning is `hole`".into()
                }),
            );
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
}
