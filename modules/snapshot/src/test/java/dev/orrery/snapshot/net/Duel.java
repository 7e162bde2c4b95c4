package dev.orrery.snapshot.net;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A small game in which every input matters for ever, and objects come and go. */
final class Duel {
  record Shot(long tick, int player) {}

  static final class Fighter extends Component {
    long history;
    long[] cargo = {};
  }

  private static final WorldFactory WORLDS =
      WorldFactory.of(
          new SnapshotModule(),
          binder -> {
            ComponentBinder.on(binder).noUpdate(Fighter.class);
            WorldBinder.on(binder).events(Shot.class);
          });

  final World world = WORLDS.create(RunMode.SIMULATION);

  /** By tick, as of the last time that each step was run: what it was given, and what it made. */
  final Map<Long, List<Input>> inputs = new TreeMap<>();

  final Map<Long, Long> checksums = new TreeMap<>();
  final List<Shot> shots = new ArrayList<>();
  int replayedSteps;

  /** Makes the snapshot so large that it takes many packets. */
  Duel withCargo() {
    world.createObject("ship").add(Fighter.class).cargo = world.random().longs(6000).toArray();
    return this;
  }

  long tick() {
    return world.clock().tick();
  }

  void step(PlayerInputs given) {
    long tick = tick();
    replayedSteps += inputs.containsKey(tick) ? 1 : 0;
    shots.removeIf(shot -> shot.tick() >= tick);
    inputs.put(
        tick,
        IntStream.range(0, given.playerCount())
            .mapToObj(player -> new Input(given.isPresent(player), given.of(player)))
            .toList());
    for (int player = 0; player < given.playerCount(); player++) {
      move(player, given.isPresent(player), given.of(player));
    }
    world.update(1 / 60f);
    checksums.put(tick(), world.module(Snapshots.class).checksum());
  }

  private void move(int player, boolean present, long input) {
    GameObject object = world.findByKey("player" + player);
    if (object == null && present) {
      object = world.createObject("fighter");
      object.setKey("player" + player);
      object.add(Fighter.class);
    }
    if (object != null && !present) {
      object.destroy();
    } else if (object != null) {
      Fighter fighter = object.components(Fighter.class).get(0);
      fighter.history = 31 * fighter.history + input + world.random().nextInt(100);
      if (input % 4 == 1) {
        world.createObject("bullet").destroyAfter(0.05);
        shots.add(new Shot(tick(), player));
        world.events(Shot.class).send(new Shot(tick(), player));
      }
    }
  }

  /** What a player presses at a tick. It changes every few ticks. */
  static long buttons(int player, long tick) {
    return ((tick / (3 + player) + player) * 0x9E3779B97F4A7C15L) >>> 20;
  }
}
