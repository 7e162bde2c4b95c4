package dev.orrery.scene.spi.json;

import dev.orrery.scene.file.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds the fields of one JSON object, in the order in which they are written. */
public final class Fields {
  private final List<String> keys = new ArrayList<>();
  private final List<Value> values = new ArrayList<>();

  public Fields put(String key, Value value) {
    keys.add(key);
    values.add(value);
    return this;
  }

  public Fields put(String key, String text) {
    return put(key, Value.of(text));
  }

  public Fields put(String key, long number) {
    return put(key, Value.of(number));
  }

  public Fields putAll(Value fields) {
    for (int i = 0; i < fields.size(); i++) {
      put(fields.key(i), fields.get(i));
    }
    return this;
  }

  /** Leaves out a list or fields that are empty. */
  public Fields putUnlessEmpty(String key, Value value) {
    return value.size() == 0 ? this : put(key, value);
  }

  /** Leaves out a flag that has the value which a reader assumes. */
  public Fields putFlag(String key, boolean flag, boolean defaultValue) {
    return flag == defaultValue ? this : put(key, Value.of(flag));
  }

  public int size() {
    return keys.size();
  }

  public Value build() {
    return Value.fields(keys, values);
  }

  public static Value numbers(long... numbers) {
    return Value.list(Arrays.stream(numbers).mapToObj(Value::of).toList());
  }
}
