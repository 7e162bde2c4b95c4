package dev.orrery.scene.spi.edit;

import dev.orrery.scene.internal.edit.Capture;

/**
 * Objects or subtrees as they were at one moment, with their ids, references, prefab links and
 * unknown data. It never changes, and can be put back any number of times.
 */
public final class Fragment {
  final Capture capture;

  Fragment(Capture capture) {
    this.capture = capture;
  }

  /** Returns how many objects or subtrees were asked for. */
  public int rootCount() {
    return capture.rootCount();
  }
}
