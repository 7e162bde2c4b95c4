package dev.orrery.scene.file;

import dev.orrery.scene.internal.packed.PackedList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable piece of a file, as a migration sees it.
 *
 * <pre>{@code
 * Value percent = fields.get("percent");
 * return percent == null
 *     ? fields
 *     : fields.without("percent").with("share", Value.of(percent.asFloat() / 100));
 * }</pre>
 *
 * <p>The {@code as} methods are as tolerant as the reader: {@code 1}, {@code 1.0} and {@code "1"}
 * are one number. They throw {@link IllegalArgumentException}, with a message meant for the file's
 * author, when the value is something else. Values are equal if they are written the same, wherever
 * they stand in a file.
 */
public final class Value {
  /** What JSON calls null, boolean, number, string, array and object. */
  public enum Kind {
    NULL,
    BOOLEAN,
    NUMBER,
    TEXT,
    LIST,
    FIELDS
  }

  private static final String[] NO_KEYS = {};

  /** JSON's {@code null}. */
  public static final Value NULL = scalar(Kind.NULL, "null");

  /** An empty JSON object, {@code {}}. */
  public static final Value NO_FIELDS = fields(List.of(), List.of());

  private final Kind kind;
  private final String text;
  private final String[] keys;
  private final List<Value> items;
  private final int line;
  private final int column;

  private Value(Kind kind, String text, String[] keys, List<Value> items, int line, int column) {
    this.kind = kind;
    this.text = text;
    this.keys = keys;
    this.items = items;
    this.line = line;
    this.column = column;
  }

  private static Value scalar(Kind kind, String text) {
    return new Value(kind, text, NO_KEYS, List.of(), 0, 0);
  }

  /** Returns {@code true} or {@code false}. */
  public static Value of(boolean flag) {
    return scalar(Kind.BOOLEAN, flag ? "true" : "false");
  }

  /** Returns a whole number. */
  public static Value of(long number) {
    return scalar(Kind.NUMBER, Long.toString(number));
  }

  /**
   * Returns a number with the fewest digits that read back bit for bit. NaN and infinities are
   * text.
   */
  public static Value of(float number) {
    return scalar(Float.isFinite(number) ? Kind.NUMBER : Kind.TEXT, NumberText.of(number));
  }

  /**
   * Returns a number with the fewest digits that read back bit for bit. NaN and infinities are
   * text.
   */
  public static Value of(double number) {
    return scalar(Double.isFinite(number) ? Kind.NUMBER : Kind.TEXT, NumberText.of(number));
  }

  /** Returns text, which a file shows in quotes. */
  public static Value of(String text) {
    return scalar(Kind.TEXT, Objects.requireNonNull(text, "text"));
  }

  /**
   * Returns a number that is written exactly as given.
   *
   * @throws IllegalArgumentException if the text is not a JSON number
   */
  public static Value number(String json) {
    if (!NumberText.isJson(json)) {
      throw new IllegalArgumentException(
          of(json).brief() + " is not a number in JSON. Spell it like 12, -0.5 or 1e9.");
    }
    return scalar(Kind.NUMBER, json);
  }

  /** Returns a list of the items, in their order. */
  public static Value list(List<Value> items) {
    return new Value(
        Kind.LIST,
        "",
        NO_KEYS,
        items instanceof PackedList<Value> ? items : List.copyOf(items),
        0,
        0);
  }

  /**
   * Returns fields with the given distinct keys, and a value for each.
   *
   * @throws IllegalArgumentException if the two lists differ in length
   */
  public static Value fields(List<String> keys, List<Value> values) {
    if (keys.size() != values.size()) {
      throw new IllegalArgumentException(
          keys.size() + " keys came with " + values.size() + " values. Give each key one value.");
    }
    return new Value(Kind.FIELDS, "", keys.toArray(NO_KEYS), List.copyOf(values), 0, 0);
  }

  /** Returns this value with the position that problems about it will name. */
  public Value at(int line, int column) {
    return new Value(kind, text, keys, items, line, column);
  }

  /** Returns what this is in the file. The {@code as} methods accept more than one kind. */
  public Kind kind() {
    return kind;
  }

  /** Returns the line on which this value starts, from 1, or 0 if it is not from a file. */
  public int line() {
    return line;
  }

  /** Returns the column at which this value starts, from 1, or 0 if it is not from a file. */
  public int column() {
    return column;
  }

  /**
   * Reads true, false, 1 or 0, in any letter case and also in quotes.
   *
   * @throws IllegalArgumentException if this is anything else
   */
  public boolean asBoolean() {
    return switch (kind == Kind.BOOLEAN ? text : text.strip().toLowerCase(Locale.ROOT)) {
      case "true", "1" -> true;
      case "false", "0" -> false;
      default -> throw expected("true or false");
    };
  }

