package dev.orrery.scene.spi.json;

import dev.orrery.scene.file.Value;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one JSON object, matched to {@link Keys}. Asking for a value of the wrong kind
 * throws {@link Wrong}.
 */
public final class Item {
  /** Something wrong at one place in the file. */
  public static final class Wrong extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public final int line;
    public final int column;

    public Wrong(Value at, String message) {
      super(message);
      this.line = at.line();
      this.column = at.column();
    }
  }

  public final Value whole;
  private final Keys keys;
  private final @Nullable Value[] values;

  Item(Keys keys, Value whole, @Nullable Value[] values) {
    this.keys = keys;
    this.whole = whole;
    this.values = values;
  }

  public @Nullable Value find(String key) {
    return values[keys.numberOf(key)];
  }

  public Value get(String key) {
    Value value = find(key);
    if (value == null) {
      throw new Wrong(whole, "\"" + key + "\" is missing here.");
    }
    return value;
  }

  public String text(String key) {
    return as(get(key), Value::asText);
  }

  public boolean flag(String key, boolean defaultValue) {
    Value value = find(key);
    return value == null ? defaultValue : as(value, Value::asBoolean);
  }

  /** A whole number from 0 to {@code most}. */
  public int count(String key, int defaultValue, int most) {
    Value value = find(key);
    return value == null ? defaultValue : (int) whole(value, 0, most);
  }

  /** A number that is finite and not negative. */
  public double amount(String key) {
    double amount = as(get(key), Value::asDouble);
    if (!(amount >= 0 && amount < Double.POSITIVE_INFINITY)) {
      throw new Wrong(
          get(key), "\"" + key + "\" must be finite and not negative, but is " + amount + ".");
    }
    return amount;
  }

  /** The items of a list, of which an absent one has none. */
  public List<Value> list(String key) {
    Value value = find(key);
    return value == null ? List.of() : as(value, Value::asList);
  }

  /** Fields with keys of their own, of which absent ones are empty. */
  public Value fields(String key) {
    Value value = find(key);
    if (value != null && value.kind() != Value.Kind.FIELDS) {
      throw new Wrong(value, "Expected fields in { }, but found " + value.brief() + ".");
    }
    return value == null ? Value.NO_FIELDS : value;
  }

  public static long whole(Value value, long least, long most) {
    long number = as(value, Value::asLong);
    if (number < least || number > most) {
      throw new Wrong(
          value,
          "Expected a whole number from " + least + " to " + most + ", but found " + number + ".");
    }
    return number;
  }

  /** The items of a list that must have so many. */
  public static List<Value> tuple(Value value, int length) {
    if (value.kind() != Value.Kind.LIST || value.size() != length) {
      throw new Wrong(
          value, "Expected a list of " + length + " numbers, but found " + value.brief() + ".");
    }
    return value.asList();
  }

  public static long stamp(Value value) {
    return whole(value, 0, Long.MAX_VALUE / 2);
  }

  /** Runs a check, and gives what it throws the position of a value. */
  public static void check(Value at, Runnable check) {
    as(
        at,
        value -> {
          check.run();
          return value;
        });
  }

  public static <T> T as(Value value, Function<Value, T> conversion) {
    try {
      return conversion.apply(value);
    } catch (IllegalArgumentException wrong) {
      throw new Wrong(value, String.valueOf(wrong.getMessage()));
    }
  }
}
