package dev.orrery.scene.internal.origin;

import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.spi.UserClass;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What is remembered about one component, so that it keeps its id and its overrides. */
public final class ComponentOrigin {
  /**
   * What an edit can change, and its undo puts back.
   *
   * @param prefabId the id of the prefab's component that this came from, or 0
   * @param required whether it was added only because another component requires it
   * @param overridden the fields that stay overrides even when they equal the prefab's
   * @param unknown what the file has for it and the program cannot use
   */
  public record State(
      int prefabId, boolean required, Set<String> overridden, List<Unknown> unknown) {
    public static final State OWN = new State(0, false, Set.of(), List.of());
    private static final State FIRST_OF_PREFAB = new State(1, false, Set.of(), List.of());

    /** Returns the state of a component that is as its prefab made it. */
    public static State inherited(int prefabId) {
      return prefabId == 1 ? FIRST_OF_PREFAB : new State(prefabId, false, Set.of(), List.of());
    }

    public boolean keepsReferences() {
      return unknown.stream().anyMatch(Unknown::isReference);
    }

    /** Returns this state without some of what is kept. */
    public State without(Predicate<Unknown> dropped) {
      return unknown.stream().anyMatch(dropped)
          ? new State(
              prefabId, required, overridden, unknown.stream().filter(dropped.negate()).toList())
          : this;
    }

    public State overriding(Collection<String> fields) {
      if (overridden.containsAll(fields)) {
        return this;
      }
      Set<String> all = new HashSet<>(overridden);
      all.addAll(fields);
      return new State(prefabId, required, Set.copyOf(all), unknown);
    }
  }

  /** The component, which an undo or a rollback may replace; for a data component, its class. */
  public Object holder;

  /** The {@link ComponentIds id} in the object's file, or 0 until it is first saved. */
  public int id;

  /** Whether the file states the id even though counting would give it. */
  public boolean statesId;

  /** The fields that the file left out. They stay out while they have their initial values. */
  public Set<Property> absent = Set.of();

  public State state;

  public ComponentOrigin(Object component, int id, State state) {
    this.holder = holderOf(component);
    this.id = id;
    this.state = state;
  }

  /** Returns the {@link #holder} for a component, a data component's record, or its class. */
  public static Object holderOf(Object component) {
    return component instanceof Record ? component.getClass() : component;
  }

  public Class<?> type() {
    return holder instanceof Class<?> record ? record : UserClass.of(holder);
  }
}
