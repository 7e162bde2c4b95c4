package dev.orrery.world.internal.wiring;

import com.google.inject.Binder;
import com.google.inject.BindingAnnotation;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.util.Types;
import dev.orrery.world.EventChannel;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.Managers;
import dev.orrery.world.spi.ObjectPort;
import dev.orrery.world.spi.StepPort;
import dev.orrery.world.spi.state.StatePort;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;

/** The Guice bindings that every world needs. Installing it again is harmless. */
public record CoreBindings() implements com.google.inject.Module {
  /** Qualifies the map from the type by which a module is known to the module. */
  @BindingAnnotation
  @Retention(RetentionPolicy.RUNTIME)
  @interface Modules {}

  @BindingAnnotation
  @Retention(RetentionPolicy.RUNTIME)
  @interface Initial {}

  /** What a type can be declared as. */
  public enum Role {
    RESOURCE,
    NOT_CAPTURED,
    EVENT,
    MESSAGE
  }

  public record Declaration(Role role, Class<?> type) {}

  /** Stands for what the world puts into its scope before Guice is asked. */
  record Seeded<T>(Key<T> key) implements Provider<T> {
    @Override
    public T get() {
      throw new IllegalStateException(key + " was not put into the world's scope");
    }
  }

  static final TypeLiteral<Class<?>> CLASS = new TypeLiteral<>() {};

  public static MapBinder<Class<?>, Object> modules(Binder binder) {
    return MapBinder.newMapBinder(binder, CLASS, TypeLiteral.get(Object.class), Modules.class);
  }

  public static Multibinder<Declaration> declarations(Binder binder) {
    return Multibinder.newSetBinder(binder, Declaration.class);
  }

  public static <T> void bindSeeded(Binder binder, Key<T> key) {
    binder.bind(key).toProvider(new Seeded<>(key)).in(WorldScoped.class);
  }

  @SuppressWarnings("unchecked") // The type is built from the same class.
  public static <E> Key<EventChannel<E>> channelKey(Class<E> event) {
    return (Key<EventChannel<E>>) Key.get(Types.newParameterizedType(EventChannel.class, event));
  }

  @Override
  public void configure(Binder binder) {
    binder.bindScope(WorldScoped.class, new WorldScope());
    bindSeeded(binder, Key.get(World.class));
    for (Class<?> port :
        List.of(
            GuardPort.class,
            FaultPort.class,
            ObjectPort.class,
            ComponentPort.class,
            StepPort.class,
            StatePort.class)) {
      bindSeeded(binder, Key.get(port));
    }
    MapBinder.newMapBinder(binder, CLASS, TypeLiteral.get(WorldModule.class), Managers.class);
    modules(binder);
    declarations(binder);
    binder.bind(WorldFactory.class).asEagerSingleton();
  }
}
