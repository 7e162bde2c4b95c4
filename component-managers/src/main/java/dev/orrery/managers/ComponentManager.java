package dev.orrery.managers;

import com.google.inject.Inject;
import dev.orrery.managers.internal.classes.ManagedClass;
import dev.orrery.managers.internal.classes.ManagerCallbacks;
import dev.orrery.managers.internal.hooks.ComponentHooks;
import dev.orrery.managers.internal.query.QueryContext;
import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import dev.orrery.world.spi.Callback;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The one world module that stores and updates the components of one class. Extend it to schedule
 * updates of your own, or to keep an outside system in sync with the components.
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
 * <p>Anything may be created, destroyed, enabled or disabled inside a loop, and loops may nest. A
 * component that stays active is visited exactly once. One that is destroyed or deactivated is not
 * visited afterwards, and a new one waits for the next activation pass.
 *
 * <p>A manager gets the same six callbacks as its components: the opening ones just before the
 * component does, the closing ones just after. None needs a {@code super} call. The methods that
 * read components throw {@link IllegalStateException} until the manager is in a world, as in its
 * constructor.
 *
 * @param <C> the component class; a subclass of it has a manager of its own
 */
public abstract class ComponentManager<C extends Component> extends WorldModule {
  private final Class<C> type;
  private final StoragePolicy policy;
  private final ManagerKind kind;
  private @Nullable ManagedClass<C> managed;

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
    return managed().slots.size();
  }

  /** How many components {@link #active()} gives. */
  public final int activeCount() {
    return managed().slots.runningCount();
  }

  /**
   * The components that are active and have had their opening callbacks, in slot order. Its
   * iterator throws {@link IllegalStateException} if it is kept across an update that compacts the
   * storage.
   */
  public final Iterable<C> active() {
    return managed().loops.active(null);
  }

  /**
   * This batch's share of {@link #active()}, which outside {@link Phase#ASYNC} is all of them. The
   * components of one owner are in one batch.
   */
  public final Iterable<C> active(UpdateContext step) {
    return managed().loops.active(step);
  }

  /** A copy of the list of all components, active or not, in slot order. */
  public final List<C> all() {
    return IntStream.range(0, slotCount()).mapToObj(this::atSlot).filter(Objects::nonNull).toList();
  }

  /**
   * The component's index into arrays that you keep by slot; see {@link #onMoved}.
   *
   * @throws IllegalArgumentException if the component is destroyed, or is not this manager's
   */
  protected final int slotOf(C component) {
    return managed().slotOf(component);
  }

  /** The component in a slot, or null if the slot is empty. */
  protected final @Nullable C atSlot(int slot) {
    return managed().slots.get(slot);
  }

  /** One more than the highest slot in use. */
  protected final int slotCount() {
    return managed().slots.extent();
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
    QueryContext context = entities.context;
    ComponentHooks<C> hooks =
        entities.options.hasHooks(type)
            ? new ComponentHooks<>(context.tables.faults, context.steps, entities.hooks.of(type))
            : null;
    managed =
        new ManagedClass<>(
            this,
            new Callbacks(),
            hooks,
            entities.options.tracksChanges(type),
            context.tables,
            context.components,
            context.steps);
    context.types.add(managed);
    connectKind(managed);
  }

  final ManagedClass<C> managed() {
    ManagedClass<C> connected = managed;
    if (connected == null) {
      throw Entities.notConnected(this);
    }
    return connected;
  }

  // The ready-made kinds override these two, and none of the callbacks above, so that a subclass of
  // one of them cannot break it by leaving out a super call.

  /** Called as the manager gets its store. */
  void connectKind(ManagedClass<C> components) {}

  /** Schedules the kind's own update, before a subclass's {@code initialize}. */
  void prepareKind() {}

  /** Lets the world call the protected methods. */
  private final class Callbacks implements ManagerCallbacks<C> {
    @Override
    public void prepare() {
      prepareKind();
    }

    @Override
    public void call(Callback callback, C component) {
      switch (callback) {
        case INITIALIZE -> onInitialize(component);
        case ACTIVATED -> onActivated(component);
        case STARTED -> onSimulationStarted(component);
        case STOPPED -> onSimulationStopped(component);
        case DEACTIVATED -> onDeactivated(component);
        case DEINITIALIZE -> onDeinitialize(component);
      }
    }

    @Override
    public void grown(int capacity) {
      onCapacityGrown(capacity);
    }

    @Override
    public void moved(C component, int from, int to) {
      onMoved(component, from, to);
    }
  }
}
