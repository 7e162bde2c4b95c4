package dev.orrery.sample.cli;

import dev.orrery.launcher.Launcher;
import dev.orrery.sample.art.Particles;
import dev.orrery.world.World;

/** The jar's entry point: the launcher's commands, with one more option and one more command. */
public final class Main {
  // This includes room for the tables to grow, and for a checksum and a picture.
  private static final int BYTES_PER_PARTICLE = 250;

  private Main() {}

  public static void main(String[] args) {
    launcher().runAndExit(args);
  }

  static Launcher launcher() {
    return Launcher.of(new AsteroidsSetup())
        .withSimulateOption(
            "--particles N", "Add this many specks of dust.", int.class, Main::addDust)
        .withCommand(
            "registry",
            "List every component type with its manager, and the update order.",
            (arguments, out) -> RegistryCommand.run(out));
  }

  private static void addDust(World world, int particles) {
    long max = Runtime.getRuntime().maxMemory() / BYTES_PER_PARTICLE;
    if (particles < 0) {
      throw new IllegalArgumentException("--particles must be 0 or more, not " + particles);
    }
    if (particles > max) {
      throw new IllegalArgumentException(
          "--particles can be at most " + max + " in this heap; give java a larger -Xmx");
    }
    world.module(Particles.class).scatterDust(particles);
  }
}
