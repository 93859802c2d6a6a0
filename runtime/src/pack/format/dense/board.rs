//! A crossword that is being laid, and the places where a word could cross it.
//!
//! The grid's corner is not known until the last word is placed, so the first word starts in the
//! middle. Filled cells wrap around at 64 lines, and their letters at 32. In a grid larger than that,
//! far words may thus seem to be in each other's way. That costs only bits: a word that is not
//! offered its crossing is placed freely.

use crate::pack::format::{TileIndices, bits::mask};

/// Where the first word starts.
pub(super) const MIDDLE: u16 = 512;
// These two are part of the format.
const SIDE: usize = 64;
const LETTERS_SIDE: usize = 32;

/// A direction and a first cell. Axis 0 is x, and a word on axis 0 is horizontal.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) is_vertical: bool,
    /// The first cell's position along the word, and the row or column that the word lies in.
    pub(super) start: u16,
    pub(super) track: u16,
}

impl Place {
    pub(super) fn at(is_vertical: bool, (x, y): (u16, u16)) -> Self {
        let (start, track) = if is_vertical { (y, x) } else { (x, y) };
        Self { is_vertical, start, track }
    }

    pub(super) fn position(self) -> (u16, u16) {
        if self.is_vertical { (self.track, self.start) } else { (self.start, self.track) }
    }
}

/// The used positions along one axis.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) start: u16,
    pub(super) end: u16,
}

impl Span {
    pub(super) const EMPTY: Self = Self { start: MIDDLE, end: MIDDLE };

    #[inline(always)]
    pub(super) fn len(self) -> u16 {
        self.end.wrapping_sub(self.start)
    }

    #[inline(always)]
    fn with(self, start: u16, len: u16) -> Self {
        Self { start: self.start.min(start), end: self.end.max(start.wrapping_add(len)) }
    }
}

/// A cell that another word could cross, as the place of that word if it started there.
#[derive(Clone, Copy, Default)]
struct Anchor {
    // A `Place` here would have padding, which keeps the board from being cleared in one go.
    is_vertical: bool,
    start: u16,
    track: u16,
    /// The number, from 1, of the last anchor before it with the same letter.
    previous: u8,
}

/// A way to lay a word.
#[derive(Clone, Copy, Default)]
pub(super) struct Crossing {
    pub(super) place: Place,
    pub(super) crosses_several: bool,
    /// How many rows and columns it adds.
    pub(super) growth: u8,
}

pub(super) struct Board {
    /// The filled cells of each row, and of each column.
    filled: [[u64; SIDE]; 2],
    /// A nibble for each cell of each row.
    letters: [u128; LETTERS_SIDE],
    anchors: [Anchor; u8::MAX as usize],
    anchor_count: u8,
    most_anchors: u8,
    /// The number, from 1, of the last anchor with each letter.
    last_anchors: [u8; 16],
    /// The used columns and rows.
    pub(super) spans: [Span; 2],
}

#[inline(always)]
fn pick<T: Copy>([first, second]: &[T; 2], is_second: bool) -> T {
    if is_second { *second } else { *first }
}

impl Board {
    #[inline(always)]
    pub(super) fn new(most_anchors: u8) -> Self {
        Self {
            filled: [[0; SIDE]; 2],
            letters: [0; LETTERS_SIDE],
            anchors: [Anchor::default(); u8::MAX as usize],
            anchor_count: 0,
            most_anchors,
            last_anchors: [0; 16],
            spans: [Span::EMPTY; 2],
        }
    }

    pub(super) fn anchor_count(&self) -> u8 {
        self.anchor_count
    }

    /// The filled cells of a track, and of the two beside it, from the one before `start`.
    #[inline(always)]
    fn cells(&self, Place { is_vertical, start, track }: Place) -> (u32, u32) {
        let [rows, columns] = &self.filled;
        let tracks = if is_vertical { columns } else { rows };
        let at = |step: usize| tracks.get((usize::from(track) + step) % SIDE).copied().unwrap_or(0);
        let from_start = |cells: u64| cells.rotate_right(u32::from(start).wrapping_sub(1)) as u32;
        (from_start(at(0)), from_start(at(SIDE - 1) | at(1)))
    }

