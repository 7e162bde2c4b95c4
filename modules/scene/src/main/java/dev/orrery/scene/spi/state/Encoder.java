package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.world.AssetPath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/** Turns live values into their canonical {@link Value}. What fails is added to the problems. */
public final class Encoder {
  /** Spells references. */
  public interface References {
    /**
     * Returns a number or text, or {@link Value#NULL} for an empty reference.
     *
     * @param target a {@code GameObject}, a {@code Component} or a {@code Long} id, by the kind
     */
    Value encode(PropertyType type, Object target);
  }

  // The file's own structure takes a few levels, and the reader must accept what is written.
  private static final int DEEPEST = Limits.DEFAULT.nesting() - 10;

  private final References references;
  private final Problems problems;
  private final Map<PropertyType, TypeNames> variantNames = new HashMap<>();
  private int depth;

  public Encoder(References references, Problems problems) {
    this.references = references;
    this.problems = problems;
  }

  /** Encodes a value. A record or class gives its fields, after {@code $version} if it has one. */
  public Value encode(PropertyType type, @Nullable Object value) {
    if (value == null) {
      return Value.NULL;
    }
    return switch (type.kind()) {
      case BOOLEAN -> Value.of((boolean) (Boolean) value);
      case BYTE, SHORT, INT, LONG -> Value.of(((Number) value).longValue());
      case FLOAT -> Value.of((float) (Float) value);
      case DOUBLE -> Value.of((double) (Double) value);
      case CHAR, STRING -> Value.of(value.toString());
      case ENUM -> Value.of(((Enum<?>) value).name());
      case ASSET -> Value.of(((AssetPath) value).path());
      case OBJECT, OBJECT_ID, COMPONENT -> references.encode(type, value);
      default -> composite(type, value);
    };
  }

  private Value composite(PropertyType type, Object value) {
    int levels = type.kind() == Kind.MAP ? 2 : 1;
    if (depth + levels > DEEPEST) {
      throw problems.fatal(
          Value.NULL,
          "The value contains itself, or nests deeper than " + DEEPEST + " levels. Flatten it.",
          null);
    }
    depth += levels;
    try {
      return switch (type.kind()) {
        case RECORD, CLASS -> fields(type, value, null);
        case VARIANT -> {
          PropertyType variant = type.variantOf(value);
          TypeNames names = variantNames.computeIfAbsent(type, Encoder::namesOfVariants);
          yield fields(variant, value, names.nameOf(variant.javaType()));
        }
        case CODED -> encode(type.element(), type.parts(value)[0]);
        case MAP -> map(type, (Map<?, ?>) value);
        default -> sequence(type, value);
      };
    } catch (SceneException e) {
      throw e;
    } catch (RuntimeException e) {
      problems.failure(Value.NULL, "The " + type + " cannot be saved", e);
      return Value.NULL;
    } finally {
      depth -= levels;
    }
  }

  static TypeNames namesOfVariants(PropertyType type) {
    return new TypeNames(type.variants().stream().map(PropertyType::javaType).toList());
  }

  /** Encodes a record or class, after a {@code $type} if one is given. */
  public Value fields(PropertyType type, Object holder, @Nullable String typeName) {
    List<String> keys = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    if (typeName != null) {
      keys.add("$type");
      values.add(Value.of(typeName));
    }
    if (type.version() > 1) {
      keys.add("$version");
      values.add(Value.of(type.version()));
    }
    for (Property property : type.properties()) {
      keys.add(property.name());
      values.add(part(property.name(), property.type(), property.get(holder)));
    }
    return Value.fields(keys, values);
  }

  private Value part(Object step, PropertyType type, @Nullable Object value) {
    problems.enter(step);
    try {
      return encode(type, value);
    } finally {
      problems.leave();
    }
  }

  private Value sequence(PropertyType type, Object value) {
    @Nullable Object[] parts = type.parts(value);
    List<Value> items = new ArrayList<>(parts.length);
    boolean dropsEmpty = Decoder.dropsEmptyReferences(type);
    for (int i = 0; i < parts.length; i++) {
      Value item = part(i, type.element(), parts[i]);
      if (!dropsEmpty || parts[i] == null || item.kind() != Value.Kind.NULL) {
        items.add(item);
      }
    }
    if (type.kind() == Kind.SET
        && !(value instanceof EnumSet<?>)
        && !isOrdered((Collection<?>) value)) {
      items.sort(Comparator.comparing(Value::toString));
    }
    return Value.list(items);
  }

  private Value map(PropertyType type, Map<?, ?> map) {
    List<Value> pairs = new ArrayList<>();
    boolean named = Decoder.hasNamedKeys(type);
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      Value key = part(pairs.size(), type.key(), entry.getKey());
      boolean isNull = key.kind() == Value.Kind.NULL;
      if (!isNull || entry.getKey() == null) {
        named = named && !isNull && canBeKey(key.asText());
        Value value = part(named ? key.asText() : pairs.size(), type.element(), entry.getValue());
        pairs.add(Value.list(List.of(key, value)));
      }
    }
    // Hash order differs from run to run for enums, objects and Map.of.
    if (!(map instanceof EnumMap<?, ?>) && !isOrdered(map.entrySet())) {
      pairs.sort(Comparator.comparing(Value::toString));
    }
    return named
        ? Value.fields(
            pairs.stream().map(pair -> pair.get(0).asText()).toList(),
            pairs.stream().map(pair -> pair.get(1)).toList())
        : Value.list(pairs);
  }

  /**
   * The parser is stricter about keys than about text: none that is huge or has half a character.
   */
  private static boolean canBeKey(String text) {
    return text.length() < 10_000 && text.codePoints().noneMatch(c -> c >= 0xD800 && c <= 0xDFFF);
  }

  private static boolean isOrdered(Collection<?> collection) {
    return collection.spliterator().hasCharacteristics(Spliterator.ORDERED);
  }
}
