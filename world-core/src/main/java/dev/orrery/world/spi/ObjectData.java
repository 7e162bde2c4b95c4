package dev.orrery.world.spi;

import org.jspecify.annotations.Nullable;

/** The port by which a world reaches the data components of an object. */
public interface ObjectData {
  /** Whether a record class has a manager. */
  boolean isBound(Class<?> type);

  /** The value, or null if the object lacks it. Throws if the type has no manager. */
  <T extends Record> @Nullable T get(long id, Class<T> type);

  /** Gives a live object a value, or overwrites the one that it has. */
  void set(long id, Record value);

  /** Gives a live object a type with its default values, unless it has it. */
  void addIfMissing(long id, Class<? extends Record> type);
}
