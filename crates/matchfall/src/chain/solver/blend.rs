//! The cheapest blend of some known plans that the hand could pay for, if plans could be blended.
//!
//! It is a small linear programme: a row for each colour, and one that makes the shares sum to one. Only its
//! dual is used, which says what one more ball of each colour would save. No proof rests on it, so rounding
//! can cost time but never an answer.

/// What a blend pays for each ball that it overdraws, so that some blend always exists.
const FINE: f64 = 1000.0;

const TOLERANCE: f64 = 1e-7;

/// Degenerate steps might go round in a circle.
const MAX_PIVOTS: usize = 1000;

struct Column {
    cost: f64,
    entries: Vec<f64>,
}

pub struct Blend {
    /// For each colour a ball left over and a ball overdrawn, and then the plans.
    columns: Vec<Column>,
    /// The basic column of each row.
    basis: Vec<usize>,
    /// The inverse of the basis, with the amount of each row's column as a last entry.
    inverse: Vec<Vec<f64>>,
}

impl Blend {
    pub fn new(hand: &[u16], first: &[u16]) -> Self {
        let colours = hand.len();
        let unit = |row: usize, sign: f64, length: usize| {
            (0..length).map(|index| if index == row { sign } else { 0.0 }).collect::<Vec<_>>()
        };
        let mut blend = Self { columns: Vec::new(), basis: Vec::new(), inverse: Vec::new() };
        for colour in 0..colours {
            let pair = [(1.0, 0.0), (-1.0, FINE)];
            blend
                .columns
                .extend(pair.map(|(sign, cost)| Column { cost, entries: unit(colour, sign, colours + 1) }));
            let left_over = f64::from(hand[colour]) - f64::from(first[colour]);
            let side = usize::from(left_over < 0.0);
            let sign = pair[side].0;
            let mut row = unit(colour, sign, colours);
            row.extend([-sign * f64::from(first[colour]), left_over.abs()]);
            blend.inverse.push(row);
            blend.basis.push(2 * colour + side);
        }
        blend.columns.push(Column::of_plan(first));
        blend.basis.push(2 * colours);
        blend.inverse.push([vec![0.0; colours], vec![1.0; 2]].concat());
        blend
    }

    /// The number of balls in the best blend, with its fines.
    pub fn total(&self) -> f64 {
        self.duals()[self.basis.len()]
    }

    /// For each colour, one ball and what one more in the hand would save.
    pub fn prices(&self) -> Vec<f64> {
        self.duals()[..self.basis.len() - 1].iter().map(|dual| (1.0 - dual).max(1.0)).collect()
    }

    /// The share of the plan that came at this place in line.
    pub fn share(&self, plan: usize) -> f64 {
        let row = self.basis.iter().position(|&column| column == 2 * (self.basis.len() - 1) + plan);
        row.map_or(0.0, |row| self.inverse[row][self.basis.len()])
    }

    /// Takes the balls that a plan spends of each colour, and returns whether the blend has a use for it.
    pub fn add(&mut self, spent: &[u16]) -> bool {
        self.columns.push(Column::of_plan(spent));
        (0..MAX_PIVOTS).take_while(|_| self.pivot().is_some()).count() > 0
    }

    fn duals(&self) -> Vec<f64> {
        let mut duals = vec![0.0; self.basis.len() + 1];
        for (&column, row) in self.basis.iter().zip(&self.inverse) {
            let cost = self.columns[column].cost;
            duals.iter_mut().zip(row).for_each(|(dual, entry)| *dual += cost * entry);
        }
        duals
    }

    /// Brings in the column that saves most, if any does.
    fn pivot(&mut self) -> Option<()> {
        let duals = self.duals();
        let savings = self.columns.iter().map(|column| column.dot(&duals) - column.cost).zip(0..);
        let (_, entering) =
            savings.filter(|&(saving, _)| saving > TOLERANCE).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let rates: Vec<f64> = self.inverse.iter().map(|row| self.columns[entering].dot(row)).collect();
        let room = |row: usize| self.inverse[row][rates.len()] / rates[row];
        let leaving = (0..rates.len())
            .filter(|&row| rates[row] > TOLERANCE)
            .min_by(|&a, &b| room(a).total_cmp(&room(b)))?;

        let scaled: Vec<f64> = self.inverse[leaving].iter().map(|entry| entry / rates[leaving]).collect();
        for (row, rate) in self.inverse.iter_mut().zip(rates) {
            row.iter_mut().zip(&scaled).for_each(|(entry, scaled)| *entry -= rate * scaled);
        }
        (self.inverse[leaving], self.basis[leaving]) = (scaled, entering);
        Some(())
    }
}

impl Column {
    fn of_plan(spent: &[u16]) -> Self {
        let counts = spent.iter().copied().map(f64::from);
        Self { cost: counts.clone().sum(), entries: counts.chain([1.0]).collect() }
    }

    fn dot(&self, row: &[f64]) -> f64 {
        self.entries.iter().zip(row).map(|(a, b)| a * b).sum()
    }
}
