package com.levelpack;

/** How a word lies in the grid. */
public enum Direction {
  /** Along a row, towards greater x. */
  HORIZONTAL,
  /** Down a column. */
  VERTICAL,
  /** Not in the grid. */
  NONE
}
