package dev.orrery.world.internal.wiring;

import static dev.orrery.world.internal.wiring.FacadeAccess.FACADES;

import com.google.inject.Key;
import com.google.inject.Provider;
import dev.orrery.world.ErrorHandler;
import dev.orrery.world.EventChannel;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldChange;
import dev.orrery.world.internal.base.Changes;
import dev.orrery.world.internal.base.DeferredWork;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.base.Workers;
import dev.orrery.world.internal.base.WorldTime;
import dev.orrery.world.internal.components.Activation;
import dev.orrery.world.internal.components.ActivationQueue;
import dev.orrery.world.internal.components.ComponentChain;
import dev.orrery.world.internal.components.ComponentLookups;
import dev.orrery.world.internal.components.ComponentStores;
import dev.orrery.world.internal.components.Destruction;
import dev.orrery.world.internal.components.Enabling;
import dev.orrery.world.internal.components.Lifecycle;
import dev.orrery.world.internal.components.ObjectOperations;
import dev.orrery.world.internal.components.Requirements;
import dev.orrery.world.internal.components.Teardowns;
import dev.orrery.world.internal.messages.Channel;
import dev.orrery.world.internal.messages.Messenger;
import dev.orrery.world.internal.messages.PostDelivery;
import dev.orrery.world.internal.messages.Posts;
import dev.orrery.world.internal.objects.DataBridge;
import dev.orrery.world.internal.objects.Keys;
import dev.orrery.world.internal.objects.ObjectStore;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.internal.objects.Reparenting;
import dev.orrery.world.internal.objects.Tags;
import dev.orrery.world.internal.objects.TreeSearch;
import dev.orrery.world.internal.schedule.AsyncRunner;
import dev.orrery.world.internal.schedule.BatchContext;
import dev.orrery.world.internal.schedule.Clearing;
import dev.orrery.world.internal.schedule.FunctionRunner;
import dev.orrery.world.internal.schedule.FunctionTimer;
import dev.orrery.world.internal.schedule.ModuleList;
import dev.orrery.world.internal.schedule.PhaseRunner;
import dev.orrery.world.internal.schedule.RunModes;
import dev.orrery.world.internal.schedule.Scheduler;
import dev.orrery.world.internal.schedule.Stepper;
import dev.orrery.world.internal.state.ComponentsState;
import dev.orrery.world.internal.state.MessagesState;
import dev.orrery.world.internal.state.ObjectsState;
import dev.orrery.world.internal.state.ReplacementInstances;
import dev.orrery.world.internal.state.RestoredCallbacks;
import dev.orrery.world.internal.state.ScheduleState;
import dev.orrery.world.internal.state.WorldState;
import dev.orrery.world.internal.transforms.Hierarchy;
import dev.orrery.world.internal.transforms.Transforms;
import dev.orrery.world.spi.ChangePort;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.ObjectPort;
import dev.orrery.world.spi.RequirementPort;
import dev.orrery.world.spi.StepPort;
import dev.orrery.world.spi.state.StatePort;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes the parts of one world, and hands each the others that it uses. The public types, such as
 * {@link World} and {@link GameObject}, call the parts through this. No part ever gets it.
 */
public final class WorldParts {
  public final World world;

  public final Guard guard;
  public final RunState state;
  public final WorldTime time;
  public final DeferredWork deferred;
  public final Changes changes;

  public final Hierarchy tree = new Hierarchy();
  public final Transforms transforms;

  public final ObjectTable table = new ObjectTable();
  public final Tags tags = new Tags();
  public final Keys keys;
  public final ObjectStore objects;
  public final Reparenting reparenting;
  public final TreeSearch search;
  public final DataBridge data = new DataBridge();

  public final ComponentChain chain = new ComponentChain();
  public final ComponentLookups lookups;
  public final ComponentStores stores;
  public final GuiceComponentFactory factory;

  public final Enabling enabling;
  public final Destruction destruction;
  public final Requirements requirements;
  public final ObjectOperations operations;

  public final Posts posts;
  public final Messenger messenger;

  public final ModuleList modules;
  public final Scheduler scheduler;
  public final FunctionTimer timer;
  public final RunModes modes;
  public final Stepper stepper;
  public final Clearing clearing;

  public final DeclaredInstances declared = new DeclaredInstances();

  private final WorldBindings bindings;
  private final ScopedInstances scoped = new ScopedInstances();
  private final ActivationQueue queue = new ActivationQueue(chain);
  private final Lifecycle lifecycle;
  private final Activation activation;
  private final Faults faults;

  // The world's name in error messages.
  private final String label;

