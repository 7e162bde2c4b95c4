package dev.orrery.world.internal.state;

import static dev.orrery.world.internal.objects.ObjectAccess.OBJECTS;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.internal.components.ComponentHistories;
import dev.orrery.world.internal.objects.InstanceHistory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Remembers which new instance a restore created for each destroyed one. So a second restore keeps
 * what the first one revived, and never mistakes it for another object that was given the same id.
 */
@SuppressWarnings("ReferenceEquality") // Instances that have one id are told apart by identity.
public final class ReplacementInstances {
  // In the restore under way, those whose newest instance replaces a captured one.
  private final List<InstanceHistory> replaced = new ArrayList<>();

  /** Returns the newest replacement of a captured instance, alive or not, or else that instance. */
  Object latest(Object captured) {
    InstanceHistory history = historyOf(captured);
    return history == null ? captured : history.newest;
  }

  void addReplacement(GameObject dead, GameObject replacement) {
    InstanceHistory history = OBJECTS.history(dead);
    if (history == null) {
      history = new InstanceHistory(dead);
      history.origin = OBJECTS.origin(dead);
      OBJECTS.setHistory(dead, history);
    }
    history.newest = replacement;
    OBJECTS.setHistory(replacement, history);
  }

  /** Notes a replacement. It cannot hold its history until it is stored; see {@link #stored}. */
  void addReplacement(Component dead, Component replacement) {
    InstanceHistory history = ComponentHistories.get(dead);
    if (history == null) {
      history = new InstanceHistory(dead);
      ComponentHistories.set(dead, history);
    }
    history.newest = replacement;
  }

  /** Notes that a component has been stored in the slot of a captured one. */
  void stored(Component captured, Component current) {
    if (captured != current) {
      ComponentHistories.set(current, Objects.requireNonNull(ComponentHistories.get(captured)));
    }
  }

  /** Notes that the {@link #latest} instance takes the place of a captured one. */
  void replaces(Object captured, Object latest) {
    if (captured != latest) {
      InstanceHistory history = Objects.requireNonNull(historyOf(captured));
      history.replaces = captured;
      replaced.add(history);
    }
  }

  Object current(Object captured) {
    InstanceHistory history = replaced.isEmpty() ? null : historyOf(captured);
    return history != null && history.replaces == captured ? history.newest : captured;
  }

  void endRound() {
    for (int i = 0; i < replaced.size(); i++) {
      replaced.get(i).replaces = null;
    }
    replaced.clear();
  }

  private static @Nullable InstanceHistory historyOf(Object instance) {
    if (instance instanceof Component component) {
      return ComponentHistories.get(component);
    }
    return instance instanceof GameObject object ? OBJECTS.history(object) : null;
  }
}
