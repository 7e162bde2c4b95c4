package dev.orrery.world;

import dev.orrery.world.spi.UserClass;
import org.jspecify.annotations.Nullable;

/**
 * A service of which each world has its own instance, and which may schedule updates. Guice creates
 * it with the world, so it can inject other modules, resources and the {@link World}.
 *
 * <pre>{@code
 * public final class GustyWind extends WorldModule implements Wind {
 *   protected void initialize(Schedule schedule) {
 *     schedule.add("blow", this::blow).whenSimulating();
 *   }
 * }
 *
 * WorldBinder.on(binder()).module(Wind.class).to(GustyWind.class);
 * }</pre>
 *
 * <p>Modules are initialized after those that they inject, and torn down in reverse. No callback
 * needs a {@code super} call.
 */
public abstract class WorldModule {
  @Nullable Schedule ownSchedule;

  /** The world is not known yet in a constructor, unless it is injected. */
  protected WorldModule() {}

  /**
   * The world that this module belongs to.
   *
   * @throws IllegalStateException if the module is not in a world yet, as in its constructor
   */
  public final World world() {
    return schedule().world;
  }

  /**
   * This module's schedule, for adding functions after {@link #initialize}.
   *
   * @throws IllegalStateException if the module is not in a world yet, as in its constructor
   */
  protected final Schedule schedule() {
    if (ownSchedule == null) {
      throw new IllegalStateException(
          UserClass.of(this).getName()
              + " is not in a world yet. Move this work from its constructor to initialize(), and"
              + " let a WorldFactory create the module.");
    }
    return ownSchedule;
  }

  /** Called once while the world is created, after all its modules have been constructed. */
  protected void initialize(Schedule schedule) {}

  /** Called once as the world closes, after every component has closed. */
  protected void deinitialize() {}

  /** Called when the world begins to simulate, before any component is started. */
  protected void onSimulationStarted() {}

  /** Called on a switch to the editor and on closing, after every component has stopped. */
  protected void onSimulationStopped() {}

  /** Called when the world is paused or resumed. */
  protected void onPauseChanged(boolean paused) {}

  /** Called after {@link World#clear} has destroyed every object. */
  protected void onCleared() {}

  /**
   * Called before a snapshot, saved game or checksum is taken, so that state which lives elsewhere
   * can be copied into {@link Captured} fields. It must not change the simulation.
   */
  protected void onCapturing() {}

  /**
   * Returns why this module's current state could not be restored, or null if it could. While any
   * module returns a reason, capturing a snapshot or saving a game throws an exception with that
   * reason.
   */
  protected @Nullable String whyNotRestorable() {
    return null;
  }

  /** Called after a snapshot or saved game has been restored, so that caches can be rebuilt. */
  protected void onRestored() {}
}
