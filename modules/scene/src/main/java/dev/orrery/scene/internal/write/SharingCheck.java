package dev.orrery.scene.internal.write;

import com.google.common.collect.Sets;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Values;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Warns of a plain object that is in two places of a scene, since it loads as two. */
final class SharingCheck {
  private static final int MAX_DEPTH = 100;

  private final Problems problems;
  private final Set<Object> seen = Sets.newIdentityHashSet();

  SharingCheck(Problems problems) {
    this.problems = problems;
  }

  /** Returns whether a value of this type can be, or can hold, one that the test accepts. */
  static boolean mayHold(PropertyType type, Predicate<PropertyType> test) {
    return mayHold(type, test, new HashSet<>());
  }

  private static boolean mayHold(
      PropertyType type, Predicate<PropertyType> test, Set<PropertyType> visited) {
    if ((type.isImmutable() && !type.holdsReferences()) || !visited.add(type)) {
      return false;
    }
    Stream<PropertyType> inner =
        switch (type.kind()) {
          case OBJECT, OBJECT_ID, COMPONENT -> Stream.empty();
          case VARIANT -> type.variants().stream();
          case RECORD, CLASS -> type.properties().stream().map(Property::type);
          default -> Stream.of(type.partType(0), type.element());
        };
    return test.test(type) || inner.anyMatch(each -> mayHold(each, test, visited));
  }

  void visit(PropertyType declared, @Nullable Object value, int depth) {
    if (value == null
        || declared.isImmutable()
        || Values.isPrimitiveArray(declared)
        || depth > MAX_DEPTH) {
      return;
    }
    PropertyType type = Values.exactType(declared, value);
    if (Values.constantName(type, value) != null) {
      return;
    } else if (type.kind() == Kind.CLASS && !seen.add(value)) {
      problems.warn(
          Value.NULL,
          "This "
              + type
              + " is also in another place. A scene saves it twice, and it will load as two. Keep an index or a name in one of them.",
          "");
      return;
    }
    @Nullable Object[] parts = type.parts(value);
    for (int i = 0; i < parts.length; i++) {
      visit(type.partType(i), parts[i], depth + 1);
    }
  }
}
