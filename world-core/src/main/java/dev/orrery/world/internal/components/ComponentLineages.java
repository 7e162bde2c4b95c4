package dev.orrery.world.internal.components;

import static dev.orrery.world.internal.components.ComponentAccess.COMPONENTS;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.internal.objects.Lineage;
import org.jspecify.annotations.Nullable;

/**
 * Finds a component's {@link Lineage}. A component has no field for it, so it is in the block of a
 * stored component, and in the home of a destroyed one.
 */
public final class ComponentLineages {
  private record Destroyed(GameObject formerOwner, Lineage lineage) {}

  private ComponentLineages() {}

  public static @Nullable Lineage get(Component component) {
    Object home = COMPONENTS.home(component);
    if (home instanceof StoreBlock block) {
      return block.lineage(ComponentBits.offset(component));
    }
    return home instanceof Destroyed destroyed ? destroyed.lineage() : null;
  }

  /** Gives a stored or destroyed component its lineage. */
  public static void set(Component component, Lineage lineage) {
    if (COMPONENTS.home(component) instanceof StoreBlock block) {
      block.setLineage(ComponentBits.offset(component), lineage);
    } else {
      COMPONENTS.setHome(component, new Destroyed(component.owner(), lineage));
    }
  }

  /** The former owner, given the home of a destroyed component. */
  public static GameObject formerOwner(Object home) {
    return home instanceof Destroyed destroyed ? destroyed.formerOwner() : (GameObject) home;
  }
}
