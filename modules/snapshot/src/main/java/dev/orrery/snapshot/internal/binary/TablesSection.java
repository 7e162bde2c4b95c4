package dev.orrery.snapshot.internal.binary;

import static dev.orrery.snapshot.internal.binary.BytesIn.check;

import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.ImageRules;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.tape.PrimitiveFields;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * The data tables, without the columns that are on the tape, and what queries for changes have yet
 * to see.
 */
final class TablesSection {
  private TablesSection() {}

  static void write(ManagersImage managers, SnapshotParts parts, BytesOut out) {
    out.number(managers.changeTick);
    out.number(managers.tables.size());
    managers.tables.forEach(table -> writeTable(table, parts, out));
    for (Class<?> type : parts.types.componentTypes) {
      out.longs(managers.removals.getOrDefault(type, new long[0]));
    }
    IdentityHashMap<Object, String> names = new IdentityHashMap<>();
    parts.managers.namedQueries().forEach((name, query) -> names.put(query, name));
    List<ManagersImage.Cursor> cursors =
        managers.cursors.subList(0, managers.cursorCount).stream()
            .filter(cursor -> cursor.inSteps && names.containsKey(cursor.query))
            .toList();
    out.number(cursors.size());
    for (ManagersImage.Cursor cursor : cursors) {
      out.text(names.get(cursor.query));
      out.number(cursor.tick);
    }
  }

  static void read(Image image, SnapshotParts parts, BytesIn in) {
    ManagersImage managers = image.managers;
    managers.changeTick = Math.max(1, in.tick());
    Map<String, BitSet> groups = new HashMap<>();
    for (int left = in.count(); left > 0; left--) {
      readTable(image, parts, groups, in);
    }
    for (Class<?> type : parts.types.componentTypes) {
      managers.removals.put(type, BytesIn.ticks(in.longs()));
    }
    Map<String, Object> queries = parts.managers.namedQueries();
    for (int left = in.count(); left > 0; left--) {
      Object query = queries.get(in.requiredText());
      long tick = BytesIn.within(in.number(), 0, managers.changeTick);
      if (query != null) {
        managers.addCursor(query, tick, true);
      }
    }
  }

  private static void writeTable(TableImage table, SnapshotParts parts, BytesOut out) {
    out.flag(table.active);
    out.longs(table.types.stream().mapToLong(parts.types.componentTypes::indexOf).toArray());
    out.number(table.size);
    out.column(table.size, row -> table.ids[row]);
    for (int type = 0; type < table.types.size(); type++) {
      out.number(table.size == 0 ? 0 : parts.dataShape(table.types.get(type)).layoutHash());
      out.number(table.changedAt[type]);
      out.number(table.addedAt[type]);
      for (Object column : table.columns[type]) {
        if (!(column instanceof Object[])) {
          out.column(table.size, row -> PrimitiveFields.bitsAt(column, row));
        }
      }
    }
  }

  private static void readTable(
      Image image, SnapshotParts parts, Map<String, BitSet> groups, BytesIn in) {
    boolean active = in.flag();
    List<Class<?>> all = parts.types.componentTypes;
    List<Class<?>> types =
        Arrays.stream(in.longs())
            .<Class<?>>mapToObj(number -> all.get((int) BytesIn.within(number, 0, all.size() - 1L)))
            .toList();
    check(
        !types.isEmpty()
            && types.stream().allMatch(Class::isRecord)
            && types.stream().map(parts::groupOf).distinct().count() == 1,
        "a table's types are not data of one group");
    int known = image.managers.tables.size();
    TableImage table = parts.managers.table(image.managers, types, active);
    check(
        table.types.equals(types) && image.managers.tables.size() > known,
        "a table is there twice");
    int rows = in.rows(1 + Arrays.stream(table.columns).mapToInt(columns -> columns.length).sum());
    long[] ids = in.column(rows);
    String group = parts.groupOf(types.get(0));
    BitSet inGroup = groups.computeIfAbsent(group, unused -> new BitSet());
    for (int row = 0; row < rows; row++) {
      ImageRules.checkRow(image.world.objects, table, table.append(ids[row]), group, inGroup);
    }
    for (int type = 0; type < types.size(); type++) {
      BinaryForm.checkBuild(
          in.number(),
          rows == 0 ? 0 : parts.dataShape(types.get(type)).layoutHash(),
          types.get(type).getName());
      table.changedAt[type] = in.tick();
      table.addedAt[type] = in.tick();
      for (Object column : table.columns[type]) {
        if (!(column instanceof Object[])) {
          long[] bits = in.column(rows);
          for (int row = 0; row < rows; row++) {
            PrimitiveFields.setBitsAt(column, row, bits[row]);
          }
        }
      }
    }
  }
}
