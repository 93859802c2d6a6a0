//! What `init` tells its user.

use crate::diagnostics::wording::{grouped, printable};
use std::fmt;

/// How many lines are shown of what was passed over.
const MAX_PASSED_OVER: usize = 20;

/// A line for each thing that was taken, passed over or left open.
#[derive(Default)]
pub struct Summary {
    pub(super) took: Vec<String>,
    pub(super) passed_over: Vec<String>,
    pub unsettled: Vec<String>,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (title, lines, most) in [
            ("Took", &self.took, usize::MAX),
            ("Passed over", &self.passed_over, MAX_PASSED_OVER),
            ("Could not settle", &self.unsettled, usize::MAX),
        ] {
            if !lines.is_empty() {
                writeln!(f, "{title}:")?;
            }
            lines.iter().take(most).try_for_each(|line| writeln!(f, "  {}", printable(line)))?;
            if lines.len() > most {
                writeln!(f, "  and {} more", grouped(lines.len() - most))?;
            }
        }
        Ok(())
    }
}