    #[inline(always)]
    fn letter(&self, (x, y): (u16, u16)) -> u8 {
        let row = self.letters.get(usize::from(y) % LETTERS_SIDE).copied().unwrap_or(0);
        (row >> (usize::from(x) % LETTERS_SIDE * 4)) as u8 & 0xf
    }

    pub(super) fn lay(&mut self, word: TileIndices, place: Place) -> Option<()> {
        let Place { is_vertical, start, track } = place;
        let (along, across) = (usize::from(is_vertical), usize::from(!is_vertical));
        let taken = self.cells(place).0 >> 1;
        for (step, letter) in
            (0u16..).zip(word.indices()).filter(|(step, _)| taken >> step & 1 == 0)
        {
            let cell = Place { start: start.wrapping_add(step), ..place };
            let (x, y) = cell.position();
            *self.letters.get_mut(usize::from(y) % LETTERS_SIDE)? |=
                u128::from(letter) << (usize::from(x) % LETTERS_SIDE * 4);
            *self.filled.get_mut(along)?.get_mut(usize::from(track) % SIDE)? |=
                1 << (usize::from(cell.start) % SIDE);
            *self.filled.get_mut(across)?.get_mut(usize::from(cell.start) % SIDE)? |=
                1 << (usize::from(track) % SIDE);
            if self.anchor_count < self.most_anchors {
                let anchor = self.anchors.get_mut(usize::from(self.anchor_count))?;
                self.anchor_count += 1;
                let previous = core::mem::replace(
                    self.last_anchors.get_mut(usize::from(letter))?,
                    self.anchor_count,
                );
                *anchor =
                    Anchor { is_vertical: !is_vertical, start: track, track: cell.start, previous };
            }
        }
        *self.spans.get_mut(along)? = self.spans.get(along)?.with(start, word.len() as u16);
        *self.spans.get_mut(across)? = self.spans.get(across)?.with(track, 1);
        Some(())
    }

    /// Calls `found` with each way for `word` to cross an anchor after the first `seen`, without
    /// touching another word or outgrowing `limits`.
    #[inline(always)]
    pub(super) fn crossings(
        &self,
        word: TileIndices,
        seen: u8,
        limits: [u8; 2],
        mut found: impl FnMut(Crossing),
    ) {
        for (step, letter) in (0u16..).zip(word.indices()) {
            let mut number = self.last_anchors.get(usize::from(letter)).copied().unwrap_or(0);
            while let Some(anchor) =
                self.anchors.get(usize::from(number).wrapping_sub(1)).filter(|_| number > seen)
            {
                let Anchor { is_vertical, start, track, .. } = *anchor;
                let place = Place { is_vertical, start: start.wrapping_sub(step), track };
                if let Some(crosses_several) = self.fit(word, place, step) {
                    let span = pick(&self.spans, place.is_vertical);
                    let grown = span.with(place.start, word.len() as u16).len();
                    if grown <= pick(&limits, place.is_vertical).into() {
                        found(Crossing {
                            place,
                            crosses_several,
                            growth: grown.wrapping_sub(span.len()) as u8,
                        });
                    }
                }
                number = anchor.previous;
            }
        }
    }

    /// Whether `word` goes through several filled cells, if it fits and the first is its tile `step`.
    #[inline(always)]
    fn fit(&self, word: TileIndices, place: Place, step: u16) -> Option<bool> {
        let body = (mask(word.len() as u32) as u32) << 1;
        let (in_track, beside) = self.cells(place);
        let near = in_track & (body | body << 1 | 1);
        let beside = beside & body & !near;
        let before_anchor = near & mask(u32::from(step) + 1) as u32;
        if near & !body | near & near >> 1 | beside | before_anchor != 0 {
            return None;
        }
        let mut others = near & near.wrapping_sub(1);
        let crosses_several = others != 0;
        while others != 0 {
            let step = others.trailing_zeros() as u16 - 1;
            let cell = Place { start: place.start.wrapping_add(step), ..place };
            if self.letter(cell.position()) != word.at(step.into()) {
                return None;
            }
            others &= others - 1;
        }
        Some(crosses_several)
    }
}
