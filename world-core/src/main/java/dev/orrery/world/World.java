package dev.orrery.world;

import com.google.inject.Key;
import dev.orrery.world.internal.Guard;
import dev.orrery.world.internal.ObjectTable;
import dev.orrery.world.internal.SeededRandom;
import dev.orrery.world.spi.Ids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Holds game objects and the modules that update them. Get one from a {@link WorldFactory}.
 *
 * <pre>{@code
 * try (World world = worlds.create(RunMode.SIMULATION)) {
 *   world.createObject("fan").add(Spinner.class).speed = 4;
 *   world.update(1 / 60f);
 * }
 * }</pre>
 *
 * <p>A world belongs to one thread at a time, and may pass to another between updates. {@link
 * #submit} is the only method that any thread may call at any time. The same seed and inputs give
 * the same world in any run and on any number of threads.
 */
public final class World implements AutoCloseable {
  final Blueprint blueprint;
  final Guard guard;
  final Faults faults;
  final WorldObjects objects;
  final TreeEdits treeEdits;
  final Lifecycle lifecycle;
  final Activation activation;
  final Messenger messenger;
  final Posts posts;
  final WorldModules modules;
  final Scheduler scheduler;
  final RunState state;
  final SeededRandom random;
  final Map<Class<?>, Object> resources = new HashMap<>();
  final Map<Class<?>, EventChannel<?>> channels = new HashMap<>();

  /** The instances of the world's Guice scope. */
  final Map<Key<?>, Object> scoped = new HashMap<>();

  long seed;
  private final String name;
  private final Clock clock;
  private final Queue<Runnable> submitted = new ConcurrentLinkedQueue<>();

  World(Blueprint blueprint, String name, RunMode mode, long seed, @Nullable ErrorHandler handler) {
    this.blueprint = blueprint;
    this.name = name;
    this.seed = seed;
    guard = new Guard(name);
    clock = new Clock(guard);
    random = new SeededRandom(seed, guard);
    state = new RunState(this, mode);
    faults = new Faults(this, handler);
    objects = new WorldObjects(this);
    treeEdits = new TreeEdits(this, objects);
    lifecycle = new Lifecycle(this);
    activation = new Activation(this);
    messenger = new Messenger(this);
    posts = new Posts(this);
    modules = new WorldModules(this);
    scheduler = new Scheduler(this);
  }

  /**
   * Runs one step of this many real seconds.
   *
   * @throws WorldException if user code throws; the world stays consistent and can be updated again
   */
  public void update(float dt) {
    Clock.checkAmount("The delta of an update", dt);
    guard.enter("update");
    try {
      runSubmittedWork();
      beginStep(dt);
      activation.pass(clock.stepStart);
      posts.deliverDue();
      scheduler.run(Phase.PRE_ASYNC);
      scheduler.run(Phase.ASYNC);
      scheduler.run(Phase.POST_ASYNC);
      objects.transforms.flush();
      scheduler.run(Phase.POST_TRANSFORM);
      activation.pass(clock.time);
      state.endStep();
      scheduler.settle();
    } finally {
      state.leaveStep();
      guard.exit();
    }
  }

  private void runSubmittedWork() {
    scheduler.runDeferred();
    // Counted first, so that a busy producer cannot hold the step up for ever.
    for (int left = submitted.size(); left > 0; left--) {
      int mark = faults.mark();
      guard.setBetweenSteps(true);
      try {
        faults.run("submitted work", submitted.remove());
      } finally {
        guard.setBetweenSteps(false);
      }
      faults.throwSince(mark);
    }
  }

  private void beginStep(float dt) {
    state.beginStep();
    clock.advance(dt, state.isSimulating());
    state.noteTick(clock.tick());
    objects.transforms.beginStep();
    scheduler.beginStep(dt);
  }

  /**
   * Runs {@link Phase#PRESENT}, once a displayed frame. {@link FixedStepLoop} calls this for you.
   *
   * @param realDelta the seconds since the last frame
   * @param alpha how far real time has got towards the next step, from 0 to 1
   */
  public void present(float realDelta, float alpha) {
    Clock.checkAmount("The delta of a frame", realDelta);
    if (!(alpha >= 0 && alpha <= 1)) {
      throw new IllegalArgumentException(
          "Alpha is a fraction of a step, but was " + alpha + ". Pass a value from 0 to 1.");
    }
    guard.enter("present");
    try {
      objects.transforms.flush();
      guard.beginPresent();
      scheduler.present(realDelta, alpha);
    } finally {
      guard.exit();
    }
  }

  /**
   * Queues work for the start of the next update, paused or not. Safe from any thread and in any
   * phase. The work runs between two steps, so it may also save, load, capture or restore the
   * world.
   */
  public void submit(Runnable work) {
    if (isClosed()) {
      guard.checkChange("submit work");
    }
    submitted.add(work);
  }

  /** The name that errors use. */
  public String name() {
    return name;
  }

  /** The simulated time. */
  public Clock clock() {
    return clock;
  }

  /** The seeded random source. In {@link Phase#ASYNC}, use {@link UpdateContext#random}. */
  public RandomGenerator random() {
    return random;
  }

  /** The mode that the world is in now. */
  public RunMode runMode() {
    return state.mode;
  }

  /**
   * Switches mode. Going to the editor stops every component at once; going to simulation starts
   * them in the next activation pass. Called inside an update, it takes effect as that step ends.
   */
  public void setRunMode(RunMode mode) {
    state.setMode(mode);
  }

  /** Whether the world is paused. */
  public boolean isPaused() {
    return state.paused;
  }

  /** Makes steps, from the next one on, behave as in the editor, but stops no component. */
  public void setPaused(boolean paused) {
    state.setPaused(paused);
  }

  /** Lets the next update of a paused simulation simulate, once. */
  public void stepOnce() {
    state.stepOnce();
  }

  /** Whether time passes in the step that is running, or else would in the next. */
  public boolean isSimulating() {
    return state.isSimulating();
  }

  /** Whether a snapshot or saved game is being restored, so callbacks can skip outside effects. */
  public boolean isRestoring() {
    return state.restoring;
  }

  /** Whether this step was simulated before a rollback, so that a sound need not play twice. */
  public boolean isReplaying() {
    return state.replaying;
  }

  /** Creates an object with no parent. The name may be empty and need not be unique. */
  public GameObject createObject(String name) {
    guard.checkChange("create an object");
    Objects.requireNonNull(name, "An object's name cannot be null. Use \"\".");
    GameObject object = objects.instance(Ids.index(objects.table.create()));
    object.name = name;
    return object;
  }

  /** How many objects there are, active or not. */
  public int objectCount() {
    return objects.table.count();
  }

  /** The object with this id, or null if it has been destroyed. */
  public @Nullable GameObject find(long id) {
    return objects.table.exists(id) ? objects.instance(Ids.index(id)) : null;
  }

  /** Like {@link #find}, but throws if there is none. */
  public GameObject require(long id) {
    GameObject object = find(id);
    if (object == null) {
      throw new NoSuchElementException(
          ("World \"%s\" has no object %s: it is destroyed, or of another world. Use find(), which"
                  + " returns null.")
              .formatted(name, Ids.format(id)));
    }
    return object;
  }

  /** The object with this {@link GameObject#key}, or null. */
  public @Nullable GameObject findByKey(String key) {
    return objects.labels.byKey.get(key);
  }

  /** Like {@link #findByKey}, but throws if there is none. */
  public GameObject requireByKey(String key) {
    GameObject object = findByKey(key);
    if (object == null) {
      throw new NoSuchElementException(
          ("World \"%s\" has no object with the key \"%s\". A name is not a key: give it one with"
                  + " setKey(), or use findByKey(), which returns null.")
              .formatted(name, key));
    }
    return object;
  }

  /** Whether the id names a live object. It makes no {@link GameObject}. */
  public boolean isAlive(long id) {
    return objects.table.isAlive(id);
  }

  /** Like {@link GameObject#isActive}, by id. It makes no {@link GameObject}. */
  public boolean isActive(long id) {
    return isAlive(id) && !objects.table.has(Ids.index(id), ObjectTable.INACTIVE);
  }

  /** A copy of the list of objects that have no parent, in a deterministic order. */
  public List<GameObject> roots() {
    List<GameObject> roots = new ArrayList<>();
    objects.forEachAlive(id -> roots.add(require(id)));
    roots.removeIf(object -> object.parent() != null);
    return Collections.unmodifiableList(roots);
  }

  /** A copy of the list of objects with this tag, active or not, in a deterministic order. */
  public List<GameObject> tagged(Tag tag) {
    List<GameObject> tagged = new ArrayList<>();
    objects.labels.forEachTagged(tag, objects.table, id -> tagged.add(require(id)));
    return Collections.unmodifiableList(tagged);
  }

  /** Starts recording which objects move. */
  public MoveTracker trackMoves() {
    guard.checkChange("track moves");
    return new MoveTracker(this);
  }

  /** The one module or manager that is bound as, or is an instance of, this type; or throws. */
  public <M> M module(Class<M> type) {
    return modules.require(type);
  }

  /** Like {@link #module}, but returns null if there is none. */
  public <M> @Nullable M findModule(Class<M> type) {
    return modules.find(type);
  }

  /** All modules and managers, in the order in which they were initialized. */
  public List<WorldModule> modules() {
    return List.copyOf(modules.ordered);
  }

  /** The update functions by phase, in the order in which they ran in the last step. */
  public List<UpdateFunction> updateFunctions() {
    return scheduler.ordered();
  }

  /** The timer of update functions, which is off until it is enabled. */
  public Profiler profiler() {
    return scheduler.profiler;
  }

  /** This world's instance of a type declared with {@link WorldBinder#resource}; or throws. */
  public <R> R resource(Class<R> type) {
    R resource = findResource(type);
    if (resource == null) {
      throw new NoSuchElementException(WorldBinder.undeclared("resource", type));
    }
    return resource;
  }

  /** Like {@link #resource}, but returns null if no Guice module declared it. */
  public <R> @Nullable R findResource(Class<R> type) {
    return type.cast(resources.get(type));
  }

  /** This world's channel for a type declared with {@link WorldBinder#events}; or throws. */
  @SuppressWarnings("unchecked") // The map is keyed by each channel's own type.
  public <E> EventChannel<E> events(Class<E> type) {
    EventChannel<?> channel = channels.get(type);
    if (channel == null) {
      throw new NoSuchElementException(WorldBinder.undeclared("events", type));
    }
    return (EventChannel<E>) channel;
  }

  /** Destroys every object and waiting message. Modules, resources and the clock are kept. */
  public void clear() {
    guard.checkChange("clear");
    int mark = faults.mark();
    objects.destroyAll();
    activation.forgetDestroyed();
    modules.tell("onCleared", WorldModule::onCleared);
    faults.throwSince(mark);
  }

  /** Whether {@link #close} has run. */
  public boolean isClosed() {
    return guard.isClosed();
  }

  /**
   * Destroys every object, then tears the modules down in reverse order. It finishes even if
   * callbacks throw, and then throws the first of their exceptions. Closing again does nothing.
   */
  @Override
  public void close() {
    if (isClosed()) {
      return;
    }
    guard.enter("close");
    int mark = faults.mark();
    try {
      objects.destroyAll();
      modules.tearDown();
      objects.destroyAll();
    } finally {
      submitted.clear();
      activation.queue.clear();
      guard.close();
      guard.exit();
    }
    faults.throwSince(mark);
  }

  @Override
  public String toString() {
    return "world \"" + name + '"';
  }
}
