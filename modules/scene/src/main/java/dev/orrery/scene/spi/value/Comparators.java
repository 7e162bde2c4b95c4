package dev.orrery.scene.spi.value;

import com.google.common.primitives.Primitives;
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The comparators that files can name, and a test of whether two comparators do the same. */
public final class Comparators {
  /** Only those of the JDK. */
  public static final Comparators BUILT_IN = new Comparators(Map.of());

  private final Map<String, Comparator<?>> byName = new TreeMap<>();

  /** Creates the JDK's comparators and the game's own, by name. */
  public Comparators(Map<String, Comparator<?>> registered) {
    byName.put("naturalOrder", Comparator.<String>naturalOrder());
    byName.put("reverseOrder", Comparator.<String>reverseOrder());
    byName.put("caseInsensitiveOrder", String.CASE_INSENSITIVE_ORDER);
    byName.putAll(registered);
  }

  /** Returns the comparator of this name, and throws {@link IllegalArgumentException} for none. */
  public Comparator<?> require(String name) {
    Comparator<?> found = byName.get(name);
    if (found == null) {
      throw new IllegalArgumentException(
          "There is no comparator \"%s\". Register it with SceneBinder.comparator, or write one of %s."
              .formatted(name, byName.keySet()));
    }
    return found;
  }

  /** Returns the name of this comparator, or of one made by the same code, or null. */
  public @Nullable String nameOf(Comparator<?> comparator) {
    for (Map.Entry<String, Comparator<?>> entry : byName.entrySet()) {
      if (alike(comparator, null, entry.getValue(), null)) {
        return entry.getKey();
      }
    }
    return null;
  }

  /**
   * Returns whether two comparators were made by the same code from the same values. Their class
   * does not tell: all that {@code Comparator.comparing} returns have one.
   *
   * <p>Given the objects that hold them, each may refer to its own holder, and to objects of its
   * own that are only of the same class.
   */
  public static boolean alike(
      @Nullable Comparator<?> left,
      @Nullable Object leftHolder,
      @Nullable Comparator<?> right,
      @Nullable Object rightHolder) {
    if (left == null || right == null || left.equals(right)) {
      return Objects.equals(left, right);
    }
    return left.getClass() == right.getClass()
        && Arrays.equals(describe(left, leftHolder), describe(right, rightHolder));
  }

  private static byte[] describe(Comparator<?> comparator, @Nullable Object holder) {
    return Serialization.write(
        comparator, part -> part == holder ? "holder" : describePart(part, holder == null));
  }

  private static Object describePart(Object part, boolean byIdentity) {
    Class<?> type = part.getClass();
    boolean code =
        part instanceof Comparator<?> || part instanceof SerializedLambda || type.isHidden();
    if (part instanceof String
        || part instanceof Enum<?>
        || type == Object[].class
        || Primitives.isWrapperType(type)
        || (code && Reflection.isJdk(type) && part instanceof Serializable)) {
      return part;
    }
    List<@Nullable Object> described = new ArrayList<>(List.of(type.getName()));
    if (code) {
      for (Field field : Reflection.instanceFields(type)) {
        described.add(
            field.trySetAccessible() ? Reflection.get(field, part) : System.identityHashCode(part));
      }
    } else if (byIdentity) {
      described.add(System.identityHashCode(part));
    }
    return described.toArray();
  }
}
