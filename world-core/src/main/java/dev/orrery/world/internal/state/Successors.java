package dev.orrery.world.internal.state;

import static dev.orrery.world.internal.objects.ObjectAccess.OBJECTS;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.internal.components.ComponentLineages;
import dev.orrery.world.internal.objects.Lineage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Knows which new instance a restore made for each dead one. So a second restore keeps what the
 * first brought back, and never mistakes a stranger that has the same id for it.
 */
@SuppressWarnings("ReferenceEquality") // Instances that have one id are told apart by identity.
public final class Successors {
  // In the restore under way, those whose newest instance stands for a captured one.
  private final List<Lineage> replaced = new ArrayList<>();

  /** The newest instance in the line of a captured one, alive or not. */
  Object latest(Object captured) {
    Lineage lineage = lineageOf(captured);
    return lineage == null ? captured : lineage.newest;
  }

  void succeed(GameObject dead, GameObject successor) {
    Lineage lineage = OBJECTS.lineage(dead);
    if (lineage == null) {
      lineage = new Lineage(dead);
      lineage.origin = OBJECTS.origin(dead);
      OBJECTS.setLineage(dead, lineage);
    }
    lineage.newest = successor;
    OBJECTS.setLineage(successor, lineage);
  }

  /** The successor cannot hold its lineage until it is stored; see {@link #stored}. */
  void succeed(Component dead, Component successor) {
    Lineage lineage = ComponentLineages.get(dead);
    if (lineage == null) {
      lineage = new Lineage(dead);
      ComponentLineages.set(dead, lineage);
    }
    lineage.newest = successor;
  }

  /** Notes that a component has been stored in the slot of a captured one. */
  void stored(Component captured, Component current) {
    if (captured != current) {
      ComponentLineages.set(current, Objects.requireNonNull(ComponentLineages.get(captured)));
    }
  }

  /** Notes that the {@link #latest} instance takes the place of a captured one. */
  void standsFor(Object captured, Object latest) {
    if (captured != latest) {
      Lineage lineage = Objects.requireNonNull(lineageOf(captured));
      lineage.standsFor = captured;
      replaced.add(lineage);
    }
  }

  Object current(Object captured) {
    Lineage lineage = replaced.isEmpty() ? null : lineageOf(captured);
    return lineage != null && lineage.standsFor == captured ? lineage.newest : captured;
  }

  void endRound() {
    for (int i = 0; i < replaced.size(); i++) {
      replaced.get(i).standsFor = null;
    }
    replaced.clear();
  }

  private static @Nullable Lineage lineageOf(Object instance) {
    if (instance instanceof Component component) {
      return ComponentLineages.get(component);
    }
    return instance instanceof GameObject object ? OBJECTS.lineage(object) : null;
  }
}
