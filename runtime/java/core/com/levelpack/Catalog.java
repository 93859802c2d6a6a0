package com.levelpack;

import java.io.Closeable;
import java.util.Objects;
import org.jetbrains.annotations.NotNull;

/**
 * One language's UI strings: an {@code .lcat} file. Any number of threads may share it. A string is
 * named by its key, or by its id, which is its constant in the generated class.
 *
 * <p>The methods that end in {@code Into} make no garbage. They return the text's length. If that is
 * more than the array's, the array does not hold the text.
 */
public final class Catalog implements Closeable {
  private static final int SHOW_KEYS = 1;
  // Offsets in a LevelpackStringInfo.
  private static final int INFO_KEY = 0;
  private static final int INFO_LANGUAGE = 8;
  private static final int INFO_IS_FALLBACK = 16;

  private final Language language;
  private final int count;
  private volatile OpenFile file;
  private volatile int flags;

  private Catalog(Source source, int openFlags) {
    OpenFile opened = new OpenFile(source, OpenFile.CATALOG, openFlags);
    Scratch scratch = Scratch.ofThread();
    while (!scratch.holds(opened.catalogLanguage(scratch.items, scratch.text), source)) {
    }
    language = new Language(scratch, 0);
    count = opened.count;
    file = opened;
  }

  /** Opens a catalog and verifies its checksum. */
  public static @NotNull Catalog open(@NotNull Source source) {
    return new Catalog(source, OpenFile.VERIFIED);
  }

  /** Opens a catalog without the checksum. Damage then gives exceptions or wrong text, but no crash. */
  public static @NotNull Catalog openTrusted(@NotNull Source source) {
    return new Catalog(source, OpenFile.TRUSTED);
  }

  /** The BCP 47 tag, such as {@code pt-BR}. */
  public @NotNull String getLanguage() {
    return language.getTag();
  }

  /** What the language calls itself, such as {@code Deutsch}. */
  public @NotNull String getLanguageName() {
    return language.getName();
  }

  /** Whether the language runs from right to left. */
  public boolean isRightToLeft() {
    return language.isRightToLeft();
  }

  /** The number of strings. */
  public int getSize() {
    return count;
  }

  /** The testers' mode: each text shows its key, and formatted text says where it fell back. */
  public boolean getShowKeys() {
    return flags == SHOW_KEYS;
  }

  /** Turns {@link #getShowKeys the testers' mode} on or off. */
  public void setShowKeys(boolean showKeys) {
    flags = showKeys ? SHOW_KEYS : 0;
  }

  /** Whether a string has this key. The other methods throw if none does. */
  public boolean contains(@NotNull CharSequence key) {
    long reply = lookUp(key, Scratch.ofThread());
    if (Reply.is(reply, Status.NO_SUCH_KEY)) {
      return false;
    }
    Reply.check(reply, key);
    return true;
  }

  /** The id of the string with a key. It holds for every language of the build, and makes no garbage. */
  public long idOf(@NotNull CharSequence key) {
    Scratch scratch = Scratch.ofThread();
    Reply.check(lookUp(key, scratch), key);
    return scratch.longAt(0);
  }

  /** A string's text. One with arguments comes as its pattern. */
  public @NotNull String get(@NotNull String key) {
    return get(idOf(key));
  }

  /** The same, by id. */
  public @NotNull String get(long id) {
    Scratch scratch = Scratch.ofThread();
    while (!scratch.holds(named(file().string(id, flags, scratch.text), id), null)) {
    }
    return scratch.string();
  }

  /** {@link #get(long)}, into an array. */
  public int getInto(long id, @NotNull char[] destination) {
    return lengthOf(named(file().string(id, flags, notNull(destination)), id));
  }

  /** A string with its arguments filled in: {@code format("words", Argument.of("count", 3))}. */
  public @NotNull String format(@NotNull String key, @NotNull Argument... arguments) {
    return format(idOf(key), arguments);
  }

  /** The same, by id. */
  public @NotNull String format(long id, @NotNull Argument... arguments) {
    Scratch scratch = Scratch.ofThread();
    while (!scratch.holds(fillIn(id, arguments, scratch, scratch.text), null)) {
    }
    return scratch.string();
  }

  /** {@link #format(long, Argument...)}, into an array. Keep the array of arguments too. */
  public int formatInto(long id, @NotNull char[] destination, @NotNull Argument[] arguments) {
    return lengthOf(fillIn(id, arguments, Scratch.ofThread(), notNull(destination)));
  }

  /** The text for {@code ID|original text}, or the original if no string has that id. */
  public @NotNull String translate(@NotNull CharSequence tagged) {
    Scratch scratch = Scratch.ofThread();
    int length = scratch.encode(tagged, 0);
    while (!scratch.holds(file().translate(length, flags, scratch.bytes, scratch.text), null)) {
    }
    return scratch.string();
  }

  /** {@link #translate}, into an array. */
  public int translateInto(@NotNull CharSequence tagged, @NotNull char[] destination) {
    Scratch scratch = Scratch.ofThread();
    int length = scratch.encode(tagged, 0);
    return lengthOf(file().translate(length, flags, scratch.bytes, notNull(destination)));
  }

  /** Whether a string's text is another language's, because it has no translation. */
  public boolean isFallback(@NotNull String key) {
    return isFallback(idOf(key));
  }

  /** The same, by id. */
  public boolean isFallback(long id) {
    return describe(id).intAt(INFO_IS_FALLBACK) != 0;
  }

  /** The tag of the language that a string's text is really in. */
  public @NotNull String languageOf(@NotNull String key) {
    return languageOf(idOf(key));
  }

  /** The same, by id. */
  public @NotNull String languageOf(long id) {
    return describe(id).stringAt(INFO_LANGUAGE);
  }

  /** Closes the catalog. The collector frees its bytes once no call is reading them. */
  @Override
  public void close() {
    file = null;
  }

  private OpenFile file() {
    return Require.open(file, "catalog");
  }

  private long lookUp(CharSequence key, Scratch scratch) {
    int length = scratch.encode(key, 0);
    return file().stringId(length, scratch.bytes, scratch.items);
  }

  private long fillIn(long id, Argument[] arguments, Scratch scratch, char[] destination) {
    scratch.reserveItems(8L * Argument.LONGS * arguments.length);
    int end = 0;
    for (int index = 0; index < arguments.length; index++) {
      end = arguments[index].write(scratch, index, end);
    }
    long reply = file().format(id, flags, arguments.length, scratch.bytes, scratch.items, destination);
    if (Reply.is(reply, Status.MISSING_ARGUMENT)) {
      throw Reply.exception(reply, describe(id).stringAt(INFO_KEY));
    }
    return named(reply, id);
  }

  private Scratch describe(long id) {
    Scratch scratch = Scratch.ofThread();
    while (!scratch.holds(named(file().stringInfo(id, scratch.items, scratch.text), id), null)) {
    }
    return scratch;
  }

  /** Throws with the id in the message if no string has it. */
  private static long named(long reply, long id) {
    if (Reply.is(reply, Status.STALE_ID) || Reply.is(reply, Status.NO_SUCH_KEY)) {
      throw Reply.exception(reply, "0x" + Long.toHexString(id));
    }
    return reply;
  }

  private static int lengthOf(long reply) {
    Reply.fitted(reply, null);
    return Reply.length(reply);
  }

  private static char[] notNull(char[] destination) {
    return Objects.requireNonNull(destination, "destination");
  }
}
