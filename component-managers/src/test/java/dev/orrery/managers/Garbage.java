package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.concurrent.locks.LockSupport;

/** Checks that nothing holds on to an object. */
final class Garbage {
  private Garbage() {}

  static void assertCollected(WeakReference<?> reference) {
    for (int attempt = 0; attempt < 50 && !reference.refersTo(null); attempt++) {
      System.gc();
      LockSupport.parkNanos(attempt * 1_000_000L);
    }
    assertThat(reference.get()).isNull();
  }
}
