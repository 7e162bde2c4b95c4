package dev.orrery.snapshot.internal;

import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records the saved fields of one class on a {@link Tape}, and writes them back. Immutable. */
public final class FieldCopier {
  private final PropertyType type;
  private final PrimitiveFields primitives;
  private final Property[] others;

  FieldCopier(PropertyType type) {
    this.type = type;
    this.primitives =
        new PrimitiveFields(
            type.properties().stream()
                .filter(FieldCopier::isPrimitive)
                .map(Property::field)
                .toList());
    this.others =
        type.properties().stream().filter(each -> !isPrimitive(each)).toArray(Property[]::new);
  }

  private static boolean isPrimitive(Property property) {
    return property.field().getType().isPrimitive();
  }

  public void record(Object holder, Tape tape) {
    tape.reserve(primitives.count, others.length);
    primitives.read(holder, tape.numbers, tape.nextNumber);
    tape.nextNumber += primitives.count;
    for (Property property : others) {
      int at = tape.nextValue++;
      try {
        tape.values[at] = Values.freeze(property.type(), property.get(holder), tape.values[at]);
      } catch (RuntimeException failed) {
        throw new IllegalStateException(
            "Cannot capture " + property + ": " + failed.getMessage(), failed);
      }
    }
  }

  /** Records the fields that a holder would have, given in the order of its properties. */
  public void recordParts(@Nullable Object[] parts, Tape tape) {
    tape.reserve(primitives.count, others.length);
    for (int i = 0; i < parts.length; i++) {
      if (isPrimitive(type.properties().get(i))) {
        tape.numbers[tape.nextNumber++] = PrimitiveFields.bits(Objects.requireNonNull(parts[i]));
      } else {
        tape.values[tape.nextValue++] = Values.freeze(type.partType(i), parts[i], null);
      }
    }
  }

  /** Whether the holder's primitive fields are those that come next on the tape. */
  boolean hasNextNumbers(Object holder, Tape tape, Tape scratch) {
    int count = primitives.count;
    scratch.reserve(count, 0);
    primitives.read(holder, scratch.numbers, 0);
    return Arrays.equals(
        scratch.numbers, 0, count, tape.numbers, tape.nextNumber, tape.nextNumber + count);
  }

  /**
   * Says whether a field that is not primitive changed. One that is right already is left alone,
   * which spares the copy and keeps whatever shares its value.
   */
  boolean writeBack(Object holder, Tape tape, Values values) {
    primitives.write(holder, tape.numbers, tape.nextNumber);
    tape.nextNumber += primitives.count;
    int at = tape.nextValue;
    tape.nextValue += others.length;
    boolean changed = false;
    for (Property property : others) {
      Object captured = tape.values[at++];
      Object live = property.get(holder);
      if (!values.same(property.type(), captured, live)) {
        changed = true;
        boolean isFinal = Modifier.isFinal(property.field().getModifiers());
        if (!(isFinal && Values.refill(captured, live))) {
          property.set(holder, values.thaw(property.type(), captured));
        }
      }
    }
    return changed;
  }
}
