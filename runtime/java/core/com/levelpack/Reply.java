package com.levelpack;

/** Takes apart what a native method returns: a status, a list's count and a text's length. */
final class Reply {
  private static final int BUFFER_TOO_SMALL = 2;

  private Reply() {}

  static int count(long reply) {
    return (int) (reply >>> 32) & 0xffffff;
  }

  static int length(long reply) {
    return (int) Math.min(reply & 0xffffffffL, Integer.MAX_VALUE);
  }

  static boolean isFailure(long reply) {
    return code(reply) != 0;
  }

  static Status status(long reply) {
    return Status.of(code(reply));
  }

  /** Throws for any failure. The subject is for the message, and may be null. */
  static void check(long reply, Object subject) {
    if (isFailure(reply)) {
      throw exception(reply, subject);
    }
  }

  /** False if a buffer was too small. Any other failure throws. */
  static boolean fitted(long reply, Object subject) {
    if (code(reply) == BUFFER_TOO_SMALL) {
      return false;
    }
    check(reply, subject);
    return true;
  }

  /** Whether it is the one failure that the caller expects. */
  static boolean is(long reply, Status expected) {
    return code(reply) == expected.code;
  }

  static LevelpackException exception(long reply, Object subject) {
    return new LevelpackException(status(reply), subject);
  }

  private static int code(long reply) {
    return (int) (reply >>> 56);
  }
}
