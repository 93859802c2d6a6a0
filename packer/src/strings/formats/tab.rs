//! String tables: `ID<TAB>text` on each line.

use super::{Contents, malformed};
use crate::diagnostics::Diagnostic;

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
        if let Some(key) = contents.key(key.trim(), number) {
            contents.add_pattern(language, &key, pattern, number);
        }
    }
    Ok(())
}
