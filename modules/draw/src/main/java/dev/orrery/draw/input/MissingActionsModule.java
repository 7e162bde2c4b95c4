package dev.orrery.draw.input;

import com.google.inject.Provider;

/** Guice asks these when nothing binds {@link Actions} or {@link Bindings}. */
final class MissingActionsModule {
  private MissingActionsModule() {}

  private static IllegalStateException missing(String type) {
    return new IllegalStateException(
        type
            + " is injected, but ActionsModule is not installed, so the game has no actions."
            + " Call install(new ActionsModule(map)) in your Guice module.");
  }

  static final class ForActions implements Provider<Actions> {
    @Override
    public Actions get() {
      throw missing("Actions");
    }
  }

  static final class ForBindings implements Provider<Bindings> {
    @Override
    public Bindings get() {
      throw missing("Bindings");
    }
  }
}
