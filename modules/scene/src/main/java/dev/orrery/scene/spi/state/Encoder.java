package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.json.ArrayItems;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.JomlShape;
import dev.orrery.scene.spi.value.Views;
import dev.orrery.world.AssetPath;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns live values into their canonical {@link Value}. What fails is added to the problems.
 *
 * <p>For a scene it writes trees. Given a {@link SharedWriter}, it writes all that a saved game
 * needs to bring a value back exactly.
 */
public final class Encoder {
  /** Writes references. */
  public interface References {
    /**
     * Returns a number or text, or {@link Value#NULL} for an empty reference.
     *
     * @param target a {@code GameObject}, a {@code Component} or a {@code Long} id, by the kind
     */
    Value encode(PropertyType type, Object target);
  }

  // The file's own structure takes a few levels, and the reader must accept what is written.
  private static final int MAX_DEPTH = Limits.DEFAULT.nesting() - 10;

  /**
   * Past this depth, the plain objects of a saved game are written later, so a chain of them may
   * have any length.
   */
  static final int MAX_DEPTH_AT_ONCE = 60;

  private final References references;
  private final Problems problems;
  private final CollectionTags tags;
  private final @Nullable SharedWriter shared;
  private final Map<PropertyType, TypeNames> variantNames = new HashMap<>();
  public final InitialValues initialValues = new InitialValues();
  private Set<Property> optional = Set.of();
  private int depth;
  private boolean wroteTags;

  public Encoder(
      References references,
      Problems problems,
      CollectionTags tags,
      @Nullable SharedWriter shared) {
    this.references = references;
    this.problems = problems;
    this.tags = tags;
    this.shared = shared;
  }

  /** Returns whether a collection has needed tags, which version 1 of the formats lacks. */
  public boolean wroteTags() {
    return wroteTags;
  }

  /** Encodes a value. A record or class gives its fields, after {@code $version} if it has one. */
  public Value encode(PropertyType type, @Nullable Object value) {
    return encode(type, value, null);
  }

  /** Encodes what a field of an object holds. */
  public Value field(Property property, Object holder) {
    return field(property, holder, property.get(holder));
  }

  /**
   * Like {@link #field(Property, Object)}, but leaves some fields of the records and plain classes
   * inside out where they have their initial values.
   */
  public Value fieldOmitting(Set<Property> omittable, Property property, Object holder) {
    Set<Property> outer = optional;
    optional = omittable;
    try {
      return field(property, holder);
    } finally {
      optional = outer;
    }
  }

  /** Encodes a value as if a field of an object held it. */
  public Value field(Property property, Object holder, @Nullable Object value) {
    boolean hasInitializer = Values.isCollection(property.type()) && !(holder instanceof Record);
    return encode(property.type(), value, hasInitializer ? new Place(property, holder) : null);
  }

  /**
   * Encodes a component, resource or module itself, where {@link #encode} might write a reference
   * to it.
   */
  public Value holder(PropertyType type, Object holder) {
    return type.kind() == Kind.CLASS ? fields(type, holder, new Fields()) : encode(type, holder);
  }

