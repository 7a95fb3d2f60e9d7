//! Trials: a table with a row for each run, and a column for each parameter and read-out.

mod column;
mod plot;
mod sweep;
#[cfg(test)]
mod tests;

pub use column::{Cell, Column, Kind};
pub use sweep::{Axis, Sweep};

use crate::error::quoted;
use crate::frame::Detail;
use crate::run::{Experiment, Run};
use crate::{Params, encode};

/// The column that says why a row has no read-outs.
const PROBLEM: &str = "problem";

pub struct Trials {
    /// The parameters in their order, then the time, then the read-outs in the order in which they
    /// were first seen. Theory comes straight after its read-out.
    pub columns: Vec<Column>,
    /// The parameter and the read-out that the user has chosen to plot.
    pub chosen_parameter: Option<usize>,
    pub chosen_readout: Option<String>,
    /// The parameter that the user changed last.
    pub last_changed: usize,
    /// Whether a row has been added since the table was last saved.
    pub has_news: bool,
    /// The columns as they were before rows were last removed, until another row is added.
    before_removal: Option<Vec<Column>>,
}

impl Trials {
    pub fn new(params: &Params) -> Self {
        let params = params.settings.iter().map(|setting| setting.param);
        let mut columns: Vec<Column> =
            params.map(|param| Column::new(param.name, param.unit, Kind::Parameter, 0)).collect();
        columns.push(Column::new("t", "s", Kind::Time, 0));
        Self {
            columns,
            chosen_parameter: None,
            chosen_readout: None,
            last_changed: 0,
            has_news: false,
            before_removal: None,
        }
    }

    pub fn len(&self) -> usize {
        self.columns[0].cells.len()
    }

    /// Adds a row for `run` as it stands. Theory is kept even while the reader may not see it.
    pub fn record(&mut self, experiment: &Experiment, run: &Run) {
        let row = self.add_row(&experiment.params);
        self.columns[experiment.params.settings.len()].cells[row] =
            Cell::Exact(run.time(experiment));
        let harmless = run.show(experiment, Detail::WithoutTheory).readouts;
        for readout in run.show(experiment, Detail::FollowedBodies).readouts {
            let place = self.free_readout(&readout.name, readout.unit);
            let is_secret = !harmless.iter().any(|other| other.name == readout.name);
            self.columns[place].is_secret |= is_secret;
            self.columns[place].cells[row] = Cell::of(readout.value);
            let Some(theory) = readout.theory else { continue };
            if self.theory_of(place).is_none() {
                let column =
                    Column::new(&self.columns[place].name, readout.unit, Kind::Theory, row + 1);
                self.columns.insert(place + 1, column);
            }
            self.columns[place + 1].cells[row] = Cell::Measured(theory);
        }
    }

    /// Adds a row that says why there is nothing to read for `params`.
    pub fn record_failure(&mut self, params: &Params, cause: String) {
        let row = self.add_row(params);
        let place = self.free_readout(PROBLEM, "");
        self.columns[place].cells[row] = Cell::Words(cause);
    }

    pub fn remove(&mut self, row: usize) {
        self.before_removal = Some(self.columns.clone());
        self.columns.iter_mut().for_each(|column| _ = column.cells.remove(row));
        self.drop_empty_columns();
    }

    pub fn clear(&mut self) {
        if self.len() > 0 {
            self.before_removal = Some(self.columns.clone());
            self.columns.iter_mut().for_each(|column| column.cells.clear());
            self.drop_empty_columns();
        }
    }

    pub fn undo(&mut self) {
        if let Some(columns) = self.before_removal.take() {
            self.columns = columns;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.before_removal.is_some()
    }

    /// Drops all read-outs but those that a user has named, and plots the first of them. Spaces
    /// and colons would need quotes in a shell, so only letters and digits count in a name.
    pub fn keep_only(&mut self, names: &[String], is_predicting: bool) -> Result<(), String> {
        let bare = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let readouts = || self.visible(is_predicting).filter(|column| column.kind == Kind::Readout);
        let mut kept = Vec::new();
        for name in names {
            let is_it = |column: &&Column| {
                [bare(&column.name), bare(&column.heading())].contains(&bare(name))
            };
            let Some(column) = readouts().find(is_it) else {
                let known: Vec<&str> = readouts().map(|column| column.name.as_str()).collect();
                return Err(format!(
                    "there is no read-out {}; choose from {}",
                    quoted(name),
                    known.join(", ")
                ));
            };
            kept.push(column.name.clone());
        }
        if let Some(first) = kept.first() {
            self.chosen_readout = Some(first.clone());
            self.columns.retain(|column| {
                column.is_given() || column.name == PROBLEM || kept.contains(&column.name)
            });
        }
        Ok(())
    }

    /// All columns that the reader may see.
    pub fn visible(&self, is_predicting: bool) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(move |column| !(is_predicting && column.is_secret))
    }

    /// Those, without the parameters and the time that are the same in every row.
    pub fn worth_reading(&self, is_predicting: bool) -> Vec<&Column> {
        let against = &self.columns[self.against()];
        let is_worth = |column: &&Column| match column.kind {
            Kind::Parameter | Kind::Time => column.varies() || column.name == against.name,
            Kind::Readout | Kind::Theory => true,
        };
        self.visible(is_predicting).filter(is_worth).collect()
    }

    /// The table as lines of text.
    pub fn in_words(&self, is_predicting: bool) -> String {
        let columns = self.worth_reading(is_predicting);
        let mut rows = vec![columns.iter().map(|column| column.heading()).collect::<Vec<_>>()];
        for row in 0..self.len() {
            rows.push(columns.iter().map(|column| column.cells[row].to_string()).collect());
        }
        encode::lined_up(&rows)
    }

    fn theory_of(&self, readout: usize) -> Option<&Column> {
        self.columns.get(readout + 1).filter(|column| column.kind == Kind::Theory)
    }

    /// Returns its index.
    fn add_row(&mut self, params: &Params) -> usize {
        let row = self.len();
        self.before_removal = None;
        self.has_news = true;
        self.columns.iter_mut().for_each(|column| column.cells.push(Cell::Empty));
        for (column, setting) in self.columns.iter_mut().zip(&params.settings) {
            column.cells[row] = Cell::Exact(setting.value);
        }
        row
    }

    /// The column for a read-out of the last row. It is made if there is none.
    fn free_readout(&mut self, name: &str, unit: &'static str) -> usize {
        let is_taken = |column: &Column| column.is_given() && column.name == name;
        let name = if self.columns.iter().any(is_taken) { &format!("{name} now") } else { name };
        let fits = |column: &Column| {
            (column.kind, column.name.as_str(), column.unit) == (Kind::Readout, name, unit)
                && column.cells.last() == Some(&Cell::Empty)
        };
        self.columns.iter().position(fits).unwrap_or_else(|| {
            self.columns.push(Column::new(name, unit, Kind::Readout, self.len()));
            self.columns.len() - 1
        })
    }

    fn drop_empty_columns(&mut self) {
        let is_filled = |column: &Column| column.cells.iter().any(|cell| *cell != Cell::Empty);
        self.columns.retain(|column| column.is_given() || is_filled(column));
    }
}
