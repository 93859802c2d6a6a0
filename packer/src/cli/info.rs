use super::{Context, Stop};
use levelpack::{
    inspect::{self, PackFile, PackSummary},
    terminal::{Columns, counted, grouped, printable},
};
use serde_json::json;
use std::{
    io::Write,
    path::{Path, PathBuf},
};

/// Tell what packs hold, and where their bytes go
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelpack info build/")]
pub struct Info {
    /// Files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print a JSON array, with an object for each file
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Listed<'a, Summary> {
    file: String,
    kind: &'a str,
    #[serde(flatten)]
    summary: Summary,
}

impl Info {
    pub fn run(self, context: &mut Context) -> Result<(), Stop> {
        let (mut objects, mut paragraphs) = (Vec::new(), Vec::new());
        for path in inspect::find_files(&self.paths, &mut context.diagnostics) {
            let summary = PackFile::open(&path).and_then(|file| file.summary());
            if let Some(summary) = context.diagnostics.take(summary) {
                paragraphs.push(describe_pack(&path, &summary));
                let file = path.to_string_lossy().into();
                objects.push(json!(Listed {
                    file,
                    kind: "pack",
                    summary
                }));
            }
        }
        if self.json {
            writeln!(context.out, "{:#}", json!(objects))?;
        } else {
            write!(context.out, "{}", paragraphs.join("\n"))?;
        }
        Ok(())
    }
}

fn describe_pack(path: &Path, pack: &PackSummary) -> String {
    let counts = [
        (pack.levels, "level"),
        (pack.words, "word"),
        (pack.tiles, "tile"),
    ];
    let counts = counts.map(|(count, noun)| counted(count, noun)).join(", ");
    let mut text = format!(
        "{}: {}, {} codec, {counts}\n",
        path.display(),
        pack.language,
        pack.codec
    );
    for (kind, names) in [
        ("attributes", &pack.attributes),
        ("word attributes", &pack.word_attributes),
    ] {
        if !names.is_empty() {
            text += &format!("  {kind}: {}\n", printable(&names.join(", ")));
        }
    }
    text + &parts_table(&pack.parts).to_string()
}

fn parts_table(parts: &[(&str, usize)]) -> Columns {
    let total: usize = parts.iter().map(|(_, bytes)| bytes).sum();
    let mut table = Columns::new(1);
    table.row(["  part", "bytes", "share"]);
    for &(name, bytes) in parts
        .iter()
        .chain(&[("total", total)])
        .filter(|(_, bytes)| *bytes > 0)
    {
        let share = format!("{:.1}%", 100.0 * bytes as f64 / total as f64);
        table.row([
            format!("  {}", name.replace('_', " ")),
            grouped(bytes),
            share,
        ]);
    }
    table
}
