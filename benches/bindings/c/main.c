// Usage: levels|strings GAME TAG. Times the calls of the C ABI.

#include "levelpack.h"
#include "support.h"

#include <string.h>
#include <time.h>

enum { PROBES = 1024, ROUNDS = 11, ROUND_NS = 10000000, ROOM = 1 << 20, FIELD = 256 };

#define MUST(call) ((call) == LEVELPACK_OK ? 0 : (abort(), 0))
#define TEXT(string) string, (uint32_t)strlen(string)

typedef struct {
  uint32_t index;
  int32_t x, y;
  char id[FIELD], guess[FIELD], key[FIELD], plural[FIELD], name[FIELD], tagged[2 * FIELD];
  uint64_t string_id;
  Bytes single;
} Probe;

static Probe probes[PROBES];
static const char *folder, *tag;
static char locale[FIELD];
static Bytes pack_bytes, catalog_bytes;
static LevelpackFile pack, catalog, manifest, spare;
static LevelpackWord words[LEVELPACK_MAX_WORDS];
static uint16_t units[ROOM];
static LevelpackText narrow = {units, LEVELPACK_UTF8, ROOM, 0};
static LevelpackText wide = {units, LEVELPACK_UTF16, ROOM, 0};
static uint32_t number;
static volatile uint64_t sink;

