//! Works out from some levels which field is which.
//!
//! [`fields`] lists what could be a wheel or words, and [`words`] chooses among them. [`details`]
//! lists what stands beside each word, and [`grid`] finds the positions in that. [`ids`] comes last.

mod details;
mod fields;
mod grid;
mod ids;
mod words;

pub(super) use fields::{are_records, names_in};
pub(super) use ids::{disorder, number_of, picked_elsewhere};

use super::{
    letters::{HALF, share, spells},
    names,
};
use crate::{
    files::document::{FieldPath, Kind, Node, Step},
    levels::{Column, direction_named},
};
use details::{Detail, Place};
use fields::{Shape, WheelField, WordField};
use grid::{Board, Grid};
use words::Relation;

/// Fields with these names are read as a part of a level or of a word, unless a setting says otherwise.
const LEVEL_COLUMNS: &[&str] = &["letters", "width", "height", "words", "bonus", "grid"];
const WORD_COLUMNS: &[&str] = &["x", "y", "direction", "role"];

/// How many fields are tried as the placed words.
const MAX_CANDIDATES: usize = 4;
/// In a Spelling Bee, a smaller part of the answers than this uses each tile once at most.
const MAX_WITHOUT_REUSE: f64 = 0.8;
/// A longer text could be a grid.
const MAX_LABEL_BYTES: usize = 8;

/// The settings that read some levels, with the reason for each.
#[derive(Clone, Default)]
pub(super) struct Mapping {
    pub columns: Vec<(Column, Vec<FieldPath>, String)>,
    pub id: Option<(String, String)>,
    pub pattern: Option<String>,
    /// Values, and what they mean.
    pub directions: Vec<(String, &'static str)>,
    pub roles: Vec<(String, &'static str)>,
    /// Why the positions are read as they are.
    pub grid_reason: Option<String>,
    pub count_from: Option<u8>,
    pub crop: bool,
    pub is_upwards: bool,
    pub reuses_tiles: bool,
    /// Fields that only look like a part of the level, and those that repeat one.
    pub kept: Vec<String>,
    pub ignored: Vec<String>,
    /// What a person should look at.
    pub doubts: Vec<String>,
    /// What a person must decide before the levels can be built.
    pub open_questions: Vec<String>,
    /// The answers of the levels that were looked at.
    pub answers: Vec<String>,
}

/// The fields of some levels.
struct Fields<'a, 'd> {
    levels: &'a [Node<'d>],
    paths: Vec<FieldPath>,
    wheels: Vec<WheelField>,
    /// Those whose words could be played, with the likeliest answers first.
    words: Vec<WordField>,
}

impl<'a, 'd> Fields<'a, 'd> {
    fn of(levels: &'a [Node<'d>]) -> Self {
        let paths = fields::paths(levels);
        let mut words = fields::word_fields(levels, &paths);
        let wheels = if words.is_empty() { Vec::new() } else { fields::wheels(levels, &paths) };
        words.retain(|field| {
            words::is_playable(field, &wheels)
                || words::wheel_for(field, &wheels).is_some()
                || field.suggests(names::BONUS) && field.has_several_words()
        });
        words.sort_by_cached_key(|field| {
            let count: usize = field.words.iter().map(Vec::len).sum();
            (std::cmp::Reverse(words::rank(field)), field.place_in_record(), count)
        });
        Self { levels, paths, wheels, words }
    }

    fn possible_answers(&self) -> impl Iterator<Item = &WordField> {
        self.words.iter().filter(|field| {
            words::is_playable(field, &self.wheels) && !words::cannot_be_answers(field)
        })
    }
}

