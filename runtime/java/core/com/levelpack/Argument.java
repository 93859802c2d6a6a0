package com.levelpack;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Objects;
import org.jetbrains.annotations.NotNull;
import org.jetbrains.annotations.Nullable;

/**
 * A message's argument: {@code Argument.of("count", 3)}. The name of <code>{0}</code> is {@code "0"}.
 * A value is never read as a pattern. To make no garbage, keep an argument and {@code set} its value.
 */
public final class Argument {
  /** The size of what {@link #write} writes. */
  static final int LONGS = 5;

  private static final int MAX_PLACES = 18;
  private static final long NUMBER_KIND = 1;

  private final String name;
  /** Null for a number. */
  private CharSequence text;
  private long digits;
  private int places;

  private Argument(String name) {
    this.name = Objects.requireNonNull(name, "name");
  }

  /** Text. Null counts as empty. */
  public static @NotNull Argument of(@NotNull String name, @Nullable CharSequence value) {
    return new Argument(name).set(value);
  }

  /** A letter. Java would otherwise widen it to its code. */
  public static @NotNull Argument of(@NotNull String name, char value) {
    return new Argument(name).set(value);
  }

  /** A whole number. Kotlin does not widen an Int by itself. */
  public static @NotNull Argument of(@NotNull String name, int value) {
    return new Argument(name).set(value);
  }

  /** A whole number. */
  public static @NotNull Argument of(@NotNull String name, long value) {
    return new Argument(name).set(value);
  }

  /** A number with the decimals that it has: 1.50 shows two. Those beyond 64 bits are rounded off. */
  public static @NotNull Argument of(@NotNull String name, @NotNull BigDecimal value) {
    for (int places = Math.max(0, Math.min(value.scale(), MAX_PLACES)); places >= 0; places--) {
      BigInteger digits = value.setScale(places, RoundingMode.HALF_UP).unscaledValue();
      if (digits.bitLength() < Long.SIZE) {
        return new Argument(name).setDecimal(digits.longValue(), places);
      }
    }
    throw new IllegalArgumentException("The argument " + name + " does not fit into 64 bits.");
  }

  /** A number, rounded to a count of decimals. Plural rules depend on how many are shown. */
  public static @NotNull Argument rounded(@NotNull String name, double value, int decimals) {
    return of(name, BigDecimal.valueOf(value).setScale(checked(decimals), RoundingMode.HALF_UP));
  }

  /** Changes its value to a text, which is read when a message is formatted. Null counts as empty. */
  public @NotNull Argument set(@Nullable CharSequence value) {
    text = value == null ? "" : value;
    return this;
  }

  /** Changes its value to a letter. Unlike the other setters, this makes a string. */
  public @NotNull Argument set(char value) {
    return set(String.valueOf(value));
  }

  /** Changes its value to a whole number. */
  public @NotNull Argument set(int value) {
    return setDecimal(value, 0);
  }

  /** Changes its value to a whole number. */
  public @NotNull Argument set(long value) {
    return setDecimal(value, 0);
  }

  /** Changes its value to a number with decimals: 1.50 is 150, with 2 decimals. */
  public @NotNull Argument setDecimal(long allDigits, int decimals) {
    places = checked(decimals);
    digits = allDigits;
    text = null;
    return this;
  }

  /** Writes itself as the argument at an index, with its texts from {@code start} on. Returns their end. */
  int write(Scratch scratch, int index, int start) {
    CharSequence value = text;
    int nameEnd = scratch.encode(name, start);
    int end = value == null ? nameEnd : scratch.encode(value, nameEnd);
    int at = LONGS * index;
    scratch.items[at] = digits;
    scratch.items[at + 1] = value == null ? NUMBER_KIND << 32 | places : 0;
    scratch.items[at + 2] = (long) (nameEnd - start) << 32 | start;
    scratch.items[at + 3] = (long) (end - nameEnd) << 32 | nameEnd;
    return end;
  }

  private static int checked(int decimals) {
    if (decimals < 0 || decimals > MAX_PLACES) {
      throw new IllegalArgumentException("A number has from 0 to " + MAX_PLACES + " decimals.");
    }
    return decimals;
  }
}
