package dev.orrery.managers;

import com.google.inject.Inject;
import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The one world module that stores and updates the components of one class. Extend it to schedule
 * updates of your own, or to keep an outside system in step with the components.
 *
 * <pre>{@code
 * public final class ShotManager extends ComponentManager<Shot> {
 *   ShotManager() { super(Shot.class, StoragePolicy.COMPACT); }
 *
 *   protected void initialize(Schedule schedule) {
 *     schedule.add("fly", this::fly).in(Phase.ASYNC).whenSimulating();
 *   }
 *
 *   private void fly(UpdateContext step) {
 *     for (Shot shot : active(step)) { shot.advance(step.delta()); }
 *   }
 * }
 * }</pre>
 *
 * <p>Anything may be created, destroyed or toggled inside a loop, and loops may nest: a survivor is
 * visited exactly once, what died or was deactivated is not visited afterwards, and what is new
 * waits for the next activation pass.
 *
 * <p>A manager hears the same six callbacks as its components: the opening ones just before the
 * component does, the closing ones just after. None needs a {@code super} call.
 *
 * @param <C> the component class; a subclass of it has a manager of its own
 */
public abstract class ComponentManager<C extends Component> extends WorldModule {
  private final Class<C> type;
  private final StoragePolicy policy;
  private final ManagerKind kind;
  private @Nullable ComponentStore<C> store;

  /** A manager whose storage is {@link StoragePolicy#FREE_LIST}. */
  protected ComponentManager(Class<C> type) {
    this(type, StoragePolicy.FREE_LIST);
  }

  /** A manager with the given storage policy. */
  protected ComponentManager(Class<C> type, StoragePolicy policy) {
    this(type, policy, ManagerKind.CUSTOM);
  }

  ComponentManager(Class<C> type, StoragePolicy policy, ManagerKind kind) {
    this.type = type;
    this.policy = policy;
    this.kind = kind;
  }

  /** The class of the components. */
  public final Class<C> type() {
    return type;
  }

  /** What happens to the slots of destroyed components. */
  public final StoragePolicy storagePolicy() {
    return policy;
  }

  /** How the components are updated. */
  public final ManagerKind kind() {
    return kind;
  }

  /** How many components there are, active or not. */
  public final int size() {
    return store().storage.size();
  }

  /** How many components {@link #active()} gives. */
  public final int activeCount() {
    return store().storage.runningCount();
  }

  /** The components that are active and have had their opening callbacks, in slot order. */
  public final Iterable<C> active() {
    return store().loops.active(null);
  }

  /**
   * This batch's share of {@link #active()}, which outside {@link Phase#ASYNC} is all of them. The
   * components of one owner are in one batch.
   */
  public final Iterable<C> active(UpdateContext step) {
    return store().loops.active(step);
  }

  /** A copy of the list of all components, active or not, in slot order. */
  public final List<C> all() {
    return IntStream.range(0, slotCount()).mapToObj(this::atSlot).filter(Objects::nonNull).toList();
  }

  /** The component's index into arrays that you keep by slot; see {@link #onMoved}. */
  protected final int slotOf(C component) {
    return store().slotOf(component);
  }

  /** The component in a slot, or null for a hole. */
  protected final @Nullable C atSlot(int slot) {
    return type.cast(store().storage.get(slot));
  }

  /** One more than the highest slot in use. */
  protected final int slotCount() {
    return store().storage.extent();
  }

  /**
   * Called before a slot at or above the last capacity is used. Grow your arrays to this length.
   */
  protected void onCapacityGrown(int capacity) {}

  /** Called when compact storage has moved a component, between two update functions. */
  protected void onMoved(C component, int fromSlot, int toSlot) {}

  /** Called before the component's own {@code onInitialize}. */
  protected void onInitialize(C component) {}

  /** Called before the component's own {@code onActivated}. */
  protected void onActivated(C component) {}

  /** Called before the component's own {@code onSimulationStarted}. */
  protected void onSimulationStarted(C component) {}

  /** Called after the component's own {@code onSimulationStopped}. */
  protected void onSimulationStopped(C component) {}

  /** Called after the component's own {@code onDeactivated}. */
  protected void onDeactivated(C component) {}

  /** Called after the component's own {@code onDeinitialize}, while it still has its slot. */
  protected void onDeinitialize(C component) {}

  @Inject
  final void connect(Entities entities) {
    store = new ComponentStore<>(this, entities);
  }

  final ComponentStore<C> store() {
    ComponentStore<C> connected = store;
    if (connected == null) {
      throw Entities.notConnected(this);
    }
    return connected;
  }

  // What the ready-made kinds need. These are apart from the callbacks above, so that a subclass of
  // one of them cannot break it by leaving out a super call.

  /** Schedules the kind's own update, before a subclass's {@code initialize}. */
  void prepareKind() {}

  /** Throws if a component may not be added now. */
  void admitToKind(C component) {}

  void slotRunning(int slot) {}

  void slotMoved(int from, int to) {}

  void slotEmptied(int slot) {}
}
