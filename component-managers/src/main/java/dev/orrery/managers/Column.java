package dev.orrery.managers;

/**
 * Identifies one field of a data component; see {@link DataType#column} and {@link Chunk}.
 *
 * <pre>{@code
 * float[] x = chunk.write(PositionManager.X); // a generated manager has one for each field
 * }</pre>
 *
 * @param <A> the type of the arrays that hold the field, such as {@code float[]}
 */
@SuppressWarnings("UnusedTypeParameter") // It gives the return type of Chunk.read and write.
public final class Column<A> {
  final Class<?> recordClass;
  final int index;
  final String field;
  final Class<?> elementType;

  Column(Class<?> recordClass, int index, String field, Class<?> elementType) {
    this.recordClass = recordClass;
    this.index = index;
    this.field = field;
    this.elementType = elementType;
  }

  @Override
  public String toString() {
    return recordClass.getSimpleName() + "." + field;
  }
}
