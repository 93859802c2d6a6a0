// Times a random level of the given packs through the C ABI and through Rust, in turns.

#include "levelpack.h"
#include "support.h"

#include <time.h>

enum { PICKS = 1 << 18, LEVELS_PER_TURN = 1 << 12, TURNS = 41, TEXT_UNITS = 1 << 22 };

typedef struct Reader Reader;
Reader *rust_open(const uint8_t *bytes, size_t length);
uint64_t rust_read_utf8(Reader *reader, uint32_t index);
uint64_t rust_read_utf16(Reader *reader, uint32_t index);

typedef struct {
  LevelpackFile file;
  Reader *reader;
} Language;

typedef uint64_t Read(Language *language, uint32_t index);

static struct {
  Language *language;
  uint32_t index;
} picks[PICKS];
static LevelpackWord words[LEVELPACK_MAX_WORDS];
static uint16_t units[TEXT_UNITS];

// Only the ends of a text are added, since a loop over it would cost more than the decode.
static inline uint64_t add(uint64_t sum, uint32_t encoding, LevelpackSpan span, unsigned numbers) {
  const uint8_t *bytes = (const uint8_t *)units;
  uint32_t last = span.start + span.length - 1;
  unsigned ends = encoding == LEVELPACK_UTF8 ? bytes[span.start] + bytes[last]
                                             : units[span.start] + units[last];
  return (sum << 1 | sum >> 63) + ends + span.length + numbers;
}

static inline uint64_t read_level(Language *language, uint32_t index, uint32_t encoding) {
  LevelpackLevel level;
  LevelpackText text = {units, encoding, TEXT_UNITS, 0};
  if (levelpack_level(&language->file, index, &level, words, LEVELPACK_MAX_WORDS, &text)) abort();
  LevelpackSpan wheel = {0, level.tile_starts[level.tile_count]};
  uint64_t sum = add(0, encoding, wheel, 2u * level.width + 4u * level.height);
  for (const LevelpackWord *word = words; word < words + level.word_count; word++)
    sum = add(sum, encoding, word->text, word->direction + 2u * word->x + 4u * word->y);
  return sum;
}

static uint64_t c_utf8(Language *of, uint32_t at) { return read_level(of, at, LEVELPACK_UTF8); }
static uint64_t c_utf16(Language *of, uint32_t at) { return read_level(of, at, LEVELPACK_UTF16); }
static uint64_t rust_utf8(Language *of, uint32_t at) { return rust_read_utf8(of->reader, at); }
static uint64_t rust_utf16(Language *of, uint32_t at) { return rust_read_utf16(of->reader, at); }

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static double time_turn(Read *read, size_t turn, uint64_t *sum) {
  double start = now();
  for (size_t at = turn * LEVELS_PER_TURN; at < (turn + 1) * LEVELS_PER_TURN; at++)
    *sum += read(picks[at % PICKS].language, picks[at % PICKS].index);
  return (now() - start) / LEVELS_PER_TURN;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double times[TURNS]) {
  qsort(times, TURNS, sizeof *times, ascending);
  return times[TURNS / 2];
}

static void compare(const char *name, Read *through_c, Read *through_rust) {
  double c_times[TURNS], rust_times[TURNS];
  uint64_t c_sum = 0, rust_sum = 0;
  for (size_t turn = 0; turn < TURNS; turn++) {
    c_times[turn] = time_turn(through_c, turn, &c_sum);
    // Other levels than C has just read, which would now be in the cache.
    rust_times[turn] = time_turn(through_rust, (turn + TURNS / 2) % TURNS, &rust_sum);
  }
  if (c_sum != rust_sum) abort();
  double c = median(c_times), rust = median(rust_times);
  printf("C, a level as %-6s  %6.0f ns   Rust %6.0f ns   %.2f times as long\n", name, c, rust,
         c / rust);
}

int main(int count, char **paths) {
  size_t language_count = (size_t)count - 1;
  Language *languages = calloc(language_count, sizeof *languages);
  for (size_t at = 0; at < language_count; at++) {
    Bytes bytes = read_file(paths[at + 1]);
    if (levelpack_open(&languages[at].file, LEVELPACK_PACK, bytes.data, bytes.length, 0)) abort();
    languages[at].reader = rust_open(bytes.data, bytes.length);
  }
  for (size_t at = 0; at < PICKS; at++) {
    picks[at].language = &languages[(size_t)rand() % language_count];
    picks[at].index = (uint32_t)rand() % picks[at].language->file.count;
  }
  compare("UTF-8", c_utf8, rust_utf8);
  compare("UTF-16", c_utf16, rust_utf16);
}
