package dev.orrery.managers;

import dev.orrery.managers.internal.BlockStorage;
import dev.orrery.world.Component;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.UpdateFunction;
import java.util.Arrays;
import java.util.Objects;

/**
 * Updates a few components each step, round robin, and gives each the simulated time since its own
 * last turn, or since it was activated. It suits work that is too dear for every step.
 *
 * <pre>{@code
 * public final class BrainManager extends AmortizedComponentManager<Brain> {
 *   BrainManager() {
 *     super(Brain.class, UpdateType.WHEN_SIMULATING, StoragePolicy.FREE_LIST, 20);
 *   }
 * }
 * }</pre>
 *
 * @param <C> the component class
 */
public abstract class AmortizedComponentManager<C extends Component & Updatable>
    extends UpdatingManager<C> {
  double[] lastTurn = {};
  int nextSlot;
  private final int perStep;

  /** A manager that updates at most {@code perStep} components in a step, each at most once. */
  protected AmortizedComponentManager(
      Class<C> type, UpdateType updateType, StoragePolicy policy, int perStep) {
    super(type, updateType, policy, ManagerKind.AMORTIZED);
    if (perStep < 1) {
      throw new IllegalArgumentException(
          "The amortized manager of %s would update %d components a step. Pass at least 1."
              .formatted(type.getName(), perStep));
    }
    this.perStep = perStep;
  }

  /** The function that updates the components, from {@link #initialize} on. Not for ASYNC. */
  protected final UpdateFunction updateFunction() {
    return function();
  }

  @Override
  final void updateKind(UpdateContext step) {
    store().port.checkChange("run an amortized manager");
    int start = nextSlot;
    takeTurns(0, start, takeTurns(start, slotCount(), perStep));
  }

  /** Returns how many turns are left. */
  private int takeTurns(int from, int to, int turns) {
    BlockStorage storage = store().storage;
    double now = world().clock().time();
    int left = turns;
    for (int slot = storage.nextRunning(from, to);
        slot >= 0 && left > 0;
        slot = storage.nextRunning(slot + 1, to)) {
      float dt = (float) (now - lastTurn[slot]);
      lastTurn[slot] = now;
      nextSlot = slot + 1;
      left--;
      updateOne(Objects.requireNonNull(atSlot(slot)), dt);
    }
    return left;
  }

  @Override
  final void slotRunning(int slot) {
    if (slot >= lastTurn.length) {
      lastTurn = Arrays.copyOf(lastTurn, store().capacity);
    }
    lastTurn[slot] = store().port.activationTime();
  }

  @Override
  final void slotMoved(int from, int to) {
    if (from < lastTurn.length) {
      lastTurn[to] = lastTurn[from];
    }
  }
}
