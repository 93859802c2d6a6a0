package com.levelpack.benchmark;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.levelpack.Pack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * What a game would do without Levelpack. Each parser is set up once, and the JSON has no field that is 0.
 */
final class Peers {
  private Peers() {}

  /** The calls to time, by name. It also writes the whole language to {@code jsonFile}. */
  static Map<String, IntConsumer> calls(Pack pack, int[] indices, Path jsonFile) throws IOException {
    ObjectMapper mapper = new ObjectMapper().setSerializationInclusion(JsonInclude.Include.NON_DEFAULT);
    PlainLevel[] all = pack.stream().map(PlainLevel::of).toArray(PlainLevel[] ::new);
    mapper.writeValue(jsonFile.toFile(), all);
    String[] texts = new String[indices.length];
    byte[][] bytes = new byte[indices.length][];
    ObjectReader jackson = mapper.readerFor(PlainLevel.class);
    TypeAdapter<PlainLevel> gson = new Gson().getAdapter(PlainLevel.class);
    for (int at = 0; at < indices.length; at++) {
      texts[at] = mapper.writeValueAsString(all[indices[at]]);
      bytes[at] = texts[at].getBytes(StandardCharsets.UTF_8);
      for (PlainLevel parsed :
          Arrays.asList(gson.fromJson(texts[at]), jackson.<PlainLevel>readValue(bytes[at]))) {
        if (!mapper.writeValueAsString(parsed).equals(texts[at])) {
          throw new IllegalStateException("A peer lost a part of " + texts[at]);
        }
      }
    }
    Map<String, IntConsumer> calls = new LinkedHashMap<>();
    calls.put("peer: a level from Jackson", keeping(at -> jackson.readValue(bytes[at])));
    calls.put("peer: a level from Gson", keeping(at -> gson.fromJson(texts[at])));
    ObjectReader jacksonOfAll = mapper.readerFor(PlainLevel[].class);
    TypeAdapter<PlainLevel[]> gsonOfAll = new Gson().getAdapter(PlainLevel[].class);
    calls.put("peer: the language from Jackson",
        keeping(at -> jacksonOfAll.readValue(Files.readAllBytes(jsonFile))));
    calls.put("peer: the language from Gson", keeping(at -> gsonOfAll.fromJson(Files.readString(jsonFile))));
    return calls;
  }

  private static IntConsumer keeping(Parser parser) {
    return at -> {
      try {
        Timing.kept = parser.parse(at);
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    };
  }

  private interface Parser {
    Object parse(int probe) throws IOException;
  }
}
