//! The words' places: each is a choice among the ways to cross what lies already.

use super::{
    MAX_DETAILED_WORDS, Model, Original, Part, Source, Topic, WheelLetters,
    board::{Board, Crossing, MIDDLE, Place, Span},
    list::WordList,
    weights::*,
};
use crate::pack::format::{Direction, Outline, TileIndices};

/// Part of the format: the most crossings that one word is offered at a time. Few words have ten.
const MAX_CROSSINGS: usize = 31;

/// A word that has no place yet.
#[derive(Clone, Copy, Default)]
struct Waiting {
    index: u16,
    /// How many anchors it has been offered already. They are not offered again.
    seen: u8,
}

/// A word's place on the board, according to the original.
fn true_place(original: &Original<'_>, word: TileIndices) -> Option<Place> {
    let (entry, (right, down)) = (original.find(word)?, original.board_offset);
    let position = (right.wrapping_add(entry.x.into()), down.wrapping_add(entry.y.into()));
    Some(Place::at(entry.direction() == Direction::Vertical, position))
}

/// Each part has a board of its own, and the first also tells the grid's size.
#[inline(never)]
pub(super) fn ask(
    model: &Model<'_>,
    source: &mut impl Source,
    letters: &WheelLetters,
    is_first_part: bool,
    Part { list, outline, .. }: &mut Part,
) -> Option<()> {
    source.set_topic(Topic::Grid);
    let limits = match is_first_part {
        true => [model.settings.max_width, model.settings.max_height],
        false => [outline.width, outline.height],
    };
    let spans = match list.has_details() {
        true => ask_places(model, source, letters, limits, list)?,
        false => [Span::EMPTY; 2],
    };
    let ([columns, rows], [max_width, max_height]) = (spans, limits);
    let (left, width) = ask_size(source, columns, max_width, false, is_first_part);
    let (top, height) = ask_size(source, rows, max_height, true, is_first_part);
    if is_first_part {
        (outline.width, outline.height) = (width as u8, height as u8);
    }
    list.move_placed_words((left as u8, top as u8));
    Some(())
}

/// Offers each waiting word its crossings, in rounds. A word takes one, or waits for the next round.
/// At the start, and after a round that placed no word, the first word may lie anywhere.
#[inline(never)]
fn ask_places(
    model: &Model<'_>,
    source: &mut impl Source,
    letters: &WheelLetters,
    limits: [u8; 2],
    list: &mut WordList,
) -> Option<[Span; 2]> {
    let mut queue = [Waiting::default(); MAX_DETAILED_WORDS];
    let placed = (0..)
        .zip(list.items())
        .filter(|(_, item)| list.detail(**item).direction != Direction::None);
    let mut count =
        queue.iter_mut().zip(placed).map(|(waiting, (index, _))| waiting.index = index).count();
    let mut board = Board::new(model.limits.anchors);
    let (mut options, mut is_stuck) = ([Crossing::default(); MAX_CROSSINGS], true);
    while count > 0 {
        let mut still_waiting = 0;
        for turn in 0..count {
            let Waiting { index, seen } = *queue.get(turn)?;
            let mut item = *list.items().get(usize::from(index))?;
            let word = list.word(item);
            let place = match is_stuck && turn == 0 {
                true => Some(ask_free_place(source, &board, limits, word, letters)?),
                false => ask_crossing(
                    source,
                    &board,
                    limits,
                    word,
                    letters,
                    (seen, count - turn + still_waiting),
                    &mut options,
                ),
            };
            if let Some(place) = place {
                board.lay(word, place)?;
                let detail = list.detail_mut(&mut item)?;
                detail.direction =
                    if place.is_vertical { Direction::Vertical } else { Direction::Horizontal };
                // The low bytes are enough, since the grid's corner is subtracted in the end.
                let (x, y) = place.position();
                (detail.x, detail.y) = (x as u8, y as u8);
            } else {
                *queue.get_mut(still_waiting)? = Waiting { index, seen: board.anchor_count() };
                still_waiting += 1;
            }
        }
        (is_stuck, count) = (still_waiting == count, still_waiting);
    }
    Some(board.spans)
}

