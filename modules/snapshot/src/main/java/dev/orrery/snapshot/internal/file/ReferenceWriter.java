package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.tape.TapeRecorder;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Writes references: {@code #3v1} for an object, and {@code #3v1/Door} or {@code #3v1/Door/2} for
 * its first or second component of a class. A destroyed one has {@code !} after it, since code that
 * holds it may still ask whether it is alive. The second destroyed {@code Door} of one object is
 * {@code #3v1/Door/2!}.
 */
final class ReferenceWriter implements Encoder.References {
  static final String DESTROYED = "!";

  /** The destroyed components that have been referred to. */
  final List<Component> destroyed = new ArrayList<>();

  final Set<GameObject> destroyedObjects = new HashSet<>();

  private final IdentityHashMap<Component, String> destroyedNames = new IdentityHashMap<>();
  private final Map<String, Integer> destroyedCounts = new HashMap<>();
  private final IdentityHashMap<Component, Integer> ordinals = new IdentityHashMap<>();
  private final SnapshotParts parts;
  private final Problems problems;

  ReferenceWriter(SnapshotParts parts, Problems problems) {
    this.parts = parts;
    this.problems = problems;
  }

  @Override
  public Value encode(PropertyType type, Object target) {
    return format(target);
  }

  Value format(Object target) {
    if (target instanceof Long id) {
      boolean wellFormed = Ids.index(id) >= 0 && Ids.generation(id) > 0;
      return wellFormed ? Value.of(Ids.format(id)) : Value.of((long) id);
    }
    World world =
        target instanceof Component component
            ? TapeRecorder.worldOf(component)
            : ((GameObject) target).world();
    if (world != parts.world) {
      problems.error(
          Value.NULL,
          "This refers to a %s that is %s, and a saved game holds one world. Set the field to null, or mark it transient."
              .formatted(
                  UserClass.of(target).getSimpleName(),
                  world == null ? "on no object" : "in another world"));
      return Value.NULL;
    }
    if (!(target instanceof Component component)) {
      return Value.of(object((GameObject) target));
    }
    String path = object(component.owner()) + "/" + parts.types.nameOf(UserClass.of(component));
    if (!component.isAlive()) {
      return Value.of(
          destroyedNames.computeIfAbsent(
              component,
              unused -> {
                destroyed.add(component);
                int count = destroyedCounts.merge(path, 1, Integer::sum);
                return (count == 1 ? path : path + "/" + count) + DESTROYED;
              }));
    }
    int ordinal = ordinalOf(component);
    return Value.of(ordinal == 0 ? path : path + "/" + (ordinal + 1));
  }

  /**
   * Returns how many components of its own class come before a live one on its owner. It walks each
   * owner once.
   */
  private int ordinalOf(Component component) {
    if (!ordinals.containsKey(component)) {
      Map<Class<?>, Integer> counts = new HashMap<>();
      component
          .owner()
          .components()
          .forEach(
              each -> ordinals.put(each, counts.merge(UserClass.of(each), 1, Integer::sum) - 1));
    }
    return Objects.requireNonNull(ordinals.get(component));
  }

  private String object(GameObject object) {
    if (!object.isAlive()) {
      destroyedObjects.add(object);
    }
    return Ids.format(object.id()) + (object.isAlive() ? "" : DESTROYED);
  }
}
