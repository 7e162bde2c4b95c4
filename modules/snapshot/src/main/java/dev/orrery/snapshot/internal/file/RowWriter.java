package dev.orrery.snapshot.internal.file;

import com.google.common.collect.Iterables;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.UnknownData;
import dev.orrery.world.spi.Ids;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes the rows of the data tables, table by table and in their order. */
final class RowWriter {
  private final SnapshotParts parts;
  private final Types types;
  private final Encoder encoder;
  private final Problems problems;
  private final UnknownDataWriter unknownData;
  private final boolean forFile;
  private final List<TableImage> tables;

  RowWriter(
      SnapshotParts parts,
      ManagersImage managers,
      Encoder encoder,
      Problems problems,
      UnknownDataWriter unknownData,
      boolean forFile) {
    this.parts = parts;
    this.types = parts.types;
    this.encoder = encoder;
    this.problems = problems;
    this.unknownData = unknownData;
    this.forFile = forFile;
    Map<String, TableImage> sorted = new TreeMap<>();
    managers.tables.forEach(
        table ->
            sorted.put(
                table.types.stream().map(types::nameOf).toList() + " " + !table.active, table));
    this.tables = List.copyOf(sorted.values());
  }

  Iterable<Entry> entries() {
    return () -> {
      Map<Long, List<UnknownData.Row>> unwritten = new HashMap<>();
      for (UnknownData.Row row : unknownData.kept.rows) {
        if (unknownData.exists(row.id())) {
          unwritten.computeIfAbsent(row.id(), unused -> new ArrayList<>(1)).add(row);
        }
      }
      // The filter is lazy, so it passes only what no known row has taken.
      Iterable<UnknownData.Row> alone =
          Iterables.filter(
              unknownData.kept.rows,
              row -> unwritten.getOrDefault(row.id(), List.of()).contains(row));
      return Iterables.concat(
              Iterables.concat(Iterables.transform(tables, table -> rows(table, unwritten))),
              Iterables.transform(alone, this::unknownRow))
          .iterator();
    };
  }

  private Entry unknownRow(UnknownData.Row row) {
    return entry(row.id(), unknownData.isActive(row.id()), row.data(), row.ticks());
  }

  /**
   * An object has one row in each group. Unknown types that had a row of their own may be of any
   * group that the object has joined since, so they go into that row: a reader splits it if they
   * are not.
   */
  private boolean belongs(UnknownData.Row unknown, TableImage table) {
    String group = parts.groupOf(table.types.get(0));
    BitSet members = unknownData.kept.groups.get(group);
    return unknown.group() == null
        ? members == null || !members.get(Ids.index(unknown.id()))
        : group.equals(unknown.group());
  }

  private Iterable<Entry> rows(TableImage table, Map<Long, List<UnknownData.Row>> unwritten) {
    return () ->
        IntStream.range(0, table.size).mapToObj(row -> row(table, row, unwritten)).iterator();
  }

  private Entry row(TableImage table, int row, Map<Long, List<UnknownData.Row>> unwritten) {
    long id = table.ids[row];
    problems.inObject(() -> ObjectWriter.label(parts, id));
    Fields data = new Fields();
    Fields ticks = new Fields();
    for (int i = 0; i < table.types.size(); i++) {
      PropertyType type = types.data(table.types.get(i));
      String name = types.nameOf(type.javaType());
      Object[] columns = table.columns[i];
      problems.enter(name);
      List<Unknown> unknown =
          unknownData.kept.dataFields.getOrDefault(
              new UnknownData.Cell(id, type.javaType()), List.of());
      data.put(name, Unknown.putBack(unknown, values(type, columns, row)));
      problems.leave();
      int fields = type.properties().size();
      if (forFile && columns.length > fields && ((long[]) columns[fields])[row] != 0) {
        ticks.put(
            name,
            Fields.numbers(((long[]) columns[fields])[row], ((long[]) columns[fields + 1])[row]));
      }
    }
    Iterator<UnknownData.Row> rest = unwritten.getOrDefault(id, List.of()).iterator();
    while (rest.hasNext()) {
      UnknownData.Row unknown = rest.next();
      if (belongs(unknown, table)) {
        data.putAll(unknown.data());
        ticks.putAll(unknown.ticks());
        rest.remove();
      }
    }
    return entry(id, table.active, data.build(), ticks.build());
  }

  private Entry entry(long id, boolean active, Value data, Value ticks) {
    Fields fields = new Fields().put("id", Ids.format(id)).putFlag("active", active, true);
    fields.put("data", data).putUnlessEmpty("ticks", ticks);
    return new Entry(() -> "object " + ObjectWriter.label(parts, id), fields.build());
  }

  /** No record is made, since its constructor might refuse the default values of a new row. */
  private Value values(PropertyType type, Object[] columns, int row) {
    Fields fields = new Fields();
    if (type.version() > 1) {
      fields.put("$version", type.version());
    }
    for (int field = 0; field < type.properties().size(); field++) {
      Property property = type.properties().get(field);
      problems.enter(property.name());
      fields.put(property.name(), encoder.encode(property.type(), Array.get(columns[field], row)));
      problems.leave();
    }
    return fields.build();
  }

  /**
   * The latest stamps of each table that has any. Empty tables are included, since their next row
   * inherits the stamps.
   */
  Value tableStamps() {
    List<Value> stamped = new ArrayList<>();
    for (TableImage table : tables) {
      if (Arrays.stream(table.changedAt).anyMatch(stamp -> stamp != 0)) {
        Fields ticks = new Fields();
        for (int i = 0; i < table.types.size(); i++) {
          ticks.put(
              types.nameOf(table.types.get(i)),
              Fields.numbers(table.changedAt[i], table.addedAt[i]));
        }
        stamped.add(
            new Fields().putFlag("active", table.active, true).put("ticks", ticks.build()).build());
      }
    }
    stamped.addAll(unknownData.items("tables"));
    return Value.list(stamped);
  }
}
