package dev.orrery.benchmarks.data;

import com.google.inject.Inject;
import dev.orrery.managers.Column;
import dev.orrery.managers.DataManager;
import dev.orrery.managers.DataType;

public final class AccelerationManager extends DataManager<Acceleration> {
  public static final DataType<Acceleration> ACCELERATION = DataType.of(Acceleration.class);
  public static final Column<float[]> ACCELERATION_X = ACCELERATION.column("x", float[].class);
  public static final Column<float[]> ACCELERATION_Y = ACCELERATION.column("y", float[].class);

  @Inject
  AccelerationManager() {
    super(ACCELERATION);
  }
}
