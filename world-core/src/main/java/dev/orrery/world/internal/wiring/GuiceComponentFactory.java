package dev.orrery.world.internal.wiring;

import static dev.orrery.world.internal.components.ComponentAccess.COMPONENTS;

import com.google.inject.MembersInjector;
import dev.orrery.world.Component;
import dev.orrery.world.internal.components.ComponentClass;
import dev.orrery.world.internal.components.ComponentFactory;
import dev.orrery.world.internal.components.ComponentStore;
import dev.orrery.world.internal.components.Invoker;
import dev.orrery.world.spi.UserClass;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Constructs the components of one world, and asks Guice only for those that need it. */
public final class GuiceComponentFactory implements ComponentFactory {
  private final WorldBindings bindings;
  private final ScopedInstances scoped;

  // By the number of the store.
  private @Nullable ComponentInjection[] injections = {};

  GuiceComponentFactory(WorldBindings bindings, ScopedInstances scoped) {
    this.bindings = bindings;
    this.scoped = scoped;
  }

  /** Called once every manager has its store. */
  void open(List<ComponentStore<?>> stores) {
    injections = new ComponentInjection[stores.size()];
    stores.forEach(store -> injections[store.number] = bindings.injections.get(store.type));
  }

  @Override
  public boolean canConstruct(Class<?> type) {
    ComponentInjection injection = bindings.injections.get(type);
    return (injection != null && injection.source() != null)
        || ComponentClass.of(type).constructor != null;
  }

  @Override
  public Component construct(ComponentStore<?> store) {
    ComponentInjection injection = injections[store.number];
    return injection == null ? callConstructor(store) : constructWithGuice(store, injection);
  }

  private static Component callConstructor(ComponentStore<?> store) {
    Invoker constructor = store.reflection.constructor;
    if (constructor == null) {
      throw noConstructor(store.type);
    }
    try {
      return (Component) Objects.requireNonNull(constructor.invoke(null, null));
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable checked) {
      throw new IllegalStateException("Could not create a " + store.type.getName(), checked);
    }
  }

  private Component constructWithGuice(ComponentStore<?> store, ComponentInjection injection) {
    BindingNode source = injection.source();
    Component component;
    if (source == null) {
      component = callConstructor(store);
    } else {
      component = (Component) bindings.scope.within(scoped, source.binding().getProvider()::get);
      if (!injection.isProvided()) {
        return component;
      }
      checkProvided(component, store.type, source);
    }
    injectMembers(component, store);
    return component;
  }

  private static void checkProvided(@Nullable Component made, Class<?> type, BindingNode source) {
    if (made == null || !UserClass.is(made, type) || COMPONENTS.blockOrOwner(made) != null) {
      throw new IllegalStateException(
          ("The provider of %s returned %s, but add() needs a new component of exactly that class."
                  + " Return one. If the provider serves something else, qualify it, as with"
                  + " @Named.")
              .formatted(
                  source,
                  made == null
                      ? "null"
                      : UserClass.is(made, type)
                          ? "one that was added before"
                          : "a " + UserClass.of(made).getName()));
    }
  }

  @Override
  public void injectMembers(Component component, ComponentStore<?> store) {
    ComponentInjection injection = injections[store.number];
    MembersInjector<Object> members = injection == null ? null : injection.members();
    if (members != null) {
      bindings.scope.within(
          scoped,
          () -> {
            members.injectMembers(component);
            return component;
          });
    }
  }

  private static IllegalArgumentException noConstructor(Class<?> type) {
    return new IllegalArgumentException(
        "Cannot create a %s: it has neither a no-argument nor an @Inject constructor. "
                .formatted(type.getName())
            + (ComponentInjection.isAssisted(type)
                ? "Only your factory can call its @AssistedInject constructor, so pass what the"
                    + " factory makes to add(). Scenes and restores need one of the other two."
                : "Give it one, make it static if it is nested, or pass an instance to add()."));
  }
}
