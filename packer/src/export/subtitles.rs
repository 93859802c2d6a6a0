//! SubRip files, with each language's text.

use super::{Exported, Files, Shown};
use crate::strings::message;
use std::collections::BTreeMap;

pub(super) fn write(languages: &[Shown<'_>]) -> Files {
    let files = languages.iter().flat_map(films);
    files.map(Ok).collect()
}

fn films((set, resolved): &Shown<'_>) -> Vec<Exported> {
    let tags = [resolved.language, &set.source().language].map(ToString::to_string);
    let mut films = BTreeMap::<&str, BTreeMap<u32, String>>::new();
    for text in &resolved.texts {
        let timings = set.notes.get(text.key).map(|notes| &notes.timings);
        // A translator's own file may have moved a cue.
        let times = timings.and_then(|timings| {
            let tags = [&tags[0], &text.language.to_string(), &tags[1]];
            (tags.iter().find_map(|tag| timings.get(*tag))).or(timings.values().next())
        });
        let (film, number) = text.key.rsplit_once('.').unwrap_or_default();
        if let (Some(times), Ok(number)) = (times, number.parse()) {
            let mut cue = format!("{number}\n{times}\n");
            // An empty line would end the cue.
            let shown = message::literal(&text.parts);
            for line in shown
                .split(['\n', '\r'])
                .filter(|line| !line.trim().is_empty())
            {
                cue.extend([line, "\n"]);
            }
            films.entry(film).or_default().insert(number, cue + "\n");
        }
    }
    let file = |(film, cues): (&str, BTreeMap<u32, String>)| Exported {
        name: format!("{}{film}.{}.srt", set.folder, resolved.language.file_stem()),
        entries: cues.len(),
        bytes: cues.into_values().collect::<String>().into_bytes(),
    };
    films.into_iter().map(file).collect()
}
