package dev.orrery.scene.internal.template;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableList;

/** The keys of an object's entry and of an override. */
public enum Key {
  ID,
  OBJECT,
  PARENT,
  INDEX,
  PREFAB,
  REMOVED,
  NAME,
  KEY,
  TAGS,
  ENABLED,
  POSITION,
  ROTATION,
  SCALE,
  INTERPOLATED,
  PARAMETERS,
  REMOVE,
  CHANGE,
  COMPONENTS,
  LAST_IDS,
  OVERRIDES;

  /** The keys that hold an object's labels and transform. */
  public static final ImmutableList<Key> FIELDS =
      ImmutableList.of(NAME, KEY, TAGS, ENABLED, POSITION, ROTATION, SCALE, INTERPOLATED);

  public final String text = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());

  /** Stands for this key in a set of keys that is an {@code int}. */
  @SuppressWarnings("EnumOrdinal") // The bits are never written to a file.
  public final int bit = 1 << ordinal();

  /** Returns the key that has this text. */
  public static Key named(String text) {
    return valueOf(CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, text));
  }
}
