package dev.orrery.draw.input;

import com.google.inject.AbstractModule;
import com.google.inject.Inject;
import com.google.inject.Provider;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import org.jspecify.annotations.Nullable;

/**
 * Gives each world {@link Actions}, and the injector one {@link Bindings}.
 *
 * <pre>{@code
 * Guice.createInjector(new GameModule(), new ActionsModule(CONTROLS));
 * }</pre>
 *
 * <p>It installs {@link InputModule}. Installing it again with the same map is harmless.
 *
 * @since 1.1.0
 */
public final class ActionsModule extends AbstractModule {
  private final ActionMap map;

  /** Creates the module for a game's actions and axes. */
  public ActionsModule(ActionMap map) {
    this.map = map;
  }

  @Override
  protected void configure() {
    install(new InputModule());
    bind(Bindings.class).toInstance(new Bindings(map));
    WorldBinder world = WorldBinder.on(binder());
    world.resource(Actions.class).initially().toProvider(NewActions.class);
    world.module(ActionsLatch.class);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ActionsModule that && map.equals(that.map);
  }

  @Override
  public int hashCode() {
    return map.hashCode();
  }

  static final class NewActions implements Provider<Actions> {
    private final World world;
    private final Input input;
    private final Bindings bindings;

    @Inject
    NewActions(World world, Input input, Bindings bindings) {
      this.world = world;
      this.input = input;
      this.bindings = bindings;
    }

    @Override
    public Actions get() {
      return new Actions(world, input, bindings);
    }
  }
}
