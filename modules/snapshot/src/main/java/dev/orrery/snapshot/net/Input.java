package dev.orrery.snapshot.net;

import java.nio.ByteBuffer;

/** One player's input for one tick. */
record Input(boolean present, long value) {
  static final int BYTES = 1 + Long.BYTES;
  static final Input ABSENT = new Input(false, 0);

  void write(ByteBuffer out) {
    out.put((byte) (present ? 1 : 0)).putLong(value);
  }

  static Input read(ByteBuffer in) {
    return new Input(in.get() != 0, in.getLong());
  }
}
