package dev.orrery.managers;

import dev.orrery.managers.internal.BlockStorage;
import dev.orrery.managers.internal.DataStore;
import dev.orrery.world.Component;
import dev.orrery.world.Tag;
import dev.orrery.world.spi.WorldPort;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One member of a {@link ComponentSet}, as a query tests for it in one world. */
sealed interface Term {
  boolean isOn(long id);

  static Term of(Entities entities, Object member) {
    if (member instanceof Tag tag) {
      return new OfTag(entities.port, tag);
    }
    Class<?> type = (Class<?>) member;
    if (type.isRecord()) {
      return new OfData(entities.dataManager(type).store());
    }
    List<ComponentStore<?>> stores =
        entities.classStores.stream().filter(store -> type.isAssignableFrom(store.type())).toList();
    if (stores.isEmpty() && !Modifier.isAbstract(type.getModifiers())) {
      throw new IllegalArgumentException(Entities.noManager(type));
    }
    return new OfClass(entities.port, type, stores);
  }

  record OfData(DataStore store) implements Term {
    @Override
    public boolean isOn(long id) {
      return store.find(id) >= 0;
    }
  }

  record OfTag(WorldPort port, Tag tag) implements Term {
    @Override
    public boolean isOn(long id) {
      return port.hasTag(id, tag);
    }
  }

  record OfClass(WorldPort port, Class<?> type, List<ComponentStore<?>> stores) implements Term {
    @Override
    public boolean isOn(long id) {
      return firstOn(id) != null;
    }

    /** Gives each object that has a running component of the type, once. */
    void forEachOwner(LongConsumer action) {
      for (int i = 0; i < stores.size(); i++) {
        BlockStorage storage = stores.get(i).storage;
        int end = storage.extent();
        for (int slot = storage.nextRunning(0, end);
            slot >= 0;
            slot = storage.nextRunning(slot + 1, end)) {
          Component component = Objects.requireNonNull(storage.get(slot));
          if (firstOn(component.owner().id()) == component) {
            action.accept(component.owner().id());
          }
        }
      }
    }

    private @Nullable Object firstOn(long id) {
      Object at = port.firstComponent(id);
      while (at != null && !(type.isInstance(at) && port.isRunning(at))) {
        at = port.nextComponent(at);
      }
      return at;
    }
  }
}
