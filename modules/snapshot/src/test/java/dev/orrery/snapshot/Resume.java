package dev.orrery.snapshot;

import dev.orrery.managers.StoragePolicy;
import dev.orrery.snapshot.arena.Arena;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Loads a saved arena and then its binary snapshot, plays on from each, and prints the checksums:
 * the other process of a test.
 */
final class Resume {
  private Resume() {}

  public static void main(String[] arguments) throws IOException {
    try (World world = Arena.worlds(StoragePolicy.COMPACT, 2).create(RunMode.SIMULATION)) {
      world.module(SavedGames.class).load(Path.of(arguments[0]));
      System.out.println("from the file " + Games.play(world, 7, Integer.parseInt(arguments[1])));
      world.module(Snapshots.class).restore(Files.readAllBytes(Path.of(arguments[0] + ".bytes")));
      System.out.println("from the bytes " + Games.play(world, 7, Integer.parseInt(arguments[1])));
    }
  }
}
