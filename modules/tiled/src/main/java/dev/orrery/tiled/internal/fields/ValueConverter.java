package dev.orrery.tiled.internal.fields;

import com.google.common.base.Splitter;
import dev.orrery.draw.Color;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Spelling;
import dev.orrery.scene.spi.value.Instances;
import dev.orrery.tiled.internal.model.Colors;
import dev.orrery.tiled.internal.model.CustomProperty;
import dev.orrery.tiled.internal.model.MapPaths;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a field's value from a property. The field's type decides how it is read, since JSON gives
 * no type to the members of a class.
 */
public final class ValueConverter {
  private final IntFunction<@Nullable GameObject> objects;

  /** Takes what finds an object by its id in the map. */
  public ValueConverter(IntFunction<@Nullable GameObject> objects) {
    this.objects = objects;
  }

  /**
   * Returns the value.
   *
   * @param old gives the members that a class property leaves out
   * @throws SceneException if the property does not suit the type
   */
  public @Nullable Object convert(CustomProperty from, PropertyType type, @Nullable Object old) {
    try {
      return switch (type.kind()) {
        case BOOLEAN -> from.asBoolean();
        case BYTE -> (Object) (byte) from.asLong(Byte.MIN_VALUE, Byte.MAX_VALUE);
        case SHORT -> (Object) (short) from.asLong(Short.MIN_VALUE, Short.MAX_VALUE);
        case INT -> from.asInt();
        case LONG -> from.asLong(Long.MIN_VALUE, Long.MAX_VALUE);
        case FLOAT -> (Object) (float) from.asDouble();
        case DOUBLE -> from.asDouble();
        case CHAR -> character(from);
        case STRING -> text(from);
        case ENUM -> constant(from, type);
        case ASSET -> asset(from);
        case OBJECT -> object(from);
        case OBJECT_ID -> Optional.ofNullable(object(from)).map(GameObject::id).orElse(0L);
        case COMPONENT -> component(from, type);
        case VECTOR, RECORD, CLASS -> composite(from, type, old);
        case ARRAY, LIST, SET -> sequence(from, type, old);
        case CODED -> type.assemble(new Object[] {convert(from, type.element(), null)}, null);
        case MAP, VARIANT ->
            throw from.position()
                .error(
                    "The property \"%s\" is for a field of type %s, which a map cannot fill. Set it in the prefab."
                        .formatted(from.name(), type));
      };
    } catch (SceneException e) {
      throw e;
    } catch (RuntimeException refused) {
      // From a constructor or a codec of the game's.
      throw from.position()
          .error(
              "The property \"%s\" is no valid %s: %s"
                  .formatted(from.name(), type, refused.getMessage()),
              refused);
    }
  }

  private static String text(CustomProperty from) {
    if (from.isComposite()) {
      throw from.mustBe("text");
    }
    return from.text();
  }

  private static char character(CustomProperty from) {
    if (from.text().length() != 1) {
      throw from.mustBe("one character");
    }
    return from.text().charAt(0);
  }

  private static Object constant(CustomProperty from, PropertyType type) {
    Object[] constants = type.javaType().getEnumConstants();
    // Tiled can save an enum as the index of its value.
    if (from.text().strip().matches("\\d+")) {
      return constants[(int) from.asLong(0, constants.length - 1)];
    }
    Map<String, Object> byName = new LinkedHashMap<>();
    for (Object constant : constants) {
      byName.put(((Enum<?>) constant).name(), constant);
    }
    Object found = new Spelling<>(byName).find(from.text().strip());
    if (found == null) {
      throw from.mustBe("one of " + String.join(", ", byName.keySet()));
    }
    return found;
  }

  /** A file is relative to what names it. Plain text is a path from the asset root. */
  private static @Nullable AssetPath asset(CustomProperty from) {
    if (text(from).isEmpty()) {
      return null;
    }
    return new AssetPath(
        from.type().equals("string")
            ? from.text()
            : MapPaths.resolve(from.position().file(), from.text()));
  }

  private @Nullable GameObject object(CustomProperty from) {
    int id = from.asInt();
    GameObject object = id == 0 ? null : objects.apply(id);
    if (id != 0 && object == null) {
      throw from.mustBe("the id of an object in the map");
    }
    return object;
  }

  private @Nullable Object component(CustomProperty from, PropertyType type) {
    GameObject object = object(from);
    Object component = object == null ? null : object.getDown(type.javaType());
    if (object != null && component == null) {
      throw from.mustBe("an object that has a " + type);
    }
    return component;
  }

  private @Nullable Object composite(CustomProperty from, PropertyType type, @Nullable Object old) {
    boolean vector = type.kind() == PropertyType.Kind.VECTOR;
    List<String> names =
        vector ? type.coordinates() : type.properties().stream().map(Property::name).toList();
    if (!from.type().equals("class")) {
      if (names.equals(List.of("r", "g", "b", "a"))) {
        // Tiled saves a colour that was never chosen as empty.
        return text(from).isEmpty() ? old : color(from, type);
      } else if (names.size() == 1) {
        return type.assemble(new Object[] {convert(from, type.partType(0), null)}, null);
      }
      throw from.mustBe("a class with the members " + String.join(", ", names));
    }
    @Nullable Object[] parts = old == null ? blankParts(type, names.size()) : type.parts(old);
    for (CustomProperty member : from.members().values()) {
      int index = names.indexOf(member.name());
      if (index < 0) {
        throw member
            .position()
            .error(
                "%s has no field \"%s\". It has %s."
                    .formatted(type, member.name(), String.join(", ", names)));
      }
      parts[index] = convert(member, type.partType(index), parts[index]);
    }
    return type.assemble(parts, null);
  }

  private static @Nullable Object[] blankParts(PropertyType type, int count) {
    if (type.kind() == PropertyType.Kind.CLASS) {
      return type.parts(Instances.create(type.javaType()));
    }
    @Nullable Object[] parts = new Object[count];
    Arrays.setAll(parts, i -> type.partType(i).defaultValue());
    return parts;
  }

  private static Object color(CustomProperty from, PropertyType type) {
    Color color = Colors.parse(from.text());
    return type.assemble(new Object[] {color.r(), color.g(), color.b(), color.a()}, null);
  }

  /** Takes a list, or values between commas, as Tiled saves an enum of several values. */
  private Object sequence(CustomProperty from, PropertyType type, @Nullable Object old) {
    Stream<CustomProperty> items =
        from.type().equals("list")
            ? from.members().values().stream()
            : Splitter.on(',')
                .trimResults()
                .omitEmptyStrings()
                .splitToStream(text(from))
                .map(
                    item ->
                        new CustomProperty(
                            from.name(), from.type(), item, Map.of(), from.position()));
    return type.assemble(items.map(item -> convert(item, type.element(), null)).toArray(), old);
  }
}
