package dev.orrery.world.internal.components;

import static dev.orrery.world.internal.components.ComponentAccess.COMPONENTS;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.internal.objects.InstanceHistory;
import org.jspecify.annotations.Nullable;

/**
 * Finds a component's {@link InstanceHistory}. A component has no field for it, so it is in the
 * block of a stored component, and beside the former owner of a destroyed one.
 */
public final class ComponentHistories {
  private record Destroyed(GameObject formerOwner, InstanceHistory history) {}

  private ComponentHistories() {}

  public static @Nullable InstanceHistory get(Component component) {
    Object blockOrOwner = COMPONENTS.blockOrOwner(component);
    if (blockOrOwner instanceof StoreBlock block) {
      return block.history(ComponentBits.offset(component));
    }
    return blockOrOwner instanceof Destroyed destroyed ? destroyed.history() : null;
  }

  /** Gives a stored or destroyed component its history. */
  public static void set(Component component, InstanceHistory history) {
    if (COMPONENTS.blockOrOwner(component) instanceof StoreBlock block) {
      block.setHistory(ComponentBits.offset(component), history);
    } else {
      COMPONENTS.setBlockOrOwner(component, new Destroyed(component.owner(), history));
    }
  }

  /** The former owner, given the {@code blockOrOwner} field of a destroyed component. */
  public static GameObject formerOwner(Object blockOrOwner) {
    return blockOrOwner instanceof Destroyed destroyed
        ? destroyed.formerOwner()
        : (GameObject) blockOrOwner;
  }
}
