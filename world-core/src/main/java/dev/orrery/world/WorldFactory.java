package dev.orrery.world;

import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.ProvisionException;
import dev.orrery.world.internal.wiring.CoreBindings;
import dev.orrery.world.internal.wiring.CoreBindings.Role;
import dev.orrery.world.internal.wiring.WorldBindings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Creates worlds, each with its own modules, managers and resources. It is safe on any thread, and
 * keeps no reference to what it creates.
 *
 * <pre>{@code
 * WorldFactory worlds = WorldFactory.of(new GameModule());
 * World level = worlds.create(RunMode.EDITOR);
 * World match = worlds.builder(RunMode.SIMULATION).name("match-17").seed(7).create();
 * }</pre>
 */
public final class WorldFactory {
  private final WorldBindings bindings;

  @Inject
  WorldFactory(Injector injector) {
    WorkerPool pool = CoreBindings.sharedPool(injector);
    bindings = new WorldBindings(injector, pool.executor, pool.threads());
  }

  /**
   * Creates a Guice injector from these modules, and returns its factory. A program that needs the
   * injector too creates that itself, and injects this class.
   *
   * @throws CreationException if the bindings have mistakes; it lists them
   * @throws ProvisionException if none of the modules declares what a world has
   * @since 1.1.0
   */
  public static WorldFactory of(Module... modules) {
    return Guice.createInjector(modules).getInstance(WorldFactory.class);
  }

  /**
   * Creates a world named "world", with the seed 0. It throws what {@link Builder#create} throws.
   */
  public World create(RunMode mode) {
    return builder(mode).create();
  }

  /** Returns a builder, for a world with its own name, seed, resources or error handler. */
  public Builder builder(RunMode mode) {
    return new Builder(bindings, mode);
  }

  /** Every class and data component type that has a manager, sorted by name. */
  public List<Class<?>> componentTypes() {
    return bindings.componentTypes();
  }

  /** Every type declared with {@link WorldBinder#resource}, sorted by name. */
  public List<Class<?>> resourceTypes() {
    return bindings.declared(Role.RESOURCE);
  }

  /** Every type declared with {@link WorldBinder#events}, sorted by name. */
  public List<Class<?>> eventTypes() {
    return bindings.declared(Role.EVENT);
  }

  /** Every type registered with {@link WorldBinder#message}, sorted by name. */
  public List<Class<?>> messageTypes() {
    return bindings.declared(Role.MESSAGE);
  }

  /** The settings of a world that is yet to be created. */
  public static final class Builder {
    private final WorldBindings bindings;
    private final RunMode mode;
    private final Map<Class<?>, Object> resources = new HashMap<>();
    private String name = "world";
    private long seed;
    private @Nullable ErrorHandler errorHandler;

    private Builder(WorldBindings bindings, RunMode mode) {
      this.bindings = bindings;
      this.mode = Objects.requireNonNull(mode, "The run mode cannot be null.");
    }

    /** Sets the name that errors and profiles show. */
    public Builder name(String name) {
      this.name = name;
      return this;
    }

    /** Seeds the world's random source and its batches' streams. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /**
     * Gives this world its own value of a type declared with {@link WorldBinder#resource}.
     *
     * @throws IllegalArgumentException if the type was not declared, or its binding was overridden
     *     with one that is not {@link WorldScoped}
     */
    public <R> Builder resource(Class<R> type, R value) {
      bindings.checkCanBeGiven(type);
      resources.put(type, Objects.requireNonNull(value, "A resource cannot be null."));
      return this;
    }

    /** Decides what exceptions from user code do. Without one, they end the step. */
    public Builder errorHandler(ErrorHandler handler) {
      errorHandler = handler;
      return this;
    }

    /**
     * Creates and initializes the world's modules.
     *
     * @throws WiringException if a module, manager or {@link Requires} is wrongly bound, or the
     *     update functions cannot be ordered
     * @throws ProvisionException if a module or resource cannot be constructed
     * @throws WorldException if a module's {@code initialize} throws
     */
    public World create() {
      World world = new World(bindings, name, mode, seed, errorHandler);
      try {
        world.parts.populate(resources);
        return world;
      } catch (Throwable failure) {
        try (world) {
          throw failure;
        }
      }
    }
  }
}
