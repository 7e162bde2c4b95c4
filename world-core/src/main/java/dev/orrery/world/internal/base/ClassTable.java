package dev.orrery.world.internal.base;

import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A fast map with classes as keys, for look-ups in hot loops. Any thread may read it while another
 * adds to it, and then at worst misses the new entry.
 *
 * @param <V> the type of the values
 */
public final class ClassTable<V> {

  // Each key is followed by its value. At least three quarters of the entries are empty.
  private @Nullable Object[] entries = new Object[32];
  private int size;

  // The index of the most recently used class. A loop mostly asks for the same class again.
  private int recent;

  @SuppressWarnings("unchecked") // Only put() writes values.
  public @Nullable V get(Class<?> type) {
    @Nullable Object[] known = entries;
    int at = firstIndex(type, known);
    if (known[at] != type) {
      at = probe(type, known);
      if (known[at] != type) {
        return null;
      }
    }
    return (V) known[at + 1];
  }

  /**
   * The value of the class that was last given to {@link #remember}; null for any other. It needs
   * no hash code.
   */
  @SuppressWarnings("unchecked")
  public @Nullable V getRecent(Class<?> type) {
    @Nullable Object[] known = entries;
    int at = recent & (known.length - 1);
    return known[at] == type ? (V) known[at + 1] : null;
  }

  /** Like {@link #get}, and makes this the recent class. */
  public @Nullable V remember(Class<?> type) {
    recent = probe(type, entries);
    return getRecent(type);
  }

  /** Adds a class that is not there yet. Only one thread at a time may call it. */
  public void put(Class<?> type, V value) {
    if (++size * 8 > entries.length) {
      grow();
    }
    insert(type, value, entries);
  }

  private void grow() {
    @Nullable Object[] grown = new Object[2 * entries.length];
    for (int at = 0; at < entries.length; at += 2) {
      if (entries[at] instanceof Class<?> type) {
        insert(type, entries[at + 1], grown);
      }
    }
    VarHandle.releaseFence();
    entries = grown;
  }

  private static void insert(Class<?> type, @Nullable Object value, @Nullable Object[] into) {
    int at = probe(type, into);
    into[at] = type;
    VarHandle.releaseFence();
    into[at + 1] = value;
  }

  /** Where the class is, or the empty entry where it would go. */
  private static int probe(Class<?> type, @Nullable Object[] in) {
    int at = firstIndex(type, in);
    while (in[at] != type && in[at] != null) {
      at = (at + 2) & (in.length - 1);
    }
    return at;
  }

  private static int firstIndex(Class<?> type, @Nullable Object[] in) {
    return (System.identityHashCode(type) << 1) & (in.length - 1);
  }
}
