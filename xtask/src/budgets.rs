//! A table of measurements, printed as it grows.

use anyhow::{Result, ensure};

#[derive(Clone, Copy)]
pub(crate) enum Budget {
    None,
    AtMost(f64),
    AtLeast(f64),
}

#[derive(Default)]
pub(crate) struct Table {
    missed: Vec<String>,
    heading: String,
    /// The value in the last row, if it missed its budget.
    last_miss: Option<f64>,
}

impl Table {
    pub(crate) fn heading(&mut self, heading: &str) {
        println!("\n{heading}");
        heading.clone_into(&mut self.heading);
    }

    pub(crate) fn row(&mut self, measure: &str, value: f64, unit: &str, budget: Budget) {
        let (limit, is_met) = match budget {
            Budget::None => (String::new(), true),
            Budget::AtMost(limit) => (format!("at most {limit}"), value <= limit),
            Budget::AtLeast(limit) => (format!("at least {limit}"), value >= limit),
        };
        let decimals = if value.fract() == 0.0 || value >= 1000.0 { 0 } else { 2 };
        let verdict = if is_met { "" } else { "MISSED" };
        let line = format!("  {measure:<52}{value:>9.decimals$} {unit:<7}{limit:<16}{verdict}");
        println!("{}", line.trim_end());
        self.last_miss = (!is_met).then_some(value);
        if !is_met {
            self.missed.push(format!("{}: {measure}", self.heading));
        }
    }

    pub(crate) fn kilobytes(&mut self, measure: &str, bytes: u64, budget: Budget) {
        self.row(measure, bytes as f64 / 1024.0, "KB", budget);
    }

    /// Lets the last row's miss pass, unless it is worse than `ceiling`.
    pub(crate) fn excuse_last_row_up_to(&mut self, ceiling: f64) {
        if self.last_miss.take().is_some_and(|value| value <= ceiling) {
            println!("    (a known miss, allowed up to {ceiling})");
            self.missed.pop();
        }
    }

    /// Fails if any budget was missed.
    pub(crate) fn finish(self) -> Result<()> {
        ensure!(self.missed.is_empty(), "budgets missed: {}", self.missed.join("; "));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{Budget, Table};

    fn passes(value: f64, budget: Budget) -> bool {
        let mut table = Table::default();
        table.row("Measure", value, "ms", budget);
        table.finish().is_ok()
    }

    #[test]
    fn an_excuse_covers_only_its_own_row_and_only_up_to_its_ceiling() {
        let passes = |values: &[f64]| {
            let mut table = Table::default();
            values.iter().for_each(|&value| table.row("Measure", value, "KB", Budget::AtMost(8.0)));
            table.excuse_last_row_up_to(9.0);
            table.finish().is_ok()
        };
        assert!(passes(&[9.0]) && !passes(&[9.1]) && !passes(&[9.0, 8.0]) && !passes(&[9.0, 9.0]));
    }

    #[test]
    fn a_budget_includes_its_limit_and_a_missing_measurement_misses_it() {
        assert!(passes(8.0, Budget::AtMost(8.0)) && !passes(8.01, Budget::AtMost(8.0)));
        assert!(passes(99.0, Budget::AtLeast(99.0)) && !passes(98.9, Budget::AtLeast(99.0)));
        assert!(!passes(f64::NAN, Budget::AtMost(8.0)) && !passes(f64::NAN, Budget::AtLeast(0.0)));
    }
}
