package dev.orrery.world.spi.state;

import dev.orrery.world.spi.Ids;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which ids are in use and which come next, and the names, keys and tags of objects. */
public final class ObjectsImage {
  public static final int DISABLED = 1;
  public static final int INACTIVE = 2;

  /** Says that an object may have an instance, a node or a tag. It is a hint, and not state. */
  public static final int HAS_INSTANCE_NODE_OR_TAG = 8;

  /** One more than the highest index that was ever used. */
  public int extent;

  public int count;

  /** By index: positive while in use, and otherwise minus the generation it last had. */
  public int[] generations = {};

  public byte[] flags = {};

  /** The indices to hand out, the last first. */
  public int[] free = {};

  public int freeCount;

  public final TagsImage tags = new TagsImage();

  /** No index at or above this had a {@code GameObject}. */
  public int instanceExtent;

  // By index. Each is only as long as it needs to be.
  private @Nullable Object[] instances = {};
  private @Nullable String[] names = {};
  private @Nullable String[] keys = {};

  public boolean exists(long id) {
    int index = Ids.index(id);
    return index >= 0 && index < extent && id >>> 32 != 0 && generations[index] == id >>> 32;
  }

  public long idAt(int index) {
    return Ids.of(index, generations[index]);
  }

  public boolean has(int index, int flag) {
    return (flags[index] & flag) != 0;
  }

  public void set(int index, int flag) {
    flags[index] = (byte) (flags[index] | flag);
  }

  /** The object's {@code GameObject}, if anyone had asked for it. */
  public @Nullable Object instance(int index) {
    return index < instances.length ? instances[index] : null;
  }

  public String name(int index) {
    String name = index < names.length ? names[index] : null;
    return name == null ? "" : name;
  }

  public @Nullable String key(int index) {
    return index < keys.length ? keys[index] : null;
  }

  /** A new list of the instances, by ascending index. */
  public List<Object> instanceList() {
    return Arrays.stream(instances).filter(Objects::nonNull).toList();
  }

  /**
   * Sets what an index has. Most entries are unchanged, and comparing them is cheaper than the
   * write barrier of a store.
   */
  @SuppressWarnings("ReferenceEquality")
  public void put(int index, @Nullable Object instance, String name, @Nullable String key) {
    if (instance != instance(index)) {
      instances = with(instances, index, instance);
      instanceExtent = Math.max(instanceExtent, index + 1);
    }
    if (name != name(index)) {
      names = with(names, index, name);
    }
    if (key != key(index)) {
      keys = with(keys, index, key);
    }
  }

  private static <T> @Nullable T[] with(@Nullable T[] array, int index, @Nullable T value) {
    @Nullable T[] longEnough =
        index < array.length ? array : Arrays.copyOf(array, 16 + index + index / 4);
    longEnough[index] = value;
    return longEnough;
  }

  /** Forgets the instances from an index on. */
  public void truncateInstances(int from) {
    for (int index = from; index < instanceExtent; index++) {
      put(index, null, "", null);
    }
    instanceExtent = Math.min(instanceExtent, from);
  }
}
