package dev.orrery.scene.spi.edit;

import dev.orrery.scene.internal.edit.SceneBytes;

/**
 * A whole scene as it was at one moment: the bytes of its file, and the {@link SceneEditing#idOf
 * id} of each object. It holds no class or object of the game, so it can be {@link
 * SceneEditing#load loaded} after the game's code or a prefab has changed.
 */
public final class SceneImage {
  final SceneBytes text;

  SceneImage(SceneBytes text) {
    this.text = text;
  }

  /** Returns what a save would have written. */
  public byte[] bytes() {
    return text.bytes();
  }
}
