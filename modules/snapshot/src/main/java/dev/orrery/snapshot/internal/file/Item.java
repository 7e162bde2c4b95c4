package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.json.Problems;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one JSON object of a saved game, by key. A value of the wrong kind throws {@link
 * Wrong}, which {@link Reading#each} turns into a problem.
 */
final class Item {
  /** The keys that one kind of item may have. */
  static final class Shape {
    private final List<String> names;
    private final Keys keys;

    Shape(String what, String... names) {
      this.names = List.of(names);
      this.keys = Keys.of(what, names);
    }

    Item read(Value fields, Problems problems) {
      if (fields.kind() != Value.Kind.FIELDS) {
        throw new Wrong(fields, "Expected fields in { }, but found " + fields.brief() + ".");
      }
      return new Item(this, fields, keys.match(fields, problems, (key, value) -> {}));
    }
  }

  /** Something wrong at one place in the file. */
  static final class Wrong extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    final int line;
    final int column;

    Wrong(Value at, String message) {
      super(message);
      this.line = at.line();
      this.column = at.column();
    }
  }

  final Value whole;
  private final Shape shape;
  private final @Nullable Value[] values;

  private Item(Shape shape, Value whole, @Nullable Value[] values) {
    this.shape = shape;
    this.whole = whole;
    this.values = values;
  }

  @Nullable Value find(String key) {
    return values[shape.names.indexOf(key)];
  }

  Value get(String key) {
    Value value = find(key);
    if (value == null) {
      throw new Wrong(whole, "\"" + key + "\" is missing here.");
    }
    return value;
  }

  String text(String key) {
    return as(get(key), Value::asText);
  }

  boolean flag(String key, boolean usual) {
    Value value = find(key);
    return value == null ? usual : as(value, Value::asBoolean);
  }

  /** A whole number from 0 to {@code most}. */
  int count(String key, int usual, int most) {
    Value value = find(key);
    return value == null ? usual : (int) whole(value, 0, most);
  }

  /** A number that is finite and not negative. */
  double amount(String key) {
    double amount = as(get(key), Value::asDouble);
    if (!(amount >= 0 && amount < Double.POSITIVE_INFINITY)) {
      throw new Wrong(
          get(key), "\"" + key + "\" must be finite and not negative, but is " + amount + ".");
    }
    return amount;
  }

  /** The items of a list, of which an absent one has none. */
  List<Value> list(String key) {
    Value value = find(key);
    return value == null ? List.of() : as(value, Value::asList);
  }

  /** Fields with keys of their own, of which absent ones are empty. */
  Value fields(String key) {
    Value value = find(key);
    if (value != null && value.kind() != Value.Kind.FIELDS) {
      throw new Wrong(value, "Expected fields in { }, but found " + value.brief() + ".");
    }
    return value == null ? Value.NO_FIELDS : value;
  }

  static long whole(Value value, long least, long most) {
    long number = as(value, Value::asLong);
    if (number < least || number > most) {
      throw new Wrong(
          value,
          "Expected a whole number from " + least + " to " + most + ", but found " + number + ".");
    }
    return number;
  }

  /** The items of a list that must have so many. */
  static List<Value> tuple(Value value, int length) {
    if (value.kind() != Value.Kind.LIST || value.size() != length) {
      throw new Wrong(
          value, "Expected a list of " + length + " numbers, but found " + value.brief() + ".");
    }
    return value.asList();
  }

  static long stamp(Value value) {
    return whole(value, 0, Long.MAX_VALUE / 2);
  }

  static <T> T as(Value value, Function<Value, T> conversion) {
    try {
      return conversion.apply(value);
    } catch (IllegalArgumentException wrong) {
      throw new Wrong(value, String.valueOf(wrong.getMessage()));
    }
  }
}
