//! Turns one sheet into a level, with notes on whatever was guessed or ignored.

use matchfall::internal::quote;
use matchfall_levels::{BuildError, Goal, Level, MAX_SIDE};

use crate::error::SourceError;
use crate::import::{Imported, file_name};
use crate::sheets::address::{Address, Area};
use crate::sheets::goals::BoardTotals;
use crate::sheets::legend::Legend;
use crate::sheets::locate::{BoardHints, BoardLocation, is_prose, locate_board};
use crate::sheets::rules::LevelRules;
use crate::sheets::setting::{Key, Setting};
use crate::sheets::sheet::{BadValue, Sheet};
use crate::sheets::sheet_settings::consume_settings;
use crate::sheets::table::TableRow;
use crate::sheets::warnings::board_warnings;
use crate::signs::{self, BOARD, EMPTY, Signs};
use crate::text::{MAX_LISTED_ITEMS, short_list, split_words};

/// Reads the level on one sheet. The fields are the information that comes from outside that sheet.
pub struct LevelReader<'a> {
    pub legend: &'a Legend,
    /// Whether the import has a level table.
    pub has_table: bool,
    /// The sheet's row in the level table.
    pub table_row: Option<&'a TableRow>,
    /// The settings from flags.
    pub defaults: &'a [Setting],
}

