package com.levelpack;

import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Brings a file's bytes into a direct buffer of just their size, which nobody else can write to. */
final class Memory {
  private static final int CHUNK_BYTES = 32 * 1024;

  private Memory() {}

  /** Copies from the position to the limit. It moves the position. */
  static ByteBuffer copy(ByteBuffer bytes) {
    ByteBuffer copy = ByteBuffer.allocateDirect(bytes.remaining()).put(bytes);
    copy.rewind();
    return copy;
  }

  /** Reads a stream to its end, and closes it. */
  static ByteBuffer read(InputStream opened) throws IOException {
    try (InputStream stream = opened) {
      // Files, zip entries and Android's assets tell their size here. Others make the buffer grow.
      ByteBuffer bytes = ByteBuffer.allocateDirect(checked(stream.available()));
      byte[] chunk = new byte[CHUNK_BYTES];
      for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
        if (count > bytes.remaining()) {
          bytes.flip();
          bytes = ByteBuffer.allocateDirect(checked(2L * bytes.limit() + count)).put(bytes);
        }
        bytes.put(chunk, 0, count);
      }
      bytes.flip();
      return bytes.slice();
    }
  }

  /** Maps a range of a file. The mapping outlasts the stream. */
  static ByteBuffer map(FileInputStream file, long offset, long length) throws IOException {
    FileChannel channel = file.getChannel();
    // Reading a mapping past the end of its file would crash the process.
    if (offset < 0 || length < 0 || length > channel.size() - offset) {
      throw new EOFException("it has no " + length + " bytes at offset " + offset);
    }
    return channel.map(FileChannel.MapMode.READ_ONLY, offset, checked(length));
  }

  private static int checked(long size) throws IOException {
    if (size >= Integer.MAX_VALUE) {
      throw new IOException("it is too large");
    }
    return (int) size;
  }
}
