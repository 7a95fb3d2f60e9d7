//! Tables, as text and as CSV.

use crate::number::Exact;
use crate::trials::{Cell, Column, Trials};

/// A byte order mark. Without one at the start of a file, Excel misreads `°` and `²`.
pub const FOR_SPREADSHEETS: &str = "\u{feff}";

/// Lines up the cells in columns. All rows have as many.
pub fn lined_up(rows: &[impl AsRef<[String]>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row.as_ref()[column].chars().count()).max();
    let columns = rows.first().map_or(0, |row| row.as_ref().len());
    let widths: Vec<usize> = (0..columns).filter_map(width).collect();
    let mut text = String::new();
    for row in rows {
        let cells = row.as_ref().iter().zip(&widths);
        let cells: Vec<String> = cells.map(|(cell, width)| format!("{cell:width$}")).collect();
        text += cells.join("  ").trim_end();
        text += "\n";
    }
    text
}

/// CSV in which numbers read back exactly.
pub fn trials(trials: &Trials, is_predicting: bool) -> String {
    let columns: Vec<&Column> = trials.visible(is_predicting).collect();
    let line = |first: String, rest: Vec<String>| format!("{first},{}\r\n", rest.join(","));
    let mut csv =
        line("trial".to_owned(), columns.iter().map(|column| text(&column.heading())).collect());
    for row in 0..trials.len() {
        let cell = |column: &&Column| match &column.cells[row] {
            Cell::Words(words) => text(words),
            other => other.number().map(|number| Exact(number).to_string()).unwrap_or_default(),
        };
        csv += &line((row + 1).to_string(), columns.iter().map(cell).collect());
    }
    csv
}

/// A cell that no spreadsheet takes for a formula, or for several cells.
fn text(words: &str) -> String {
    let guard = if words.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if words.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", words.replace('"', "\"\""))
    } else {
        format!("{guard}{words}")
    }
}
