package dev.orrery.managers;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Identifies a type of data component: a record whose values live in tables, one array a field.
 * Generated managers have theirs in a constant; without the processor, make it yourself:
 *
 * <pre>{@code
 * record Velocity(float x, float y) {}
 *
 * static final DataType<Velocity> VELOCITY = DataType.of(Velocity.class);
 * static final Column<float[]> VELOCITY_X = VELOCITY.column("x", float[].class);
 * }</pre>
 *
 * <p>A component that is added without a value starts with zeros, false, empty strings, each enum's
 * first constant, and null for other references.
 *
 * @param <T> the record
 */
public final class DataType<T extends Record> extends ComponentSet {
  private static final ClassValue<DataType<?>> CACHE =
      new ClassValue<>() {
        @Override
        protected DataType<?> computeValue(Class<?> type) {
          return new DataType<>(type.asSubclass(Record.class));
        }
      };

  private final Class<T> recordClass;
  private final List<Column<?>> columns;

  private DataType(Class<T> recordClass) {
    super(List.of(recordClass));
    this.recordClass = recordClass;
    RecordComponent[] fields = recordClass.getRecordComponents();
    this.columns =
        IntStream.range(0, fields.length)
            .<Column<?>>mapToObj(
                i -> new Column<>(recordClass, i, fields[i].getName(), fields[i].getType()))
            .toList();
  }

  /** Returns the {@code DataType} of a record class, which is always the same instance. */
  @SuppressWarnings("unchecked") // The cache is keyed by the record class.
  public static <T extends Record> DataType<T> of(Class<T> recordClass) {
    return (DataType<T>) CACHE.get(recordClass);
  }

  /** The record class. */
  public Class<T> recordClass() {
    return recordClass;
  }

  /**
   * Returns the column of one field, for reading and writing it in a {@link Chunk}.
   *
   * @throws IllegalArgumentException if the record has no field of this name and type
   */
  @SuppressWarnings("unchecked") // The array class has just been compared.
  public <A> Column<A> column(String field, Class<A> arrayClass) {
    for (Column<?> column : columns) {
      if (column.field.equals(field) && column.elementType.arrayType() == arrayClass) {
        return (Column<A>) column;
      }
    }
    throw new IllegalArgumentException(
        "%s has no column \"%s\" of type %s. Ask for one of: %s."
            .formatted(
                recordClass.getName(),
                field,
                arrayClass.getSimpleName(),
                columns.stream()
                    .map(each -> each.field + " as " + each.elementType.getSimpleName() + "[]")
                    .collect(Collectors.joining(", "))));
  }

  List<Class<?>> fieldTypes() {
    return columns.stream().<Class<?>>map(column -> column.elementType).toList();
  }
}
