package dev.orrery.snapshot.internal;

import static dev.orrery.scene.spi.state.Hasher.mix;

import dev.orrery.managers.spi.state.ClassImage;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.state.Hasher;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.PostsImage;
import dev.orrery.world.spi.state.TreeImage;
import dev.orrery.world.spi.state.WorldImage;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Hashes a world, from an outline that has just been taken. It leaves out what may differ between
 * two worlds that will behave alike: instances, node and table numbers, and change ticks.
 */
public final class Checksum {
  /** The local transform of an object that has no node. */
  private static final float[] IDENTITY = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1};

  private final WorldParts parts;
  private final Types types;
  private final Hasher hasher = new Hasher((type, target) -> reference(target));
  private final IdentityHashMap<Class<?>, Long> names = new IdentityHashMap<>();

  public Checksum(WorldParts parts) {
    this.parts = parts;
    this.types = parts.types;
  }

  public long of(Image outline) {
    WorldImage world = outline.world;
    long hash = mix(mix(0, world.tick), Double.doubleToLongBits(world.time));
    hash = mix(hash, Float.floatToIntBits(world.speed));
    hash = mix(mix(mix(hash, world.seed), world.random), world.started ? 1 : 0);
    hash = mix(hash, objects(world.objects));
    hash = mix(hash, tree(world.tree));
    hash = mix(hash, components(world.components, outline.managers));
    hash = mix(hash, tables(outline.managers));
    hash = mix(hash, messages(world));
    for (Holder holder : parts.holders()) {
      hash =
          mix(mix(hash, Hasher.hash(holder.name())), hasher.hash(holder.type(), holder.instance()));
    }
    long switchedOff = 0;
    for (Map.Entry<String, Boolean> function : world.functions.entrySet()) {
      switchedOff += function.getValue() ? 0 : Hasher.hash(function.getKey());
    }
    return mix(hash, switchedOff);
  }

  private static long objects(ObjectsImage objects) {
    long hash = mix(0, objects.extent);
    for (int index = 0; index < objects.extent; index++) {
      hash =
          mix(
              hash,
              2L * objects.generations[index]
                  + (objects.has(index, ObjectsImage.DISABLED) ? 1 : 0));
    }
    hash = mix(hash, numbers(objects.free, objects.freeCount));
    for (int i = 0; i < objects.instances.size(); i++) {
      String name = objects.names.get(i);
      String key = objects.keys.get(i);
      if (!name.isEmpty() || key != null) {
        hash = mix(mix(hash, ((GameObject) objects.instances.get(i)).id()), Hasher.hash(name));
        hash = mix(hash, key == null ? Hasher.NULL : Hasher.hash(key));
      }
    }
    long tags = 0;
    for (int entry = 0; entry < objects.tags.size(); entry++) {
      tags +=
          mix(
              mix(Hasher.hash(objects.tags.name(entry)), objects.tags.word(entry)),
              objects.tags.bits(entry));
    }
    return mix(hash, tags);
  }

  private static long tree(TreeImage tree) {
    long sum = 0;
    for (int node = 0; node < tree.extent; node++) {
      int at = node * TreeImage.LOCAL;
      boolean plain =
          tree.object[node] == TreeImage.NONE
              || (tree.parent[node] == TreeImage.NONE
                  && !tree.interpolated.get(node)
                  && Arrays.equals(
                      tree.local, at, at + TreeImage.LOCAL, IDENTITY, 0, TreeImage.LOCAL));
      if (!plain) {
        long hash = mix(mix(0, tree.object[node]), tree.interpolated.get(node) ? 1 : 0);
        hash = mix(mix(hash, objectOf(tree, tree.parent[node])), objectOf(tree, tree.next[node]));
        for (int i = at; i < at + TreeImage.LOCAL; i++) {
          hash = mix(hash, Float.floatToIntBits(tree.local[i]));
        }
        sum += hash;
      }
    }
    return sum;
  }

  private static int objectOf(TreeImage tree, int node) {
    return node == TreeImage.NONE ? TreeImage.NONE : tree.object[node];
  }

  private long components(ComponentsImage components, ManagersImage managers) {
    long hash = 0;
    for (int entry = 0; entry < components.size(); entry++) {
      Object component = components.instances.get(entry);
      Class<?> type = component.getClass();
      ClassImage manager = Objects.requireNonNull(managers.classes.get(type));
      int slot = components.slot[entry];
      boolean running = components.running[entry];
      int flags =
          (components.enabled[entry] ? 1 : 0)
              | (running ? 2 : 0)
              | (manager.awake.get(slot) ? 4 : 0);
      hash = mix(mix(mix(hash, components.owner[entry]), name(type)), slot);
      hash = mix(hash, components.level[entry] << 3 | flags);
      if (running && slot < manager.lastTurn.length) {
        hash = mix(hash, Double.doubleToLongBits(manager.lastTurn[slot]));
      }
      hash = mix(hash, hasher.hash(types.model.typeOf(type), component));
    }
    for (Object queued : components.queued) {
      hash = mix(hash, reference(queued));
    }
    long rounds = 0;
    for (Map.Entry<Class<?>, ClassImage> manager : managers.classes.entrySet()) {
      int nextSlot = manager.getValue().nextSlot;
      rounds += nextSlot == 0 ? 0 : mix(name(manager.getKey()), nextSlot);
    }
    return mix(hash, rounds);
  }

  private long tables(ManagersImage managers) {
    long sum = 0;
    for (TableImage table : managers.tables) {
      long ids = table.size == 0 ? 0 : numbers(table.ids, table.size);
      for (int i = 0; table.size > 0 && i < table.types.size(); i++) {
        PropertyType type = types.data(table.types.get(i));
        long hash = mix(ids, name(type.javaType()));
        for (int field = 0; field < type.properties().size(); field++) {
          hash = mix(hash, column(type.partType(field), table.columns[i][field], table.size));
        }
        sum += hash;
      }
    }
    return sum;
  }

  private long column(PropertyType type, Object column, int rows) {
    if (!(column instanceof Object[] values)) {
      return numbers(column, rows);
    }
    long hash = 0;
    for (int row = 0; row < rows; row++) {
      hash = mix(hash, hasher.hash(type, values[row]));
    }
    return hash;
  }

  private static long numbers(Object array, int length) {
    long hash = mix(0, length);
    for (int i = 0; i < length; i++) {
      hash = mix(hash, number(array, i));
    }
    return hash;
  }

  private static long number(Object array, int index) {
    if (array instanceof float[] floats) {
      return Float.floatToIntBits(floats[index]);
    } else if (array instanceof int[] ints) {
      return ints[index];
    } else if (array instanceof long[] longs) {
      return longs[index];
    } else if (array instanceof double[] doubles) {
      return Double.doubleToLongBits(doubles[index]);
    } else if (array instanceof boolean[] flags) {
      return flags[index] ? 1 : 0;
    }
    return Array.getLong(array, index);
  }

  private long messages(WorldImage world) {
    PostsImage posts = world.posts;
    long hash = 0;
    for (int entry = 0; entry < posts.size(); entry++) {
      hash = mix(mix(hash, posts.queue[entry]), Double.doubleToLongBits(posts.due[entry]));
      hash =
          mix(mix(hash, reference(posts.targets.get(entry))), message(posts.messages.get(entry)));
    }
    long sum = 0;
    for (WorldImage.Unread unread : world.events) {
      long reader = mix(name(unread.channel()), Hasher.hash(unread.reader()));
      for (Object event : unread.events()) {
        reader = mix(reader, message(event));
      }
      sum += reader;
    }
    return mix(hash, sum);
  }

  private long message(Object message) {
    PropertyType type = types.message(message);
    return mix(name(type.javaType()), hasher.hash(type, message));
  }

  private long reference(Object target) {
    if (target instanceof GameObject object) {
      return mix(object.id(), object.isAlive() ? 1 : 0);
    } else if (!(target instanceof Component component)) {
      return (Long) target;
    } else if (WorldParts.worldOf(component) == null) {
      return name(component.getClass());
    } else {
      long hash = mix(reference(component.owner()), name(component.getClass()));
      return mix(hash, component.isAlive() ? parts.ordinalOf(component) : -1);
    }
  }

  private long name(Class<?> type) {
    return names.computeIfAbsent(
        type,
        unused -> {
          String name = types.components.nameOf(type);
          name = name != null ? name : types.messages.nameOf(type);
          // The name of a lambda's class differs from run to run.
          return Hasher.hash(name != null ? name : type.isHidden() ? "" : type.getName());
        });
  }
}
