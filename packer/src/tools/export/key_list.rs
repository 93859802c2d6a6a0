//! Every key of the game with its source text, as JSON for an editor's key picker.

use super::Exported;
use crate::strings::{StringSet, message};
use serde_json::json;

/// The list is inside an object, since Unity's `JsonUtility` reads no other document.
pub(super) fn write(sets: &[StringSet]) -> Exported {
    let mut keys = Vec::new();
    for set in sets {
        let subfolder = set.folder.trim_end_matches('/');
        keys.extend(set.source().texts.iter().map(|(key, text)| {
            json!({ "subfolder": subfolder, "key": **key, "text": message::literal(&text.parts()) })
        }));
    }
    let entries = keys.len();
    let bytes = format!("{:#}\n", json!({ "keys": keys })).into_bytes();
    Exported { name: "keys.json".into(), entries, bytes }
}
