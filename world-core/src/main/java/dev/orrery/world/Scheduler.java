package dev.orrery.world;

import dev.orrery.world.internal.SeededRandom;
import dev.orrery.world.spi.Batched;
import dev.orrery.world.spi.ComponentHost;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Runs a world's update functions, and the work that they defer. */
final class Scheduler {
  private static final int MOST_DEFERRED_BY_DEFERRED = 10_000_000;
  private static final Phase[] PHASES = Phase.values();

  /** A function with its settings as they were when the step began. */
  record Planned(
      UpdateFunction function,
      Phase phase,
      boolean whenSimulating,
      int batchSize,
      @Nullable IntSupplier items) {}

  final Profiler profiler;
  final UpdateContext context;
  final RandomGenerator presentRandom = new SeededRandom(0, null);
  final Deque<Runnable> deferred = new ArrayDeque<>();
  float realDelta;
  float alpha = 1;
  long functionRun;
  private final World world;
  final List<UpdateFunction> functions = new ArrayList<>();
  private final Deque<ComponentHost<?>> unsettled = new ArrayDeque<>();
  private final Planned[][] plan = new Planned[PHASES.length][0];
  private List<UpdateFunction> ordered = List.of();
  private boolean stale;
  private @Nullable Planned current;
  private @Nullable AsyncRunner async;

  Scheduler(World world) {
    this.world = world;
    this.profiler = new Profiler(world);
    this.context = new UpdateContext(world);
  }

  void add(UpdateFunction function) {
    functions.add(function);
    invalidate();
  }

  void invalidate() {
    stale = true;
  }

  List<UpdateFunction> ordered() {
    return ordered;
  }

  /** If the functions cannot be ordered this throws once, and the plan stays as it was. */
  void replan() {
    stale = false;
    functions.removeIf(function -> function.removed);
    ordered = List.copyOf(UpdateOrder.sort(world, functions));
    for (Phase phase : PHASES) {
      plan[phase.index()] =
          ordered.stream()
              .filter(each -> each.phase() == phase && each.isEnabled())
              .map(f -> new Planned(f, phase, f.isWhenSimulating(), f.batchSize, f.items))
              .toArray(Planned[]::new);
    }
  }

  void beginStep(float dt) {
    realDelta = dt;
    alpha = 1;
    if (stale) {
      replan();
    }
  }

  void run(Phase phase) {
    world.posts.deliver(phase);
    Planned[] planned = plan[phase.index()];
    if (phase == Phase.ASYNC && planned.length > 0) {
      world.objects.transforms.flush();
    }
    try {
      for (Planned next : planned) {
        if (isDue(next)) {
          settle();
          run(next);
          // In ASYNC it waits for the last function, so that all see the world as the phase began.
          if (phase != Phase.ASYNC) {
            runDeferred();
          }
        }
      }
    } finally {
      world.objects.transforms.applyTouches();
    }
    runDeferred();
  }

  /** Nothing is settled here: when storage closes its holes must not depend on the frame rate. */
  void present(float frameDelta, float frameAlpha) {
    realDelta = frameDelta;
    // A world that stands still has no motion to be part of the way through.
    alpha = world.isSimulating() ? frameAlpha : 1;
    for (Planned next : plan[Phase.PRESENT.index()]) {
      if (isDue(next)) {
        run(next);
      }
    }
  }

  private boolean isDue(Planned planned) {
    return !planned.function().removed && (!planned.whenSimulating() || world.isSimulating());
  }

  private void run(Planned planned) {
    current = planned;
    functionRun++;
    context.blamed = 0;
    Update body = planned.function().body;
    Batched batched = body instanceof Batched knowsItsItems ? knowsItsItems : null;
    boolean profiled = profiler.isEnabled();
    long began = profiled ? profiler.begin() : 0;
    int mark = world.faults.mark();
    int items = -1;
    boolean failed = true;
    try {
      items = batched != null ? batched.begin() : count(planned);
      if (planned.phase() == Phase.ASYNC) {
        failed = !async().run(planned, items);
      } else {
        body.run(context);
        failed = false;
      }
    } catch (Throwable thrown) {
      world.faults.report("", context.blamed, interrupted(), thrown);
    } finally {
      if (batched != null && items >= 0) {
        batched.end(failed);
      }
      current = null;
    }
    if (profiled) {
      ComponentHost<?> host = planned.function().schedule.host;
      boolean overSlots = host != null && batched == null && planned.items() == null;
      profiler.end(
          planned.function(), began, host != null && overSlots ? host.runningCount() : items);
    }
    world.faults.throwSince(mark);
  }

  private static int count(Planned planned) {
    IntSupplier items = planned.items();
    if (items != null) {
      return items.getAsInt();
    }
    ComponentHost<?> host = planned.function().schedule.host;
    return host == null ? 0 : host.extent();
  }

  /** The component at which the calling thread's loop stood when the function threw. */
  @Nullable Component interrupted() {
    ComponentHost<?> host = current == null ? null : current.function().schedule.host;
    return host == null ? null : (Component) host.interrupted();
  }

  AsyncRunner async() {
    if (async == null) {
      async = new AsyncRunner(world);
    }
    return async;
  }

  void defer(Runnable action) {
    Objects.requireNonNull(action, "A deferred action cannot be null.");
    if (world.guard.isAsync()) {
      async().defer("defer work", action);
    } else {
      world.guard.checkChange("defer work");
      deferred.addLast(action);
    }
  }

  void runDeferred() {
    long allowed = (long) deferred.size() + MOST_DEFERRED_BY_DEFERRED;
    while (!deferred.isEmpty()) {
      if (allowed-- == 0) {
        throw new IllegalStateException(
            "Endless deferring in %s: deferred work has deferred over %d more actions. It all runs"
                    .formatted(world, MOST_DEFERRED_BY_DEFERRED)
                + " before the next function, so give the chain an end, or post a message.");
      }
      int mark = world.faults.mark();
      world.faults.run("deferred work", deferred.removeFirst());
      world.faults.throwSince(mark);
    }
  }

  void requestSettle(ComponentHost<?> host) {
    unsettled.addLast(host);
  }

  /** Lets compact storage close its holes, which is safe only here, between loops. */
  void settle() {
    int mark = world.faults.mark();
    while (!unsettled.isEmpty()) {
      unsettled.removeFirst().settle();
    }
    world.faults.throwSince(mark);
  }

  /** The phase and function that are running, as a part of an error message. */
  String position() {
    return current == null ? "" : ", phase " + current.phase() + ", function " + current.function();
  }
}