  public WorldParts(
      World world,
      WorldBindings bindings,
      String name,
      RunMode mode,
      long seed,
      @Nullable ErrorHandler handler) {
    this.world = world;
    this.bindings = bindings;
    label = "world \"" + name + '"';

    guard = new Guard(label);
    state = new RunState(mode);
    time = new WorldTime(seed, guard);
    transforms = new Transforms(tree, guard);
    keys = new Keys(state);
    objects =
        new ObjectStore(
            guard, table, tree, transforms, tags, keys, id -> FACADES.newObject(this, id));
    reparenting = new Reparenting(objects, tree, transforms);
    faults = new Faults(label, handler, objects::describe);
    changes = new Changes(faults, state);
    search = new TreeSearch(tree, objects);
    Workers workers = new Workers(guard, bindings.executor, bindings.threads);
    deferred = new DeferredWork(label, guard, faults, workers);
    posts = new Posts(guard, time, deferred);
    modules = new ModuleList(label, state, faults);

    lookups = new ComponentLookups(guard, chain);
    stores =
        new ComponentStores(world, label, table, objects, chain, lookups, queue, faults, changes);
    factory = new GuiceComponentFactory(bindings, scoped);
    lifecycle = new Lifecycle(table, chain, posts, faults);
    activation =
        new Activation(label, state, chain, queue, lifecycle, changes, modules::startSimulation);
    Teardowns teardowns = new Teardowns(faults, changes);
    enabling = new Enabling(table, tree, transforms, chain, queue, lifecycle, teardowns, changes);
    destruction =
        new Destruction(
            guard, table, objects, keys, tree, chain, lifecycle, posts, teardowns, faults, changes);
    requirements = new Requirements(guard, stores, factory, data);
    operations = new ObjectOperations(table, objects, tags, enabling, destruction, data, changes);
    messenger = new Messenger(tree, stores, lookups, activation, faults);

    scheduler = new Scheduler(guard, modules);
    timer = new FunctionTimer(name, time);
    modes = new RunModes(label, guard, state, faults, modules, activation);
    AsyncRunner async =
        new AsyncRunner(workers, time, deferred, transforms, objects, faults, this::newContext);
    FunctionRunner functions =
        new FunctionRunner(
            guard,
            state,
            time,
            faults,
            workers,
            deferred,
            lifecycle,
            activation,
            async,
            timer,
            newContext());
    PostDelivery delivery = new PostDelivery(posts, messenger);
    PhaseRunner phases =
        new PhaseRunner(scheduler, functions, delivery, stores, transforms, deferred);
    stepper =
        new Stepper(
            guard, state, time, faults, deferred, transforms, activation, delivery, modes, phases);
    clearing = new Clearing(guard, faults, destruction, modules, stepper);

    scoped.seed(Key.get(World.class), world);
    scoped.seed(Key.get(GuardPort.class), guard);
    scoped.seed(Key.get(FaultPort.class), faults);
    scoped.seed(Key.get(ObjectPort.class), operations);
    scoped.seed(Key.get(ChangePort.class), changes);
    scoped.seed(Key.get(RequirementPort.class), requirements);
    scoped.seed(Key.get(ComponentPort.class), stores);
    scoped.seed(Key.get(StepPort.class), functions);
    scoped.seed(Key.get(StatePort.class), newState(openChannels()));
  }

  /**
   * Constructs the world's resources and modules, initializes the modules, and orders their
   * updates.
   */
  public void populate(Map<Class<?>, Object> givenResources) {
    // Created outside the scope, so that one which fetches a world-scoped instance fails.
    bindings.singletonsUsingInjector.forEach(Provider::get);
    guard.enter("create the world");
    try {
      declared.resources.putAll(givenResources);
      givenResources.forEach((type, value) -> scoped.seed(Key.get(type), value));
      new ModuleInstaller(world, bindings, scoped, declared, stores, factory, modules, scheduler)
          .run(requirements);
    } finally {
      guard.exit();
    }
  }

  private BatchContext newContext() {
    return new BatchContext(guard, time, deferred, batch -> FACADES.newContext(world, batch));
  }

  private List<Channel<?>> openChannels() {
    List<Channel<?>> channels = new ArrayList<>();
    for (Class<?> type : bindings.declared(CoreBindings.Role.EVENT)) {
      Channel<?> channel = type == WorldChange.class ? newChangeChannel() : newChannel(type);
      EventChannel<?> facade = FACADES.newChannel(channel);
      channels.add(channel);
      declared.channels.put(type, facade);
      scoped.seed(CoreBindings.channelKey(type), facade);
    }
    return channels;
  }

  private <E> Channel<E> newChannel(Class<E> type) {
    return new Channel<>(type, guard, state, time, lifecycle, deferred);
  }

  private Channel<WorldChange> newChangeChannel() {
    Channel<WorldChange> channel = newChannel(WorldChange.class);
    channel.feedFrom(changes::setFeed);
    return channel;
  }

  private StatePort newState(List<Channel<?>> channels) {
    ReplacementInstances replacements = new ReplacementInstances();
    RestoredCallbacks callbacks = new RestoredCallbacks(tree, chain, lifecycle, faults);
    return new WorldState(
        label,
        guard,
        state,
        faults,
        changes,
        modules,
        factory,
        destruction,
        bindings.capturedResources(),
        scoped.capturedHelpers,
        replacements,
        new ScheduleState(time, scheduler, deferred),
        new ObjectsState(table, objects, keys, tags, tree, transforms, replacements),
        new ComponentsState(
            state, chain, stores, queue, activation, factory, callbacks, replacements),
        new MessagesState(state, chain, posts, channels, replacements));
  }
}
