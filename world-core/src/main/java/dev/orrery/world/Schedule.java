package dev.orrery.world;

import dev.orrery.world.internal.schedule.InstalledModule;
import dev.orrery.world.internal.schedule.Scheduler;

/**
 * Where a {@link WorldModule} adds its update functions.
 *
 * <pre>{@code
 * schedule.add("fly", this::fly).in(Phase.ASYNC).whenSimulating().batchSize(1024);
 * UpdateFunction hit = schedule.add("hit", this::hit).in(Phase.POST_TRANSFORM).after(Wind.class);
 * schedule.add("expire", this::expire).in(Phase.POST_TRANSFORM).after(hit);
 * }</pre>
 *
 * <p>Inside a phase, {@code after} and {@code before} decide first, then the higher priority, then
 * the name. The order of the Guice bindings has no effect.
 */
public final class Schedule {
  final World world;

  private final InstalledModule module;
  private final Scheduler scheduler;

  Schedule(World world, InstalledModule module, Scheduler scheduler) {
    this.world = world;
    this.module = module;
    this.scheduler = scheduler;
  }

  /**
   * Adds a function that runs from the next step on. Unless told otherwise it runs in {@link
   * Phase#PRE_ASYNC}, in every mode.
   *
   * @param name unique within this module; errors and profiles show it
   * @throws IllegalArgumentException if this module has a function of this name already
   * @throws IllegalStateException if the world {@linkplain World cannot be changed now}
   */
  public UpdateFunction add(String name, Update body) {
    return scheduler.add(module, name, body, UpdateFunction::new).handle;
  }
}
