package dev.orrery.world.internal.wiring;

import com.google.inject.Injector;
import dev.orrery.world.Component;
import dev.orrery.world.internal.components.ComponentClass;
import dev.orrery.world.internal.components.ComponentFactory;
import dev.orrery.world.internal.components.ComponentStore;
import dev.orrery.world.internal.components.Invoker;
import java.util.Objects;

/** Constructs the components of one world, and asks Guice only for those that inject something. */
final class GuiceComponentFactory implements ComponentFactory {
  private final Injector injector;
  private final WorldScope scope;
  private final ScopedInstances scoped;

  GuiceComponentFactory(Injector injector, WorldScope scope, ScopedInstances scoped) {
    this.injector = injector;
    this.scope = scope;
    this.scoped = scoped;
  }

  @Override
  public Component construct(ComponentStore<?> store) {
    ComponentClass reflection = store.reflection;
    if (reflection.hasInjectedConstructor) {
      return constructWithGuice(store.type);
    }
    Invoker constructor = reflection.constructor;
    if (constructor == null) {
      throw noConstructor(store.type);
    }
    Component component;
    try {
      component = (Component) Objects.requireNonNull(constructor.invoke(null, null));
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable checked) {
      throw new IllegalStateException("Could not create a " + store.type.getName(), checked);
    }
    if (reflection.hasInjectedMembers) {
      injectMembers(component);
    }
    return component;
  }

  private Component constructWithGuice(Class<? extends Component> type) {
    return scope.within(scoped, () -> injector.getInstance(type));
  }

  @Override
  public void injectMembers(Component component) {
    scope.within(
        scoped,
        () -> {
          injector.injectMembers(component);
          return component;
        });
  }

  private static IllegalArgumentException noConstructor(Class<?> type) {
    return new IllegalArgumentException(
        "Cannot create a %s: it has neither a no-argument nor an @Inject constructor. Give it"
                .formatted(type.getName())
            + " one, make it static if it is nested, or pass an instance to add().");
  }
}
