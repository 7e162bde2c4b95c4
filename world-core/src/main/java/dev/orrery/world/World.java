package dev.orrery.world;

import dev.orrery.world.internal.base.WorldTime;
import dev.orrery.world.internal.schedule.InstalledModule;
import dev.orrery.world.internal.wiring.DeclaredInstances;
import dev.orrery.world.internal.wiring.WorldBindings;
import dev.orrery.world.internal.wiring.WorldParts;
import dev.orrery.world.spi.Ids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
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
 *
 * <p><b>When a world cannot be changed.</b> A method that changes a world, or an object or
 * component in it, throws {@link IllegalStateException} if the world is closed, if another thread
 * is updating it, or in the phases {@link Phase#ASYNC} and {@link Phase#PRESENT}. {@link
 * Phase#ASYNC} lists the few changes that a batch may make.
 *
 * <p><b>Exceptions from your code.</b> A method that runs update functions, callbacks, hooks,
 * handlers or listeners throws {@link WorldException} if one of them throws, unless the world's
 * {@link ErrorHandler} deals with it.
 */
public final class World implements AutoCloseable {
  final WorldParts parts;

  private final String name;
  private final Clock clock;
  private final Profiler profiler;

  World(
      WorldBindings bindings,
      String name,
      RunMode mode,
      long seed,
      @Nullable ErrorHandler handler) {
    this.name = name;
    parts = new WorldParts(this, bindings, name, mode, seed, handler);
    clock = new Clock(parts.guard, parts.time);
    profiler = new Profiler(parts.scheduler, parts.timer);
  }

  /**
   * Runs one step of this many real seconds.
   *
   * @throws WorldException if user code throws; the world stays consistent and can be updated again
   * @throws IllegalArgumentException if the delta is negative or not finite
   * @throws IllegalStateException if an update is running already, or callbacks or deferred work
   *     keep adding more work without end
   * @throws WiringException if update functions have changed and can no longer be ordered
   */
  public void update(float dt) {
    WorldTime.checkAmount("The delta of an update", dt);
    parts.stepper.update(dt);
  }

  /**
   * Runs {@link Phase#PRESENT}, once a displayed frame. {@link FixedStepLoop} calls this for you.
   *
   * @param realDelta the seconds since the last frame
   * @param alpha how far real time has got towards the next step, from 0 to 1
   * @throws IllegalArgumentException if the delta is negative or not finite, or alpha is out of
   *     range
   * @throws IllegalStateException if an update is running
   */
  public void present(float realDelta, float alpha) {
    WorldTime.checkAmount("The delta of a frame", realDelta);
    if (!(alpha >= 0 && alpha <= 1)) {
      throw new IllegalArgumentException(
          "Alpha is a fraction of a step, but was " + alpha + ". Pass a value from 0 to 1.");
    }
    parts.stepper.present(realDelta, alpha);
  }

  /**
   * Queues work for the start of the next update, paused or not. Safe from any thread and in any
   * phase. The work runs between two steps, so it may also save, load, capture or restore the
   * world.
   *
   * @throws IllegalStateException if the world is closed
   */
  public void submit(Runnable work) {
    parts.stepper.submit(work);
  }

  /** The world's name, which appears in error messages and profiles. */
  public String name() {
    return name;
  }

  /** The simulated time. */
  public Clock clock() {
    return clock;
  }

  /** The seeded random source. In {@link Phase#ASYNC}, use {@link UpdateContext#random}. */
  public RandomGenerator random() {
    return parts.time.random;
  }

  /** The mode that the world is in now. */
  public RunMode runMode() {
    return parts.state.mode;
  }

  /**
   * Switches mode. Going to the editor stops every component at once; going to simulation starts
   * them in the next activation pass. Called inside an update, it takes effect as that step ends.
   */
  public void setRunMode(RunMode mode) {
    parts.modes.setMode(mode);
  }

  /** Whether the world is paused. */
  public boolean isPaused() {
    return parts.state.paused;
  }

  /**
   * Pauses or resumes the simulation, from the next step on. While paused, the clock stands still
   * and functions for simulation only are skipped, as in the editor, but no component is stopped.
   */
  public void setPaused(boolean paused) {
    parts.modes.setPaused(paused);
  }

  /**
   * Makes the next update of a paused simulation run one normal step. The world stays paused.
   *
   * @throws IllegalStateException unless the world is in {@link RunMode#SIMULATION} and paused
   */
  public void stepOnce() {
    parts.modes.stepOnce();
  }

  /**
   * Returns whether time passes in the running step. Between steps, returns whether the world is in
   * {@link RunMode#SIMULATION} and not paused.
   */
  public boolean isSimulating() {
    return parts.state.isSimulating();
  }

  /** Whether a snapshot or saved game is being restored, so callbacks can skip outside effects. */
  public boolean isRestoring() {
    return parts.state.restoring;
  }

  /** Whether this step was simulated before a rollback, so that a sound need not play twice. */
  public boolean isReplaying() {
    return parts.state.isReplaying();
  }

  /**
   * Creates an object with no parent. The name may be empty and need not be unique.
   *
   * @throws IllegalStateException if the world has 67,108,864 objects already
   */
  public GameObject createObject(String name) {
    parts.guard.checkChange("create an object");
    Objects.requireNonNull(name, "An object's name cannot be null. Use \"\".");
    GameObject object = parts.objects.create();
    object.name = name;
    if (parts.changes.isWatched()) {
      parts.changes.note(WorldChange.Kind.CREATED, object.id(), name);
      parts.changes.notifyListeners();
    }
    return object;
  }

  /** How many objects there are, active or not. */
  public int objectCount() {
    return parts.table.count();
  }

  /** The object with this id, or null if it has been destroyed. */
  public @Nullable GameObject find(long id) {
    return parts.table.exists(id) ? parts.objects.instance(Ids.index(id)) : null;
  }

  /**
   * Like {@link #find}, but throws if there is none.
   *
   * @throws NoSuchElementException if the object is destroyed, or the id is not of this world
   */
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
    return parts.keys.find(key);
  }

  /**
   * Like {@link #findByKey}, but throws if there is none.
   *
   * @throws NoSuchElementException if no object has this key
   */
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

  /** Whether the id names a live object. It does not create a {@link GameObject} instance. */
  public boolean isAlive(long id) {
    return parts.table.isAlive(id);
  }

  /** Like {@link GameObject#isActive}, by id. It does not create a {@link GameObject} instance. */
  public boolean isActive(long id) {
    return parts.table.isActive(id);
  }

  /** A copy of the list of objects that have no parent, in a deterministic order. */
  public List<GameObject> roots() {
    List<GameObject> roots = new ArrayList<>();
    parts.objects.forEachAlive(id -> roots.add(require(id)));
    roots.removeIf(object -> object.parent() != null);
    return Collections.unmodifiableList(roots);
  }

  /** A copy of the list of objects with this tag, active or not, in a deterministic order. */
  public List<GameObject> tagged(Tag tag) {
    List<GameObject> tagged = new ArrayList<>();
    parts.objects.forEachTagged(tag, id -> tagged.add(require(id)));
    return Collections.unmodifiableList(tagged);
  }

  /** Returns a new tracker, which records the objects that move from now on. */
  public MoveTracker trackMoves() {
    parts.guard.checkChange("track moves");
    return new MoveTracker(parts);
  }

  /**
   * Returns the one module or manager that is bound as this type, or is an instance of it.
   *
   * @throws NoSuchElementException if there is none
   * @throws IllegalArgumentException if there are several
   * @throws IllegalStateException if the world's modules are still being constructed, and this one
   *     is not ready
   */
  public <M> M module(Class<M> type) {
    M module = findModule(type);
    if (module == null) {
      throw new NoSuchElementException(parts.declared.missingModule(type));
    }
    return module;
  }

  /**
   * Like {@link #module}, but returns null if there is none.
   *
   * @throws IllegalArgumentException if there are several
   * @throws IllegalStateException if the world's modules are still being constructed, and this one
   *     is not ready
   */
  public <M> @Nullable M findModule(Class<M> type) {
    return parts.modules.find(type);
  }

  /** All modules and managers, in the order in which they were initialized. */
  public List<WorldModule> modules() {
    return parts.modules.all().stream().map(InstalledModule::module).toList();
  }

  /** The update functions by phase, in the order in which they ran in the last step. */
  public List<UpdateFunction> updateFunctions() {
    return parts.scheduler.ordered().stream().map(function -> function.handle).toList();
  }

  /** The timer of update functions, which is off until it is enabled. */
  public Profiler profiler() {
    return profiler;
  }

  /**
   * Returns this world's instance of a type declared with {@link WorldBinder#resource}.
   *
   * @throws NoSuchElementException if the type was not declared
   */
  public <R> R resource(Class<R> type) {
    R resource = findResource(type);
    if (resource == null) {
      throw new NoSuchElementException(DeclaredInstances.missing("resource", type));
    }
    return resource;
  }

  /** Like {@link #resource}, but returns null if no Guice module declared it. */
  public <R> @Nullable R findResource(Class<R> type) {
    return type.cast(parts.declared.resource(type));
  }

  /**
   * Returns this world's channel for a type declared with {@link WorldBinder#events}.
   *
   * @throws NoSuchElementException if the type was not declared
   */
  @SuppressWarnings("unchecked") // The map is keyed by each channel's own type.
  public <E> EventChannel<E> events(Class<E> type) {
    EventChannel<?> channel = parts.declared.channel(type);
    if (channel == null) {
      throw new NoSuchElementException(DeclaredInstances.missing("events", type));
    }
    return (EventChannel<E>) channel;
  }

  /** Destroys every object and waiting message. Modules, resources and the clock are kept. */
  public void clear() {
    parts.clearing.clear();
  }

  /** Whether {@link #close} has run. */
  public boolean isClosed() {
    return parts.guard.isClosed();
  }

  /**
   * Destroys every object, then tears the modules down in reverse order. It finishes even if
   * callbacks throw, and then throws the first of their exceptions. Closing again does nothing.
   *
   * @throws IllegalStateException if an update is running
   */
  @Override
  public void close() {
    parts.clearing.close();
  }

  @Override
  public String toString() {
    return "world \"" + name + '"';
  }
}
