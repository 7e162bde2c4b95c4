package dev.orrery.scene.internal.building;

import com.google.common.collect.Sets;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.ComponentOrigin.State;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.origin.SavedComponents;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.ComponentIds;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds and makes the origins of one world's components. */
public final class ComponentOrigins {
  private final SceneContext context;

  /** The objects of a saved game that is being loaded. */
  private final List<Origin> awaitingRestore = new ArrayList<>();

  ComponentOrigins(SceneContext context) {
    this.context = context;
  }

  /** Returns the origin of one of a live object's class or data components. */
  public ComponentOrigin of(GameObject object, Object component) {
    return of(context.origins.of(object), List.of(component)).get(0);
  }

  /** Returns the origins of some of a live object's class or data components, in order. */
  public List<ComponentOrigin> of(Origin origin, List<?> components) {
    List<ComponentOrigin> known = all(origin);
    List<ComponentOrigin> found = new ArrayList<>(components.size());
    List<ComponentOrigin> more = null;
    int next = 0;
    for (Object component : components) {
      int index = indexOf(known, component, next);
      if (index >= 0) {
        found.add(known.get(index));
        next = index + 1;
        continue;
      }
      boolean required = context.required.isRequired(origin.object, component);
      ComponentOrigin made =
          new ComponentOrigin(
              component,
              component instanceof Record ? 1 : 0,
              required ? new State(0, true, Set.of(), List.of()) : State.OWN);
      found.add(made);
      // Outside an instance there is nothing to remember of a new data component.
      if (component instanceof Component || origin.link != null) {
        more = more == null ? new ArrayList<>(known) : more;
        more.add(made);
      }
    }
    origin.components = more == null ? known : List.copyOf(more);
    return found;
  }

  /** Starts where the last search ended, since components are usually asked for in order. */
  private static int indexOf(List<ComponentOrigin> known, Object component, int from) {
    Object holder = ComponentOrigin.holderOf(component);
    for (int i = 0; i < known.size(); i++) {
      int index = (from + i) % known.size();
      if (known.get(index).holder == holder) {
        return index;
      }
    }
    return -1;
  }

  /** Returns the origins of an object's components, those of destroyed components included. */
  public List<ComponentOrigin> all(Origin origin) {
    SavedComponents saved = origin.saved;
    if (saved != null && origin.object.isAlive()) {
      origin.saved = null;
      origin.components = restore(origin, saved);
    }
    for (ComponentOrigin each : origin.components) {
      if (each.holder instanceof Component component && !component.isAlive()) {
        each.holder = context.state.latest(component);
      }
    }
    return origin.components;
  }

  /** Returns what a saved game needs to know of an object, which may have been destroyed since. */
  SavedComponents describe(Origin origin) {
    if (origin.saved != null) {
      return origin.saved;
    }
    List<ComponentOrigin> known = all(origin);
    List<Object> holders =
        new ArrayList<>(origin.object.isAlive() ? origin.object.components() : List.of());
    known.stream()
        .map(each -> each.holder)
        .filter(holder -> holder instanceof Class || !origin.object.isAlive())
        .forEach(holders::add);
    List<SavedComponents.Entry> described = new ArrayList<>();
    Map<Class<?>, Integer> counts = new HashMap<>(4);
    boolean isDefault = true;
    for (Object holder : holders) {
      int index = indexOf(known, holder, described.size());
      ComponentOrigin each =
          index < 0 ? new ComponentOrigin(holder, 0, State.OWN) : known.get(index);
      Set<String> names = new HashSet<>(each.state.overridden());
      if (each.statesId) {
        names.add(ComponentIds.ID);
      }
      if (each.state.required()) {
        names.add(ComponentIds.REQUIRED);
      }
      int count = counts.merge(each.type(), 1, Integer::sum);
      isDefault &=
          names.isEmpty()
              && each.id == count
              && each.state.prefabId() == (origin.link == null ? 0 : count);
      described.add(
          new SavedComponents.Entry(
              context.types.nameOf(each.type()), each.id, each.state.prefabId(), names));
    }
    return new SavedComponents(origin.overriddenKeys, isDefault ? List.of() : described);
  }

  /** Stores a saved game's details for an object until its components exist. */
  void attach(Origin origin, SavedComponents saved) {
    origin.overriddenKeys = saved.keys();
    origin.saved = saved;
    awaitingRestore.add(origin);
  }

  /** Pairs the saved game's entries with the components now, before the game can destroy any. */
  void onRestored() {
    // No iterator: every restore comes here, and must allocate nothing.
    for (int i = 0; i < awaitingRestore.size(); i++) {
      GameObject object = (GameObject) context.state.latest(awaitingRestore.get(i).object);
      if (object.isAlive()) {
        all(context.origins.of(object));
      }
    }
    awaitingRestore.clear();
  }

  private List<ComponentOrigin> restore(Origin origin, SavedComponents saved) {
    List<SavedComponents.Entry> left = new ArrayList<>(saved.components());
    List<ComponentOrigin> restored = new ArrayList<>();
    Map<Class<?>, Integer> counts = new HashMap<>(4);
    Origin.Link link = origin.link;
    for (Object component :
        link == null ? origin.object.components() : context.components(origin.object)) {
      Class<?> type = UserClass.of(component);
      if (saved.components().isEmpty()) {
        int count = counts.merge(type, 1, Integer::sum);
        int position = link == null ? -1 : link.inPrefab().find(type, count);
        ComponentDefinition definition =
            link == null || position < 0 ? null : link.inPrefab().components[position];
        if (definition != null) {
          restored.add(
              new ComponentOrigin(component, definition.id, State.inherited(definition.id)));
        } else if (link == null) {
          restored.add(new ComponentOrigin(component, count, State.OWN));
        }
        continue;
      }
      SavedComponents.Entry one =
          left.stream().filter(each -> isNameOf(each.type(), type)).findFirst().orElse(null);
      if (one != null && left.remove(one) && one.id() != 0) {
        restored.add(originOf(component, one.id(), one.prefabId(), one.names(), List.of()));
      }
    }
    return List.copyOf(restored);
  }

  private boolean isNameOf(String name, Class<?> type) {
    try {
      return context.types.components.find(name) == type;
    } catch (IllegalArgumentException sharedBySeveralClassesNow) {
      return false;
    }
  }

  /** Creates an origin. {@code names} are the overridden fields and {@code $} keys in the file. */
  static ComponentOrigin originOf(
      Object component, int id, int prefabId, Set<String> names, List<Unknown> unknown) {
    if (names.isEmpty() && unknown.isEmpty()) {
      return new ComponentOrigin(
          component, id, prefabId == 0 ? State.OWN : State.inherited(prefabId));
    }
    Set<String> fields =
        Set.copyOf(Sets.difference(names, Set.of(ComponentIds.ID, ComponentIds.REQUIRED)));
    ComponentOrigin made =
        new ComponentOrigin(
            component,
            id,
            new State(prefabId, names.contains(ComponentIds.REQUIRED), fields, unknown));
    made.statesId = names.contains(ComponentIds.ID);
    return made;
  }
}
