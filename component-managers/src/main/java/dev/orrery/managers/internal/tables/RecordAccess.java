package dev.orrery.managers.internal.tables;

import dev.orrery.managers.spi.DataAccess;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Builds and takes apart one record class by reflection, for managers that were not generated. */
public final class RecordAccess {
  private static final ClassValue<RecordAccess> CACHE =
      new ClassValue<>() {
        @Override
        protected RecordAccess computeValue(Class<?> type) {
          return new RecordAccess(type);
        }
      };

  private final MethodHandle constructor;
  private final List<MethodHandle> accessors = new ArrayList<>();

  public static RecordAccess of(Class<?> type) {
    return CACHE.get(type);
  }

  private RecordAccess(Class<?> type) {
    RecordComponent[] fields = type.getRecordComponents();
    try {
      Constructor<?> canonical =
          type.getDeclaredConstructor(
              Stream.of(fields).map(RecordComponent::getType).toArray(Class<?>[]::new));
      canonical.setAccessible(true);
      constructor =
          MethodHandles.lookup()
              .unreflectConstructor(canonical)
              .asFixedArity()
              .asSpreader(Object[].class, fields.length)
              .asType(MethodType.methodType(Object.class, Object[].class));
      for (RecordComponent field : fields) {
        Method accessor = field.getAccessor();
        accessor.setAccessible(true);
        accessors.add(
            MethodHandles.lookup().unreflect(accessor).asType(MethodType.genericMethodType(1)));
      }
    } catch (ReflectiveOperationException | InaccessibleObjectException closed) {
      throw new IllegalStateException(
          "Orrery cannot access %s. Add \"opens %s;\" to your module-info.java."
              .formatted(type.getName(), type.getPackageName()),
          closed);
    }
  }

  public Object read(DataAccess rows, long place) {
    Object[] values = new Object[accessors.size()];
    Arrays.setAll(
        values,
        field -> Array.get(rows.arrays(field)[DataAccess.table(place)], DataAccess.row(place)));
    try {
      return (Object) constructor.invokeExact(values);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  public void write(DataAccess rows, long place, Object value) {
    try {
      for (int field = 0; field < accessors.size(); field++) {
        Array.set(
            rows.arrays(field)[DataAccess.table(place)],
            DataAccess.row(place),
            (Object) accessors.get(field).invokeExact(value));
      }
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  private static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException same ? same : new IllegalStateException(thrown);
  }
}
