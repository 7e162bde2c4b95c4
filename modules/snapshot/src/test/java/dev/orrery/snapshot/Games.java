package dev.orrery.snapshot;

import com.google.inject.Guice;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Source;
import dev.orrery.snapshot.arena.Arena;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Short ways to say what the tests of this package say most. */
final class Games {
  private Games() {}

  static World world(com.google.inject.Module bindings) {
    return Guice.createInjector(new SnapshotModule(), bindings)
        .getInstance(WorldFactory.class)
        .create(RunMode.SIMULATION);
  }

  static long checksum(World world) {
    return world.module(Snapshots.class).checksum();
  }

  static String save(World world) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.module(SavedGames.class).save(out);
    return out.toString(StandardCharsets.UTF_8);
  }

  static List<Problem> load(World world, String text) {
    return world.module(SavedGames.class).load(Source.of("game.save.json", text));
  }

  /** Plays so many steps of the arena, and returns the checksum after each. */
  static List<Long> play(World world, long inputs, int steps) {
    List<Long> checksums = new ArrayList<>();
    for (int step = 0; step < steps; step++) {
      Arena.step(world, inputs);
      checksums.add(checksum(world));
    }
    return checksums;
  }
}
