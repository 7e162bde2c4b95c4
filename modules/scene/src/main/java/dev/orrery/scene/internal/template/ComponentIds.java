package dev.orrery.scene.internal.template;

import dev.orrery.scene.file.Value;
import java.util.Set;

/**
 * The rules for the id that tells a component from the others of its type on one object, as the 2
 * of {@code Gun#2} does.
 *
 * <p>A file gives it as {@code $id}. Without that, components are counted from 1, which is all that
 * version 1 knows. Ids above {@link #MAX_COUNTED} are generated, and counting ignores them.
 */
public final class ComponentIds {
  public static final String ID = "$id";
  public static final String ENABLED = "$enabled";

  /** Marks a component that an instance has only because another one requires it. */
  public static final String REQUIRED = "$required";

  public static final int MAX_COUNTED = 99_999;
  public static final int MAX = 999_999;

  private ComponentIds() {}

  public static boolean isGenerated(int id) {
    return id > MAX_COUNTED;
  }

  /** Returns the larger of two ids, ignoring {@code id} if it is a generated one. */
  public static int last(int last, int id) {
    return isGenerated(id) ? last : Math.max(last, id);
  }

  /** Returns the id in an instance of a prefab's component: counting skips the removed ones. */
  public static int afterRemoving(int id, Set<Integer> removed) {
    int counted = id;
    for (int gone : removed) {
      counted -= !isGenerated(id) && gone > 0 && gone <= id ? 1 : 0;
    }
    return counted;
  }

  /** Throws {@link IllegalArgumentException} if the value is not a component's id. */
  public static int parse(Value value) {
    long id = value.asLong();
    if (id < 1 || id > MAX) {
      throw new IllegalArgumentException(
          "A component's id is a whole number from 1 to " + MAX + ", but this is " + id + ".");
    }
    return (int) id;
  }
}
