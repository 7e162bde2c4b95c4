package dev.orrery.scene;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.world.AssetPath;

/** A Jazzer target; docs/contributing.md has the command. Any exception from here is a finding. */
public final class SceneFuzzer {
  // Reused, since creating a world under instrumentation takes longer than reading most inputs.
  private static final Rig RIG = new Rig();

  private SceneFuzzer() {}

  /** Gets the classes instrumented, which would otherwise count against the first input's time. */
  public static void fuzzerInitialize() {
    RIG.scenes.load(new AssetPath("level.scene.json"));
    reload(RIG.save());
  }

  /** Any bytes are either refused with nothing added, or load and then save to a fixed point. */
  public static void fuzzerTestOneInput(byte[] bytes) {
    RIG.world.clear();
    try {
      RIG.scenes.load(Source.of("fuzzed", bytes));
    } catch (SceneException refused) {
      if (RIG.world.objectCount() != 0) {
        throw new AssertionError("A refused file left objects behind.", refused);
      }
      return;
    }
    int objects = RIG.world.objectCount();
    String saved = RIG.save();
    if (!reload(saved).equals(saved) || RIG.world.objectCount() != objects) {
      throw new AssertionError("Loading and saving changes this file:\n" + saved);
    }
  }

  private static String reload(String text) {
    RIG.world.clear();
    RIG.load(text);
    return RIG.save();
  }
}