  /**
   * Reads a whole number, also in quotes.
   *
   * @throws IllegalArgumentException if this is no whole number that fits in a {@code long}
   */
  public long asLong() {
    return NumberText.toLong(numberText());
  }

  /**
   * Reads a number as the nearest float, also in quotes.
   *
   * @throws IllegalArgumentException if this is no number, or is too large
   */
  public float asFloat() {
    return NumberText.toFloat(numberText());
  }

  /**
   * Reads a number as the nearest double, also in quotes.
   *
   * @throws IllegalArgumentException if this is no number, or is too large
   */
  public double asDouble() {
    return NumberText.toDouble(numberText());
  }

  /**
   * Returns text as it is, and a number or boolean as it is written.
   *
   * @throws IllegalArgumentException if this is null, a list or fields
   */
  public String asText() {
    if (kind == Kind.NULL || kind == Kind.LIST || kind == Kind.FIELDS) {
      throw expected("text in quotes");
    }
    return text;
  }

  /**
   * Returns the items of a list, which cannot be changed.
   *
   * @throws IllegalArgumentException if this is no list
   */
  public List<Value> asList() {
    if (kind != Kind.LIST) {
      throw expected("a list in [ ]");
    }
    return items;
  }

  private String numberText() {
    return switch (kind) {
      case NUMBER -> text;
      case TEXT -> NumberText.clean(text);
      default -> throw expected("a number");
    };
  }

  private IllegalArgumentException expected(String what) {
    return new IllegalArgumentException("Expected " + what + ", but found " + brief() + ".");
  }

  /** Returns how many items or fields this holds; 0 for any other kind. */
  public int size() {
    return items.size();
  }

  /**
   * Returns the key of a field, in file order.
   *
   * @throws IndexOutOfBoundsException if there is no such field
   */
  public String key(int index) {
    return keys[index];
  }

  /**
   * Returns an item, or the value of a field, in file order.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to below {@link #size}
   */
  public Value get(int index) {
    return items.get(index);
  }

  /** Returns the field with this key, or else with this key in another letter case, or null. */
  public @Nullable Value get(String key) {
    int index = indexOf(key);
    return index < 0 ? null : items.get(index);
  }

  /**
   * Returns a copy of these fields with one replaced in its place, or added at the end.
   *
   * @throws IllegalArgumentException if this is not of kind {@code FIELDS}
   */
  public Value with(String key, Value value) {
    if (kind != Kind.FIELDS) {
      throw expected("fields in { }");
    }
    int found = indexOf(key);
    int index = found < 0 ? keys.length : found;
    String[] newKeys = Arrays.copyOf(keys, Math.max(keys.length, index + 1));
    Value[] newItems = Arrays.copyOf(items.toArray(new Value[0]), newKeys.length);
    newKeys[index] = key;
    newItems[index] = Objects.requireNonNull(value, "value");
    return new Value(kind, text, newKeys, List.of(newItems), line, column);
  }

  /** Returns these fields without the one that has this key, if there is one. */
  public Value without(String key) {
    int index = indexOf(key);
    if (index < 0) {
      return this;
    }
    List<String> newKeys = new ArrayList<>(Arrays.asList(keys));
    List<Value> newItems = new ArrayList<>(items);
    newKeys.remove(index);
    newItems.remove(index);
    return fields(newKeys, newItems).at(line, column);
  }

  private int indexOf(String key) {
    int otherCase = -1;
    for (int i = 0; i < keys.length; i++) {
      if (keys[i].equals(key)) {
        return i;
      }
      if (otherCase < 0 && keys[i].length() == key.length() && keys[i].equalsIgnoreCase(key)) {
        otherCase = i;
      }
    }
    return otherCase;
  }

  /** Describes this value in a few words, for a message. */
  public String brief() {
    return switch (kind) {
      case LIST -> "a list of " + items.size();
      case FIELDS -> "fields in { }";
      default -> text.length() > 60 ? of(text.substring(0, 57) + "...").toString() : toString();
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Value that
        && kind == that.kind
        && text.equals(that.text)
        && Arrays.equals(keys, that.keys)
        && items.equals(that.items);
  }

  @Override
  public int hashCode() {
    return (text.hashCode() * 31 + Arrays.hashCode(keys)) * 31 + items.hashCode();
  }

  /** Returns this value as JSON on one line. */
  @Override
  public String toString() {
    StringBuilder out = new StringBuilder();
    ValueText.append(this, out);
    return out.toString();
  }
}
