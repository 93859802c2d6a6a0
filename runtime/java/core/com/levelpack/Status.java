package com.levelpack;

/** Why a call failed. */
public enum Status {
  /** A file is missing, or could not be read. The exception's cause says more. */
  UNREADABLE(-1),
  /** An argument was invalid. */
  INVALID_ARGUMENT(1),
  /** The bytes are another kind of file. */
  WRONG_FILE_TYPE(4),
  /** The file has another format version. */
  UNSUPPORTED_VERSION(5),
  /** The file is cut short. */
  TRUNCATED(6),
  /** The file changed after it was written. */
  CHECKSUM_MISMATCH(7),
  /** The file's parts contradict each other. */
  CORRUPT(8),
  /** No level has that id. */
  NO_SUCH_LEVEL(9),
  /** No string has that key. */
  NO_SUCH_KEY(11),
  /** The string id was generated for another set of keys. */
  STALE_ID(12),
  /** The message needs an argument that was not given. */
  MISSING_ARGUMENT(13),
  /** The build has no such language. */
  NO_SUCH_LANGUAGE(14);

  private static final Status[] ALL = values();

  /** Its number in the C ABI. */
  final int code;

  Status(int code) {
    this.code = code;
  }

  /** Only a damaged file can bring about the statuses of the C ABI that are left out here. */
  static Status of(int code) {
    for (Status status : ALL) {
      if (status.code == code) {
        return status;
      }
    }
    return CORRUPT;
  }
}
