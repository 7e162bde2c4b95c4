package dev.orrery.snapshot;

import dev.orrery.managers.StoragePolicy;
import dev.orrery.snapshot.arena.Arena;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.nio.file.Path;

/** Loads a saved arena, plays on, and prints the checksums: the other process of a test. */
final class Resume {
  private Resume() {}

  public static void main(String[] arguments) {
    try (World world = Arena.worlds(StoragePolicy.COMPACT, 2).create(RunMode.SIMULATION)) {
      world.module(SavedGames.class).load(Path.of(arguments[0]));
      System.out.println(Games.play(world, 7, Integer.parseInt(arguments[1])));
    }
  }
}