impl LevelReader<'_> {
    /// Returns `None` if the sheet has no board.
    pub fn read(&self, sheet: &mut Sheet) -> Result<Option<Imported>, Vec<SourceError>> {
        let mut notes = Vec::new();
        let settings = self.collect_settings(sheet, &mut notes);
        // The sheet and the level of a table's row have done their job if the row was matched with this sheet.
        let used_settings = settings.iter().filter(|setting| !matches!(setting.key, Key::Sheet | Key::Level));
        fail_on(used_settings.filter_map(|setting| setting.value_error.clone()))?;
        if self.legend.has_fill_codes() {
            add_fill_codes(sheet, self.legend);
        }
        let location = self.find_board(sheet, &settings).map_err(|error| vec![error])?;
        self.check_values(sheet, location.as_ref().map(|location| location.area))?;
        let Some(BoardLocation { area, note }) = location else { return Ok(None) };
        let cells = self.read_cells(sheet, area)?;
        notes.extend(note);
        notes.extend(board_warnings(sheet, area, self.legend));
        if self.is_missing_from_table() {
            notes.push("the table has no row for it".into());
        }
        let rules = self.read_rules(sheet, &settings, &cells, &mut notes).map_err(|error| vec![error])?;
        let level = build_level(sheet, &rules, area, &cells).map_err(|error| vec![error])?;
        let outside_board = sheet.addresses().filter(|&address| !area.contains(address));
        Ok(Some(Imported {
            level,
            file_name: file_name(&sheet.name),
            source: sheet.to_string(),
            area: Some(area.to_string()),
            notes,
            ignored_cells: short_list(outside_board.map(|address| sheet.describe_cell(address))),
        }))
    }

    fn is_missing_from_table(&self) -> bool {
        self.has_table && self.table_row.is_none()
    }

    /// The level's settings, sorted by key. The table overrides the sheet, and both override the flags.
    fn collect_settings(&self, sheet: &mut Sheet, notes: &mut Vec<String>) -> Vec<Setting> {
        let table_settings = self.table_row.map_or(&[][..], |row| &row.settings);
        let mut settings = table_settings.to_vec();
        for on_sheet in consume_settings(sheet, self.legend, notes) {
            let Some(in_table) = table_settings.iter().find(|setting| setting.key == on_sheet.key) else {
                settings.push(on_sheet);
                continue;
            };
            if !on_sheet.key.identifies_level() && split_words(&in_table.text) != split_words(&on_sheet.text)
            {
                notes.push(format!(
                    "the table's {} overrides the sheet's {}",
                    quote(&in_table.text),
                    quote(&on_sheet.text)
                ));
            }
        }
        // A level that has a goal of any kind does not get the default goals. `Jelly: no` is not a goal.
        let has_goal = settings.iter().any(|setting| setting.key.is_about_goals() && !setting.says_none());
        for default in self.defaults {
            if default.key.is_about_goals() && !has_goal {
                settings.retain(|setting| !setting.key.is_about_goals());
                settings.push(default.clone());
            } else if !default.key.is_about_goals()
                && settings.iter().all(|setting| setting.key != default.key)
            {
                settings.push(default.clone());
            }
        }
        settings.sort_by_key(|setting| setting.key);
        settings
    }

    fn find_board(
        &self,
        sheet: &mut Sheet,
        settings: &[Setting],
    ) -> Result<Option<BoardLocation>, SourceError> {
        let hints = BoardHints::read(settings)?;
        // A size or a range is enough to make a board of blank cells. But a default range applies to every sheet, and
        // must not turn an unrelated sheet of a workbook into a level.
        let is_expected_to_be_level =
            self.table_row.is_some() || !sheet.is_in_workbook || !self.has_table && !sheet.cells.is_empty();
        if !is_expected_to_be_level && !sheet.cells.values().any(|text| self.legend.is_code(text)) {
            return Ok(None);
        }
        locate_board(sheet, self.legend, &hints)
    }

    /// Refuses the cells whose real value is unknown, wherever that value could change the level. `board` is `None` if
    /// no board was found.
    fn check_values(&self, sheet: &Sheet, board: Option<Area>) -> Result<(), Vec<SourceError>> {
        // A sheet of statistics has some formulas too, but a board that is made of formulas has little else.
        let bad_cells =
            Vec::from_iter(sheet.bad_values.iter().filter(|&(&address, _)| !sheet.is_blank(address)));
        if board.is_none() && self.table_row.is_none() && 2 * bad_cells.len() <= sheet.cells.len() {
            return Ok(());
        }
        let has_caption = |address: Address| {
            let left = sheet.origin(address.left());
            is_prose(sheet, self.legend, left) && !sheet.bad_values.contains_key(&left)
        };
        // Outside the board, a formula could give a code or a setting, unless it is the value of an unknown caption.
        let errors = bad_cells.into_iter().filter(|&(&address, &bad_value)| {
            board.is_some_and(|board| board.contains(address))
                || bad_value != BadValue::Date && !has_caption(address)
        });
        fail_on(errors.filter_map(|(&address, _)| sheet.value_error(address)))
    }

    /// The cells of the board, in reading order. An error that several cells share is reported only for the first.
    fn read_cells(&self, sheet: &Sheet, area: Area) -> Result<Vec<Signs>, Vec<SourceError>> {
        if !area.is_within_board_limit() {
            return Err(vec![sheet.error(format!(
                "the board in {area} is {} by {}, past the limit of {MAX_SIDE} by {MAX_SIDE}; \
                 a sheet holds one level, and a range says which part of it is the board",
                area.height(),
                area.width()
            ))]);
        }
        let mut cells = Vec::new();
        let mut errors: Vec<(Address, String)> = Vec::new();
        for address in area.cells() {
            // A blank cell with an unknown fill is an error if other fills are codes.
            let fill =
                sheet.fill_code(address).filter(|_| sheet.is_blank(address) && self.legend.has_fill_codes());
            match self.legend.read_cell(fill.as_deref().unwrap_or(sheet.text(address))) {
                Ok(cell) => cells.push(cell),
                Err(error) => {
                    let message = error.to_string();
                    if errors.iter().all(|(_, earlier)| *earlier != message) {
                        errors.push((address, message));
                    }
                }
            }
        }
        // An unknown code beside the board enlarges the board, which adds blank cells to it. The code is then the
        // real mistake, so errors for blank cells come last.
        errors.sort_by_key(|&(address, _)| sheet.is_blank(address));
        fail_on(errors.into_iter().map(|(address, message)| sheet.error_at(address, message)))?;
        Ok(cells)
    }

    /// Interprets the settings, and supplies a name and goals if the settings have none.
    fn read_rules(
        &self,
        sheet: &Sheet,
        settings: &[Setting],
        cells: &[Signs],
        notes: &mut Vec<String>,
    ) -> Result<LevelRules, SourceError> {
        let totals = count_totals(cells);
        let mut rules = LevelRules::read(settings, self.legend.rules.as_ref(), totals, notes)?;
        // Turning off the jelly or the clearing of the board does not say what the goal is.
        if rules.goals.iter().all(|goal| matches!(goal, (Goal::Jelly | Goal::Clear, 0))) {
            self.infer_goals(sheet, totals, &mut rules, notes)?;
        }
        // A level with no refill ends when its tiles run out, so it needs no move limit.
        if !rules.has_refill() {
            return Ok(rules);
        }
        if rules.moves.get().is_none() {
            notes.push("no limit on moves is given".into());
        }
        if cells.iter().any(|cell| cell.get(BOARD) == Some(EMPTY)) {
            notes.push("refill fills its empty cells; for no cell at all, the meaning is `hole`".into());
        }
        Ok(rules)
    }

    /// Gives goals to a level that names none: all the jelly and all the ingredients on its board.
    fn infer_goals(
        &self,
        sheet: &Sheet,
        totals: BoardTotals,
        rules: &mut LevelRules,
        notes: &mut Vec<String>,
    ) -> Result<(), SourceError> {
        let has_refill = rules.has_refill();
        if has_refill && self.is_missing_from_table() {
            return Err(sheet.error(
                "the table has no row for it, so it has no goal; \
                 a row names its sheet, or that sheet's number",
            ));
        }
        let mut goals = vec![(Goal::Jelly, totals.jelly_layers), (Goal::Ingredients, totals.ingredients)];
        goals.retain(|&(goal, amount)| amount > 0 && !rules.goals.contains(&(goal, 0)));
        if !goals.is_empty() {
            rules.goals = goals;
            notes.push("no goal is given, so the goal is the jelly and the ingredients on the board".into());
        } else if has_refill || rules.goals.contains(&(Goal::Clear, 0)) {
            return Err(sheet.error("the level has no goal; give one in the table, or with --goals"));
        }
        // With no refill and no goal, the level builder makes it the goal to clear the board.
        Ok(())
    }
}

