package dev.orrery.scene.spi.json;

import dev.orrery.scene.file.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The keys that one kind of JSON object may have, matched in any order and letter case. */
public final class Keys {
  private final String owner;
  private final int count;
  private final Spelling<Integer> spelling;

  /** Creates keys from each key or alias and its number. {@code owner} is for messages. */
  public Keys(String owner, Map<String, Integer> numbers) {
    this.owner = owner;
    this.count = numbers.values().stream().mapToInt(n -> n + 1).max().orElse(0);
    this.spelling = new Spelling<>(numbers);
  }

  /** Numbers the keys in the order given. */
  public static Keys of(String owner, String... keys) {
    Map<String, Integer> numbers = new LinkedHashMap<>();
    for (String key : keys) {
      numbers.put(key, numbers.size());
    }
    return new Keys(owner, numbers);
  }

  /** Matches fields as {@link #match} does, for look-up by name. */
  public Item read(Value fields, Problems problems, BiConsumer<String, Value> unknown) {
    return new Item(this, fields, match(fields, problems, unknown));
  }

  /**
   * Matches fields whose unknown keys are dropped, and throws {@link Item.Wrong} for another kind
   * of value.
   */
  public Item read(Value fields, Problems problems) {
    if (fields.kind() != Value.Kind.FIELDS) {
      throw new Item.Wrong(fields, "Expected fields in { }, but found " + fields.brief() + ".");
    }
    return read(fields, problems, (key, value) -> {});
  }

  int numberOf(String key) {
    return Objects.requireNonNull(spelling.find(key));
  }

  /**
   * Returns the value of each key by its number, or null where it is absent. An unknown key is a
   * warning and goes to {@code unknown}; two spellings of one key are an error.
   */
  public @Nullable Value[] match(
      Value fields, Problems problems, BiConsumer<String, Value> unknown) {
    @Nullable Value[] values = new Value[count];
    if (fields.kind() != Value.Kind.FIELDS) {
      problems.error(fields, "Expected " + owner + " in { }, but found " + fields.brief() + ".");
      return values;
    }
    for (int i = 0; i < fields.size(); i++) {
      String key = fields.key(i);
      Value value = fields.get(i);
      problems.enter(key);
      try {
        Integer number = spelling.find(key);
        if (number == null) {
          problems.warn(
              value,
              "There is no field " + Value.of(key).brief() + " in " + owner + ". It has no effect.",
              spelling.suggest(key));
          unknown.accept(key, value);
        } else {
          Value earlier = values[number];
          if (earlier != null) {
            problems.error(
                value,
                "\"%s\" is a duplicate of the key on line %s, in another letter case or by a former name. Keep one."
                    .formatted(key, earlier.line()));
          }
          values[number] = value;
        }
      } catch (IllegalArgumentException ambiguous) {
        problems.error(value, String.valueOf(ambiguous.getMessage()));
      }
      problems.leave();
    }
    return values;
  }
}
