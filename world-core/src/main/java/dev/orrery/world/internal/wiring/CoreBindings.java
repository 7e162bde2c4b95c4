package dev.orrery.world.internal.wiring;

import com.google.inject.Binder;
import com.google.inject.Binding;
import com.google.inject.BindingAnnotation;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.Scopes;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.name.Names;
import com.google.inject.util.Types;
import dev.orrery.world.EventChannel;
import dev.orrery.world.WorkerPool;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.spi.ChangePort;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.Managers;
import dev.orrery.world.spi.ObjectPort;
import dev.orrery.world.spi.RequirementPort;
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

  /** Qualifies the pool that the worlds share. */
  @BindingAnnotation
  @Retention(RetentionPolicy.RUNTIME)
  @interface Shared {}

  /** What a type can be declared as. */
  public enum Role {
    RESOURCE,
    NOT_CAPTURED,
    EVENT,
    MESSAGE
  }

  public record Declaration(Role role, Class<?> type) {}

  /** The provider of an instance that the world puts into its scope itself. It is never called. */
  record Seeded<T>(Key<T> key) implements Provider<T> {
    @Override
    public T get() {
      throw new IllegalStateException(key + " was not put into the world's scope");
    }
  }

  private static final String ONE_PLACE =
      "Everything that a world has is declared in one injector, so a private module or a child"
          + " injector cannot add to the declarations around it. Move its WorldBinder and"
          + " ComponentBinder calls, and the modules of Orrery that it installs, beside the others."
          + " A private module can still bind and expose a world module: declare that outside,"
          + " with providedModule.";

  static final TypeLiteral<Class<?>> CLASS = new TypeLiteral<>() {};

  public static MapBinder<Class<?>, Object> modules(Binder binder) {
    return MapBinder.newMapBinder(binder, CLASS, TypeLiteral.get(Object.class), Modules.class);
  }

  public static Multibinder<Declaration> declarations(Binder binder) {
    return Multibinder.newSetBinder(binder, Declaration.class);
  }

  /** The pool that an injector's worlds share. Throws if the injector lacks these bindings. */
  public static WorkerPool sharedPool(Injector injector) {
    Binding<WorkerPool> pool = injector.getExistingBinding(Key.get(WorkerPool.class, Shared.class));
    if (pool == null) {
      throw new IllegalStateException(
          "This injector cannot make worlds: none of its modules declares what a world has. In a"
              + " Guice module, call ComponentBinder.on(binder()) or WorldBinder.on(binder()).");
    }
    return pool.getProvider().get();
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
    // A private module or a child injector installs this module a second time, and Guice then
    // prints each key that clashes.
    binder.bindConstant().annotatedWith(Names.named(ONE_PLACE)).to(true);
    WorldScope scope = new WorldScope();
    binder.bindScope(WorldScoped.class, scope);
    binder.bindListener(Scopes::isSingleton, scope.new SingletonGuard());
    // A strict injector allows the target of a link, and the user may still bind a pool.
    binder.bind(WorkerPool.class).annotatedWith(Shared.class).to(WorkerPool.class);
    bindSeeded(binder, Key.get(World.class));
    for (Class<?> port :
        List.of(
            GuardPort.class,
            FaultPort.class,
            ObjectPort.class,
            ComponentPort.class,
            StepPort.class,
            ChangePort.class,
            RequirementPort.class,
            StatePort.class)) {
      bindSeeded(binder, Key.get(port));
    }
    MapBinder.newMapBinder(binder, CLASS, TypeLiteral.get(WorldModule.class), Managers.class);
    modules(binder);
    declarations(binder);
    binder.bind(WorldFactory.class).asEagerSingleton();
  }
}
