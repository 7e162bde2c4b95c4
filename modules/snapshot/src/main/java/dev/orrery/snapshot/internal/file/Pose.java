package dev.orrery.snapshot.internal.file;

import java.util.Arrays;

/** The three parts of a local transform. */
@SuppressWarnings("ImmutableEnumChecker") // The array is never written.
enum Pose {
  POSITION("position", 0, 0, 0, 0),
  ROTATION("rotation", 3, 0, 0, 0, 1),
  SCALE("scale", 7, 1, 1, 1);

  final String key;
  final int offset;
  private final float[] usual;

  Pose(String key, int offset, float... usual) {
    this.key = key;
    this.offset = offset;
    this.usual = usual;
  }

  int length() {
    return usual.length;
  }

  /** Whether this part of a transform is that of the identity, bit for bit. */
  boolean isUsual(float[] local, int at) {
    return Arrays.equals(local, at, at + usual.length, usual, 0, usual.length);
  }

  void setUsual(float[] local, int at) {
    System.arraycopy(usual, 0, local, at, usual.length);
  }
}
