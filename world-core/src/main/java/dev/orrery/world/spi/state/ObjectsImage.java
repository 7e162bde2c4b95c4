package dev.orrery.world.spi.state;

import dev.orrery.world.spi.Ids;
import java.util.ArrayList;
import java.util.List;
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

  /** The {@code GameObject}s that existed, by ascending index. */
  public final List<Object> instances = new ArrayList<>();

  /** The name of each instance. */
  public final List<String> names = new ArrayList<>();

  /** The key of each instance. */
  public final List<@Nullable String> keys = new ArrayList<>();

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

  public void addInstance(Object instance, String name, @Nullable String key) {
    instances.add(instance);
    names.add(name);
    keys.add(key);
  }

  public void clearInstances() {
    instances.clear();
    names.clear();
    keys.clear();
  }
}
