package com.levelpack.benchmark;

import com.levelpack.Direction;
import com.levelpack.Level;
import com.levelpack.Role;
import com.levelpack.Word;
import java.util.List;
import java.util.stream.Collectors;

/** What a game would make of JSON: the same fields as a {@link Level}, with numbers for its enums. */
public final class PlainLevel {
  public String id;
  public int width;
  public int height;
  public List<String> letters;
  public List<PlainWord> words;

  static PlainLevel of(Level level) {
    PlainLevel plain = new PlainLevel();
    plain.id = level.getId();
    plain.width = level.getWidth();
    plain.height = level.getHeight();
    plain.letters = level.getLetters();
    plain.words = level.getWords().stream().map(PlainWord::of).collect(Collectors.toList());
    return plain;
  }

  /** One of its words. */
  public static final class PlainWord {
    public String value;
    public int direction;
    public int x;
    public int y;
    public int role;

    static PlainWord of(Word word) {
      PlainWord plain = new PlainWord();
      plain.value = word.getValue();
      // The usual word is a bonus word outside the grid, so its numbers are 0 and need no JSON.
      plain.direction = Direction.NONE.ordinal() - word.getDirection().ordinal();
      plain.role = Role.BONUS.ordinal() - word.getRole().ordinal();
      plain.x = word.getX();
      plain.y = word.getY();
      return plain;
    }
  }
}
