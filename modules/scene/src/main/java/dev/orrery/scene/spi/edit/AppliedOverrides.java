package dev.orrery.scene.spi.edit;

import dev.orrery.scene.file.Problem;
import java.util.List;

/**
 * What {@link PrefabEditing#apply} worked out. Write the prefab, reload prefabs, and load the
 * scene.
 */
public final class AppliedOverrides {
  private final byte[] prefabBytes;
  private final SceneImage scene;
  private final List<Problem> warnings;

  AppliedOverrides(byte[] prefabBytes, SceneImage scene, List<Problem> warnings) {
    this.prefabBytes = prefabBytes;
    this.scene = scene;
    this.warnings = warnings;
  }

  /** Returns the prefab's new file. */
  public byte[] prefabBytes() {
    return prefabBytes.clone();
  }

  /** Returns the scene without the overrides that the new prefab has taken in. */
  public SceneImage scene() {
    return scene;
  }

  /** Returns why some overrides stay on the instance. */
  public List<Problem> warnings() {
    return warnings;
  }
}
