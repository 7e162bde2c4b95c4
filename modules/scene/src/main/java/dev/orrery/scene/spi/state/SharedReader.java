package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.ArrayItems;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The shared values of one saved game, and the objects that have been made of them. */
public final class SharedReader {
  private static final int MAX_INLINED_REFERENCES = 4;

  private record Made(PropertyType type, Object value) {}

  private final Map<Long, Value> definitions;
  private final Function<String, Object> resources;
  private final Map<Long, Made> made = new HashMap<>();
  private final Map<Long, Value> untaggedById = new HashMap<>();
  private final IdentityHashMap<Value, Value> tagged = new IdentityHashMap<>();

  /**
   * @param resources gives the resource of a name, and throws {@link IllegalArgumentException} for
   *     none
   */
  public SharedReader(Map<Long, Value> definitions, Function<String, Object> resources) {
    this.definitions = definitions;
    this.resources = resources;
  }

  Value definition(long id) {
    Value definition = definitions.get(id);
    if (definition == null || Tags.sharedId(definition) != null) {
      throw new IllegalArgumentException(
          "There is no value " + id + " among the file's \"shared\".");
    }
    return definition;
  }

  Object resource(String name, PropertyType type) {
    Object resource = resources.apply(name);
    if (!type.javaType().isInstance(resource)) {
      throw new IllegalArgumentException(
          "The resource " + name + " is not a " + type + ", which the field needs.");
    }
    return resource;
  }

  void put(long id, PropertyType type, Object value) {
    made.put(id, new Made(type, value));
  }

  /** Returns the object for a number, or null if none has been made yet. */
  @Nullable Object find(long id, PropertyType type) {
    Made found = made.get(id);
    if (found != null && !Values.canShare(found.type(), found.value(), type)) {
      throw new IllegalArgumentException(
          "The shared value %s is a %s elsewhere, but this field needs a %s."
              .formatted(id, found.type(), type));
    }
    return found == null ? null : found.value();
  }

  /**
   * Returns fields as a migration expects them: with lists in place of tagged collections, and with
   * shared values written out. What it leaves alone gets its tags back from {@link #withTags}.
   */
  Value withoutTags(Value value) {
    return strip(value, 0);
  }

  Value withTags(Value value) {
    return tagged.isEmpty() ? value : tagged.getOrDefault(value, value);
  }

  private Value strip(Value value, int references) {
    Value id = Tags.sharedId(value);
    Value items = Tags.itemsOf(value);
    if (!Tags.isComposite(value)
        || tagged.containsKey(value)
        || (id != null && references == MAX_INLINED_REFERENCES)
        || ArrayItems.arrayOf(value) != null) {
      return value;
    } else if (id != null || items != null) {
      Value plain =
          id == null
              ? strip(Objects.requireNonNull(items), references)
              : untaggedById.get(id.asLong());
      if (plain == null) {
        long number = Objects.requireNonNull(id).asLong();
        plain = strip(definition(number), references + 1);
        untaggedById.put(number, plain);
      }
      Value distinct = plain.at(value.line(), value.column());
      tagged.put(distinct, value);
      return distinct;
    }
    List<Value> parts =
        IntStream.range(0, value.size()).mapToObj(i -> strip(value.get(i), references)).toList();
    Value stripped =
        value.kind() == Value.Kind.LIST
            ? Value.list(parts)
            : Value.fields(IntStream.range(0, value.size()).mapToObj(value::key).toList(), parts);
    return stripped.at(value.line(), value.column());
  }
}
