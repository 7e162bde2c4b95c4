package dev.orrery.sample.cli;

import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.DataManager;
import dev.orrery.sample.Asteroids;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.UpdateFunction;
import dev.orrery.world.World;
import dev.orrery.world.WorldModule;
import java.io.PrintWriter;
import java.util.Map;
import java.util.TreeMap;

/** Lists every component type with its manager, and the update order. */
final class RegistryCommand {
  private static final String ROW = "%-14s %-26s %-10s %s%n";

  private RegistryCommand() {}

  static void run(PrintWriter out) {
    try (World world = new Asteroids(1).create(RunMode.EDITOR, 0)) {
      printManagers(world, out);
      printOrder(world, out);
    }
  }

  private static void printManagers(World world, PrintWriter out) {
    Map<String, String> rows = new TreeMap<>();
    for (WorldModule module : world.modules()) {
      String manager = module.getClass().getSimpleName();
      if (module instanceof ComponentManager<?> classes) {
        String type = classes.type().getSimpleName();
        rows.put(type, ROW.formatted(type, manager, classes.kind(), classes.storagePolicy()));
      } else if (module instanceof DataManager<?> data) {
        String type = data.type().recordClass().getSimpleName();
        rows.put(type, ROW.formatted(type, manager, "DATA", "tables of group " + data.group()));
      }
    }
    out.printf(ROW, "component", "manager", "kind", "storage");
    rows.values().forEach(out::print);
  }

  private static void printOrder(World world, PrintWriter out) {
    for (Phase phase : Phase.values()) {
      out.printf("%n%s%n", phase);
      for (UpdateFunction function : world.updateFunctions()) {
        if (function.phase() == phase) {
          out.printf(
              "  %-32s %s%n",
              function.name(), function.isWhenSimulating() ? "WHEN_SIMULATING" : "ALWAYS");
        }
      }
    }
  }
}
