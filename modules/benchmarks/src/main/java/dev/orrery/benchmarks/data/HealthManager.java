package dev.orrery.benchmarks.data;

import com.google.inject.Inject;
import dev.orrery.managers.Column;
import dev.orrery.managers.DataManager;
import dev.orrery.managers.DataType;

public final class HealthManager extends DataManager<Health> {
  public static final DataType<Health> HEALTH = DataType.of(Health.class);
  public static final Column<float[]> HEALTH_POINTS = HEALTH.column("points", float[].class);

  @Inject
  HealthManager() {
    super(HEALTH);
  }
}