  private Value encode(PropertyType type, @Nullable Object value, @Nullable Place place) {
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
      default -> composite(type, value, place);
    };
  }

  private Value composite(PropertyType declared, Object value, @Nullable Place place) {
    String resource =
        shared == null || (declared.kind() != Kind.CLASS && declared.kind() != Kind.VARIANT)
            ? null
            : shared.resourceName(value);
    if (resource != null) {
      return new Fields().put(Tags.RESOURCE, resource).build();
    }
    Fields start = new Fields();
    PropertyType type = attempt(declared, () -> Values.exactType(declared, value));
    if (type == null) {
      return Value.NULL;
    }
    boolean tooDeep = depth > MAX_DEPTH_AT_ONCE && type.kind() == Kind.CLASS && !type.isImmutable();
    SharedWriter table = shared != null && (tooDeep || shared.isShared(value)) ? shared : null;
    // A shared object may also be in a field that is declared as a supertype.
    if (declared.kind() == Kind.VARIANT || (table != null && type.kind() == Kind.CLASS)) {
      start.put(
          "$type",
          Objects.requireNonNull(
              variantNames
                  .computeIfAbsent(declared, TypeNames::ofVariants)
                  .nameOf(type.javaType())));
    }
    String constant = Values.constantName(type, value);
    if (constant != null) {
      return start.put(Tags.CONSTANT, constant).build();
    } else if (table == null) {
      return content(type, value, place, start);
    }
    return Objects.requireNonNullElse(
        attempt(
            type,
            () -> table.reference(type, value, !tooDeep, () -> content(type, value, place, start))),
        Value.NULL);
  }

  private Value content(PropertyType type, Object value, @Nullable Place place, Fields start) {
    int outer = depth;
    try {
      descend(type.kind() == Kind.MAP ? 2 : 1);
      Value content =
          attempt(
              type,
              () ->
                  switch (type.kind()) {
                    case RECORD, CLASS -> fields(type, value, start);
                    case CODED -> standIn(encode(type.element(), type.parts(value)[0]));
                    case VECTOR -> vector(type, value);
                    case ARRAY ->
                        Values.isPrimitiveArray(type) && !type.holdsReferences()
                            ? ArrayItems.listOf(value)
                            : sequence(type, value);
                    default -> collection(type, value, place);
                  });
      return Objects.requireNonNullElse(content, Value.NULL);
    } finally {
      depth = outer;
    }
  }

  private Value standIn(Value encoded) {
    boolean ambiguous =
        shared != null
            && Stream.of(Tags.SHARED, Tags.RESOURCE, Tags.STAND_IN)
                .anyMatch(key -> Tags.only(encoded, key) != null);
    return ambiguous ? new Fields().put(Tags.STAND_IN, encoded).build() : encoded;
  }

  private void descend(int levels) {
    depth += levels;
    if (depth > MAX_DEPTH) {
      throw problems.fatal(
          Value.NULL,
          "The value contains itself, or nests deeper than " + MAX_DEPTH + " levels. Flatten it.",
          null);
    }
  }

  private <T> @Nullable T attempt(PropertyType type, Supplier<T> work) {
    int steps = problems.depth();
    try {
      return work.get();
    } catch (SceneException e) {
      throw e;
    } catch (RuntimeException e) {
      while (problems.depth() > steps) {
        problems.leave();
      }
      problems.failure(Value.NULL, "The " + type + " cannot be saved", e);
      return null;
    }
  }

  private Value fields(PropertyType type, Object holder, Fields out) {
    if (type.version() > 1) {
      out.put("$version", type.version());
    }
    for (Property property : type.properties()) {
      problems.enter(property.name());
      int errors = problems.errorCount();
      // A final plain object is refilled, so there the outer class's initializer decides.
      Value value =
          !optional.isEmpty() && type.kind() == Kind.CLASS && isFinalObject(property)
              ? fieldOmitting(Set.of(), property, holder)
              : field(property, holder);
      if (!optional.contains(property)
          || problems.errorCount() > errors
          || !initialValues.isInitial(property, holder, value)) {
        out.put(property.name(), value);
      }
      problems.leave();
    }
    return out.build();
  }

  private static boolean isFinalObject(Property property) {
    Kind kind = property.type().kind();
    return Modifier.isFinal(property.field().getModifiers())
        && (kind == Kind.CLASS || kind == Kind.VARIANT);
  }

  private Value part(Object step, PropertyType type, @Nullable Object value) {
    problems.enter(step);
    Value encoded = encode(type, value);
    problems.leave();
    return encoded;
  }

  private Value vector(PropertyType type, Object value) {
    JomlShape shape = JomlShape.require(type.javaType());
    Value numbers = sequence(type, value);
    boolean ownFlags =
        shared != null
            && type.coordinates().size() > 9
            && shape.flags(value) != shape.flags(shape.create(shape.numbers(value)));
    return ownFlags
        ? new Fields().put(Tags.FLAGS, shape.flags(value)).put(Tags.ITEMS, numbers).build()
        : numbers;
  }

  private Value collection(PropertyType type, Object value, @Nullable Place place) {
    CollectionKind kind = Containers.kindOf(value);
    Fields out =
        shared == null
            ? tags.forScene(type, value, kind, place, problems)
            : tags.exact(type, value, kind, place);
    if (out.size() == 0) {
      return items(type, value, kind);
    }
    wroteTags = true;
    descend(1);
    boolean view = kind.storage == CollectionKind.Storage.VIEW;
    return out.put(Tags.ITEMS, view ? encode(type, Views.backing(value)) : items(type, value, kind))
        .build();
  }

  private Value items(PropertyType type, Object value, CollectionKind kind) {
    Collection<?> entries = value instanceof Map<?, ?> map ? map.entrySet() : (Collection<?>) value;
    boolean ordered =
        type.kind() == Kind.LIST
            || kind == CollectionKind.ENUM_SET
            || kind == CollectionKind.ENUM_MAP
            || kind == CollectionKind.COPY_ON_WRITE_SET
            || entries.spliterator().hasCharacteristics(Spliterator.ORDERED)
            || (shared != null
                && kind.storage == CollectionKind.Storage.HASH_TABLE
                && Values.hashesAlikeInEveryRun(type.partType(0)));
    if (value instanceof Map<?, ?> map) {
      return map(type, map, ordered);
    }
    Value items = sequence(type, value);
    // Hash order differs from run to run for enums, components and Set.of.
    return ordered
        ? items
        : Value.list(
            items.asList().stream().sorted(Comparator.comparing(Value::toString)).toList());
  }

  private Value sequence(PropertyType type, Object value) {
    @Nullable Object[] parts = type.parts(value);
    List<Value> items = new ArrayList<>(parts.length);
    boolean dropsEmpty = CollectionDecoder.dropsEmptyReferences(type);
    for (int i = 0; i < parts.length; i++) {
      Value item = part(i, type.element(), parts[i]);
      if (!dropsEmpty || parts[i] == null || item.kind() != Value.Kind.NULL) {
        items.add(item);
      }
    }
    return Value.list(items);
  }

  private Value map(PropertyType type, Map<?, ?> map, boolean ordered) {
    List<Value> pairs = new ArrayList<>();
    boolean named = hasNamedKeys(type);
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      Value key = part(pairs.size(), type.key(), entry.getKey());
      boolean isNull = key.kind() == Value.Kind.NULL;
      if (!isNull || entry.getKey() == null) {
        named = named && !isNull && canBeKey(key.asText());
        Value value = part(named ? key.asText() : pairs.size(), type.element(), entry.getValue());
        pairs.add(Value.list(List.of(key, value)));
      }
    }
    if (!ordered) {
      pairs.sort(Comparator.comparing(Value::toString));
    }
    return named
        ? Value.fields(
            pairs.stream().map(pair -> pair.get(0).asText()).toList(),
            pairs.stream().map(pair -> pair.get(1)).toList())
        : Value.list(pairs);
  }

  /** Returns whether a map is written as fields rather than as pairs. */
  private static boolean hasNamedKeys(PropertyType map) {
    return switch (map.key().kind()) {
      case STRING, ENUM, ASSET, BYTE, SHORT, INT, LONG, CHAR -> true;
      default -> false;
    };
  }

  /**
   * The parser is stricter about keys than about text: none that is huge or has half a character.
   * In a saved game, none may look like a tag.
   */
  private boolean canBeKey(String text) {
    return text.length() < 10_000
        && text.codePoints().noneMatch(c -> c >= 0xD800 && c <= 0xDFFF)
        && (shared == null || !text.startsWith("$"));
  }
}
