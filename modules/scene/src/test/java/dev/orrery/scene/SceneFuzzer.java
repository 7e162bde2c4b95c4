package dev.orrery.scene;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;

/** A Jazzer target; docs/scene-format.md has the command. Any exception from here is a finding. */
public final class SceneFuzzer {
  // Reused, since creating a world under instrumentation takes longer than reading most inputs.
  private final Rig rig = new Rig();

  /** Any bytes are either refused with nothing added, or load and then save to a fixed point. */
  public void fuzzerTestOneInput(byte[] bytes) {
    rig.world.clear();
    try {
      rig.scenes.load(Source.of("fuzzed", bytes));
    } catch (SceneException refused) {
      if (rig.world.objectCount() != 0) {
        throw new AssertionError("A refused file left objects behind.", refused);
      }
      return;
    }
    int objects = rig.world.objectCount();
    String saved = rig.save();
    if (!reload(saved).equals(saved) || rig.world.objectCount() != objects) {
      throw new AssertionError("Loading and saving changes this file:\n" + saved);
    }
  }

  private String reload(String text) {
    rig.world.clear();
    rig.load(text);
    return rig.save();
  }
}
