package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Requires;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.objects.DataBridge;
import dev.orrery.world.internal.objects.ObjectStore;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.RequirementPort;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Adds what the components of an object {@link Requires require}. */
public final class Requirements implements RequirementPort {
  private static final ClassValue<List<Class<?>>> DECLARED =
      new ClassValue<>() {
        @Override
        protected List<Class<?>> computeValue(Class<?> type) {
          return readAnnotations(type);
        }
      };

  private final Guard guard;
  private final ComponentStores stores;

  private final ComponentFactory factory;
  private final DataBridge data;

  public Requirements(
      Guard guard, ComponentStores stores, ComponentFactory factory, DataBridge data) {
    this.guard = guard;
    this.stores = stores;
    this.factory = factory;
    this.data = data;
  }

  /**
   * What a class and its supertypes declare, those of the supertypes first. Interfaces and abstract
   * classes come last, since one of the other classes may satisfy them.
   */
  static List<Class<?>> declaredBy(Class<?> type) {
    return DECLARED.get(type);
  }

  private static List<Class<?>> readAnnotations(Class<?> type) {
    Requires own = type.getDeclaredAnnotation(Requires.class);
    Stream<Class<?>> inherited =
        Stream.concat(
                Stream.<Class<?>>ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .flatMap(above -> declaredBy(above).stream());
    return Stream.concat(inherited, own == null ? Stream.empty() : Stream.of(own.value()))
        .distinct()
        .sorted(Comparator.comparing(each -> Modifier.isAbstract(each.getModifiers())))
        .toList();
  }

  /** Describes each requirement that no object could ever meet. */
  public List<String> problems() {
    List<String> problems = new ArrayList<>();
    for (ComponentStore<?> store : stores.all()) {
      for (Class<?> type : store.required) {
        if (type.isRecord()
            ? !data.isBound(type)
            : stores.all().stream().noneMatch(other -> type.isAssignableFrom(other.type))) {
          problems.add(
              "%s requires %s, but no manager is bound for that. Bind one with ComponentBinder, or take it out of @Requires."
                  .formatted(store.type.getName(), type.getName()));
        }
      }
    }
    return problems;
  }

  @Override
  public <C extends Component> C addAlone(GameObject object, Class<C> type) {
    guard.checkChange("add a component");
    ComponentStore<?> store = stores.require(type, object);
    C component = type.cast(factory.construct(store));
    if (!object.isAlive()) {
      throw ObjectStore.destroyed("add a component", object);
    }
    store.add(component, object, Ids.index(object.id()));
    return component;
  }

  @Override
  public void addRequired(GameObject object, Class<? extends Component> dependent) {
    for (Class<?> type : missing(stores.require(dependent, object), object)) {
      if (type.isRecord()) {
        data.of(type).addIfMissing(object.id(), type.asSubclass(Record.class));
      } else if (object.get(type) == null) {
        addAlone(object, type.asSubclass(Component.class));
      }
    }
  }

  @Override
  public List<Class<?>> requiredBy(Class<?> type) {
    return declaredBy(type);
  }

  /** Each comes after those that it requires, as far as cycles allow. */
  private List<Class<?>> missing(ComponentStore<?> store, GameObject object) {
    List<Class<?>> missing = new ArrayList<>();
    List<Class<?>> coming = new ArrayList<>(List.of(store.type));
    collect(store, object, coming, missing);
    return missing;
  }

  private void collect(
      ComponentStore<?> store, GameObject object, List<Class<?>> coming, List<Class<?>> missing) {
    for (Class<?> type : store.required) {
      if (coming.stream().anyMatch(type::isAssignableFrom)
          || (!type.isRecord() && object.get(type) != null)) {
        continue;
      }
      ComponentStore<?> required = stores.find(type);
      if (required == null && !type.isRecord()) {
        throw new IllegalStateException(
            "Cannot add %s to object %s: %s requires a %s, and Orrery cannot choose which class to create. Add one first."
                .formatted(
                    coming.get(0).getName(), object, store.type.getSimpleName(), type.getName()));
      }
      coming.add(type);
      if (required != null) {
        collect(required, object, coming, missing);
      }
      missing.add(type);
    }
  }
}