/// If these values are levels: the field of their answers, and those of each level that has some.
pub(super) fn answers_of(levels: &[Node<'_>]) -> Option<(FieldPath, Vec<Vec<String>>)> {
    let fields = Fields::of(levels);
    // One word in one object is too little to go by.
    let field = fields.possible_answers().find(|own| {
        own.has_several_words() || levels.len() > 1 || own.suggests(&["answer", "solution"])
    })?;
    let answers = Vec::from_iter(field.words.iter().filter(|own| !own.is_empty()).cloned());
    (!answers.is_empty()).then(|| (field.path.clone(), answers))
}

impl Mapping {
    /// The mapping of `levels`, short of their ids.
    pub(super) fn of(levels: &[Node<'_>]) -> Option<Self> {
        let fields = Fields::of(levels);
        let Fields { paths, .. } = &fields;
        let picture = fields.possible_answers().find(|own| matches!(own.shape, Shape::Picture(..)));
        let candidates = fields.possible_answers().take(MAX_CANDIDATES);
        let candidates =
            Vec::from_iter(candidates.map(|field| (field, details::of(field, levels, paths))));
        // A word's own details go before a list beside it.
        let (objects, lists): (Vec<_>, Vec<_>) =
            candidates.iter().partition(|own| !matches!(own.0.shape, Shape::List));
        let placed = objects.into_iter().chain(lists).find_map(|(field, details)| {
            Some((*field, &**details, Some(Board { field, levels, paths, picture }.best(details)?)))
        });
        let drawn = picture.map(|field| (field, &[][..], None));
        let listed = candidates.first().map(|(field, details)| (*field, &**details, None));
        // A picture settles what positions alone leave open.
        let placed = placed.filter(|own| {
            drawn.is_none() || own.2.as_ref().is_some_and(|grid| grid.evidence.is_some())
        });
        let (answers, details, grid) = placed.or(drawn).or(listed)?;

        let mut mapping = Self { answers: answers.words.concat(), ..Self::default() };
        mapping.choose_wheel(answers, &fields);
        mapping.map_answers(answers, details, grid.as_ref());
        if let Some(grid) = &grid {
            mapping.describe_grid(grid);
        } else if picture.is_none()
            && candidates.iter().any(|own| {
                grid::has_named_positions(&own.1) || matches!(own.0.shape, Shape::Packed(..))
            })
        {
            let question =
                "the words seem to have positions, but no reading of them gives a sound grid";
            mapping.open_questions.push(question.into());
        }
        mapping.sort_other_words(answers, details, grid.is_some() || picture.is_some(), &fields);
        if matches!(answers.shape, Shape::Picture(Some(_), _)) && !mapping.has(Column::Words) {
            let question = "the grid's cells are one list, and no list of words shows whether its top row comes first";
            mapping.open_questions.push(question.into());
            if levels[0].children().any(Node::is_asset_link) {
                mapping.doubts.push("the assets that it links to by GUID are not read".into());
            }
        }
        mapping.note_unread_words(answers, &fields);
        mapping.note_other_fields(grid.is_some() || picture.is_some(), &fields);
        Some(mapping)
    }

    pub(super) fn map(&mut self, column: Column, paths: Vec<FieldPath>, reason: &str) {
        match self.columns.iter_mut().find(|own| own.0 == column) {
            Some(own) => own.1.extend(paths),
            None => self.columns.push((column, paths, reason.into())),
        }
    }

    pub(super) fn has(&self, column: Column) -> bool {
        self.columns.iter().any(|own| own.0 == column)
    }

    /// Whether a column's path leads to the field, into it or past it.
    fn uses(&self, field: &FieldPath) -> bool {
        let mut paths = self.columns.iter().flat_map(|own| &own.1);
        paths.any(|path| path.strip_prefix(field).or(field.strip_prefix(path)).is_some())
    }

    fn choose_wheel(&mut self, answers: &WordField, fields: &Fields<'_, '_>) {
        let Some(wheel) = words::wheel_for(answers, &fields.wheels) else {
            let is_apart = |own: &&WheelField| own.paths[0].strip_prefix(&answers.path).is_none();
            match fields.wheels.iter().filter(is_apart).find(|own| own.is_named_so()) {
                Some(wheel) => self.open_questions.push(format!("`{}` is named as a wheel, but does not spell the words", wheel.name())),
                None => self.doubts.push("no field holds a wheel, so each level gets the fewest tiles that spell its words".into()),
            }
            return;
        };
        self.map(Column::Letters, wheel.paths.clone(), "These tiles spell the words.");
        let levels = || wheel.letters.iter().zip(&answers.words);
        let reuses = levels().map(|(wheel, words)| words.iter().any(|word| !spells(wheel, word)));
        // A wheel that is made for reuse has no letter twice.
        let is_set = |wheel: &String| wheel.chars().all(|own| wheel.matches(own).count() == 1);
        self.reuses_tiles = share(reuses) > HALF
            && wheel.letters.iter().all(is_set)
            && wheel.fit(answers, spells) < MAX_WITHOUT_REUSE;
    }

    /// Words that the game may accept, and that no column reads.
    fn note_unread_words(&mut self, answers: &WordField, fields: &Fields<'_, '_>) {
        for field in &fields.wheels {
            let levels = field.letters.iter().zip(&answers.words);
            if names::suggests(&field.name(), &["main", "target", "answer"])
                && !field.is_named_so()
                && field.paths[0] != answers.path
                && field.fit(answers, spells) > HALF
                && share(levels.map(|(word, words)| words.contains(word))) <= HALF
            {
                self.doubts.push(format!(
                    "`{0}` is not among the answers; if it is one, add ` + {0}` to `words`",
                    field.name()
                ));
            }
        }
        let around = std::iter::successors(fields.levels[0].parent(), |own| own.parent());
        let objects = around.filter(|own| own.kind() == Kind::Object);
        let mut lists = objects.flat_map(Node::children).filter(|own| own.children().count() > 0);
        let is_named_so = |name: &str| {
            names::suggests(name, &["dictionary"])
                || names::suggests(name, &["word"])
                    && (names::suggests(name, names::BONUS)
                        || names::suggests(name, names::ACCEPTED))
        };
        if let Some(list) = lists.find(|own| is_named_so(own.key())) {
            self.doubts.push(format!(
                "`{}` is outside the levels and is not read; save its words as a list for `dictionaries`",
                list.key()
            ));
        }
    }

    fn map_answers(&mut self, answers: &WordField, details: &[Detail], grid: Option<&Grid<'_>>) {
        let mut places = Vec::new();
        if let Some(Grid { layout, .. }) = grid {
            places.extend([(Column::X, layout.x), (Column::Y, layout.y)]);
            places.extend(layout.direction.map(|own| (Column::Direction, own)));
        }
        // In a small file, `gridRow` may be 0 or 1 throughout.
        let mut unused =
            details.iter().filter(|own| places.iter().all(|used| used.1.place != own.place));
        if let Some((detail, roles)) = unused.find_map(|own| Some((own, own.roles()?))) {
            places.push((Column::Role, detail));
            self.roles = roles;
        } else if grid.is_none()
            && let Some(flag) = details
                .iter()
                .find(|own| own.is_flag() && !own.name().is_empty() && own.distinct().len() > 1)
        {
            self.doubts.push(format!(
                "all words are taken as answers; if `{}` marks bonus words, set `columns.role` and `roles`",
                flag.name()
            ));
        }
        let path = vec![answers.word_path()];
        match &answers.shape {
            Shape::Picture(width, _) => {
                self.map(Column::Grid, path, "A picture, whose runs of letters are the answers.");
                width.iter().for_each(|own| self.map(Column::Width, vec![own.clone()], ""));
            }
            Shape::Packed(gaps, word) => {
                self.map(Column::Words, path, "The answers, each in the form of `pattern`.");
                let field = |slot: usize| match places
                    .iter()
                    .find(|own| own.1.place == Place::Slot(slot))
                {
                    Some((column, _)) => format!("{{{}}}", column.name()),
                    None if slot == *word => "{word}".into(),
                    None => format!("{{part{}}}", slot + 1),
                };
                let rest = gaps[1..].iter().enumerate().map(|(slot, gap)| field(slot) + gap);
                self.pattern = Some(gaps[0].clone() + &String::from_iter(rest));
            }
            Shape::List if places.is_empty() => self.map(Column::Words, path, "The answers."),
            Shape::List => {
                self.map(Column::Word, vec![answers.path.then(&[Step::Items])], "The answers.")
            }
            Shape::Items(..) => {
                self.map(Column::Word, path, "The answers.");
                let is_unused = |own: &&Detail| places.iter().all(|used| used.1.place != own.place);
                let names = details.iter().filter(is_unused).map(|own| own.name().to_lowercase());
                self.ignored.extend(names.filter(|own| WORD_COLUMNS.contains(&own.as_str())));
            }
        }
        for (column, detail) in places {
            if let Place::Path(path) = &detail.place {
                self.map(column, vec![path.clone()], "");
            }
        }
    }

    fn describe_grid(&mut self, grid: &Grid<'_>) {
        let Grid { layout, evidence, .. } = grid;
        let mut values = layout.values.clone();
        // A file whose words all run one way says nothing of the other value.
        if let [(only, is_across)] = &values[..] {
            let opposites = [("true", "false"), ("false", "true"), ("0", "1"), ("1", "0")];
            let other =
                opposites.iter().find(|own| own.0 == only).map(|own| (own.1.into(), !is_across));
            values.extend(other);
        }
        let name = |is_across| if is_across { "across" } else { "down" };
        values.retain(|(value, is_across)| {
            direction_named(value) != direction_named(name(*is_across))
        });
        self.directions =
            values.into_iter().map(|(value, is_across)| (value, name(is_across))).collect();
        (self.count_from, self.crop, self.is_upwards) =
            (grid.count_from, grid.count_from.is_none(), layout.is_upwards);
        for (column, path) in
            [Column::Width, Column::Height].into_iter().zip(grid.size.iter().flatten())
        {
            self.map(column, vec![path.clone()], "");
        }
        let crossings = if grid.soundness > HALF {
            "Read this way the crossings agree"
        } else {
            "Few levels have crossings that agree"
        };
        self.grid_reason = Some(
            evidence.map_or(format!("{crossings}."), |own| format!("{crossings}, and {own}.")),
        );
        if grid.is_reversible {
            let (way, other) =
                if layout.is_upwards { ("up", "top-left") } else { ("down", "bottom-left") };
            self.doubts.push(format!(
                "the crossings agree whichever way y grows, and it is taken to grow {way}wards; if not, set `origin = \"{other}\"`"
            ));
        }
        if evidence.is_none() {
            self.open_questions.push("nothing tells rows from columns; if the game shows the grids mirrored, swap x with y and across with down".into());
        }
    }

    fn sort_other_words(
        &mut self,
        answers: &WordField,
        details: &[Detail],
        has_grid: bool,
        fields: &Fields<'_, '_>,
    ) {
        for other in &fields.words {
            if self.uses(&other.path) {
                continue;
            }
            let (name, path) = (other.path.to_string(), vec![other.word_path()]);
            let is_plain = matches!(other.shape, Shape::List | Shape::Items(..));
            // Beside the same words it may have more, such as their clues.
            let adds_nothing = || {
                let is_known =
                    |own: &Detail| details.iter().any(|known| known.values == own.values);
                !matches!(other.shape, Shape::Items(..))
                    || details::of(other, fields.levels, &fields.paths).iter().all(is_known)
            };
            match words::relation(other, answers, has_grid) {
                Relation::Copy
                    if self.has(Column::Grid) && !self.has(Column::Words) && is_plain =>
                {
                    self.map(Column::Words, path, "The picture must have just these words.");
                }
                Relation::Copy if adds_nothing() => self.ignored.push(name),
                Relation::Copy | Relation::Note => self.kept.push(name),
                Relation::Bonus
                    if is_plain
                        && (!self.has(Column::Grid)
                            || words::rank(other).1 < words::NAMED_AS_ANSWERS) =>
                {
                    self.map(Column::Bonus, path, "Words that the player may find, but need not.");
                    if !other.suggests(names::BONUS) && !other.suggests(names::ACCEPTED) {
                        self.doubts.push(format!(
                            "`{name}` has words beside the answers, and is read as bonus words"
                        ));
                    }
                }
                Relation::MoreAnswers if self.has(Column::Words) => {
                    self.map(Column::Words, path, "")
                }
                _ => self.open_questions.push(format!(
                    "`{}` and `{name}` both hold words, and nothing tells which are the answers; give one as `columns.words` and the other as `columns.bonus`, or join them with ` + `",
                    answers.path
                )),
            }
        }
    }

    fn note_other_fields(&mut self, has_grid: bool, fields: &Fields<'_, '_>) {
        for path in fields.paths.iter().filter(|path| path.steps().len() == 1) {
            let name = path.to_string();
            if self.uses(path) || self.ignored.contains(&name) || self.kept.contains(&name) {
                continue;
            }
            let values = || fields.levels.iter().filter_map(|&level| fields::first(path, level));
            let is_empty = values()
                .all(|own| own.children().next().is_none() && own.text().is_none_or(str::is_empty));
            let is_deep = values().any(|own| {
                own.children().count() > words::TOO_FEW
                    || own.text().is_some_and(|text| text.len() > MAX_LABEL_BYTES)
            });
            let has_cells = || {
                let item = values().find_map(|own| own.children().next());
                item.is_some_and(|own| grid::are_coordinates(&names_in(&[own])))
            };
            if is_empty
                && names::suggests(&name, names::BONUS)
                && !self.has(Column::Bonus)
                && (names::words(&name).len() == 1 || names::suggests(&name, &["word"]))
            {
                self.map(
                    Column::Bonus,
                    vec![path.clone()],
                    "Named as bonus words, though the levels looked at have none.",
                );
            } else if !has_grid && is_deep && (names::suggests(&name, names::GRID) || has_cells()) {
                self.doubts.push(format!(
                    "`{name}` may hold a grid in a form that is not read, so the levels have none"
                ));
                self.kept.push(name);
            } else if [LEVEL_COLUMNS, WORD_COLUMNS].concat().contains(&&*name.to_lowercase()) {
                self.kept.push(name);
            }
        }
    }
}
