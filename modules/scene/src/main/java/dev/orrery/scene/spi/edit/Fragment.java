package dev.orrery.scene.spi.edit;

import dev.orrery.scene.internal.Capture;

/**
 * An object or subtree as it was at one moment, with its ids, references, prefab links and unknown
 * data. It never changes, and can be put back any number of times.
 */
public final class Fragment {
  final Capture capture;

  Fragment(Capture capture) {
    this.capture = capture;
  }

  /** Returns the {@link SceneEditing#idOf id} of its top object. */
  public long rootId() {
    return capture.rootId();
  }

  public int objectCount() {
    return capture.size();
  }
}