/// Fails if a sheet has errors. Only the first few are kept, and the last of those says how many more there are.
fn fail_on(mut errors: impl Iterator<Item = SourceError>) -> Result<(), Vec<SourceError>> {
    let mut listed = Vec::from_iter(errors.by_ref().take(MAX_LISTED_ITEMS));
    let Some(last) = listed.last_mut() else { return Ok(()) };
    last.unlisted = errors.count();
    Err(listed)
}

fn count_totals(cells: &[Signs]) -> BoardTotals {
    let jelly = || cells.iter().filter_map(|cell| cell.get("jelly")?.to_digit(10)).map(u64::from);
    BoardTotals {
        ingredients: cells.iter().filter(|cell| cell.get(BOARD) == Some('*')).count() as u64,
        jelly_cells: jelly().count() as u64,
        jelly_layers: jelly().sum(),
    }
}

/// Adds the code of each fill colour that the legend has to its cell, unless that cell has a title or a comment.
fn add_fill_codes(sheet: &mut Sheet, legend: &Legend) {
    for address in Vec::from_iter(sheet.fill_colours.keys().copied()) {
        let text = sheet.text(address);
        let is_free = !sheet.consumed.contains_key(&sheet.origin(address))
            && !is_prose(sheet, legend, sheet.origin(address));
        if let Some(code) = sheet.fill_code(address).filter(|code| legend.is_code(code))
            && (is_free || legend.is_code(text))
        {
            sheet.cells.insert(address, if text.is_empty() { code } else { format!("{text}+{code}") });
        }
    }
}

/// `cells` are the cells of `area`, in reading order.
fn build_level(sheet: &Sheet, rules: &LevelRules, area: Area, cells: &[Signs]) -> Result<Level, SourceError> {
    let mut builder = rules.to_builder(area.height(), area.width());
    if rules.name.get().is_none() {
        builder = builder.with_name(&sheet.name);
    }
    let builder = signs::draw(builder, area.width(), cells).map_err(|message| sheet.error(message))?;
    builder.build().map_err(|error| match error {
        BuildError::NoGoal => sheet.error(format!(
            "{error}, since each of its goals is 0 or turned off: add one, such as `5000 points`, \
             or set Refill to `no` to clear the board"
        )),
        _ => sheet.error(error),
    })
}
