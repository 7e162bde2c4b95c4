package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.managers.SettingsComponentManager;
import java.util.Objects;

/** Holds a world's {@link PhysicsSettings}. */
final class SettingsManager extends SettingsComponentManager<PhysicsSettings> {
  private final PhysicsSettings defaults = new PhysicsSettings();

  @Inject
  SettingsManager() {
    super(PhysicsSettings.class);
  }

  PhysicsSettings current() {
    return Objects.requireNonNullElse(get(), defaults);
  }
}
