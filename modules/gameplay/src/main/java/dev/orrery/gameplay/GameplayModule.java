package dev.orrery.gameplay;

import com.google.inject.AbstractModule;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.UpdateType;
import dev.orrery.scene.SceneModule;
import dev.orrery.world.WorldBinder;

/**
 * Gives each world the components {@link TimedDeath}, {@link PrefabSpawner}, {@link Tween} and
 * {@link StateMachine}.
 *
 * <pre>{@code
 * install(new GameplayModule());
 * }</pre>
 *
 * <p>It installs {@link SceneModule}. Installing it twice is harmless.
 *
 * @since 1.1.0
 */
public final class GameplayModule extends AbstractModule {
  /** Creates the module. */
  public GameplayModule() {}

  @Override
  protected void configure() {
    install(new SceneModule());
    ComponentBinder components = ComponentBinder.on(binder());
    components.noUpdate(TimedDeath.class);
    components.noUpdate(PrefabSpawner.class);
    components.simple(Tween.class, UpdateType.WHEN_SIMULATING);
    components.simple(StateMachine.class, UpdateType.WHEN_SIMULATING);
    WorldBinder world = WorldBinder.on(binder());
    world.message(TimedDeath.Expired.class);
    world.message(PrefabSpawner.Due.class);
  }
}
