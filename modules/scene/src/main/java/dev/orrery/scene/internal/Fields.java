package dev.orrery.scene.internal;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.state.Unknown;
import java.util.ArrayList;
import java.util.List;

/** Collects the fields of one JSON object, in the order in which they are written. */
final class Fields {
  private final List<String> keys = new ArrayList<>();
  private final List<Value> values = new ArrayList<>();

  void put(String key, Value value) {
    keys.add(key);
    values.add(value);
  }

  void put(Key key, Value value) {
    put(key.text, value);
  }

  /** Leaves an empty list out. */
  void put(Key key, List<Value> items) {
    if (!items.isEmpty()) {
      put(key.text, Value.list(items));
    }
  }

  int size() {
    return keys.size();
  }

  Value build(List<Unknown> unknown) {
    Value fields = Value.fields(keys, values);
    for (Unknown kept : unknown) {
      fields = kept.putBack(fields);
    }
    return fields;
  }
}
