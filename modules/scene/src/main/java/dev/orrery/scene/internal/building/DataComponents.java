package dev.orrery.scene.internal.building;

import com.google.inject.Inject;
import dev.orrery.managers.DataManager;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.world.GameObject;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes the data components of one world's objects as records, whatever their types. */
public final class DataComponents {
  private final Entities entities;
  private final Types types;

  // Looked up late, since managers may be constructed after this.
  private @Nullable List<DataManager<?>> byName;

  @Inject
  DataComponents(Entities entities, Types types) {
    this.entities = entities;
    this.types = types;
  }

  /** Appends an object's records, in the order of their names in files. */
  public void collect(GameObject object, List<Object> into) {
    if (byName == null) {
      byName =
          entities.dataManagers().stream()
              .sorted(Comparator.comparing(manager -> types.nameOf(manager.type().recordClass())))
              .toList();
    }
    for (DataManager<?> manager : byName) {
      Record value = manager.get(object.id());
      if (value != null) {
        into.add(value);
      }
    }
  }

  /** Adds a value, or overwrites the one of its type. */
  public void put(GameObject object, Record value) {
    add(DataType.of(value.getClass()), object.id(), value);
  }

  private <T extends Record> void add(DataType<T> type, long id, Record value) {
    entities.manager(type).add(id, type.recordClass().cast(value));
  }

  public void remove(GameObject object, Class<?> type) {
    entities.manager(DataType.of(type.asSubclass(Record.class))).remove(object.id());
  }
}
