package dev.orrery.world;

import com.google.inject.Binder;
import com.google.inject.BindingAnnotation;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.util.Types;
import dev.orrery.world.spi.Managers;
import dev.orrery.world.spi.WorldPort;
import dev.orrery.world.spi.state.StatePort;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The Guice bindings that every world needs. Installing it again is harmless. */
record CoreBindings() implements com.google.inject.Module {
  /** Qualifies the map from the type by which a module is known to the module. */
  @BindingAnnotation
  @Retention(RetentionPolicy.RUNTIME)
  @interface Modules {}

  @BindingAnnotation
  @Retention(RetentionPolicy.RUNTIME)
  @interface Initial {}

  /** What a type can be declared as. */
  enum Role {
    RESOURCE,
    NOT_CAPTURED,
    EVENT,
    MESSAGE
  }

  record Declaration(Role role, Class<?> type) {}

  /** Stands for what the world puts into its scope before Guice is asked. */
  record Seeded<T>(Key<T> key) implements Provider<T> {
    @Override
    public T get() {
      throw new IllegalStateException(key + " was not put into the world's scope");
    }
  }

  static final TypeLiteral<Class<?>> CLASS = new TypeLiteral<>() {};

  static MapBinder<Class<?>, Object> modules(Binder binder) {
    return MapBinder.newMapBinder(binder, CLASS, TypeLiteral.get(Object.class), Modules.class);
  }

  static Multibinder<Declaration> declarations(Binder binder) {
    return Multibinder.newSetBinder(binder, Declaration.class);
  }

  static <T> void bindSeeded(Binder binder, Key<T> key) {
    binder.bind(key).toProvider(new Seeded<>(key)).in(WorldScoped.class);
  }

  @SuppressWarnings("unchecked") // The type is built from the same class.
  static <E> Key<EventChannel<E>> channelKey(Class<E> event) {
    return (Key<EventChannel<E>>) Key.get(Types.newParameterizedType(EventChannel.class, event));
  }

  @Override
  public void configure(Binder binder) {
    binder.bindScope(WorldScoped.class, new WorldScope());
    bindSeeded(binder, Key.get(World.class));
    bindSeeded(binder, Key.get(WorldPort.class));
    binder.bind(StatePort.class).to(WorldState.class).in(WorldScoped.class);
    MapBinder.newMapBinder(binder, CLASS, TypeLiteral.get(WorldModule.class), Managers.class);
    modules(binder);
    declarations(binder);
    binder.bind(WorldFactory.class).asEagerSingleton();
  }
}
