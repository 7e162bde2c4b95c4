package dev.orrery.benchmarks.data;

import com.google.inject.AbstractModule;
import dev.orrery.managers.ComponentBinder;

/** Binds the data components. */
public final class DataModule extends AbstractModule {
  @Override
  protected void configure() {
    ComponentBinder components = ComponentBinder.on(binder());
    components.data(Position.class, PositionManager.class);
    components.data(Velocity.class, VelocityManager.class);
    components.data(Acceleration.class, AccelerationManager.class);
    components.data(Health.class, HealthManager.class);
    components.data(Age.class, AgeManager.class);
    components.data(Spin.class, SpinManager.class);
  }
}
