package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.internal.base.Changes;
import dev.orrery.world.internal.base.ClassTable;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.objects.ObjectStore;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.spi.ComponentHost;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.ComponentSlots;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stores of a world, one for each component class that has a manager. */
public final class ComponentStores implements ComponentPort {
  private final String worldName;
  private final ObjectTable table;
  private final ComponentStore.Shared shared;
  private final List<ComponentStore<?>> all = new ArrayList<>();
  private final ClassTable<ComponentStore<?>> byType = new ClassTable<>();
  private final IdentityHashMap<Object, ComponentStore<?>> byManager = new IdentityHashMap<>();
  private boolean open;

  public ComponentStores(
      World world,
      String worldName,
      ObjectTable table,
      ObjectStore objects,
      ComponentChain chain,
      ComponentLookups lookups,
      ActivationQueue queue,
      Faults faults,
      Changes changes) {
    this.worldName = worldName;
    this.table = table;

    this.shared =
        new ComponentStore.Shared(
            world, objects, chain, lookups, queue, faults, changes, new ArrayDeque<>());
  }

  @Override
  public <C extends Component> ComponentSlots<C> register(ComponentHost<C> host) {
    ComponentStore<C> store = new ComponentStore<>(host, all.size(), shared);
    all.add(store);
    byManager.put(host.manager(), store);
    return store;
  }

  /** Every store that a manager has registered, by number. */
  public List<ComponentStore<?>> all() {
    return all;
  }

  public @Nullable ComponentStore<?> managedBy(Object manager) {
    return byManager.get(manager);
  }

  /** Makes this the store that components of its class are added to. */
  public void bind(ComponentStore<?> store) {
    byType.put(store.type, store);
  }

  /** Called once all modules are constructed. */
  public void open() {
    open = true;
    shared.lookups().open(all);
  }

  public boolean isOpen() {
    return open;
  }

  public @Nullable ComponentStore<?> find(Class<?> type) {
    ComponentStore<?> store = byType.get(type);
    return store != null ? store : byType.get(UserClass.behind(type));
  }

  /**
   * The store for a component that is being added to an object. Throws if the class has no manager.
   */
  public ComponentStore<?> require(Class<?> type, GameObject object) {
    ComponentStore<?> store = find(type);
    if (store == null || !open) {
      throw missing(UserClass.behind(type), object);
    }
    return store;
  }

  private RuntimeException missing(Class<?> type, GameObject object) {
    if (!open) {
      return new IllegalStateException(
          "Cannot add a component yet: the modules of %s are still being constructed. Inject what you need, or"
                  .formatted(worldName)
              + " move this work to initialize().");
    }
    return new IllegalArgumentException(
        ("No manager is bound for %s, added to object %s. Every component type needs exactly"
                + " one, a subclass too. If it comes from a library, install that library's Guice"
                + " module. If it is yours, call"
                + " ComponentBinder.on(binder()).noUpdate(%s.class), or annotate the class with"
                + " @ManagedComponent. An annotation counts once orrery-processor has run and"
                + " DiscoveryModule is installed.")
            .formatted(type.getName(), object, type.getSimpleName()));
  }

  /** How many components there are in all. */
  public int componentCount() {
    int count = 0;
    for (int i = 0; i < all.size(); i++) {
      count += all.get(i).size();
    }
    return count;
  }

  /** Lets compact stores close their holes, which is safe only between loops. */
  public void compact() {
    int mark = shared.faults().mark();
    while (!shared.withHoles().isEmpty()) {
      shared.withHoles().removeFirst().compact();
    }
    shared.faults().throwSince(mark);
  }

  public void afterRestore() {
    for (int i = 0; i < all.size(); i++) {
      all.get(i).afterRestore();
    }
  }

  @Override
  public @Nullable Component first(long id, Class<?> type) {
    return table.exists(id) ? shared.lookups().of(type).first(Ids.index(id)) : null;
  }

  @Override
  public @Nullable Component next(Component component) {
    return shared.chain().next(component);
  }

  @Override
  public @Nullable Component previous(Component component) {
    return shared.chain().previous(component);
  }

  @Override
  public boolean isRunning(Component component) {
    return ComponentBits.has(component, ComponentBits.RUNNING);
  }

  @Override
  public void postponeOpening(Component component) {
    shared.queue().remove(component);
  }

  @Override
  public void resumeOpening(Component component) {
    shared.queue().add(component);
  }
}
