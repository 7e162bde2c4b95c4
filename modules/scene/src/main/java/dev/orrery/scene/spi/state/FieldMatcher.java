package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.json.Problems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Migrates saved fields, pairs them with a type's properties, and keeps those left over. */
final class FieldMatcher {
  private static final List<String> RESERVED = List.of("$type", "$version", "$enabled");

  private final Problems problems;
  private final Map<PropertyType, Keys> keys = new HashMap<>();
  private final List<Unknown> unknown = new ArrayList<>();
  private final BiConsumer<String, Value> keep;

  private final UnaryOperator<Value> withoutTags;

  FieldMatcher(Problems problems, UnaryOperator<Value> withoutTags) {
    this.withoutTags = withoutTags;
    this.problems = problems;
    this.keep = (key, value) -> unknown.add(new Unknown(problems.stepsFrom(0), key, value));
  }

  @Nullable Value[] match(PropertyType type, Value fields) {
    @Nullable Value[] values =
        keys.computeIfAbsent(type, FieldMatcher::keysOf)
            .match(migrate(type, fields), problems, keep);
    return Arrays.copyOf(values, type.properties().size());
  }

  List<Unknown> takeUnknown(int depth) {
    if (unknown.isEmpty()) {
      return List.of();
    }
    // The last step of a kept path is the unknown key itself.
    List<Unknown> taken =
        unknown.stream()
            .filter(u -> u.path().size() > depth)
            .map(u -> new Unknown(u.path().subList(depth, u.path().size() - 1), u.key(), u.value()))
            .toList();
    unknown.clear();
    return taken;
  }

  private static Keys keysOf(PropertyType type) {
    Map<String, Integer> numbers = new LinkedHashMap<>();
    int next = 0;
    for (Property property : type.properties()) {
      numbers.put(property.name(), next);
      for (String former : property.formerNames()) {
        numbers.put(former, next);
      }
      next++;
    }
    for (String reserved : RESERVED) {
      numbers.put(reserved, next++);
    }
    return new Keys(type.toString(), numbers);
  }

  private Value migrate(PropertyType type, Value fields) {
    Value given = fields.get("$version");
    if ((given == null && type.version() == 1) || fields.kind() != Value.Kind.FIELDS) {
      return fields;
    }
    long version;
    try {
      version = given == null ? 1 : given.asLong();
    } catch (IllegalArgumentException e) {
      problems.error(fields, "\"$version\" is wrong. " + e.getMessage());
      return Value.NO_FIELDS;
    }
    if (version < 1 || version > type.version()) {
      problems.error(
          fields,
          "This %s has version %s, but the program knows versions 1 to %s. Open the file with the newer program that wrote it."
              .formatted(type, version, type.version()));
      return Value.NO_FIELDS;
    }
    Value migrated = version < type.version() ? withoutTags.apply(fields) : fields;
    for (int from = (int) version; from < type.version(); from++) {
      try {
        migrated = type.migrate(from, migrated);
      } catch (RuntimeException e) {
        problems.failure(
            fields, "The migration of " + type + " from version " + from + " failed", e);
        return Value.NO_FIELDS;
      }
    }
    return migrated;
  }
}
