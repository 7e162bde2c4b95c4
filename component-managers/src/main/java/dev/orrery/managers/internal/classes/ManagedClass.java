package dev.orrery.managers.internal.classes;

import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.internal.hooks.ComponentHooks;
import dev.orrery.managers.internal.tables.DataTables;
import dev.orrery.managers.spi.state.ClassImage;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.world.Component;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.spi.Block;
import dev.orrery.world.spi.Callback;
import dev.orrery.world.spi.ComponentHost;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.ComponentSlots;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.StepPort;
import dev.orrery.world.spi.UserClass;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One component class in one world. It stands between the class's manager and the world's store.
 *
 * @param <C> the component class
 */
public final class ManagedClass<C extends Component> implements ComponentHost<C> {
  private static final ClassValue<Set<String>> DECLARED_CALLBACKS =
      new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> manager) {
          Set<String> names = new HashSet<>();
          for (Class<?> at = manager; at != ComponentManager.class; at = at.getSuperclass()) {
            Stream.of(at.getDeclaredMethods())
                .filter(method -> method.getParameterCount() == 1)
                .forEach(method -> names.add(method.getName()));
          }
          return Set.copyOf(names);
        }
      };

  public final ComponentSlots<C> slots;
  public final ActiveLoops<C> loops;
  public final ComponentStamps stamps;
  public final GuardPort guard;

  final StepPort steps;

  private final ComponentManager<C> manager;
  private final ManagerCallbacks<C> callbacks;
  private final @Nullable ComponentHooks<C> hooks;
  private final Set<String> declaredCallbacks;
  private @Nullable SlotState slotState;

  public ManagedClass(
      ComponentManager<C> manager,
      ManagerCallbacks<C> callbacks,
      @Nullable ComponentHooks<C> hooks,
      boolean stampsBySlot,
      DataTables tables,
      ComponentPort components,
      StepPort steps) {
    this.manager = manager;
    this.callbacks = callbacks;
    this.hooks = hooks;
    this.guard = tables.guard;
    this.steps = steps;
    this.declaredCallbacks = DECLARED_CALLBACKS.get(manager.getClass());
    this.slots = components.register(this);
    this.loops = new ActiveLoops<>(manager.type(), slots, components, guard, steps);
    this.stamps = new ComponentStamps(manager.type(), slots, components, tables, stampsBySlot);
  }

  public void setSlotState(SlotState state) {
    slotState = state;
    slots.addListener(state);
  }

  /** Returns the component's slot. Throws if it is not in this store. */
  public int slotOf(C component) {
    int slot = slots.slotOf(component);
    if (slot < 0) {
      throw new IllegalArgumentException(
          ("The manager of %s does not hold this %s: it is destroyed, not added yet, of a subclass"
                  + " or of another world. Pass a live component of this manager.")
              .formatted(type().getName(), UserClass.of(component).getName()));
    }
    return slot;
  }

  /** Updates this batch's share of the running components, which must be {@link Updatable}. */
  public void updateAll(UpdateLoop loop, UpdateContext step) {
    float dt = step.delta();
    if (guard.isAsync() && slots.hasDuplicates()) {
      for (C component : loops.active(step)) {
        update(component, dt);
      }
      return;
    }
    int extent = slots.extent();
    int end = step.batchEnd(extent);
    for (int slot = step.batchStart(extent); slot < end; slot = (slot | Block.MASK) + 1) {
      Block block = slots.block(slot >>> Block.BITS);
      if (block != null) {
        loop.run(
            block, slot & Block.MASK, Math.min(end - (slot & ~Block.MASK), Block.SIZE), dt, steps);
      }
    }
  }

  void update(int slot, float dt) {
    update(Objects.requireNonNull(slots.get(slot)), dt);
  }

  private void update(Component component, float dt) {
    try {
      ((Updatable) component).update(dt);
    } catch (Throwable thrown) {
      steps.updateFailed(component, thrown);
    }
  }

  public void capture(ClassImage image, ManagersImage whole) {
    image.capacity = slots.capacity();
    stamps.capture(image, whole);
    if (slotState != null) {
      slotState.capture(image);
    }
  }

  /** For a restore that has given the manager's own arrays this length. */
  public void overwriteCapacity(int capacity) {
    if (slots.capacity() != capacity) {
      slots.overwriteCapacity(capacity);
      stamps.grow(capacity);
    }
  }

  public void overwrite(ClassImage image, ManagersImage whole) {
    stamps.overwrite(image, whole);
    if (slotState != null) {
      slotState.overwrite(image);
    }
  }

  @Override
  public Class<C> type() {
    return manager.type();
  }

  @Override
  public ComponentManager<C> manager() {
    return manager;
  }

  @Override
  public String name() {
    Class<?> own = UserClass.of(manager);
    boolean readyMade = own.getPackageName().equals(ComponentManager.class.getPackageName());
    return (readyMade && own.getEnclosingClass() == null ? type() : own).getSimpleName();
  }

  @Override
  public boolean isCompact() {
    return manager.storagePolicy() == StoragePolicy.COMPACT;
  }

  @Override
  public void prepare() {
    callbacks.prepare();
  }

  @Override
  public boolean overrides(Callback callback) {
    boolean hooked = callback == Callback.INITIALIZE || callback == Callback.DEINITIALIZE;
    return (hooked && hooks != null) || declaredCallbacks.contains(callback.method());
  }

  @Override
  public void call(Callback callback, C component) {
    if (hooks != null && callback == Callback.DEINITIALIZE) {
      hooks.removing(component);
    }
    try {
      callbacks.call(callback, component);
    } finally {
      if (hooks != null && callback == Callback.INITIALIZE) {
        hooks.added(component);
      }
    }
  }

  @Override
  public void onCapacityGrown(int capacity) {
    stamps.grow(capacity);
    callbacks.grown(capacity);
  }

  @Override
  public void onMoved(C component, int from, int to) {
    callbacks.moved(component, from, to);
  }

  @Override
  public void markChanged(C component, int slot) {
    stamps.changed(slot);
    if (hooks != null) {
      hooks.changed(component);
    }
  }

  @Override
  public @Nullable C interrupted() {
    return loops.interrupted();
  }
}
