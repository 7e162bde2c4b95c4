package dev.orrery.managers.internal.query;

import com.google.inject.Inject;
import dev.orrery.managers.DataManager;
import dev.orrery.managers.internal.classes.ManagedClass;
import dev.orrery.managers.internal.tables.DataStore;
import dev.orrery.world.Requires;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The class and data types of one world, each with its manager. */
public final class ComponentTypes {
  private record Data(DataManager<?> manager, DataStore store) {}

  private final Map<Class<?>, Data> data = new HashMap<>();
  private final Map<Class<?>, ManagedClass<?>> byClass = new HashMap<>();
  private final List<ManagedClass<?>> classes = new ArrayList<>();

  @Inject
  ComponentTypes() {}

  public void add(DataManager<?> manager, DataStore store) {
    if (store.type.isAnnotationPresent(Requires.class)) {
      throw new IllegalStateException(
          "%s has @Requires, but only a class component can require others. Remove it, and spawn the data as one ComponentSet."
              .formatted(store.type.getName()));
    }
    if (data.putIfAbsent(store.type, new Data(manager, store)) != null) {
      throw new IllegalStateException(
          "%s is a second manager for %s, and every component type has exactly one. Inject the one"
                  .formatted(UserClass.of(manager).getName(), manager.type())
              + " that is bound.");
    }
  }

  public void add(ManagedClass<?> managed) {
    classes.add(managed);
    byClass.putIfAbsent(managed.type(), managed);
  }

  /** In the order in which their managers were constructed. */
  public List<ManagedClass<?>> classes() {
    return classes;
  }

  public ManagedClass<?> managedClass(Class<?> type) {
    return require(byClass, type);
  }

  boolean isData(Class<?> type) {
    return data.containsKey(type);
  }

  public DataManager<?> dataManager(Class<?> type) {
    return require(data, type).manager();
  }

  public DataStore dataStore(Class<?> type) {
    return require(data, type).store();
  }

  /** In no particular order. */
  public List<DataManager<?>> dataManagers() {
    return data.values().stream().<DataManager<?>>map(Data::manager).toList();
  }

  private static <V> V require(Map<Class<?>, V> byType, Class<?> type) {
    V found = byType.get(type);
    if (found == null) {
      throw new IllegalArgumentException(noManager(type));
    }
    return found;
  }

  /** The error for a type that has no manager. */
  public static String noManager(Class<?> type) {
    return ("No manager is bound for %s. Every component type needs exactly one. In a Guice module,"
            + " call ComponentBinder.on(binder()).%s(%s.class), or annotate it with @%s. An"
            + " annotation counts once orrery-processor has run and DiscoveryModule is"
            + " installed.")
        .formatted(
            type.getName(),
            type.isRecord() ? "data" : "noUpdate",
            type.getSimpleName(),
            type.isRecord() ? "DataComponent" : "ManagedComponent");
  }
}
