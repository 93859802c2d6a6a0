//! Checks and converts single values of `levelpack.toml`.

use super::one_or_many::OneOrMany;
use crate::{
    files::{
        language::{Aliases, alias_target},
        output,
        text_file::{self, Encoding},
    },
    levels::{Codec, SameTiles, direction_named, role_named},
    strings::fonts,
};
use levelpack_runtime::{Direction, Role};
use serde::{Deserialize, Deserializer, de};
use std::{collections::BTreeMap, path::PathBuf};

/// A path from the configuration's folder.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct ConfigPath(pub String);

impl TryFrom<String> for ConfigPath {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.trim().is_empty() {
            return Err("this path is empty; the project's own folder is `.`");
        }
        // A project is shared between systems, so either slash separates folders on all of them.
        Ok(Self(text.replace('\\', "/")))
    }
}

pub fn same_tiles<'de, D: Deserializer<'de>>(from: D) -> Result<SameTiles, D::Error> {
    SameTiles::parse(OneOrMany::<String>::deserialize(from)?.0).map_err(de::Error::custom)
}

pub fn codec<'de, D: Deserializer<'de>>(from: D) -> Result<Codec, D::Error> {
    let name = String::deserialize(from)?;
    let names = Codec::ALL.map(Codec::name).join(", ");
    Codec::named(&name).ok_or_else(|| {
        de::Error::custom(format!("no codec is called `{name}`; there are: {names}"))
    })
}

pub fn count_from<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u8>, D::Error> {
    match u8::deserialize(from)? {
        first @ (0 | 1) => Ok(Some(first)),
        _ => Err(de::Error::custom("rows and columns count from 0 or from 1")),
    }
}

pub fn roles<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, Role)>, D::Error> {
    let named = |(value, name): (String, String)| {
        let unknown = || de::Error::custom(format!("`{name}` is not answer or bonus"));
        Ok((value, role_named(&name).ok_or_else(unknown)?))
    };
    BTreeMap::deserialize(from)?.into_iter().map(named).collect()
}

pub fn shortest_word<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    match u8::deserialize(from)? {
        tiles @ 1..=16 => Ok(tiles),
        _ => Err(de::Error::custom("a word has from 1 to 16 tiles")),
    }
}

pub fn directions<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<(String, Direction)>, D::Error> {
    let named = |(value, name): (String, String)| {
        let unknown = || de::Error::custom(format!("`{name}` is not across, down or none"));
        Ok((value, direction_named(&name).ok_or_else(unknown)?))
    };
    BTreeMap::deserialize(from)?.into_iter().map(named).collect()
}

pub fn encoding<'de, D: Deserializer<'de>>(from: D) -> Result<Option<&'static Encoding>, D::Error> {
    text_file::encoding_named(&String::deserialize(from)?).map(Some).map_err(de::Error::custom)
}

pub fn font_size<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f32>, D::Error> {
    let size = fonts::parse_size(&f32::deserialize(from)?.to_string());
    size.map(Some).map_err(de::Error::custom)
}

pub fn aliases<'de, D: Deserializer<'de>>(from: D) -> Result<Aliases, D::Error> {
    let alias =
        |(name, tag): (String, String)| Ok((name, alias_target(&tag).map_err(de::Error::custom)?));
    BTreeMap::deserialize(from)?.into_iter().map(alias).collect()
}

pub fn examples<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<String, String>, D::Error> {
    let as_text = |(name, value): (String, toml::Value)| match value {
        toml::Value::String(text) => Ok((name, text)),
        toml::Value::Integer(number) => Ok((name, number.to_string())),
        _ => Err(de::Error::custom("an example is a text or a whole number")),
    };
    toml::Table::deserialize(from)?.into_iter().map(as_text).collect()
}

pub fn subfolder<'de, D: Deserializer<'de>>(from: D) -> Result<PathBuf, D::Error> {
    let subfolder = PathBuf::from(String::deserialize(from)?.replace('\\', "/"));
    output::folder(&subfolder).map_err(|problem| de::Error::custom(&problem.message))?;
    Ok(subfolder)
}
