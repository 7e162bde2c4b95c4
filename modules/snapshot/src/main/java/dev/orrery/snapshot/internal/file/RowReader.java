package dev.orrery.snapshot.internal.file;

import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.snapshot.internal.ImageRules;
import dev.orrery.snapshot.internal.UnknownData;
import dev.orrery.world.spi.Ids;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the rows of the data tables as they stream past, and then their change stamps. */
final class RowReader {
  private static final Keys ROW = Keys.of("a row", "id", "active", "data", "ticks");
  private static final Keys TABLE = Keys.of("a table", "active", "ticks");

  /** Where one type of a row goes. */
  private record Place(String key, PropertyType type, TableImage table, int position) {}

  /** Where a row that names certain types goes: one table for each group. */
  private record Plan(List<TableImage> tables, List<Place> places, List<String> unknown) {}

  /**
   * Values that may refer to objects, components or shared values, which come later in the file.
   */
  private record Waiting(Place place, int row, Value fields) {}

  private final LoadContext context;
  private final Map<List<Object>, Plan> plans = new HashMap<>();
  private final Map<TableImage, String> groups = new LinkedHashMap<>();
  private final Map<TableImage, IntArrayList> lines = new HashMap<>();
  private final List<Waiting> waiting = new ArrayList<>();

  RowReader(LoadContext context) {
    this.context = context;
  }

  void read(Value value) {
    context.problems.inObject(() -> "");
    Item item = ROW.read(value, context.problems);
    long id = ReferenceReader.id(item.get("id"));
    if (Ids.index(id) >= context.limits.objects()) {
      throw context.tooManyObjects(value);
    }
    context.problems.inObject(() -> Ids.format(id));
    Value data = item.fields("data");
    Plan plan = plan(data, item.flag("active", true));
    for (TableImage table : plan.tables) {
      if (table.size >= context.limits.objects()) {
        throw context.tooManyObjects(value);
      }
      table.append(id);
      lines.computeIfAbsent(table, unused -> new IntArrayList()).add(value.line());
    }
    for (Place place : plan.places) {
      int row = place.table.size - 1;
      Value fields = Objects.requireNonNull(data.get(place.key));
      if (!Values.isConstant(place.type)) {
        waiting.add(new Waiting(place, row, fields));
      } else {
        fill(place, row, fields);
      }
      Value ticks = item.fields("ticks").get(place.key);
      Object[] columns = place.table.columns[place.position];
      int first = place.type.properties().size();
      for (int i = 0; ticks != null && first + i < columns.length; i++) {
        ((long[]) columns[first + i])[row] = Item.stamp(Item.tuple(ticks, 2).get(i));
        // A program that lacked a type of this table could not keep the table's own stamps.
        long[] latest = i == 0 ? place.table.changedAt : place.table.addedAt;
        latest[place.position] =
            Math.max(latest[place.position], ((long[]) columns[first + i])[row]);
      }
    }
    if (!plan.unknown.isEmpty()) {
      String group = plan.tables.isEmpty() ? null : groups.get(plan.tables.get(0));
      Value ticks = only(plan.unknown, item.fields("ticks"));
      context.kept.rows.add(new UnknownData.Row(id, group, only(plan.unknown, data), ticks));
    }
  }

  private static Value only(List<String> keys, Value byType) {
    Fields some = new Fields();
    for (String key : keys) {
      Value value = byType.get(key);
      if (value != null) {
        some.put(key, value);
      }
    }
    return some.build();
  }

  private void fill(Place place, int row, Value fields) {
    context.problems.enter(place.key);
    int errors = context.problems.errorCount();
    @Nullable Value[] values = context.decoder.match(place.type, fields);
    for (int field = 0; field < values.length; field++) {
      Property property = place.type.properties().get(field);
      Value given = values[field];
      Object decoded =
          given == null
              ? property.type().defaultValue()
              : context.decoder.part(property.name(), property.type(), given);
      if (context.problems.errorCount() == errors) {
        Array.set(place.table.columns[place.position][field], row, decoded);
      }
    }
    List<Unknown> unknown = context.takeUnknown();
    if (!unknown.isEmpty()) {
      context.kept.dataFields.put(
          new UnknownData.Cell(place.table.ids[row], place.type.javaType()), unknown);
    }
    context.problems.leave();
  }

