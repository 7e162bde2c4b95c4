package dev.orrery.managers.registration;

import com.google.inject.Binder;
import com.google.inject.Module;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.world.WorldBinder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Guice module that the processor generates for a package with annotated classes. It is named
 * after the last part of the package: {@code com.acme.game} has {@code GameRegistrations}.
 *
 * <pre>{@code
 * Guice.createInjector(new GameRegistrations());   // this package alone
 * Guice.createInjector(new DiscoveryModule());     // every package of every jar
 * }</pre>
 *
 * <p>Installing one twice is harmless. It logs at debug level, to the {@link System.Logger} named
 * {@code dev.orrery.managers.registration}.
 */
public abstract class Registrations implements Module {
  static final System.Logger LOG = System.getLogger(Registrations.class.getPackageName());

  final List<Class<?>> types;

  /** For generated subclasses, which pass the annotated classes. */
  protected Registrations(Class<?>... types) {
    this.types = List.of(types);
  }

  /** For generated subclasses: makes the bindings. */
  protected abstract void register(ComponentBinder components, WorldBinder world);

  @Override
  public final void configure(Binder binder) {
    register(ComponentBinder.on(binder), WorldBinder.on(binder));
    for (Class<?> type : types) {
      LOG.log(System.Logger.Level.DEBUG, () -> "Registered " + type.getName());
    }
    LOG.log(
        System.Logger.Level.DEBUG,
        () -> "Types registered by " + getClass().getName() + ": " + types.size());
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Registrations that && that.getClass() == getClass();
  }

  @Override
  public final int hashCode() {
    return getClass().hashCode();
  }
}
