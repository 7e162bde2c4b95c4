package dev.orrery.scene.spi.state;

import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.AssetPath;
import org.jspecify.annotations.Nullable;

/**
 * Hashes values alike in every run and on every JDK. Floats count bit for bit, with one NaN. The
 * order of sets and maps does not count.
 */
public final class Hasher {
  /** Hashes references. */
  public interface References {
    /** Takes a {@code GameObject}, a {@code Component} or a {@code Long} id, by the kind. */
    long hash(PropertyType type, Object target);
  }

  /** The hash of null. Return it for a reference that a saved file would hold as null. */
  public static final long NULL = 0x6E756C6CL;

  private final References references;

  public Hasher(References references) {
    this.references = references;
  }

  /** Folds a number into a running hash. */
  public static long mix(long hash, long number) {
    long mixed = (hash ^ number) * 0x9E3779B97F4A7C15L + 0x632BE59BD9B4E019L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 29);
  }

  public static long hash(String text) {
    long hash = mix(0, text.length());
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash, text.charAt(i));
    }
    return hash;
  }

  public long hash(PropertyType type, @Nullable Object value) {
    return hash(type, value, 0);
  }

  private long hash(PropertyType type, @Nullable Object value, int depth) {
    if (value == null) {
      return NULL;
    }
    Depth.check(type, depth);
    return switch (type.kind()) {
      case BOOLEAN -> (Boolean) value ? 1 : 0;
      case BYTE, SHORT, INT, LONG -> ((Number) value).longValue();
      case FLOAT -> Float.floatToIntBits((Float) value);
      case DOUBLE -> Double.doubleToLongBits((Double) value);
      case CHAR -> (Character) value;
      case STRING -> hash((String) value);
      case ENUM -> hash(((Enum<?>) value).name());
      case ASSET -> hash(((AssetPath) value).path());
      case OBJECT, OBJECT_ID, COMPONENT -> references.hash(type, value);
      case VARIANT -> {
        PropertyType variant = type.variantOf(value);
        yield mix(mix(0, type.variants().indexOf(variant)), hash(variant, value, depth + 1));
      }
      case SET, MAP -> unordered(type, type.parts(value), depth + 1);
      default -> {
        @Nullable Object[] parts = type.parts(value);
        long hash = mix(0, parts.length);
        for (int i = 0; i < parts.length; i++) {
          hash = mix(hash, hash(type.partType(i), parts[i], depth + 1));
        }
        yield hash;
      }
    };
  }

  private long unordered(PropertyType type, @Nullable Object[] parts, int depth) {
    boolean map = type.kind() == PropertyType.Kind.MAP;
    long sum = 0;
    for (int i = 0; i < parts.length; i += map ? 2 : 1) {
      long entry = mix(0, hash(type.partType(i), parts[i], depth));
      sum += map ? mix(entry, hash(type.element(), parts[i + 1], depth)) : entry;
    }
    return mix(sum, parts.length);
  }
}