static double cpu_time(void) {
  struct timespec time;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static double time_round(void call(Probe *), size_t calls) {
  static size_t next;
  double start = cpu_time();
  for (size_t end = next + calls; next < end; next++)
    call(&probes[next % PROBES]);
  return cpu_time() - start;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *name, void call(Probe *)) {
  size_t calls = 1;
  while (time_round(call, calls) < ROUND_NS)
    calls *= 2;
  double times[ROUNDS];
  for (int round = 0; round < ROUNDS; round++)
    times[round] = time_round(call, calls);
  qsort(times, ROUNDS, sizeof *times, ascending);
  printf("%s\t%f\n", name, times[ROUNDS / 2] / (double)calls);
}

static const char *in_game(const char *name, const char *extension) {
  static char path[4096];
  snprintf(path, sizeof path, "%s/%s.%s", folder, name, extension);
  return path;
}

static void open_as(LevelpackFile *file, uint32_t kind, Bytes bytes, uint32_t flags) {
  MUST(levelpack_open(file, kind, bytes.data, bytes.length, flags));
}

// The same sum as in Rust.
static inline uint64_t add(uint64_t sum, int is_wide, LevelpackSpan span, unsigned numbers) {
  const uint8_t *bytes = (const uint8_t *)units;
  uint32_t last = span.start + span.length - 1;
  unsigned ends = is_wide ? units[span.start] + units[last] : bytes[span.start] + bytes[last];
  return (sum << 1 | sum >> 63) + ends + span.length + numbers;
}

static inline void read_level(const LevelpackFile *file, uint32_t index, int is_wide) {
  LevelpackLevel level;
  MUST(levelpack_level(file, index, &level, words, LEVELPACK_MAX_WORDS, is_wide ? &wide : &narrow));
  LevelpackSpan wheel = {0, level.tile_starts[level.tile_count]};
  uint64_t sum = add(0, is_wide, wheel, 2u * level.width + 4u * level.height);
  for (const LevelpackWord *word = words; word < words + level.word_count; word++)
    sum = add(sum, is_wide, word->text, word->direction + 2u * word->x + 4u * word->y);
  sink = sum;
}

static void open_pack(Probe *p) { open_as(&spare, LEVELPACK_PACK, pack_bytes, 0); }
static void trust_pack(Probe *p) { open_as(&spare, LEVELPACK_PACK, pack_bytes, LEVELPACK_TRUSTED); }
static void level_utf8(Probe *p) { read_level(&pack, p->index, 0); }
static void level_utf16(Probe *p) { read_level(&pack, p->index, 1); }
static void index_of(Probe *p) { MUST(levelpack_level_index(&pack, TEXT(p->id), &number)); }
static void find(Probe *p) { MUST(levelpack_level_find(&pack, p->index, TEXT(p->guess), &number)); }
static void cell(Probe *p) { MUST(levelpack_level_cell(&pack, p->index, p->x, p->y, &narrow)); }

static void first_level(Probe *p) {
  Bytes bytes = read_file(in_game(tag, "lpak"));
  open_as(&spare, LEVELPACK_PACK, bytes, 0);
  read_level(&spare, 0, 1);
  free(bytes.data);
}

static void attributes(Probe *p) {
  LevelpackAttribute found[64];
  MUST(levelpack_attributes(&pack, p->index, LEVELPACK_WHOLE_LEVEL, found, 64, &number, &narrow));
}

static void to_bytes(Probe *p) {
  MUST(levelpack_level_bytes(&pack, p->index, units, sizeof units, &number));
}

static void from_bytes(Probe *p) {
  open_as(&spare, LEVELPACK_SINGLE_LEVEL, p->single, 0);
  read_level(&spare, 0, 1);
}

static void open_catalog(Probe *p) { open_as(&spare, LEVELPACK_CATALOG, catalog_bytes, 0); }
static void by_id(Probe *p) { MUST(levelpack_string(&catalog, p->string_id, 0, &narrow)); }
static void pick(Probe *p) { MUST(levelpack_manifest_match(&manifest, TEXT(locale), &number)); }

static void trust_catalog(Probe *p) {
  open_as(&spare, LEVELPACK_CATALOG, catalog_bytes, LEVELPACK_TRUSTED);
}

static void by_key(Probe *p) {
  MUST(levelpack_string_id(&catalog, TEXT(p->key), &p->string_id));
  by_id(p);
}

static void format(Probe *p) {
  uint64_t id;
  LevelpackArgument count = {.kind = LEVELPACK_NUMBER, .number = p - probes, .name = p->name};
  count.name_length = (uint32_t)strlen(p->name);
  MUST(levelpack_string_id(&catalog, TEXT(p->plural), &id));
  MUST(levelpack_string_format(&catalog, id, 0, &count, 1, &narrow));
}

static void translate(Probe *p) {
  MUST(levelpack_string_translate(&catalog, TEXT(p->tagged), 0, &narrow));
}

static void switch_language(Probe *p) {
  LevelpackLanguage language;
  LevelpackEntry files[2];
  MUST(levelpack_manifest_match(&manifest, TEXT(tag), &number));
  MUST(levelpack_manifest_language(&manifest, number, &language, files, 2, &number, &narrow));
  open_pack(p);
  open_catalog(p);
}

static void read_probes(void) {
  FILE *file = fopen(in_game("probes", "tsv"), "r");
  const char *line = "%u\t%255[^\t]\t%255[^\t]\t%d\t%d\t%255[^\t]\t%255[^\t]\t%255[^\t]\t%*u";
  for (Probe *p = probes; p < probes + PROBES; p++) {
    if (fscanf(file, line, &p->index, p->id, p->guess, &p->x, &p->y, p->key, p->plural, p->name) <
        8)
      abort();
    strcat(strcpy(p->tagged, p->key), "|original");
    by_key(p);
    to_bytes(p);
    p->single = (Bytes){memcpy(malloc(number), units, number), number};
  }
  fclose(file);
}

static void time_levels(void) {
  report("open", open_pack);
  report("open, trusted", trust_pack);
  report("file to first level", first_level);
  report("level, UTF-8", level_utf8);
  report("level, UTF-16", level_utf16);
  report("index of an id", index_of);
  report("level's attributes", attributes);
  report("find", find);
  report("cell", cell);
  report("to bytes", to_bytes);
  report("from bytes", from_bytes);
}

static void time_strings(void) {
  report("open", open_catalog);
  report("open, trusted", trust_catalog);
  report("get by key", by_key);
  report("get by id", by_id);
  report("format a plural", format);
  report("translate", translate);
  report("pick a language", pick);
  report("switch language", switch_language);
}

int main(int count, char **arguments) {
  if (count != 4) return 2;
  folder = arguments[2];
  tag = arguments[3];
  snprintf(locale, sizeof locale, "%s_ZZ.UTF-8", tag);
  open_as(&pack, LEVELPACK_PACK, pack_bytes = read_file(in_game(tag, "lpak")), 0);
  open_as(&catalog, LEVELPACK_CATALOG, catalog_bytes = read_file(in_game(tag, "lcat")), 0);
  open_as(&manifest, LEVELPACK_MANIFEST, read_file(in_game("manifest", "lman")), 0);
  read_probes();
  (strcmp(arguments[1], "levels") ? time_strings : time_levels)();
}
