//! A PO file's key may start or end in a space, as `Map: ` does, which any other format would lose.
//! There it is written as one of Unicode's pictures of such characters.

const PICTURES: [(char, char); 4] = [(' ', '␠'), ('\t', '␉'), ('\n', '␊'), ('\r', '␍')];

/// `key` with its first and last character made visible.
pub fn show(key: &str) -> String {
    swap_ends(key, PICTURES)
}

/// Undoes [`show`].
pub fn restore(key: &str) -> String {
    swap_ends(key, PICTURES.map(|(padding, picture)| (picture, padding)))
}

fn swap_ends(key: &str, pairs: [(char, char); 4]) -> String {
    let mut key = key.to_owned();
    for (from, to) in pairs {
        if let Some(rest) = key.strip_prefix(from) {
            key = format!("{to}{rest}");
        }
        if let Some(start) = key.strip_suffix(from) {
            key = format!("{start}{to}");
        }
    }
    key
}
