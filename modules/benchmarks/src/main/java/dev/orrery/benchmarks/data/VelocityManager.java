package dev.orrery.benchmarks.data;

import com.google.inject.Inject;
import dev.orrery.managers.Column;
import dev.orrery.managers.DataManager;
import dev.orrery.managers.DataType;

public final class VelocityManager extends DataManager<Velocity> {
  public static final DataType<Velocity> VELOCITY = DataType.of(Velocity.class);
  public static final Column<float[]> VELOCITY_X = VELOCITY.column("x", float[].class);
  public static final Column<float[]> VELOCITY_Y = VELOCITY.column("y", float[].class);

  @Inject
  VelocityManager() {
    super(VELOCITY);
  }
}
