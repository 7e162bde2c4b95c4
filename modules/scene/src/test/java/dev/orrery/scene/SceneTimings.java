package dev.orrery.scene;

import dev.orrery.world.AssetPath;
import java.io.BufferedWriter;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/**
 * Prints the figures of docs/files/scenes.md. A level is loaded once, so the first load counts
 * most.
 */
public final class SceneTimings {
  private SceneTimings() {}

  public static void main(String[] args) throws IOException {
    int count = Integer.parseInt(args[0]);
    Path file = Files.createTempFile("timings", ".scene.json");
    try {
      write(file, count);
      for (int round = 0; round < (count > 200_000 ? 1 : 4); round++) {
        measure(file, count);
      }
      if (count <= 200_000) {
        instantiate();
      }
    } finally {
      Files.delete(file);
    }
  }

  /** Writes the file as text, so that the first load finds none of the module's code warm. */
  private static void write(Path file, int count) throws IOException {
    Random random = new Random(1);
    try (BufferedWriter out = Files.newBufferedWriter(file)) {
      out.write("{\"format\": \"orrery-scene\", \"version\": 1, \"objects\": [");
      for (int id = 1; id <= count; id++) {
        int leader = id - (id - 1) % 10;
        out.write("\n    {\n      \"id\": " + id + ",");
        out.write(leader == id ? "" : "\n      \"parent\": " + leader + ",");
        out.write("\n      \"name\": \"object " + id + "\",\n      \"position\": [");
        out.write(number(random) + ", " + number(random) + ", 0],\n      \"components\": [");
        out.write("\n        {\"$type\": \"Spinner\", \"speed\": " + number(random) + "},");
        out.write("\n        {\"$type\": \"Velocity\", \"x\": " + number(random));
        out.write(", \"y\": " + number(random) + "}\n      ]\n    }" + (id < count ? "," : ""));
      }
      out.write("]}");
    }
  }

  private static String number(Random random) {
    return random.nextInt(100) + "." + random.nextInt(1_000_000);
  }

  private static void measure(Path file, int count) throws IOException {
    Rig rig = new Rig();
    long before = heapInUse();
    long start = System.nanoTime();
    rig.scenes.load(file);
    long loaded = System.nanoTime();
    long kept = heapInUse() - before;
    long saving = System.nanoTime();
    rig.scenes.save(file);
    long saved = System.nanoTime();
    if (rig.world.objectCount() != count) {
      throw new AssertionError("Loaded " + rig.world.objectCount() + " objects.");
    }
    System.out.printf(
        Locale.ROOT,
        "%,d objects, %d MB file: load %.2f s, %d MB kept, save %.2f s%n",
        count,
        Files.size(file) / 1_000_000,
        (loaded - start) / 1e9,
        kept / 1_000_000,
        (saved - saving) / 1e9);
  }

  private static void instantiate() {
    long best = Long.MAX_VALUE;
    for (int round = 0; round < 10; round++) {
      Prefab turret = new Rig().scenes.prefab(new AssetPath("prefabs/turret.prefab.json"));
      long start = System.nanoTime();
      for (int i = 0; i < 20_000; i++) {
        turret.instantiate();
      }
      best = Math.min(best, System.nanoTime() - start);
    }
    System.out.printf(
        Locale.ROOT, "prefab of 3 objects and 3 components: %.1f us at best%n", best / 20_000e3);
  }

  private static long heapInUse() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
