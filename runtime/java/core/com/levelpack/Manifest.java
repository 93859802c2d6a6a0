package com.levelpack;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A build's list of languages and files. The library does the matching. */
final class Manifest {
  static final String PATH = "manifest.lman";

  private static final int ALL_LANGUAGES = -1;

  final List<Language> languages;
  final long version;

  private final OpenFile file;

  Manifest(Source source) {
    file = new OpenFile(source, OpenFile.MANIFEST, OpenFile.VERIFIED);
    Scratch scratch = Scratch.ofThread();
    List<Language> listed = new ArrayList<>();
    for (int index = 0; index < file.count; index++) {
      while (!scratch.holds(file.listedLanguage(index, scratch.items, scratch.text), source)) {
      }
      listed.add(new Language(scratch, index));
    }
    languages = Collections.unmodifiableList(listed);
    Reply.check(file.version(scratch.items), source);
    version = scratch.longAt(0);
  }

  /** Versions are unsigned. */
  boolean isNewerThan(Manifest other) {
    return version + Long.MIN_VALUE > other.version + Long.MIN_VALUE;
  }

  /** Null if no language suits the locale. */
  Language match(String locale) {
    Scratch scratch = Scratch.ofThread();
    int length = scratch.encode(locale, 0);
    long reply = file.bestMatch(length, scratch.bytes, scratch.items);
    return Reply.is(reply, Status.NO_SUCH_LANGUAGE) ? null : languageIn(scratch, reply);
  }

  /** The match for the first locale that has one, or else the default language. */
  Language choose(String... locales) {
    for (String locale : locales) {
      Language language = locale == null ? null : match(locale);
      if (language != null) {
        return language;
      }
    }
    Scratch scratch = Scratch.ofThread();
    return languageIn(scratch, file.defaultLanguage(scratch.items));
  }

  /** Null if neither the language nor its fallback has the asset. */
  String asset(Language language, String name) {
    Scratch scratch = Scratch.ofThread();
    int length = scratch.encode(name, 0);
    while (true) {
      long reply = file.asset(language.index, length, scratch.bytes, scratch.text);
      if (Reply.is(reply, Status.NO_SUCH_KEY)) {
        return null;
      }
      if (scratch.holds(reply, name)) {
        return scratch.string();
      }
    }
  }

  /** The files that {@code bundled} lacks or has with other bytes, for a language or, with null, for all. */
  List<ListedFile> changes(Manifest bundled, Language language) {
    Scratch scratch = Scratch.ofThread();
    int index = language == null ? ALL_LANGUAGES : language.index;
    while (!scratch.holds(file.changes(bundled.file, index, scratch.items, scratch.text), PATH)) {
    }
    List<ListedFile> files = new ArrayList<>();
    for (int at = 0; at < scratch.count; at++) {
      files.add(new ListedFile(scratch, Scratch.LIST + at * ListedFile.BYTES));
    }
    return files;
  }

  /** The same bytes, which are compared with the file at a path each time that they are loaded. */
  Source verified(final String path, final Source source) {
    return new Source(source.toString(), new Source.Loader() {
      @Override
      public ByteBuffer load() {
        ByteBuffer content = source.load();
        Scratch scratch = Scratch.ofThread();
        int length = scratch.encode(path, 0);
        Reply.check(file.verify(content, length, scratch.bytes), path);
        return content;
      }
    });
  }

  private Language languageIn(Scratch scratch, long reply) {
    Reply.check(reply, PATH);
    return languages.get(scratch.intAt(0));
  }
}
