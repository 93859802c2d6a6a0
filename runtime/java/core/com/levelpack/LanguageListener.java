package com.levelpack;

import org.jetbrains.annotations.NotNull;

/** Hears of a {@link GameContent}'s language switches. */
public interface LanguageListener {
  /** Called after each switch, on the thread that asked for it. */
  void onLanguageChanged(@NotNull Language language);
}
