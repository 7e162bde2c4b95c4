package dev.orrery.scene.internal.read;

import com.google.common.collect.ImmutableList;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Unknown;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An object's entry or an override, with its keys matched. A null value counts as absent. */
final class Entry {
  /** Where an entry stands, which decides the keys that it may not have. */
  enum Role {
    OBJECT(
        "an object without \"prefab\"",
        Key.OBJECT,
        Key.REMOVED,
        Key.PARAMETERS,
        Key.REMOVE,
        Key.CHANGE,
        Key.OVERRIDES),
    INSTANCE("a prefab instance, only in its \"overrides\"", Key.OBJECT, Key.REMOVED),
    OVERRIDE("an override", Key.ID, Key.PARENT, Key.PREFAB, Key.PARAMETERS, Key.OVERRIDES);

    private final String description;
    private final ImmutableList<Key> forbidden;

    Role(String description, Key... forbidden) {
      this.description = description;
      this.forbidden = ImmutableList.copyOf(forbidden);
    }
  }

  private static final Keys KEYS =
      Keys.of("an object", Arrays.stream(Key.values()).map(key -> key.text).toArray(String[]::new));

  final Value value;
  final List<Unknown> unknown = new ArrayList<>();
  private final Item item;
  private final Problems problems;

  Entry(Value value, Role role, Problems problems) {
    this.value = value;
    this.problems = problems;
    this.item =
        KEYS.read(value, problems, (key, held) -> unknown.add(new Unknown(List.of(), key, held)));
    for (Key key : role.forbidden) {
      Value misplaced = get(key);
      if (misplaced != null) {
        problems.error(
            misplaced,
            "\"" + key.text + "\" has no place in " + role.description + ". Move or remove it.");
      }
    }
  }

  @Nullable Value raw(Key key) {
    return item.find(key.text);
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
