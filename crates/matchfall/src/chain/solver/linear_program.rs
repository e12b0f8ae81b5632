//! A linear program that mixes the known plans, solved by the revised simplex method.
//!
//! The program gives each plan a weight, so that the weighted plans spend as few balls as possible and fit the
//! hand. It has one row per colour, and one row that makes the weights sum to one. Its dual values say how many
//! moves one more ball of each colour would save. The solver uses the results only as hints, so a rounding error
//! can cost time but cannot change an answer.

/// The cost of each ball that is spent beyond what the hand holds. Allowing this keeps the program feasible.
const OVERSPEND_PENALTY: f64 = 1000.0;

/// Smaller numbers are treated as zero.
const TOLERANCE: f64 = 1e-7;

/// Degenerate pivots could cycle for ever, so the pivots are limited.
const MAX_PIVOTS: usize = 1000;

/// One variable of the program.
struct Column {
    /// The variable's coefficient in the objective.
    cost: f64,
    /// The variable's coefficient in each row.
    entries: Vec<f64>,
}

pub struct LinearProgram {
    /// Two columns per colour, for balls left in the hand and for balls overspent, and then one column per plan.
    columns: Vec<Column>,
    /// For each row, the index of its basic column.
    basis: Vec<usize>,
    /// The inverse of the basis matrix. Each row has one extra entry at its end: the value of its basic variable.
    inverse: Vec<Vec<f64>>,
}

impl LinearProgram {
    /// Starts with a single plan of weight one. Both arguments give a number of balls per colour.
    pub fn new(hand: &[u16], first_plan_spent: &[u16]) -> Self {
        let colour_count = hand.len();
        let mut program = Self { columns: Vec::new(), basis: Vec::new(), inverse: Vec::new() };
        // The first basis has the plan, and for each colour either its left-over column or its overspent column.
        // Such a basis is simple enough that its inverse can be written directly.
        for colour in 0..colour_count {
            program.columns.push(Column { cost: 0.0, entries: unit_vector(colour, 1.0, colour_count + 1) });
            program.columns.push(Column {
                cost: OVERSPEND_PENALTY,
                entries: unit_vector(colour, -1.0, colour_count + 1),
            });
            let spent = f64::from(first_plan_spent[colour]);
            let left_over = f64::from(hand[colour]) - spent;
            let is_overspent = left_over < 0.0;
            let sign = if is_overspent { -1.0 } else { 1.0 };
            let mut row = unit_vector(colour, sign, colour_count);
            row.extend([-sign * spent, left_over.abs()]);
            program.inverse.push(row);
            program.basis.push(2 * colour + usize::from(is_overspent));
        }
        program.columns.push(Column::for_plan(first_plan_spent));
        program.basis.push(2 * colour_count);
        program.inverse.push([vec![0.0; colour_count], vec![1.0; 2]].concat());
        program
    }

    /// The value of the program: the weighted number of balls spent, plus the penalties.
    pub fn objective(&self) -> f64 {
        self.duals()[self.basis.len()]
    }

    /// A relative price for each colour: one, plus the moves that one more ball of that colour would save.
    pub fn price_ratios(&self) -> Vec<f64> {
        self.duals()[..self.basis.len() - 1].iter().map(|dual| (1.0 - dual).max(1.0)).collect()
    }

    /// The weight of a plan in the optimum. Plans are numbered from 0 in the order in which they were added.
    pub fn plan_weight(&self, plan_index: usize) -> f64 {
        // The columns of the plans come after the two columns of each colour.
        let row = self.basis.iter().position(|&column| column == 2 * (self.basis.len() - 1) + plan_index);
        row.map_or(0.0, |row| self.inverse[row][self.basis.len()])
    }

    /// Adds a plan, given as the balls that it spends per colour, and solves the program again. Returns whether
    /// the basis changed.
    pub fn add_plan(&mut self, spent: &[u16]) -> bool {
        self.columns.push(Column::for_plan(spent));
        let mut pivots = 0;
        while pivots < MAX_PIVOTS && self.pivot().is_some() {
            pivots += 1;
        }
        pivots > 0
    }

    /// The dual value of each row, followed by the value of the objective.
    fn duals(&self) -> Vec<f64> {
        let mut duals = vec![0.0; self.basis.len() + 1];
        for (&column, row) in self.basis.iter().zip(&self.inverse) {
            let cost = self.columns[column].cost;
            for (dual, entry) in duals.iter_mut().zip(row) {
                *dual += cost * entry;
            }
        }
        duals
    }

    /// Brings the column with the most negative reduced cost into the basis. Returns `None` if no pivot helps.
    fn pivot(&mut self) -> Option<()> {
        let duals = self.duals();
        let savings = self.columns.iter().map(|column| column.dot(&duals) - column.cost).zip(0..);
        let (_, entering) =
            savings.filter(|&(saving, _)| saving > TOLERANCE).max_by(|a, b| a.0.total_cmp(&b.0))?;
        // The ratio test: find the basic variable that reaches zero first as the entering variable grows.
        let rates: Vec<f64> = self.inverse.iter().map(|row| self.columns[entering].dot(row)).collect();
        let max_step = |row: usize| self.inverse[row][rates.len()] / rates[row];
        let leaving = (0..rates.len())
            .filter(|&row| rates[row] > TOLERANCE)
            .min_by(|&a, &b| max_step(a).total_cmp(&max_step(b)))?;

        let pivot_row: Vec<f64> = self.inverse[leaving].iter().map(|entry| entry / rates[leaving]).collect();
        for (row, rate) in self.inverse.iter_mut().zip(rates) {
            for (entry, pivot_entry) in row.iter_mut().zip(&pivot_row) {
                *entry -= rate * pivot_entry;
            }
        }
        self.inverse[leaving] = pivot_row;
        self.basis[leaving] = entering;
        Some(())
    }
}

impl Column {
    fn for_plan(spent: &[u16]) -> Self {
        let counts = spent.iter().copied().map(f64::from);
        Self { cost: counts.clone().sum(), entries: counts.chain([1.0]).collect() }
    }

    fn dot(&self, row: &[f64]) -> f64 {
        self.entries.iter().zip(row).map(|(a, b)| a * b).sum()
    }
}

/// A vector that holds `sign` at `index` and zero elsewhere.
fn unit_vector(index: usize, sign: f64, length: usize) -> Vec<f64> {
    let mut vector = vec![0.0; length];
    vector[index] = sign;
    vector
}
