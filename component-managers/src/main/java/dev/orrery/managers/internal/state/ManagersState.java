package dev.orrery.managers.internal.state;

import com.google.inject.Inject;
import dev.orrery.managers.internal.classes.ManagedClass;
import dev.orrery.managers.internal.query.ChangeCursors;
import dev.orrery.managers.internal.query.ComponentTypes;
import dev.orrery.managers.internal.tables.DataTables;
import dev.orrery.managers.internal.tables.TablesState;
import dev.orrery.managers.internal.wiring.TypeOptions;
import dev.orrery.managers.spi.state.ClassImage;
import dev.orrery.managers.spi.state.ColumnValues;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.managers.spi.state.ManagersPort;
import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.world.Captured;
import dev.orrery.world.WorldModule;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Implements {@link ManagersPort}. */
public final class ManagersState implements ManagersPort {
  private static final ClassValue<Boolean> HAS_CAPTURED_FIELDS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> manager) {
          return Stream.<Class<?>>iterate(
                  manager, type -> type != WorldModule.class, Class::getSuperclass)
              .flatMap(type -> Stream.of(type.getDeclaredFields()))
              .anyMatch(field -> field.isAnnotationPresent(Captured.class));
        }
      };

  private final DataTables data;
  private final TablesState tables;
  private final ComponentTypes types;
  private final List<ManagedClass<?>> classes;
  private final ChangeCursors cursors;

  private final TypeOptions options;

  @Inject
  ManagersState(
      DataTables tables, ComponentTypes types, ChangeCursors cursors, TypeOptions options) {

    this.tables = new TablesState(tables);
    this.data = tables;
    this.types = types;
    this.classes = types.classes();
    this.cursors = cursors;
    this.options = options;
  }

  @Override
  public void checkNotLooping(String action) {
    if (data.isLocked()) {
      throw new IllegalStateException(
          "Cannot "
              + action
              + " inside a loop over chunks, which is using the tables. Do it before or after the loop.");
    }
  }

  @Override
  public void capture(ManagersImage image) {
    tables.capture(image);
    for (int i = 0; i < classes.size(); i++) {
      classes.get(i).capture(imageOf(classes.get(i), image), image);
    }
    cursors.capture(image);
  }

  @Override
  public boolean close(ManagersImage image) {
    if (tables.close(image)) {
      return true;
    }
    boolean grown = false;
    for (int i = 0; i < classes.size(); i++) {
      grown |= classes.get(i).slots.restoreCapacity(imageOf(classes.get(i), image).capacity);
    }
    return grown;
  }

  @Override
  public void overwrite(ManagersImage image, ColumnValues values) {
    tables.overwrite(image, values);
    for (int i = 0; i < classes.size(); i++) {
      ManagedClass<?> managed = classes.get(i);
      ClassImage captured = imageOf(managed, image);
      // Captured arrays get their old length back, so the manager must be told of growth once more.
      if (HAS_CAPTURED_FIELDS.get(managed.manager().getClass())) {
        managed.overwriteCapacity(captured.capacity);
      }
      managed.overwrite(captured, image);
    }
    cursors.overwrite(image);
  }

  @Override
  public boolean open(boolean withChanges) {
    return tables.open(withChanges);
  }

  @Override
  public boolean hasHooks(Class<?> type) {
    return options.hasHooks(type);
  }

  @Override
  public TableImage table(ManagersImage image, List<Class<?>> records, boolean active) {
    return tables.imageOf(image, records.stream().map(types::dataStore).toList(), active);
  }

  @Override
  public Map<String, Object> namedQueries() {
    return cursors.named();
  }

  private static ClassImage imageOf(ManagedClass<?> managed, ManagersImage whole) {
    return whole.classes.computeIfAbsent(managed.type(), type -> new ClassImage());
  }
}
