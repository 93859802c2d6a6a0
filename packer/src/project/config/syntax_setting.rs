//! The `syntax` key: one name for all files, or a table of names by path.

use crate::strings::Syntax;
use serde::{Deserialize, Deserializer, de};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(super) struct SyntaxSetting(Vec<(Option<String>, Syntax)>);

impl SyntaxSetting {
    /// As `StringOptions` has it.
    pub fn below(self, root: &Path) -> Vec<(PathBuf, Syntax)> {
        let path = |given: String| root.join(given.replace('\\', "/"));
        self.0
            .into_iter()
            .map(|(own, syntax)| (own.map(path).unwrap_or_default(), syntax))
            .collect()
    }
}

impl<'de> Deserialize<'de> for SyntaxSetting {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let named = |path, value: toml::Value| {
            let shape = r#"write `syntax = "smart"`, or `syntax = { "strings/ui.csv" = "smart" }`"#;
            Ok((path, value.as_str().ok_or(shape)?.parse()?))
        };
        let all: Result<_, String> = match toml::Value::deserialize(from)? {
            toml::Value::Table(paths) => {
                paths.into_iter().map(|(path, name)| named(Some(path), name)).collect()
            }
            name => named(None, name).map(|one| vec![one]),
        };
        all.map(Self).map_err(de::Error::custom)
    }
}
