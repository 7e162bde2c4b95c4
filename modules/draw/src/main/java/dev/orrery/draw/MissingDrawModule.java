package dev.orrery.draw;

import com.google.inject.Provider;

/**
 * Guice asks this when nothing binds {@link DrawList}, where it would otherwise make a stray one.
 */
final class MissingDrawModule implements Provider<DrawList> {
  @Override
  public DrawList get() {
    throw new IllegalStateException(
        "DrawList is injected, but DrawModule is not installed, so nothing would show what is"
            + " drawn. Call install(new DrawModule()) in your Guice module.");
  }
}
