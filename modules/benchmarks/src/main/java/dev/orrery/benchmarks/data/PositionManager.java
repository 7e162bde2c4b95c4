package dev.orrery.benchmarks.data;

import com.google.inject.Inject;
import dev.orrery.managers.Column;
import dev.orrery.managers.DataManager;
import dev.orrery.managers.DataType;

public final class PositionManager extends DataManager<Position> {
  public static final DataType<Position> POSITION = DataType.of(Position.class);
  public static final Column<float[]> POSITION_X = POSITION.column("x", float[].class);
  public static final Column<float[]> POSITION_Y = POSITION.column("y", float[].class);

  @Inject
  PositionManager() {
    super(POSITION);
  }
}
