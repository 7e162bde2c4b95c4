package dev.orrery.managers.internal.query;

import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.internal.classes.ManagedClass;
import dev.orrery.managers.internal.tables.DataStore;
import dev.orrery.world.Component;
import dev.orrery.world.Tag;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.ComponentSlots;
import dev.orrery.world.spi.ObjectPort;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;

/** One member of a {@link ComponentSet}, as a query tests for it in one world. */
sealed interface Term {
  boolean isOn(long id);

  static Term of(QueryContext context, Object member) {
    if (member instanceof Tag tag) {
      return new OfTag(context.objects, tag);
    }
    Class<?> type = (Class<?>) member;
    if (type.isRecord()) {
      return new OfData(context.types.dataStore(type));
    }
    List<ManagedClass<?>> classes =
        context.types.classes().stream()
            .filter(each -> type.isAssignableFrom(each.type()))
            .toList();
    if (classes.isEmpty() && !Modifier.isAbstract(type.getModifiers())) {
      throw new IllegalArgumentException(ComponentTypes.noManager(type));
    }
    return new OfClass(context.components, type, classes);
  }

  record OfData(DataStore store) implements Term {
    @Override
    public boolean isOn(long id) {
      return store.find(id) >= 0;
    }
  }

  record OfTag(ObjectPort objects, Tag tag) implements Term {
    @Override
    public boolean isOn(long id) {
      return objects.hasTag(id, tag);
    }
  }

  record OfClass(ComponentPort components, Class<?> type, List<ManagedClass<?>> classes)
      implements Term {
    @Override
    public boolean isOn(long id) {
      Component at = components.first(id, type);
      while (at != null && !counts(at)) {
        at = components.next(at);
      }
      return at != null;
    }

    /**
     * Gives each object that has a running component of the type, once, for as long as the action
     * returns true.
     */
    void forEachOwner(LongPredicate action) {
      for (int i = 0; i < classes.size(); i++) {
        ComponentSlots<?> slots = classes.get(i).slots;
        boolean onePerOwner = classes.size() == 1 && !slots.hasDuplicates();
        int end = slots.extent();
        for (int slot = slots.nextRunning(0, end);
            slot >= 0;
            slot = slots.nextRunning(slot + 1, end)) {
          Component component = Objects.requireNonNull(slots.get(slot));
          if ((onePerOwner || isFirstOnOwner(component)) && !action.test(component.owner().id())) {
            return;
          }
        }
      }
    }

    private boolean isFirstOnOwner(Component component) {
      Component at = components.previous(component);
      while (at != null && !counts(at)) {
        at = components.previous(at);
      }
      return at == null;
    }

    private boolean counts(Component component) {
      return type.isInstance(component) && components.isRunning(component);
    }
  }
}
