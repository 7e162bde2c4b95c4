package dev.orrery.scene.spi.state;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where a decoded value is going.
 *
 * @param initial what the field holds before the load
 * @param isFinal whether the field is final, so that its initializer decides the class of a
 *     collection
 * @param writable whether {@code initial} may be refilled. It may not while it is part of a live
 *     world, or if other instances start with it too
 * @param created is told of a mutable value before its parts are decoded, since they may refer to
 *     it
 */
record Target(
    @Nullable Object initial, boolean isFinal, boolean writable, Consumer<Object> created) {
  /** An element, or a field that has no initializer. */
  static final Target NONE = new Target(null, false, false, value -> {});

  static Target of(Place place, boolean writable) {
    return new Target(place.get(), place.isFinal(), writable, value -> {});
  }

  Target telling(Consumer<Object> listener) {
    return new Target(initial, isFinal, writable, listener);
  }

  /**
   * Returns the instance to refill, so that whatever the constructor shared it with sees the
   * result.
   */
  @Nullable Object reusable() {
    return isFinal && writable ? initial : null;
  }
}
