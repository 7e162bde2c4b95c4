package dev.orrery.draw.input;

import com.google.inject.Provider;

/** Guice asks this when nothing binds {@link Input}, where it would otherwise make a stray one. */
final class MissingInputModule implements Provider<Input> {
  @Override
  public Input get() {
    throw new IllegalStateException(
        "Input is injected, but InputModule is not installed, so no key would ever reach it."
            + " Call install(new InputModule()) in your Guice module.");
  }
}
