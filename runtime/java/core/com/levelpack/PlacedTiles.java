package com.levelpack;

import org.jetbrains.annotations.NotNull;

/** What a {@link Word} and a {@link WordView} share: a word's tiles, role and place in the grid. */
public abstract class PlacedTiles {
  PlacedTiles() {}

  /** The first long of its LevelpackWord: four bits for each tile. */
  abstract long nibbles();

  /** The last long of its LevelpackWord: direction, role, x, y and the count of tiles. */
  abstract long place();

  /** How it lies in the grid. */
  public final @NotNull Direction getDirection() {
    int code = (int) place() & 0xff;
    return code == 0 ? Direction.HORIZONTAL : code == 1 ? Direction.VERTICAL : Direction.NONE;
  }

  /** Whether the player must find it. */
  public final @NotNull Role getRole() {
    return (place() & 0xff00) == 0 ? Role.ANSWER : Role.BONUS;
  }

  /** The first tile's column, from 0. It is 0 outside the grid. */
  public final int getX() {
    return (int) place() >>> 16 & 0xff;
  }

  /** The first tile's row, from 0 at the top. It is 0 outside the grid. */
  public final int getY() {
    return (int) place() >>> 24;
  }

  /** How many tiles it has, which is how many cells it takes. */
  public final int getTileCount() {
    return (int) (place() >>> 32);
  }

  /** The place on the wheel of its tile at a position. Of equal tiles, it is the first. */
  public final int tileIndex(int position) {
    return (int) (nibbles() >>> 4 * Require.index(position, getTileCount(), "tiles")) & 15;
  }

  /** The wheel index of its tile in a cell, or -1 if it does not cover that cell. */
  final int tileIndexAt(int x, int y) {
    Direction direction = getDirection();
    int position = -1;
    if (direction == Direction.HORIZONTAL && y == getY()) {
      position = x - getX();
    } else if (direction == Direction.VERTICAL && x == getX()) {
      position = y - getY();
    }
    return position >= 0 && position < getTileCount() ? tileIndex(position) : -1;
  }
}
