package dev.orrery.managers.internal.query;

import dev.orrery.managers.DataManager;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.world.spi.ObjectData;
import org.jspecify.annotations.Nullable;

/** Implements {@link ObjectData}. */
public final class DataOfObjects implements ObjectData {
  private final ComponentTypes types;
  private final Entities entities;

  public DataOfObjects(ComponentTypes types, Entities entities) {
    this.types = types;
    this.entities = entities;
  }

  @Override
  public boolean isBound(Class<?> type) {
    return types.isData(type);
  }

  @Override
  public <T extends Record> @Nullable T get(long id, Class<T> type) {
    return type.cast(types.dataManager(type).get(id));
  }

  @Override
  public void set(long id, Record value) {
    add(types.dataManager(value.getClass()), id, value);
  }

  private static <T extends Record> void add(DataManager<T> manager, long id, Record value) {
    T typed = manager.type().recordClass().cast(value);
    // Tries set() first, since an ASYNC batch may call that, but not add().
    if (!manager.set(id, typed)) {
      manager.add(id, typed);
    }
  }

  @Override
  public void addIfMissing(long id, Class<? extends Record> type) {
    entities.add(id, DataType.of(type));
  }
}
