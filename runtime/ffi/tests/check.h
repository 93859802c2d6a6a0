// A minimal test harness, and shorthands for the tests.

#include "levelpack.h"
#include "support.h"

#include <string.h>

static int passed, failed;

#define CHECK(condition)                                                                           \
  ((condition) ? passed++                                                                          \
               : (printf("%s:%d: failed: %s\n", __FILE__, __LINE__, #condition), failed++))
#define OK(call) CHECK((call) == LEVELPACK_OK)
#define INVALID(call) CHECK((call) == LEVELPACK_INVALID_ARGUMENT)
#define TOO_SMALL(call) CHECK((call) == LEVELPACK_BUFFER_TOO_SMALL)

// A literal and its length, as two arguments.
#define UTF8(literal) literal, sizeof literal - 1

enum { ROOM = 1 << 18 };
static char narrow_units[ROOM];
static uint16_t wide_units[ROOM];
static LevelpackText narrow = {narrow_units, LEVELPACK_UTF8, ROOM, 0};
static LevelpackText wide = {wide_units, LEVELPACK_UTF16, ROOM, 0};

static int reads(LevelpackSpan span, const char *expected) {
  return span.length == strlen(expected) &&
         !memcmp(narrow_units + span.start, expected, span.length);
}

static int result_is(const char *expected) {
  return reads((LevelpackSpan){0, narrow.length}, expected);
}

#define WIDE_READS(span, literal)                                                                  \
  ((span).length == sizeof literal / 2 - 1 &&                                                      \
   !memcmp(wide_units + (span).start, literal, sizeof literal - 2))

static const char *game_folder;

static Bytes game_file(const char *name) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", game_folder, name);
  return read_file(path);
}

// Opens a file of the tests' game, runs `test` on it, and frees it.
static void with_file(const char *name, uint32_t kind, void test(const LevelpackFile *)) {
  Bytes bytes = game_file(name);
  LevelpackFile file;
  OK(levelpack_open(&file, kind, bytes.data, bytes.length, 0));
  test(&file);
  free(bytes.data);
}