  private Plan plan(Value byType, boolean active) {
    List<Object> key = new ArrayList<>(byType.size() + 1);
    for (int i = 0; i < byType.size(); i++) {
      key.add(byType.key(i));
    }
    key.add(active);
    return plans.computeIfAbsent(key, unused -> makePlan(byType, active));
  }

  private Plan makePlan(Value byType, boolean active) {
    Map<Class<?>, String> keys = new HashMap<>();
    Map<String, List<Class<?>>> byGroup = new LinkedHashMap<>();
    List<String> unknown = new ArrayList<>();
    for (int i = 0; i < byType.size(); i++) {
      Class<?> type = context.component(byType.key(i), byType.get(i), true);
      if (type != null && keys.put(type, byType.key(i)) != null) {
        throw new Item.Wrong(
            byType.get(i), type.getSimpleName() + " is here twice, in two spellings. Keep one.");
      } else if (type != null) {
        String group = context.parts.groupOf(type);
        byGroup.computeIfAbsent(group, unused -> new ArrayList<>()).add(type);
      } else {
        unknown.add(byType.key(i));
      }
    }
    Plan plan = new Plan(new ArrayList<>(), new ArrayList<>(), unknown);
    byGroup.forEach(
        (group, types) -> {
          TableImage table = context.parts.managers.table(context.image.managers, types, active);
          groups.put(table, group);
          plan.tables.add(table);
          for (Class<?> type : types) {
            String key = Objects.requireNonNull(keys.get(type));
            plan.places.add(
                new Place(key, context.types.data(type), table, table.types.indexOf(type)));
          }
        });
    return plan;
  }

  /** Called once the objects and their components are known. */
  void finish() {
    Map<String, BitSet> seen = context.kept.groups;
    groups.forEach(
        (table, group) -> check(table, group, seen.computeIfAbsent(group, unused -> new BitSet())));
    // An id that is not in use could be handed out later, and would inherit the data.
    context.kept.rows.removeIf(row -> !context.image.world.objects.exists(row.id()));
    for (Waiting each : waiting) {
      context.problems.inObject(() -> Ids.format(each.place.table.ids[each.row]));
      context.attempt(each.fields, fields -> fill(each.place, each.row, fields));
    }
    context.problems.inObject(() -> "");
  }

  private void check(TableImage table, String group, BitSet seen) {
    for (int row = 0; row < table.size; row++) {
      try {
        ImageRules.checkRow(context.image.world.objects, table, row, group, seen);
      } catch (IllegalArgumentException wrong) {
        context.problems.error(
            Value.NULL.at(Objects.requireNonNull(lines.get(table)).getInt(row), 1),
            String.valueOf(wrong.getMessage()));
      }
    }
  }

  void readTableStamps(Value value) {
    Item item = TABLE.read(value, context.problems);
    Value ticks = item.fields("ticks");
    Plan plan = plan(ticks, item.flag("active", true));
    if (!plan.unknown.isEmpty()) {
      context.kept.keep("tables", value);
    }
    for (Place place : plan.places) {
      List<Value> pair = Item.tuple(Objects.requireNonNull(ticks.get(place.key)), 2);
      TableImage table = place.table;
      // Two of the file's tables become one if a type that told them apart is gone.
      table.changedAt[place.position] =
          Math.max(table.changedAt[place.position], Item.stamp(pair.get(0)));
      table.addedAt[place.position] =
          Math.max(table.addedAt[place.position], Item.stamp(pair.get(1)));
    }
  }
}