#[inline(always)]
fn ask_crossing(
    source: &mut impl Source,
    board: &Board,
    limits: [u8; 2],
    word: TileIndices,
    letters: &WheelLetters,
    (seen, waiting): (u8, usize),
    options: &mut [Crossing; MAX_CROSSINGS],
) -> Option<Place> {
    let mut count = 0;
    board.crossings(word, seen, limits, |crossing| {
        if let Some(option) = options.get_mut(count) {
            (*option, count) = (crossing, count + 1);
        }
    });
    let options = options.get(..count).filter(|options| !options.is_empty())?;
    let features = |option: usize| match options.get(option) {
        Some(crossing) => [PLACE.at(crossing.crosses_several.into(), crossing.growth.into())],
        None => [PLACE_LATER.at(2 * (waiting / 3).min(4) + usize::from(seen > 0), count - 1)],
    };
    let chosen = source.choice(count + 1, features, |original| {
        let true_answer = true_place(original, letters.on_wheel(word))?;
        Some(options.iter().position(|option| option.place == true_answer).unwrap_or(count))
    });
    Some(options.get(chosen)?.place)
}

/// The first word only has a direction. A later one may be anywhere that keeps the grid in limits.
fn ask_free_place(
    source: &mut impl Source,
    board: &Board,
    limits: [u8; 2],
    word: TileIndices,
    letters: &WheelLetters,
) -> Option<Place> {
    let true_answer = |original: &Original<'_>| true_place(original, letters.on_wheel(word));
    let is_first = board.anchor_count() == 0;
    let is_vertical = source.flag(&[PLACE_DIRECTION.at(0, is_first.into())], |original| {
        true_answer(original).is_some_and(|place| place.is_vertical)
    });
    if is_first {
        source.update_original(|original| {
            let (x, y) = true_answer(original).unwrap_or_default().position();
            original.board_offset = (MIDDLE.wrapping_sub(x), MIDDLE.wrapping_sub(y));
        });
        return Some(Place::at(is_vertical, (MIDDLE, MIDDLE)));
    }
    let mut ask_along = |span: Span, limit: u8, is_y: bool| {
        let limit = u16::from(limit);
        let extent = if is_y == is_vertical { word.len() as u16 } else { 1 };
        let least = span.end.checked_sub(limit)?;
        let greatest = span.start.checked_add(limit)?.checked_sub(extent)?;
        let step = source.any(usize::from(greatest.checked_sub(least)?) + 1, |original| {
            let (x, y) = true_answer(original)?.position();
            Some(if is_y { y } else { x }.checked_sub(least)?.into())
        });
        Some(least.wrapping_add(step as u16))
    };
    let ([columns, rows], [max_width, max_height]) = (board.spans, limits);
    Some(Place::at(
        is_vertical,
        (ask_along(columns, max_width, false)?, ask_along(rows, max_height, true)?),
    ))
}

/// The board position of the grid's edge, and the grid's size: "one more empty line before the
/// words?", and then, unless the size is known, "one more after them?".
fn ask_size(
    source: &mut impl Source,
    span: Span,
    limit: u8,
    is_y: bool,
    is_unknown: bool,
) -> (u16, u16) {
    let (mut edge, mut size) = (span.start, span.len());
    for is_after in [false, true] {
        let mut lines = 0;
        while size < limit.into() && if is_after { is_unknown } else { span.len() > 0 } {
            let features = [MARGIN.at(2 * usize::from(is_y) + usize::from(is_after), lines)];
            let has_more = source.flag(&features, |original| {
                let (Outline { width, height, .. }, (right, down)) =
                    (*original.outline, original.board_offset);
                let (true_edge, true_size) = if is_y { (down, height) } else { (right, width) };
                if is_after { u16::from(true_size) > size } else { true_edge < edge }
            });
            if !has_more {
                break;
            }
            (edge, size, lines) = (edge.wrapping_sub(u16::from(!is_after)), size + 1, lines + 1);
        }
    }
    (edge, size)
}
