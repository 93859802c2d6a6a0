//! Key constants for Java, which Kotlin reads too.

use super::{Constant, NOTICE, for_comment};
use std::{fmt::Write, path::Path};

/// A class file's pool has 65,535 entries, and a `long` constant takes three.
const MAX_CONSTANTS_IN_A_TYPE: usize = 20_000;

/// The package and the name of the Java class that holds the key constants.
#[derive(Clone, Debug)]
pub struct JavaClass {
    package: String,
    name: String,
}

impl JavaClass {
    /// The class of a source file such as `Keys.java`, in a package such as `com.example.game`.
    pub fn new(file: &Path, package: &str) -> Result<Self, String> {
        let name = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".java"));
        let Some(name) = name.filter(|name| is_identifier(name)) else {
            return Err("a Java file must be named for its class, as in `Keys.java`".into());
        };
        if !package.split('.').all(is_identifier) {
            return Err("a Java package is names joined by dots, as in `com.example.game`".into());
        }
        Ok(Self { package: package.into(), name: name.into() })
    }

    /// Constants that do not fit into the class go into interfaces, from which it inherits them.
    pub(super) fn source(&self, constants: &[Constant]) -> String {
        let Self { package, name } = self;
        let mut parts = constants.chunks(MAX_CONSTANTS_IN_A_TYPE);
        let own = fields(parts.next().unwrap_or_default());
        let (mut implements, mut interfaces) = (String::new(), String::new());
        for (number, part) in (2..).zip(parts) {
            let separator = if number == 2 { " implements" } else { "," };
            let _ = write!(implements, "{separator} {name}Part{number}");
            let _ = write!(interfaces, "\ninterface {name}Part{number} {{\n{}}}\n", fields(part));
        }
        format!(
            "{NOTICE}\npackage {package};\n\n/** The id of each string. */\n\
             public final class {name}{implements} {{\n{own}\n    private {name}() {{}}\n}}\n{interfaces}"
        )
    }
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn fields(constants: &[Constant]) -> String {
    // Before Java 18 the compiler reads sources in the system's encoding, so they stay ASCII.
    let in_ascii = |c: char| if c.is_ascii() { c.into() } else { format!("&#{};", u32::from(c)) };
    let mut code = String::new();
    for Constant { name, key, id } in constants {
        let key: String = for_comment(key).chars().map(in_ascii).collect();
        let _ =
            writeln!(code, "    /** {key} */\n    public static final long {name} = {id:#018x}L;");
    }
    code
}
