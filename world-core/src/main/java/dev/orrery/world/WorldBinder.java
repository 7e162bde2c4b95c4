package dev.orrery.world;

import com.google.inject.Binder;
import com.google.inject.binder.LinkedBindingBuilder;
import dev.orrery.world.internal.wiring.CoreBindings;
import dev.orrery.world.internal.wiring.CoreBindings.Declaration;
import dev.orrery.world.internal.wiring.CoreBindings.Role;
import dev.orrery.world.internal.wiring.ResourceProvider;
import dev.orrery.world.spi.BindingSite;

/**
 * Declares, in any Guice module, what every world of the injector has.
 *
 * <pre>{@code
 * WorldBinder world = WorldBinder.on(binder());
 * world.module(Wind.class).to(GustyWind.class);
 * world.resource(Score.class);
 * world.events(Scored.class);
 * }</pre>
 *
 * <p>Any number of Guice modules may contribute. Declaring the same thing twice is harmless, and
 * {@code Modules.override} swaps a module for another. These methods do not throw for a wrong
 * binding: Guice reports it when the injector is created.
 */
public final class WorldBinder {
  private final Binder binder;

  private WorldBinder(Binder binder) {
    this.binder = binder.skipSources(WorldBinder.class, ModuleOptions.class, ResourceOptions.class);
    binder.install(new CoreBindings());
  }

  /**
   * Returns a binder that declares through this Guice binder. This call alone is enough to make
   * {@link WorldFactory} injectable.
   */
  public static WorldBinder on(Binder binder) {
    return new WorldBinder(binder);
  }

  /**
   * Gives each world a module: a {@link WorldModule} class, or an interface that one implements.
   */
  public <M> ModuleOptions<M> module(Class<M> type) {
    providedModule(type);
    Binder advised =
        BindingSite.advise(binder, "to bind this module yourself, call providedModule instead");
    LinkedBindingBuilder<M> binding = advised.bind(type);
    binding.in(WorldScoped.class);
    return new ModuleOptions<>(advised, type, binding);
  }

  /**
   * Gives each world a module whose binding you make yourself, in {@link WorldScoped}: with a
   * {@code @Provides} method, an {@code OptionalBinder}, or a private module that exposes it.
   *
   * <pre>
   * world.providedModule(Wind.class);
   *
   * &#64;Provides &#64;WorldScoped Wind wind(Weather weather) { return new GustyWind(weather.gusts()); }
   * </pre>
   *
   * @since 1.1.0
   */
  public void providedModule(Class<?> type) {
    CoreBindings.modules(binder).addBinding(type).to(type);
  }

  /**
   * Gives each world a piece of state that its modules and components can inject. It is the one
   * given to {@link WorldFactory.Builder#resource}, or else the one bound through {@link
   * ResourceOptions#initially}, or else made with its {@code @Inject} or its no-argument
   * constructor.
   */
  public <R> ResourceOptions<R> resource(Class<R> type) {
    declare(binder, Role.RESOURCE, type);
    BindingSite.advise(binder, "to provide this resource yourself, bind its initially()")
        .bind(type)
        .toProvider(new ResourceProvider<>(type))
        .in(WorldScoped.class);
    return new ResourceOptions<>(binder, type);
  }

  /** Gives each world an injectable {@link EventChannel} for this type. */
  public void events(Class<?> type) {
    declare(binder, Role.EVENT, type);
    CoreBindings.bindSeeded(binder, CoreBindings.channelKey(type));
  }

  /** Registers an immutable message type, so that it can be saved while it waits to arrive. */
  public void message(Class<?> type) {
    declare(binder, Role.MESSAGE, type);
  }

  private static void declare(Binder binder, Role role, Class<?> type) {
    CoreBindings.declarations(binder).addBinding().toInstance(new Declaration(role, type));
  }

  /**
   * Chooses a module's implementation.
   *
   * @param <M> the type by which the module is injected and looked up
   */
  public static final class ModuleOptions<M> {
    private final Binder binder;
    private final Class<M> type;
    private final LinkedBindingBuilder<M> binding;

    private ModuleOptions(Binder binder, Class<M> type, LinkedBindingBuilder<M> binding) {
      this.binder = binder;
      this.type = type;
      this.binding = binding;
    }

    /** Names the {@link WorldModule} class. Injecting either type gives the same instance. */
    public void to(Class<? extends M> implementation) {
      if (implementation != type) {
        binding.to(implementation);
        binder.bind(implementation).in(WorldScoped.class);
      }
    }
  }

  /**
   * The settings of a resource.
   *
   * @param <R> the resource's type
   */
  public static final class ResourceOptions<R> {
    private final Binder binder;
    private final Class<R> type;

    private ResourceOptions(Binder binder, Class<R> type) {
      this.binder = binder;
      this.type = type;
    }

    /**
     * Leaves it out of snapshots, saved games and checksums, which is right for things such as
     * input or a window.
     */
    public ResourceOptions<R> notCaptured() {
      declare(binder, Role.NOT_CAPTURED, type);
      return this;
    }

    /**
     * Binds what a new world starts with: {@code initially().toProvider(() -> new Score(3))}. An
     * instance bound here is shared by all worlds, so it must be immutable.
     */
    public LinkedBindingBuilder<R> initially() {
      return binder.bind(ResourceProvider.initialKey(type));
    }
  }
}
