package dev.orrery.managers.internal.tables;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One field of one data component type: an array in each table that has the type. */
final class ColumnStore {
  private enum Kind {
    FLOAT,
    INT,
    LONG,
    DOUBLE,
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    REFERENCE
  }

  // In the order of the kinds.
  private static final List<Class<?>> PRIMITIVES =
      List.of(
          float.class,
          int.class,
          long.class,
          double.class,
          boolean.class,
          byte.class,
          short.class,
          char.class);

  final Class<?> elementType;
  final boolean holdsReferences;

  /** By table number; an entry means nothing unless that table has the type. */
  Object[] byTable;

  private final Kind kind;
  private final @Nullable Object initial;

  ColumnStore(Class<?> elementType) {
    this.elementType = elementType;
    byTable = (Object[]) Array.newInstance(elementType.arrayType(), 0);
    holdsReferences = !elementType.isPrimitive();
    kind = holdsReferences ? Kind.REFERENCE : Kind.values()[PRIMITIVES.indexOf(elementType)];
    Object[] constants = elementType.getEnumConstants();
    if (constants != null && constants.length > 0) {
      initial = constants[0];
    } else {
      initial = elementType == String.class ? "" : null;
    }
  }

  /** Gives a table an array of this length, which starts with the rows it had. */
  void resize(int table, int rows, int capacity) {
    Object resized = Array.newInstance(elementType, capacity);
    if (rows > 0) {
      System.arraycopy(byTable[table], 0, resized, 0, rows);
    }
    byTable[table] = resized;
  }

  /** Copies one value. A call to arraycopy would cost several times as much as these tests. */
  void copy(int fromTable, int fromRow, int toTable, int toRow) {
    Object from = byTable[fromTable];
    Object to = byTable[toTable];
    if (kind == Kind.FLOAT) {
      ((float[]) to)[toRow] = ((float[]) from)[fromRow];
    } else if (kind == Kind.INT) {
      ((int[]) to)[toRow] = ((int[]) from)[fromRow];
    } else if (kind == Kind.LONG) {
      ((long[]) to)[toRow] = ((long[]) from)[fromRow];
    } else if (kind == Kind.DOUBLE) {
      ((double[]) to)[toRow] = ((double[]) from)[fromRow];
    } else {
      System.arraycopy(from, fromRow, to, toRow, 1);
    }
  }

  /** Gives one row the value that a new component starts with. */
  void reset(int table, int row) {
    Object array = byTable[table];
    if (kind == Kind.FLOAT) {
      ((float[]) array)[row] = 0;
    } else if (kind == Kind.INT) {
      ((int[]) array)[row] = 0;
    } else {
      reset(table, row, row + 1);
    }
  }

  /** Overwrites a row with the last one, and clears the last one's reference. */
  void remove(int table, int row, int last) {
    copy(table, last, table, row);
    if (holdsReferences) {
      reset(table, last, last + 1);
    }
  }

  /** Resets rows, which also clears their references. */
  void reset(int table, int from, int to) {
    Object array = byTable[table];
    switch (kind) {
      case FLOAT -> Arrays.fill((float[]) array, from, to, 0);
      case INT -> Arrays.fill((int[]) array, from, to, 0);
      case LONG -> Arrays.fill((long[]) array, from, to, 0);
      case DOUBLE -> Arrays.fill((double[]) array, from, to, 0);
      case BOOLEAN -> Arrays.fill((boolean[]) array, from, to, false);
      case BYTE -> Arrays.fill((byte[]) array, from, to, (byte) 0);
      case SHORT -> Arrays.fill((short[]) array, from, to, (short) 0);
      case CHAR -> Arrays.fill((char[]) array, from, to, (char) 0);
      case REFERENCE -> Arrays.fill((Object[]) array, from, to, initial);
    }
  }
}
