package dev.orrery.scene;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.world.World;

/** A Jazzer target; docs/scene-format.md has the command. Any exception from here is a finding. */
public final class SceneFuzzer {
  private SceneFuzzer() {}

  /** Any bytes are either refused with nothing added, or load and then save to a fixed point. */
  public static void fuzzerTestOneInput(byte[] bytes) {
    Rig rig = new Rig();
    try (World world = rig.world) {
      try {
        rig.scenes.load(Source.of("fuzzed", bytes));
      } catch (SceneException refused) {
        if (world.objectCount() != 0) {
          throw new AssertionError("A refused file left objects behind.", refused);
        }
        return;
      }
      Rig again = rig.reloaded();
      String saved = again.save();
      if (again.world.objectCount() != world.objectCount()
          || !again.reloaded().save().equals(saved)) {
        throw new AssertionError("Loading and saving changes this file:\n" + saved);
      }
    }
  }
}
