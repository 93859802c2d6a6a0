// File reading for the C test and the C benchmark.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  uint8_t *data;
  uint32_t length;
} Bytes;

// The block has the file's exact size, so that AddressSanitizer sees a read past its end.
static Bytes read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) {
    perror(path);
    exit(1);
  }
  fseek(file, 0, SEEK_END);
  uint32_t length = (uint32_t)ftell(file);
  rewind(file);
  Bytes bytes = {malloc(length), length};
  if (fread(bytes.data, 1, length, file) != length) abort();
  fclose(file);
  return bytes;
}
