//! A layer that was pasted from a spreadsheet. Tabs separate its cells, so a blank cell must keep its place.

use crate::model::place::MAX_SIDE;

/// Rows of equal length, in which a blank cell is `None`.
pub struct PastedCells<T>(Vec<Vec<Option<T>>>);

impl<T: Copy> PastedCells<T> {
    /// Splits lines of signs and tabs into cells. It returns `None` if the tabs only indent the rows or space them out.
    pub fn new<'a>(lines: impl Iterator<Item = &'a [T]>, is_tab: impl Fn(&T) -> bool) -> Option<Self>
    where
        T: 'a,
    {
        let one_sign = |cell: &[T]| (cell.len() <= 1).then(|| cell.first().copied());
        let mut rows: Vec<Vec<_>> =
            lines.map(|line| line.split(&is_tab).map(one_sign).collect()).collect::<Option<_>>()?;
        let filled_rows = || rows.iter().filter(|row| row.iter().any(Option::is_some));
        let width = filled_rows().map(Vec::len).max()?;
        // The distances between the neighbouring signs of each row.
        let steps = Vec::from_iter(filled_rows().flat_map(|row| {
            let columns = Vec::from_iter((0..row.len()).filter(|&column| row[column].is_some()));
            Vec::from_iter(columns.windows(2).map(|pair| pair[1] - pair[0]))
        }));
        let first_columns = || filled_rows().map(|row| row.iter().position(Option::is_some));
        let is_spaced_out = steps.iter().all(|&step| step > 1 && step == steps[0])
            && first_columns().min() == first_columns().max()
            && filled_rows().all(|row| row.len() == width && row.last().is_some_and(Option::is_some));
        // An editor may have removed the tabs at the ends of the lines.
        let is_table = filled_rows().all(|row| row.len() == width) || steps.iter().any(|&step| step > 1);
        // The limit keeps the padding below from growing with the square of the text.
        if is_spaced_out || !is_table || width > 4 * MAX_SIDE {
            return None;
        }
        rows.retain(|row| row.len() == width || row.iter().any(Option::is_some));
        for row in &mut rows {
            row.resize(width, None);
        }
        Some(Self(rows))
    }

    /// The rows, with `blank` in the blank cells. Blank rows and columns at the edges are dropped, unless the layer has
    /// the board's `size` with them.
    pub fn into_rows(self, size: Option<[usize; 2]>, blank: T) -> Vec<Vec<T>> {
        let rows = self.0;
        let whole = [rows.len(), rows[0].len()];
        let kept = |axis: usize, is_filled: &dyn Fn(usize) -> bool| {
            let mut filled = (0..whole[axis])
                .filter(|&index| size.is_some_and(|size| size[axis] == whole[axis]) || is_filled(index));
            let first = filled.next().unwrap_or(0);
            first..=filled.next_back().unwrap_or(first)
        };
        let columns = kept(1, &|column| rows.iter().any(|row| row[column].is_some()));
        let kept_rows = &rows[kept(0, &|row| rows[row].iter().any(Option::is_some))];
        kept_rows
            .iter()
            .map(|row| row[columns.clone()].iter().map(|cell| cell.unwrap_or(blank)).collect())
            .collect()
    }
}
