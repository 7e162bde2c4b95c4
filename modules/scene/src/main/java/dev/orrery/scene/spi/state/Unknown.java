package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field that a file has and its type does not, kept so that it can be written back.
 *
 * @param path the keys and indexes that lead to the fields that held it
 * @param key its key, or null for a value that stands at the path itself; see {@link #emptyAt}
 * @param value its value
 * @param isItem whether it was left out of the collection that the path leads into
 */
public record Unknown(List<Object> path, @Nullable String key, Value value, boolean isItem) {
  public Unknown(List<Object> path, @Nullable String key, Value value) {
    this(path, key, value, false);
  }

  /** Keeps an item that a set, queue or map was loaded without. The path ends with its index. */
  public static Unknown itemAt(List<Object> path, Value value) {
    return new Unknown(path, null, value, true);
  }

  /** Returns whether this is a reference, whose ids mean something only in its own file. */
  public boolean isReference() {
    return key == null;
  }

  /** Returns whether this lies inside the value of a component's field. */
  public boolean isIn(String field) {
    return path.indexOf(field) == 0;
  }

  /** Keeps a value that loaded as null. It is written back for as long as its place is null. */
  public static Unknown emptyAt(List<Object> path, Value value) {
    return new Unknown(path, null, value);
  }

  /** Returns encoded fields with all of these put back. */
  public static Value putBack(List<Unknown> unknown, Value fields) {
    Value whole = fields;
    for (Unknown each : unknown) {
      whole = each.putBack(whole);
    }
    return whole;
  }

  /** Returns encoded fields with this put back, or as they are if what held it is gone. */
  public Value putBack(Value fields) {
    return putBack(fields, 0);
  }

  private Value putBack(Value at, int depth) {
    Value content = Tags.itemsOf(at);
    if (content != null) {
      return at.with(Tags.ITEMS, putBack(content, depth));
    }
    if (Tags.sharedId(at) != null) {
      return at;
    }
    if (depth == path.size()) {
      if (key == null) {
        return at.kind() == Value.Kind.NULL ? value : at;
      }
      if (at.kind() != Value.Kind.FIELDS) {
        return at;
      }
      // Value.with would take "Foo" for "foo", and here both have to survive.
      List<String> keys = new ArrayList<>();
      List<Value> values = new ArrayList<>();
      for (int i = 0; i < at.size(); i++) {
        if (!at.key(i).equals(key)) {
          keys.add(at.key(i));
          values.add(at.get(i));
        }
      }
      keys.add(key);
      values.add(value);
      return Value.fields(keys, values);
    }
    if (path.get(depth) instanceof Integer index) {
      if (isItem && depth == path.size() - 1 && at.kind() == Value.Kind.LIST) {
        List<Value> items = new ArrayList<>(at.asList());
        items.add(Math.min(index, items.size()), value);
        return Value.list(items);
      }
      if (at.kind() != Value.Kind.LIST || index >= at.size()) {
        return at;
      }
      List<Value> items = new ArrayList<>(at.asList());
      items.set(index, putBack(items.get(index), depth + 1));
      return Value.list(items);
    }
    String name = path.get(depth).toString();
    Value inner = at.get(name);
    return inner == null ? at : at.with(name, putBack(inner, depth + 1));
  }
}
