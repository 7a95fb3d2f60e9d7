//! Tables, printed a row at a time so that a long run shows its progress.

/// Prints the head of a table whose first column names the engine.
pub fn print_head(columns: &[String]) {
    print_row("engine", columns);
    println!("| --- |{}", " ---: |".repeat(columns.len()));
}

pub fn print_row(name: &str, cells: &[String]) {
    println!("| {name} | {} |", cells.join(" | "));
}
