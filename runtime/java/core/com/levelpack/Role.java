package com.levelpack;

/** What finding a word does. */
public enum Role {
  /** It is needed to finish the level. */
  ANSWER,
  /** It is accepted, but not needed. */
  BONUS
}
