package com.levelpack;

import java.io.IOException;
import org.jetbrains.annotations.NotNull;

/** A file is missing or damaged, or lacks what was asked for. */
public final class LevelpackException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Status status;

  LevelpackException(Status status, Object subject) {
    super(OpenFile.statusText(status.code) + (subject == null ? "" : " (" + subject + ")"));
    this.status = status;
  }

  LevelpackException(String file, IOException cause) {
    super("cannot read " + file + ": " + cause.getMessage(), cause);
    status = Status.UNREADABLE;
  }

  /** The reason. */
  public @NotNull Status getStatus() {
    return status;
  }
}
