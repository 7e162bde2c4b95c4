package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.snapshot.internal.WorldParts;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.spi.Ids;

/**
 * Spells references: {@code #3v1} for an object, and {@code #3v1/Door} or {@code #3v1/Door/2} for
 * its first or second component of a class. A destroyed one has {@code !} after it, since code that
 * holds it may still ask whether it is alive.
 */
final class ReferenceWriter implements Encoder.References {
  static final String DESTROYED = "!";

  private final WorldParts parts;
  private final Problems problems;

  ReferenceWriter(WorldParts parts, Problems problems) {
    this.parts = parts;
    this.problems = problems;
  }

  @Override
  public Value encode(PropertyType type, Object target) {
    return spell(target);
  }

  Value spell(Object target) {
    if (target instanceof Long id) {
      boolean wellFormed = Ids.index(id) >= 0 && Ids.generation(id) > 0;
      return wellFormed ? Value.of(Ids.format(id)) : Value.of((long) id);
    }
    World world =
        target instanceof Component component
            ? WorldParts.worldOf(component)
            : ((GameObject) target).world();
    if (world != parts.world) {
      problems.error(
          Value.NULL,
          "This refers to a %s that is %s, and a saved game holds one world. Set the field to null, or mark it transient."
              .formatted(
                  target.getClass().getSimpleName(),
                  world == null ? "on no object" : "in another world"));
      return Value.NULL;
    }
    if (!(target instanceof Component component)) {
      return Value.of(object((GameObject) target));
    }
    String path = object(component.owner()) + "/" + parts.types.nameOf(component.getClass());
    if (!component.isAlive()) {
      return Value.of(path + DESTROYED);
    }
    int ordinal = parts.ordinalOf(component);
    return Value.of(ordinal == 0 ? path : path + "/" + (ordinal + 1));
  }

  private static String object(GameObject object) {
    return Ids.format(object.id()) + (object.isAlive() ? "" : DESTROYED);
  }
}
