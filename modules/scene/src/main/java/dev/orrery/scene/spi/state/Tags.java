package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The keys by which a file says more about a value than its content. A tagged collection or matrix
 * has its content under {@link #ITEMS}.
 */
public final class Tags {
  static final String ITEMS = "$items";
  static final String COLLECTION = "$collection";
  static final String COMPARATOR = "$comparator";
  static final String TABLE_SIZE = "$tableSize";
  static final String FLAGS = "$flags";
  static final String CONSTANT = "$constant";
  static final String RESOURCE = "$resource";
  static final String SHARED = "$shared";

  /**
   * Wraps the stand-in of a coded value if it is the stand-in that is shared, and not the value.
   */
  static final String STAND_IN = "$standIn";

  /** Stands for the comparator that the field's initializer gives. */
  static final String INITIAL = "initial";

  private Tags() {}

  /**
   * Returns the content of a tagged value, or null. No map looks like one, since its values are all
   * of one kind.
   */
  static @Nullable Value itemsOf(Value value) {
    Value items = value.kind() == Value.Kind.FIELDS && value.size() <= 4 ? value.get(ITEMS) : null;
    Value tag =
        items == null
            ? null
            : Objects.requireNonNullElse(
                value.get(COLLECTION), Objects.requireNonNullElse(value.get(FLAGS), Value.NULL));
    return items != null
            && tag != null
            && isComposite(items)
            && !isComposite(tag)
            && tag.kind() != Value.Kind.NULL
        ? items
        : null;
  }

  /** Returns the number in a reference to a shared value, or null for any other value. */
  public static @Nullable Value sharedId(Value value) {
    return only(value, SHARED);
  }

  /** Returns what a value's one key holds, if it is this key. */
  static @Nullable Value only(Value value, String key) {
    return value.kind() == Value.Kind.FIELDS && value.size() == 1 && value.key(0).equals(key)
        ? value.get(0)
        : null;
  }

  static boolean isComposite(Value value) {
    return value.kind() == Value.Kind.LIST || value.kind() == Value.Kind.FIELDS;
  }
}
