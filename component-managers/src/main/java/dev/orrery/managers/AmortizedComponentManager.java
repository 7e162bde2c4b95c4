package dev.orrery.managers;

import dev.orrery.managers.internal.classes.ManagedClass;
import dev.orrery.managers.internal.classes.RoundRobin;
import dev.orrery.world.Component;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.UpdateFunction;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Updates a few components each step, round robin, and gives each the simulated time since its own
 * last turn, or since it was activated. It suits work that is too slow forevery step. Extend this
 * class only to order its update, or to override the callbacks.
 *
 * <pre>{@code
 * ComponentBinder.on(binder()).amortized(Brain.class, UpdateType.WHEN_SIMULATING, 20);
 * }</pre>
 *
 * @param <C> the component class
 */
public class AmortizedComponentManager<C extends Component & Updatable> extends UpdatingManager<C> {
  private final int perStep;
  private @Nullable RoundRobin roundRobin;

  /**
   * A manager that updates at most {@code perStep} components in a step, each at most once.
   *
   * @throws IllegalArgumentException if {@code perStep} is less than 1
   */
  protected AmortizedComponentManager(
      Class<C> type, UpdateType updateType, StoragePolicy policy, int perStep) {
    super(type, updateType, policy, ManagerKind.AMORTIZED);
    if (perStep < 1) {
      throw new IllegalArgumentException(perStepError(type, perStep));
    }
    this.perStep = perStep;
  }

  static String perStepError(Class<?> type, int perStep) {
    return "The amortized manager of %s would update %d components a step. Pass at least 1."
        .formatted(type.getName(), perStep);
  }

  /**
   * Returns the function that updates the components, so that you can order it. It must not be
   * moved to the ASYNC phase.
   *
   * @throws IllegalStateException if called before {@link #initialize}
   */
  protected final UpdateFunction updateFunction() {
    return function();
  }

  @Override
  final void updateKind(UpdateContext step) {
    managed().guard.checkChange("run an amortized manager");
    Objects.requireNonNull(roundRobin).take(perStep, world().clock().time());
  }

  @Override
  final void connectKind(ManagedClass<C> components) {
    roundRobin = new RoundRobin(components);
    components.setSlotState(roundRobin);
  }
}
