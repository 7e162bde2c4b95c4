package dev.orrery.snapshot;

import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;

/** A Jazzer target; docs/contributing.md has the command. Any exception from here is a finding. */
public final class BinaryFuzzer {
  private BinaryFuzzer() {}

  /** Returns a snapshot of the arena, less its CRC. */
  static byte[] sample() {
    try (World world = SaveFuzzer.WORLDS.create(RunMode.SIMULATION)) {
      Games.play(world, 1, 25);
      byte[] bytes = world.module(Snapshots.class).capture().toBytes();
      return Arrays.copyOf(bytes, bytes.length - Integer.BYTES);
    }
  }

  /** Puts the first input in the corpus, since the form is not kept from one build to the next. */
  public static void fuzzerInitialize() throws IOException {
    fuzzerTestOneInput(Files.readAllBytes(Files.write(Path.of("arena.snapshot"), sample())));
  }

  /**
   * Any bytes are refused with the world unchanged, or give a world that is sent again and runs.
   * The right CRC is added to them.
   */
  public static void fuzzerTestOneInput(byte[] content) {
    CRC32C crc = new CRC32C();
    crc.update(content);
    byte[] bytes =
        ByteBuffer.allocate(content.length + Integer.BYTES)
            .put(content)
            .putInt((int) crc.getValue())
            .array();
    SaveFuzzer.check(
        world -> world.module(Snapshots.class).restore(bytes),
        world ->
            world
                .module(Snapshots.class)
                .restore(world.module(Snapshots.class).capture().toBytes()));
  }
}
