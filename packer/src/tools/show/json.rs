use crate::{
    files::language::Language,
    levels::{LevelData, Schema, Text},
};
use levelpack_runtime::Direction;
use serde_json::{Map, Value, json};

/// Everything in the level. A word outside the grid has `null` for x and y.
pub fn json(level: &LevelData, schema: &Schema, language: &Language) -> Value {
    let attributes = |names: &[String], values: &[Text]| -> Map<_, _> {
        names.iter().cloned().zip(values.iter().map(|value| value.as_str().into())).collect()
    };
    let words = level.words.iter().enumerate().map(|(index, word)| {
        let is_placed = word.direction() != Direction::None;
        json!({
            "word": level.text(word.tiles),
            "spelling": level.written(index),
            "tiles": level.tiles(word.tiles).collect::<Vec<_>>(),
            "direction": word.direction().name(),
            "x": is_placed.then_some(word.x),
            "y": is_placed.then_some(word.y),
            "role": word.role().name(),
            "attributes": attributes(&schema.word_attributes, level.attributes_of_word(index)),
        })
    });
    json!({
        "language": language.to_string(),
        "id": level.id.as_str(),
        "letters": level.wheel.iter().map(Text::as_str).collect::<Vec<_>>(),
        "width": level.width,
        "height": level.height,
        "attributes": attributes(&schema.attributes, &level.attributes),
        "words": words.collect::<Vec<_>>(),
    })
}
