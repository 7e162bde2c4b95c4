package dev.orrery.snapshot.model;

import static dev.orrery.snapshot.model.Model.check;

import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** One world's life of random operations and injected exceptions, decided by a seed. */
final class RandomRun {
  private static final int MOST_NESTED = 5;
  private static final int NESTED_OPERATIONS_EACH = 24;

  /** A snapshot, with the model as it was then. */
  private record Saved(
      Snapshot snapshot, Model model, List<Mail.Post> posts, RunMode mode, long checksum) {}

  private final RandomGenerator random;
  private final Model model = new Model();
  private final Mail mail = new Mail(model);
  private final Referee referee = new Referee(model, mail, this::world, this::interfere);
  private final List<Saved> saved = new ArrayList<>();
  private final boolean goesOnAfterFaults;
  private final int percentMeddled;
  private final int perMilleFailed;
  private final World world;
  private final Operations operations;
  private final Comparison comparison;
  private int performed;
  private int budget;
  private int handled;

  RandomRun(WorldFactory worlds, long seed) {
    random = new SplittableRandom(seed);
    goesOnAfterFaults = random.nextBoolean();
    percentMeddled = random.nextInt(2, 50);
    perMilleFailed = random.nextInt(3) == 0 ? 0 : random.nextInt(40);
    WorldFactory.Builder builder =
        worlds.builder(RunMode.SIMULATION).resource(Referee.class, referee);
    if (goesOnAfterFaults) {
      builder.errorHandler(
          failure -> {
            handled++;
            referee.noteUnlessInjected(failure);
          });
    }
    world = builder.create();
    operations = new Operations(world, model, mail, referee, random);
    comparison = new Comparison(world, model);
  }

  private World world() {
    return world;
  }

  /** Performs at least this many operations, closes the world, and returns how many it was. */
  int perform(int count) {
    while (performed < count) {
      int choice = random.nextInt(100);
      outermost(
          choice < 20
              ? this::step
              : choice < 22 ? this::capture : choice < 24 ? this::restore : operations::performAny);
      comparison.atRest(referee);
      check(world.isPaused() == operations.paused, "the world is paused as asked");
    }
    outermost(() -> operations.emptyWith(world::close));
    check(
        referee.open.isEmpty()
            && referee.hookedActors.isEmpty()
            && referee.hookedMasses.isEmpty()
            && !referee.moduleIsStarted,
        "closing closes everything");
    return performed;
  }

  private void outermost(Runnable operation) {
    performed++;
    budget = NESTED_OPERATIONS_EACH;
    int faultsBefore = mail.faults;
    boolean threw = false;
    try {
      operation.run();
    } catch (WorldException failure) {
      referee.noteUnlessInjected(failure);
      threw = true;
    }
    if (referee.verdict != null) {
      throw new AssertionError("A rule was broken inside a callback", referee.verdict);
    }
    check(
        goesOnAfterFaults
            ? !threw && handled == mail.faults
            : threw == (mail.faults > faultsBefore),
        "each exception comes out, or is handled once");
    model.parts.values().forEach(part -> part.mayClose = false);
  }

  /** Runs inside every callback, hook, handler and update. */
  private void interfere() {
    while (budget > 0
        && referee.mayInterfere
        && referee.nesting < MOST_NESTED
        && random.nextInt(100) < percentMeddled) {
      budget--;
      performed++;
      operations.performAny();
      referee.followClearing();
      if (random.nextInt(4) == 0) {
        comparison.anywhere();
      }
    }
    if (random.nextInt(1000) < perMilleFailed) {
      mail.faults++;
      throw new Referee.Injected();
    }
  }

  private void step() {
    referee.stepBegins();
    long tick = world.clock().tick();
    int stopsBefore = referee.moduleStops;
    try {
      world.update(1);
    } catch (WorldException failure) {
      mail.stepFailed(world.clock().time());
      throw failure;
    }
    check(world.runMode() == operations.wantedMode, "a step ends in the mode asked for");
    // Stopping comes after the last pass, and its callbacks may leave new things pending.
    if (referee.moduleStops == stopsBefore) {
      referee.passEnded(world.clock().tick() > tick);
    }
  }

  private void capture() {
    Snapshots snapshots = world.module(Snapshots.class);
    Snapshot snapshot;
    if (saved.size() < 3) {
      snapshot = snapshots.capture();
    } else {
      snapshot = saved.remove(0).snapshot();
      snapshots.capture(snapshot);
    }
    Model copy = new Model();
    copy.copyFrom(model);
    saved.add(
        new Saved(snapshot, copy, List.copyOf(mail.posts), world.runMode(), snapshots.checksum()));
  }

  private void restore() {
    if (saved.isEmpty()) {
      return;
    }
    Saved past = saved.get(random.nextInt(saved.size()));
    List<Actor> dead =
        past.model().parts.values().stream()
            .map(part -> part.actor)
            .filter(actor -> !actor.isAlive())
            .toList();
    referee.mayInterfere = false;
    try {
      world.module(Snapshots.class).restore(past.snapshot());
    } finally {
      referee.mayInterfere = true;
      check(dead.stream().noneMatch(Actor::isAlive), "the dead come back only as new instances");
      reuseInitialValues(past);
    }
  }

  private void reuseInitialValues(Saved past) {
    model.copyFrom(past.model());
    for (Model.Node node : model.nodes) {
      node.object = world.require(node.id);
      List<Actor> actors = node.object.components(Actor.class);
      check(actors.size() == node.parts.size(), "a restore brings back every component");
      IntStream.range(0, actors.size()).forEach(i -> node.parts.get(i).actor = actors.get(i));
    }
    boolean sameMode = world.runMode() == past.mode();
    mail.posts.clear();
    past.posts().forEach(post -> mail.posts.add(sameMode ? post : post.asOptional()));
    check(
        !sameMode || world.module(Snapshots.class).checksum() == past.checksum(),
        "a restore brings back the checksum");
  }
}
