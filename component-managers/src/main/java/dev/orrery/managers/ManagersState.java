package dev.orrery.managers;

import com.google.inject.Inject;
import dev.orrery.managers.internal.RemovalLog;
import dev.orrery.managers.internal.TablesState;
import dev.orrery.managers.spi.state.ColumnValues;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.managers.spi.state.ManagersPort;
import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.Revival;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The managers' side of {@link ManagersPort}. */
final class ManagersState implements ManagersPort {
  private final Entities entities;
  private final TablesState tables;
  private final List<ClassState<?>> classes = new ArrayList<>();
  private final IdentityHashMap<Class<?>, ClassState<?>> byClass = new IdentityHashMap<>();

  @Inject
  ManagersState(Entities entities) {
    this.entities = entities;
    this.tables = new TablesState(entities.tables);
    entities.whenInitialized(() -> entities.classStores.forEach(this::add));
  }

  private void add(ComponentStore<?> store) {
    ClassState<?> state = new ClassState<>(store);
    classes.add(state);
    byClass.put(store.type(), state);
  }

  @Override
  public void capture(ManagersImage image, @Nullable ColumnValues values) {
    tables.capture(image, values);
    for (int i = 0; i < classes.size(); i++) {
      classes.get(i).capture(image);
    }
    image.cursorCount = 0;
    for (int i = 0; i < entities.readers.size(); i++) {
      QueryPlan reader = entities.readers.get(i);
      image.addCursor(reader, reader.cursor, reader.readsInSteps);
    }
  }

  @Override
  public int storedComponents() {
    int count = 0;
    for (int i = 0; i < classes.size(); i++) {
      count += entities.classStores.get(i).storage.size();
    }
    return count;
  }

  @Override
  public boolean close(ManagersImage image, ComponentsImage components, Revival revival) {
    if (tables.close(image)) {
      return true;
    }
    boolean heard = false;
    for (int i = 0; i < classes.size(); i++) {
      heard |= classes.get(i).reserve(image);
    }
    for (int entry = 0; !revival.componentsIntact() && entry < components.size(); entry++) {
      Object component = revival.component(entry);
      heard |= stateOf(component).moveTo(component, components.slot[entry]);
    }
    return heard;
  }

  @Override
  public void overwrite(
      ManagersImage image, ComponentsImage components, Revival revival, ColumnValues values) {
    tables.overwrite(image, values);
    if (!revival.componentsIntact()) {
      classes.forEach(ClassState::beginPlacing);
      for (int entry = 0; entry < components.size(); entry++) {
        Object component = revival.component(entry);
        stateOf(component).place(component, components.slot[entry], components.owner[entry]);
      }
    }
    for (int i = 0; i < classes.size(); i++) {
      classes.get(i).overwrite(image);
    }
    overwriteCursors(image);
  }

  private void overwriteCursors(ManagersImage image) {
    List<QueryPlan> readers = entities.readers;
    for (int i = 0; i < readers.size(); i++) {
      QueryPlan reader = readers.get(i);
      reader.cursor = reader.readsInSteps ? 0 : RemovalLog.EVERYTHING;
    }
    for (int i = 0; i < image.cursorCount; i++) {
      ManagersImage.Cursor captured = image.cursors.get(i);
      QueryPlan reader = (QueryPlan) Objects.requireNonNull(captured.query);
      if (reader.cursor == 0 && !reader.readsInSteps && !readers.contains(reader)) {
        readers.add(reader);
      }
      if (captured.inSteps || reader.readsInSteps) {
        reader.cursor = captured.tick;
        reader.readsInSteps = true;
      }
    }
  }

  @Override
  public boolean open(boolean withChanges) {
    return tables.open(withChanges);
  }

  @Override
  public boolean hasHooks(Class<?> type) {
    return entities.options.hasHooks(type);
  }

  @Override
  public TableImage table(ManagersImage image, List<Class<?>> types, boolean active) {
    return tables.imageOf(
        image, types.stream().map(type -> entities.dataManager(type).store()).toList(), active);
  }

  @Override
  public Map<String, Object> namedQueries() {
    Map<String, Object> named = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (Query query : entities.earlyQueries) {
      int count = counts.merge(query.toString(), 1, Integer::sum);
      named.put(count == 1 ? query.toString() : query + " " + count, query.plan());
    }
    return named;
  }

  private ClassState<?> stateOf(Object component) {
    return Objects.requireNonNull(byClass.get(component.getClass()));
  }
}
