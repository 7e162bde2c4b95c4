package dev.orrery.scene.internal.template;

import java.util.Locale;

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
  OVERRIDES;

  public final String text = name().toLowerCase(Locale.ROOT);
}
