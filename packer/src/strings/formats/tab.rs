//! String tables: `ID<TAB>text` on each line.

use super::{Contents, malformed};
use crate::{diagnostics::Diagnostic, strings::checks::STRAY_SPACE};

pub(super) fn read(text: &str, contents: &mut Contents) -> Result<(), Diagnostic> {
    let language = contents.language(None, 1)?;
    let language = contents.declare(language);
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim().is_empty() || line.trim_start().starts_with(';') {
            continue;
        }
        let Some((key, pattern)) = line.split_once('\t') else {
            let help = "put a tab between the id and the text, or start a comment with `;`";
            contents
                .diagnostics
                .push(malformed("this line has no tab", number).with_help(help));
            continue;
        };
        if pattern.contains('\t') {
            let problem = Diagnostic::new(
                STRAY_SPACE,
                "all that follows the first tab is text, further tabs too",
            );
            contents.diagnostics.push(problem.at_line(number).with_help(
                "use one tab; a table with more columns needs a header and the extension .tsv",
            ));
        }
        if let Some(key) = contents.key(key.trim(), number) {
            contents.add_pattern(language, &key, pattern, number);
        }
    }
    Ok(())
}
