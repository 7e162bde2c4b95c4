package dev.orrery.scene.internal.template;

import dev.orrery.scene.file.Value;
import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;

/**
 * A reference as files write it: {@code 4} is an object, {@code "4/2"} is object 2 of the prefab
 * that object 4 is an instance of, and {@code "4/2:Gun#2"} is its second Gun.
 */
public final class Address {
  /** Stands for a reference that left the objects that were saved. */
  public static final Value OUTSIDE = Value.of("outside");

  /** Other JSON tools lose whole numbers above this. */
  public static final long MAX_ID = (1L << 53) - 1;

  /** New objects get ids of 12 digits, at random. Others were counted, or typed. */
  public static final long FIRST_GENERATED_ID = 100_000_000_000L;

  public static final long LAST_GENERATED_ID = 999_999_999_999L;

  private static final Pattern SLASH = Pattern.compile("[/\\\\]");

  /** Empty for {@link #OUTSIDE}. */
  public final long[] ids;

  /** Empty if the address names only an object. */
  public final String component;

  private Address(long[] ids, String component) {
    this.ids = ids;
    this.component = component;
  }

  /** Throws {@link IllegalArgumentException} if the value is not an address. */
  public static Address parse(Value value) {
    if (value.kind() == Value.Kind.NUMBER) {
      return new Address(new long[] {id(value)}, "");
    }
    try {
      String text = value.asText().strip();
      if (text.equalsIgnoreCase(OUTSIDE.asText())) {
        return new Address(new long[0], "");
      }
      int colon = text.indexOf(':');
      String[] steps = SLASH.split(colon < 0 ? text : text.substring(0, colon), -1);
      return new Address(
          Arrays.stream(steps).mapToLong(step -> id(Value.of(step))).toArray(),
          colon < 0 ? "" : text.substring(colon + 1));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "Expected a reference, such as 4, \"4/2\" or \"4:Gun\", but found " + value.brief() + ".",
          e);
    }
  }

  public static long id(Value value) {
    long id = value.asLong();
    if (id < 1 || id > MAX_ID) {
      throw new IllegalArgumentException(
          "An id is a whole number from 1 to "
              + MAX_ID
              + ", but this is "
              + id
              + ". For no object, write null.");
    }
    return id;
  }

  public static boolean isGenerated(long id) {
    return id >= FIRST_GENERATED_ID && id <= LAST_GENERATED_ID;
  }

  /** Turns 64 well-mixed bits into an id. */
  public static long generatedId(long bits) {
    return FIRST_GENERATED_ID + Math.floorMod(bits, LAST_GENERATED_ID - FIRST_GENERATED_ID + 1);
  }

  /** Returns the larger of two ids, ignoring {@code id} if it is a generated one. */
  public static long last(long last, long id) {
    return isGenerated(id) ? last : Math.max(last, id);
  }

  /** Returns the next id that is not taken, starting over at 1 past the largest. */
  public static long idAfter(long id, LongPredicate taken) {
    long next = id;
    do {
      next = next % MAX_ID + 1;
    } while (taken.test(next));
    return next;
  }

  /** Returns an object's address as files write it: a number if possible, otherwise text. */
  public static Value toValue(String path) {
    return path.indexOf('/') < 0 ? Value.number(path) : Value.of(path);
  }

  public static String componentName(String type, int id) {
    return id == 1 ? type : type + "#" + id;
  }

  /** Returns {@code Gun} of {@code Gun#2}. */
  public static String typeOf(String componentName) {
    int hash = componentName.indexOf('#');
    return hash < 0 ? componentName : componentName.substring(0, hash);
  }

  /** Returns 2 for {@code Gun#2}, 1 for {@code Gun}, and 0, which matches nothing, for a bad id. */
  public static int componentIdOf(String componentName) {
    int hash = componentName.indexOf('#');
    try {
      return hash < 0
          ? 1
          : Math.max(0, Integer.parseInt(componentName.substring(hash + 1).strip()));
    } catch (NumberFormatException notANumber) {
      return 0;
    }
  }
}
