package dev.orrery.scene.internal;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Unknown;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An object's entry or an override, with its keys matched. A null value counts as absent. */
final class Entry {
  static final Keys OBJECT =
      allBut(
          "an object",
          Key.OBJECT,
          Key.REMOVED,
          Key.PARAMETERS,
          Key.REMOVE,
          Key.CHANGE,
          Key.OVERRIDES);
  static final Keys INSTANCE = allBut("a prefab instance", Key.OBJECT, Key.REMOVED);
  static final Keys OVERRIDE =
      allBut("an override", Key.ID, Key.PARENT, Key.PREFAB, Key.PARAMETERS, Key.OVERRIDES);

  final Value value;
  final List<Unknown> unknown = new ArrayList<>();
  private final @Nullable Value[] values;
  private final Problems problems;

  Entry(Value value, Keys keys, Problems problems) {
    this.value = value;
    this.problems = problems;
    this.values =
        keys.match(value, problems, (key, held) -> unknown.add(new Unknown(List.of(), key, held)));
  }

  private static Keys allBut(String owner, Key... excluded) {
    return new Keys(
        owner,
        Arrays.stream(Key.values())
            .filter(key -> !Set.of(excluded).contains(key))
            .collect(Collectors.toMap(key -> key.text, Key::ordinal)));
  }

  // The numbers only have to be distinct and dense, and never leave this class.
  @SuppressWarnings("EnumOrdinal")
  @Nullable Value raw(Key key) {
    return key.ordinal() < values.length ? values[key.ordinal()] : null;
  }

  @Nullable Value get(Key key) {
    Value found = raw(key);
    return found == null || found.kind() == Value.Kind.NULL ? null : found;
  }

  /** Converts a key's value. It is null if absent, or wrong, which is then an error. */
  <T> @Nullable T as(Key key, Function<Value, T> conversion) {
    Value found = get(key);
    try {
      return found == null ? null : conversion.apply(found);
    } catch (IllegalArgumentException e) {
      refuse(key, found == null ? value : found, e, problems);
      return null;
    }
  }

  List<Value> list(Key key) {
    List<Value> items = as(key, Value::asList);
    return items == null ? List.of() : items;
  }

  static void refuse(Key key, Value at, IllegalArgumentException why, Problems problems) {
    problems.enter(key.text);
    problems.error(at, String.valueOf(why.getMessage()));
    problems.leave();
  }
}
