//! A CSV trace, read back.

/// The rows of a trace. All its numbers are finite, or it would not have been read.
#[derive(Clone, Debug)]
pub struct Trace {
    header: Vec<String>,
    rows: Vec<Vec<f64>>,
}

impl Trace {
    /// Reads CSV text with a header.
    #[track_caller]
    pub fn parse(text: &str) -> Self {
        let mut lines = text.lines();
        let header: Vec<String> =
            lines.next().expect("a header").split(',').map(String::from).collect();
        let row =
            |line: &str| line.split(',').map(|cell| cell.parse().expect("a number")).collect();
        let rows: Vec<Vec<f64>> = lines.map(row).collect();
        assert!(
            rows.iter()
                .all(|row| row.len() == header.len() && row.iter().all(|value| value.is_finite()))
        );
        Self { header, rows }
    }

    /// Only the rows of body `id`.
    pub fn body(&self, id: u32) -> Self {
        let rows = self.rows.iter().filter(|row| row[1] == f64::from(id)).cloned().collect();
        Self { header: self.header.clone(), rows }
    }

    /// All values of one column.
    #[track_caller]
    pub fn column(&self, name: &str) -> Vec<f64> {
        let index =
            self.header.iter().position(|column| column == name).expect("a column of that name");
        self.rows.iter().map(|row| row[index]).collect()
    }

    /// A column's value in the last row.
    #[track_caller]
    pub fn last(&self, name: &str) -> f64 {
        *self.column(name).last().expect("a row")
    }

    /// A column's value in the first row at `time`.
    #[track_caller]
    pub fn at(&self, time: f64, name: &str) -> f64 {
        let row = self
            .column("t")
            .iter()
            .position(|t| (t - time).abs() < 1e-9)
            .expect("a row at that time");
        self.column(name)[row]
    }

    /// Asserts the same number of rows as `expected`, and the same values in all of its columns.
    #[track_caller]
    pub fn assert_matches(&self, expected: &Trace, tolerance: f64) {
        assert!(!expected.rows.is_empty());
        assert_eq!(self.rows.len(), expected.rows.len(), "the number of rows");
        for name in &expected.header {
            for (row, (actual, wanted)) in
                self.column(name).iter().zip(expected.column(name)).enumerate()
            {
                assert!(
                    (actual - wanted).abs() <= tolerance,
                    "{name} in row {row} is {actual}, not {wanted}"
                );
            }
        }
    }
}
