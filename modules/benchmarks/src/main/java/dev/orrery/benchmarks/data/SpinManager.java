package dev.orrery.benchmarks.data;

import com.google.inject.Inject;
import dev.orrery.managers.Column;
import dev.orrery.managers.DataManager;
import dev.orrery.managers.DataType;

public final class SpinManager extends DataManager<Spin> {
  public static final DataType<Spin> SPIN = DataType.of(Spin.class);
  public static final Column<float[]> SPIN_ANGLE = SPIN.column("angle", float[].class);
  public static final Column<float[]> SPIN_RATE = SPIN.column("rate", float[].class);

  @Inject
  SpinManager() {
    super(SPIN);
  }
}
