package dev.orrery.snapshot.internal.file;

import com.google.common.collect.Iterables;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.snapshot.internal.Types;
import dev.orrery.snapshot.internal.WorldParts;
import dev.orrery.world.spi.Ids;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Spells the rows of the data tables, table by table and in their order. */
final class RowWriter {
  private final WorldParts parts;
  private final Types types;
  private final Encoder encoder;
  private final Problems problems;
  private final boolean forFile;
  private final List<TableImage> tables;

  RowWriter(
      WorldParts parts,
      ManagersImage managers,
      Encoder encoder,
      Problems problems,
      boolean forFile) {
    this.parts = parts;
    this.types = parts.types;
    this.encoder = encoder;
    this.problems = problems;
    this.forFile = forFile;
    Map<String, TableImage> sorted = new TreeMap<>();
    managers.tables.forEach(
        table ->
            sorted.put(
                table.types.stream().map(types::nameOf).toList() + " " + !table.active, table));
    this.tables = List.copyOf(sorted.values());
  }

  Iterable<Entry> entries() {
    return Iterables.concat(Iterables.transform(tables, this::rows));
  }

  private Iterable<Entry> rows(TableImage table) {
    return () -> IntStream.range(0, table.size).mapToObj(row -> row(table, row)).iterator();
  }

  private Entry row(TableImage table, int row) {
    long id = table.ids[row];
    problems.inObject(() -> ObjectWriter.label(parts, id));
    Fields data = new Fields();
    Fields ticks = new Fields();
    for (int i = 0; i < table.types.size(); i++) {
      PropertyType type = types.data(table.types.get(i));
      String name = types.nameOf(type.javaType());
      Object[] columns = table.columns[i];
      problems.enter(name);
      data.put(name, values(type, columns, row));
      problems.leave();
      int fields = type.properties().size();
      if (forFile && columns.length > fields && ((long[]) columns[fields])[row] != 0) {
        ticks.put(
            name,
            Fields.numbers(((long[]) columns[fields])[row], ((long[]) columns[fields + 1])[row]));
      }
    }
    Fields fields = new Fields().put("id", Ids.format(id)).putFlag("active", table.active, true);
    fields.put("data", data.build()).putUnlessEmpty("ticks", ticks.build());
    return new Entry(() -> "object " + ObjectWriter.label(parts, id), fields.build());
  }

  /** No record is made, since its constructor might refuse the blanks of a new row. */
  private Value values(PropertyType type, Object[] columns, int row) {
    Fields fields = new Fields();
    if (!type.migrations().isEmpty()) {
      fields.put("$version", type.migrations().size() + 1L);
    }
    for (int field = 0; field < type.properties().size(); field++) {
      Property property = type.properties().get(field);
      problems.enter(property.name());
      fields.put(property.name(), encoder.encode(property.type(), Array.get(columns[field], row)));
      problems.leave();
    }
    return fields.build();
  }

  /** The latest stamps of each table that has any. An empty table's count too, for its next row. */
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
    return Value.list(stamped);
  }
}
