package dev.orrery.platformer;

import dev.orrery.draw.input.Actions;
import dev.orrery.platformer.controls.Recording;
import dev.orrery.platformer.hero.Hero;
import dev.orrery.platformer.level.Level;
import dev.orrery.platformer.score.Score;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Transform;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Finds a way through the game. From the moment with the highest priority, which is about the
 * farthest to the right, it tries the next of a few moves, rolling the world back as needed, until
 * one reaches the goal.
 */
final class Bot {
  private static final float STEP = 1 / 60f;
  private static final int MAX_STEPS_IN_THE_AIR = 150;
  private static final int MAX_ATTEMPTS = 5000;
  private static final float MIN_PROGRESS = 0.4f;

  /** How much a place's priority drops, in tiles, with each visit and each move tried there. */
  private static final double RETRY_PENALTY = 0.1;

  private static final List<String> WAIT = hold(25, "");

  /** What is held in each step of a move. The last is held on until the hero stands again. */
  private static final List<List<String>> MOVES =
      List.of(
          hold(10, "right"),
          jump(26, 26, "right"),
          jump(26, 28, ""),
          jump(8, 8, "right"),
          jump(26, 14, ""),
          WAIT);

  private record Moment(Snapshot snapshot, Moment before, List<String> inputs) {
    List<String> allInputs() {
      List<String> all = before == null ? new ArrayList<>() : before.allInputs();
      all.addAll(inputs);
      return all;
    }
  }

  private record Attempt(Moment from, int move, double priority) {}

  private final World world;
  private final Snapshots snapshots;
  private final Score score;

  Bot(World world) {
    this.world = world;
    snapshots = world.module(Snapshots.class);
    score = world.resource(Score.class);
  }

  /** Plays to the end, and returns the text of the recording. */
  String play() {
    List<String> inputs = new ArrayList<>();
    while (!score.gameFinished) {
      hold(30, "").forEach(held -> step(held, inputs));
      int level = score.levelsFinished;
      inputs.addAll(findTheGoal());
      while (score.levelsFinished == level) {
        step("", inputs);
      }
    }
    return text(inputs);
  }

  private List<String> findTheGoal() {
    PriorityQueue<Attempt> attempts =
        new PriorityQueue<>(Comparator.comparingDouble(attempt -> -attempt.priority()));
    Map<List<Integer>, Integer> visits = new HashMap<>();
    attempts.add(new Attempt(new Moment(snapshots.capture(), null, List.of()), 0, 0));
    int farthest = 0;
    for (int i = 0; i < MAX_ATTEMPTS && !attempts.isEmpty(); i++) {
      Attempt attempt = attempts.poll();
      if (attempt.move() + 1 < MOVES.size()) {
        attempts.add(
            new Attempt(attempt.from(), attempt.move() + 1, attempt.priority() - RETRY_PENALTY));
      }
      snapshots.restore(attempt.from().snapshot());
      Transform hero = Hero.in(world).ownerTransform();
      float startX = hero.x();
      List<String> move = MOVES.get(attempt.move());
      List<String> inputs = new ArrayList<>();
      if (!survives(move, inputs)) {
        continue;
      }
      Moment moment = new Moment(snapshots.capture(), attempt.from(), inputs);
      if (Level.in(world).outroSeconds() > 0) {
        return moment.allInputs();
      }
      if (move.equals(WAIT) || Math.abs(hero.x() - startX) > MIN_PROGRESS) {
        int visit = visits.merge(List.of((int) hero.x(), (int) hero.y()), 1, Integer::sum);
        attempts.add(new Attempt(moment, 0, hero.x() + hero.y() / 2 - RETRY_PENALTY * visit));
        farthest = Math.max(farthest, (int) hero.x());
      }
    }
    throw new AssertionError(
        "The bot finds no way past x = " + farthest + " in " + Level.in(world).title);
  }

  private boolean survives(List<String> move, List<String> inputs) {
    for (int i = 0; i < MAX_STEPS_IN_THE_AIR; i++) {
      step(move.get(Math.min(i, move.size() - 1)), inputs);
      Hero hero = Hero.in(world);
      if (hero.isHurt()) {
        return false;
      }
      if (i >= move.size() - 1 && hero.motion().isOnFloor()) {
        return true;
      }
    }
    return false;
  }

  private void step(String held, List<String> inputs) {
    inputs.add(held);
    world
        .resource(Actions.class)
        .feed(0, Recording.input(held.isEmpty() ? List.of() : List.of(held.split(" "))));
    world.update(STEP);
  }

  private static List<String> hold(int steps, String held) {
    return Collections.nCopies(steps, held);
  }

  private static List<String> jump(int jumpSteps, int runSteps, String then) {
    return IntStream.rangeClosed(0, Math.max(jumpSteps, runSteps))
        .mapToObj(i -> ((i < runSteps ? "right" : then) + (i < jumpSteps ? " jump" : "")).strip())
        .toList();
  }

  private static String text(List<String> inputs) {
    StringBuilder text = new StringBuilder();
    int start = 0;
    for (int end = 1; end <= inputs.size(); end++) {
      if (end == inputs.size() || !inputs.get(end).equals(inputs.get(start))) {
        text.append((end - start + " " + inputs.get(start)).strip()).append('\n');
        start = end;
      }
    }
    return text.toString();
  }
}
