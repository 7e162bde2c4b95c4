package dev.orrery.snapshot.net;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** Puts a format number before some bytes and a CRC after them, so that damage is noticed. */
final class Envelope {
  static final int BYTES = 2 * Integer.BYTES;

  private Envelope() {}

  /** Returns a buffer to write into. The capacity includes the envelope's own bytes. */
  static ByteBuffer begin(int format, int capacity) {
    return ByteBuffer.allocate(capacity).putInt(format);
  }

  static byte[] finish(ByteBuffer out) {
    int end = out.position();
    byte[] bytes = new byte[end + Integer.BYTES];
    ByteBuffer.wrap(bytes).put(out.flip()).putInt(crc(bytes, end));
    return bytes;
  }

  /** Returns the content, or throws {@link IllegalArgumentException}. */
  static ByteBuffer open(int format, byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    int end = bytes.length - Integer.BYTES;
    check(bytes.length >= BYTES && in.getInt() == format, "the bytes are of another format");
    check(in.getInt(end) == crc(bytes, end), "the bytes were changed or cut short");
    return in.limit(end);
  }

  static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  private static int crc(byte[] bytes, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
