package dev.orrery.scene.spi.json;

import dev.orrery.scene.file.Value;
import dev.orrery.world.Transform;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Reads and writes the three parts of a local transform, which is ten floats in an array. */
@SuppressWarnings("ImmutableEnumChecker") // The array is never written.
public enum Pose {
  POSITION("position", 0, 0, 0, 0),
  ROTATION("rotation", 3, 0, 0, 0, 1),
  SCALE("scale", 7, 1, 1, 1);

  private static final List<String> AXES = List.of("x", "y", "z", "w");
  private static final float[] IDENTITY = identity();

  public final String key;
  public final int offset;
  private final float[] defaultValue;

  Pose(String key, int offset, float... defaultValue) {
    this.key = key;
    this.offset = offset;
    this.defaultValue = defaultValue;
  }

  /** Returns a new transform that changes nothing. */
  public static float[] identity() {
    float[] transform = new float[SCALE.offset + SCALE.defaultValue.length];
    for (Pose part : values()) {
      part.reset(transform, 0);
    }
    return transform;
  }

  /**
   * Writes the parts of the transform at {@code start} that are not the identity's, bit for bit.
   */
  public static void write(float[] transforms, int start, Fields out) {

    for (Pose part : values()) {
      int from = start + part.offset;
      int to = from + part.defaultValue.length;
      if (!Arrays.equals(
          transforms, from, to, IDENTITY, part.offset, part.offset + part.defaultValue.length)) {
        out.put(part.key, ArrayItems.listOf(Arrays.copyOfRange(transforms, from, to)));
      }
    }
  }

  /** Copies a live transform into the array at {@code start}, by way of two scratch objects. */
  public static void copy(
      Transform local, Quaternionf rotation, Vector3f scale, float[] transforms, int start) {
    local.rotation(rotation);
    local.scale(scale);
    int at = start;
    transforms[at++] = local.x();
    transforms[at++] = local.y();
    transforms[at++] = local.z();

    transforms[at++] = rotation.x;
    transforms[at++] = rotation.y;
    transforms[at++] = rotation.z;
    transforms[at++] = rotation.w;
    transforms[at++] = scale.x;
    transforms[at++] = scale.y;
    transforms[at] = scale.z;
  }

  /** Returns whether this part of two transforms is the same, bit for bit. */
  public boolean isSame(float[] one, float[] other) {
    return Arrays.equals(
        one, offset, offset + defaultValue.length, other, offset, offset + defaultValue.length);
  }

  /** Returns this part of a transform as files write it. */
  public Value valueIn(float[] transform) {
    return ArrayItems.listOf(Arrays.copyOfRange(transform, offset, offset + defaultValue.length));
  }

  /** Copies this part from one transform to another. */
  @SuppressWarnings("UnsafeFinalization") // An enum is never finalized.
  public void copyPart(float[] from, float[] to) {
    System.arraycopy(from, offset, to, offset, defaultValue.length);
  }

  /** Returns whether this part of a transform is free of NaN and infinity. */
  public boolean isFinite(float[] transform) {
    for (int i = 0; i < defaultValue.length; i++) {
      if (!Float.isFinite(transform[offset + i])) {
        return false;
      }
    }
    return true;
  }

  /** Gives this part of the transform at {@code start} the identity's value. */
  public void reset(float[] transforms, int start) {
    System.arraycopy(defaultValue, 0, transforms, start + offset, defaultValue.length);
  }

  /**
   * Reads this part into the transform at {@code start}. A wrong value throws {@link
   * IllegalArgumentException}.
   */
  public void read(Value value, float[] transforms, int start) {
    reset(transforms, start);
    int at = start + offset;
    boolean scalar = value.kind() == Value.Kind.NUMBER || value.kind() == Value.Kind.TEXT;
    if (scalar && this == SCALE) {
      Arrays.fill(transforms, at, at + defaultValue.length, value.asFloat());
    } else if (scalar && this == ROTATION) {
      double half = StrictMath.toRadians(value.asDouble()) / 2;
      transforms[at + 2] = (float) StrictMath.sin(half);
      transforms[at + 3] = (float) StrictMath.cos(half);
    } else {
      readNumbers(value, transforms, at);
    }
  }

  private void readNumbers(Value value, float[] into, int at) {
    boolean fits =
        value.size() >= (this == ROTATION ? 4 : 2) && value.size() <= defaultValue.length;
    for (int i = 0; fits && i < value.size(); i++) {
      Value number = value.kind() == Value.Kind.LIST ? value.get(i) : value.get(AXES.get(i));
      fits = number != null;
      into[at + i] = number == null ? 0 : number.asFloat();
    }
    if (!fits) {
      throw new IllegalArgumentException(
          "Expected %s, but found %s.%s"
              .formatted(
                  this == ROTATION ? "[x, y, z, w] or degrees about Z" : "[x, y, z] or [x, y]",
                  value.brief(),
                  value.size() > defaultValue.length
                      ? " If a comma is meant for decimals, write a point."
                      : ""));
    }
  }
}
