package dev.orrery.editor.internal.viewport;

import java.awt.geom.Point2D;

/** A drag that changes the scene. All of it is one edit. */
interface Drag {
  /**
   * Follows the pointer.
   *
   * @param symmetric whether a box is resized about its centre
   */
  void moveTo(Point2D pixel, boolean snap, boolean symmetric);

  void finish();

  /** Takes it all back. After {@link #finish} it does nothing. */
  void cancel();
}
