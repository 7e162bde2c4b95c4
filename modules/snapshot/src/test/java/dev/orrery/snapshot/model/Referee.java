package dev.orrery.snapshot.model;

import static dev.orrery.snapshot.model.Model.check;

import dev.orrery.managers.Entities;
import dev.orrery.snapshot.model.Model.Part;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges each call that a world makes against the model, and then lets the test interfere. */
final class Referee {
  /** What the test throws on purpose. */
  static final class Injected extends RuntimeException {
    private static final long serialVersionUID = 1;

    Injected() {
      super("injected", null, false, false);
    }
  }

  static final int INITIALIZED = 2;
  static final int ACTIVATED = 4;
  static final int STARTED = 6;

  final Set<Long> hookedMasses = new HashSet<>();
  final Set<Actor> hookedActors = new HashSet<>();
  final Set<Actor> open = new HashSet<>();

  /** How many clears are under way. */
  int clearing;

  /** How many calls are under way. */
  int nesting;

  boolean moduleIsStarted;
  int moduleStops;

  /** Not while storage settles or a restore runs: callbacks there only throw. */
  boolean mayInterfere = true;

  /** The first broken rule. It is kept here since the world would wrap or dismiss it. */
  @Nullable Throwable verdict;

  private final Model model;
  private final Mail mail;
  private final Supplier<World> world;
  private final Runnable interference;
  private boolean firstPassEnded;
  private boolean managerWasCutShort;
  private int lastRank;

  Referee(Model model, Mail mail, Supplier<World> world, Runnable interference) {
    this.model = model;
    this.mail = mail;
    this.world = world;
    this.interference = interference;
  }

  private void judge(Runnable rules) {
    try {
      followClearing();
      rules.run();
      nesting++;
      try {
        interference.run();
      } finally {
        nesting--;
      }
    } catch (RuntimeException | AssertionError thrown) {
      noteUnlessInjected(thrown);
      throw thrown;
    }
  }

  void noteUnlessInjected(Throwable thrown) {
    Throwable cause = thrown instanceof WorldException ? thrown.getCause() : thrown;
    if (verdict == null && !(cause instanceof Injected)) {
      verdict = thrown;
    }
    Stream.of(thrown.getSuppressed()).forEach(this::noteUnlessInjected);
  }

  void followClearing() {
    if (clearing > 0) {
      model.followClearing();
    }
  }

  void called() {
    judge(() -> {});
  }

  void moved() {
    boolean before = mayInterfere;
    mayInterfere = false;
    try {
      called();
    } finally {
      mayInterfere = before;
    }
  }

  void hook(BooleanSupplier paired) {
    judge(() -> check(paired.getAsBoolean(), "hooks pair"));
  }

  void cleared() {
    judge(() -> check(model.nodes.isEmpty(), "clear destroys every object"));
  }

  void moduleStarted(boolean started) {
    judge(
        () -> {
          check(moduleIsStarted != started, "a module's start and stop pair");
          moduleIsStarted = started;
          moduleStops += started ? 0 : 1;
        });
  }

  private static int below(Actor actor, int depth) {
    return actor instanceof Actor.Managed ? depth - 1 : depth - 2;
  }

  void opened(Actor actor, int depth) {
    judge(
        () -> {
          check(actor.depth == below(actor, depth), "opening callbacks nest");
          check(actor.depth > 0 || !actor.wasInitialized, "a component is initialized once");
          actor.depth = depth;
          actor.wasInitialized = true;
          open.add(actor);
          check(
              depth <= ACTIVATED || world.get().runMode() == RunMode.SIMULATION,
              "nothing starts in the editor");
          if (!world.get().isRestoring()) {
            Part part = model.parts.get(actor.serial);
            check(
                part != null && (depth <= INITIALIZED || part.isActive()),
                "only the living open, and only the active activate");
          }
        });
  }

  void closed(Actor actor, int depth) {
    judge(
        () -> {
          check(actor.depth == depth, "closing callbacks nest");
          actor.depth = below(actor, depth);
          if (actor.depth == 0) {
            open.remove(actor);
            // A survivor that was still pending at the capture is taken back to that.
            actor.wasInitialized = !(world.get().isRestoring() && actor.isAlive());
          }
          Part part = model.parts.get(actor.serial);
          if (part != null && !world.get().isRestoring()) {
            check(depth > INITIALIZED, "only the dead are deinitialized");
            check(
                part.mayClose || (depth > ACTIVATED && world.get().runMode() == RunMode.EDITOR),
                "nothing closes without cause");
            part.setBack();
            mail.dropPostsTo(part);
          }
        });
  }

  void received(Actor actor, Mail.Note note) {
    judge(
        () -> {
          Part part = model.parts.get(actor.serial);
          if (note.posted()) {
            endFirstPass();
          }
          check(part != null && part.isActive(), "only the active get messages");
          mail.received(part, note);
        });
  }

  void stepBegins() {
    firstPassEnded = false;
    managerWasCutShort = false;
    lastRank = 0;
    model.parts.values().forEach(part -> part.updates = 0);
  }

  /** The first post or update of a step shows that its first activation pass is over. */
  private void endFirstPass() {
    if (!firstPassEnded) {
      firstPassEnded = true;
      passEnded(world.get().isSimulating());
      mail.deliveryBegins(world.get().clock().time());
    }
  }

  void passEnded(boolean simulating) {
    for (Part part : model.parts.values()) {
      part.running = part.isActive();
      int depth = part.actor.depth;
      check(
          part.running ? depth >= (simulating ? STARTED : ACTIVATED) : depth == INITIALIZED,
          "a pass leaves nothing pending");
    }
    long[] expected =
        model.nodes.stream()
            .filter(node -> node.parts.stream().anyMatch(part -> part.running))
            .mapToLong(node -> node.id)
            .sorted()
            .toArray();
    long[] actual = world.get().module(Entities.class).query().with(Actor.class).ids();
    Arrays.sort(actual);
    check(Arrays.equals(actual, expected), "a query for a class equals a scan");
  }

  void updatesBegin() {
    judge(
        () -> {
          endFirstPass();
          mail.deliveryEnds();
        });
  }

  private boolean isDue(Part part) {
    return part.running && (part.actor instanceof Actor.Restless || world.get().isSimulating());
  }

  void updated(Actor actor) {
    // An exception ends a custom manager's loop even if the step goes on.
    managerWasCutShort = actor instanceof Actor.Managed;
    judge(
        () -> {
          Part part = model.parts.get(actor.serial);
          check(part != null && isDue(part), "the dead, the inactive and the new are not updated");
          check(++part.updates == 1, "a component is updated at most once a step");
          int rank = Actor.UPDATE_ORDER.indexOf(actor.getClass());
          check(rank >= lastRank, "functions run in order");
          lastRank = rank;
        });
    managerWasCutShort = false;
  }

  void updatesEnd() {
    judge(
        () -> {
          for (Part part : model.parts.values()) {
            boolean excused = managerWasCutShort && part.actor instanceof Actor.Managed;
            check(!isDue(part) || part.updates == 1 || excused, "every survivor is updated");
          }
        });
  }
}
