package dev.orrery.world;

import dev.orrery.world.spi.ComponentHost;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
 * the name. The order of bindings never does.
 */
public final class Schedule {
  final World world;
  final WorldModule module;
  final String moduleName;
  final Blueprint.Entry binding;
  final @Nullable ComponentHost<?> host;
  private final Set<String> names = new HashSet<>();

  Schedule(
      World world,
      WorldModule module,
      String moduleName,
      Blueprint.Entry binding,
      @Nullable ComponentHost<?> host) {
    this.world = world;
    this.module = module;
    this.moduleName = moduleName;
    this.binding = binding;
    this.host = host;
  }

  /**
   * Adds a function that runs from the next step on. Unless told otherwise it runs in {@link
   * Phase#PRE_ASYNC}, in every mode.
   *
   * @param name unique within this module; errors and profiles show it
   */
  public UpdateFunction add(String name, Update body) {
    world.guard.checkChange("add an update function");
    if (!names.add(name)) {
      throw new IllegalArgumentException(
          "%s already has an update function \"%s\", and names settle the order. Choose another."
              .formatted(moduleName, name));
    }
    UpdateFunction function = new UpdateFunction(this, name, body);
    world.scheduler.add(function);
    return function;
  }

  void forget(String name) {
    names.remove(name);
  }
}
