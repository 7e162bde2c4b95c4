package dev.orrery.benchmarks.data;

import com.google.inject.Inject;
import dev.orrery.managers.Column;
import dev.orrery.managers.DataManager;
import dev.orrery.managers.DataType;

public final class AgeManager extends DataManager<Age> {
  public static final DataType<Age> AGE = DataType.of(Age.class);
  public static final Column<float[]> AGE_SECONDS = AGE.column("seconds", float[].class);

  @Inject
  AgeManager() {
    super(AGE);
  }
}
