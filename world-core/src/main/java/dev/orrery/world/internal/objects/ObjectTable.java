package dev.orrery.world.internal.objects;

import dev.orrery.world.internal.base.Capacity;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.ObjectsImage;
import java.util.Arrays;

/** Hands out generational ids and keeps the five bytes that every object has. */
public final class ObjectTable {
  public static final int DISABLED = ObjectsImage.DISABLED;
  public static final int INACTIVE = ObjectsImage.INACTIVE;
  public static final int DYING = 4;

  /** Without this flag an object has at most data components, and is quick to destroy. */
  public static final int HAS_INSTANCE_NODE_OR_TAG = ObjectsImage.HAS_INSTANCE_NODE_OR_TAG;

  private static final int MAX_OBJECTS = 1 << Ids.INDEX_BITS;
  private static final int MAX_GENERATION = (1 << Ids.GENERATION_BITS) - 1;

  // Positive while the index is in use; otherwise minus the generation it last had.
  int[] generations = {};
  byte[] flags = {};
  int[] free = {};
  int freeCount;
  int extent;
  int count;

  public long create() {
    int index = freeCount > 0 ? free[--freeCount] : extend();
    int generation = 1 - generations[index];
    generations[index] = generation;
    count++;
    return Ids.of(index, generation);
  }

  /** The same as {@link #create()} for each element, with the bookkeeping outside the loop. */
  public void create(long[] ids) {
    int reused = Math.min(ids.length, freeCount);
    for (int i = 0; i < reused; i++) {
      int index = free[freeCount - 1 - i];
      int generation = 1 - generations[index];
      generations[index] = generation;
      ids[i] = Ids.of(index, generation);
    }
    freeCount -= reused;
    count += reused;
    for (int i = reused; i < ids.length; i++) {
      ids[i] = create();
    }
  }

  private int extend() {
    if (extent == MAX_OBJECTS) {
      throw new IllegalStateException(
          "A world holds at most " + MAX_OBJECTS + " objects. Destroy some, or use more worlds.");
    }
    if (extent == generations.length) {
      generations = Arrays.copyOf(generations, Capacity.above(extent));
      flags = Arrays.copyOf(flags, generations.length);
    }
    return extent++;
  }

  public void release(int index) {
    int generation = generations[index];
    generations[index] = -generation;
    flags[index] = 0;
    count--;
    // An index whose generations are used up is retired, so that no old id ever comes back.
    if (generation < MAX_GENERATION) {
      if (freeCount == free.length) {
        free = Arrays.copyOf(free, generations.length);
      }
      free[freeCount++] = index;
    }
  }

  /**
   * Releases ids backwards from {@code end} while {@link #hasOnlyData} holds, and returns the index
   * of the last one released.
   */
  public int releaseDataOnly(long[] ids, int end) {
    int start = end;
    while (start > 0 && hasOnlyData(ids[start - 1])) {
      release(Ids.index(ids[--start]));
    }
    return start;
  }

  /** Whether the id names an object that is alive or dying. */
  public boolean exists(long id) {
    int index = Ids.index(id);
    int[] known = generations;
    return index >= 0
        && index < known.length
        && known[index] == Ids.generation(id)
        && Ids.generation(id) > 0;
  }

  public boolean isAlive(long id) {
    return exists(id) && !has(Ids.index(id), DYING);
  }

  /** Whether the object is alive, and has no instance, node or tag. */
  public boolean hasOnlyData(long id) {
    return exists(id) && !has(Ids.index(id), DYING | HAS_INSTANCE_NODE_OR_TAG);
  }

  public boolean isActive(long id) {
    return exists(id) && !has(Ids.index(id), INACTIVE | DYING);
  }

  public boolean isUsed(int index) {
    return generations[index] > 0;
  }

  public long idAt(int index) {
    return Ids.of(index, generations[index]);
  }

  /** Whether any of the flags is set. */
  public boolean has(int index, int flag) {
    return (flags[index] & flag) != 0;
  }

  public void set(int index, int flag, boolean on) {
    flags[index] = (byte) (on ? flags[index] | flag : flags[index] & ~flag);
  }

  public int extent() {
    return extent;
  }

  public int count() {
    return count;
  }
}
