package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.json.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns {@link Value}s into live values, running migrations on the way. A wrong value is added to
 * the problems and gives null, so check them before using a result.
 *
 * <p>To load all or nothing, first decode with {@link #checking}, which needs no objects, and
 * decode what holds references again once the objects exist.
 */
public final class Decoder {
  /** Resolves references. */
  public interface References {
    /**
     * Returns a {@code GameObject}, a {@code Component} or a {@code Long} id, by the kind, or null
     * for an empty reference. The message of an {@link IllegalArgumentException} becomes an error.
     */
    @Nullable Object decode(PropertyType type, Value reference);
  }

  private final References references;
  private final Problems problems;
  private final boolean checking;
  private final Leaves leaves;
  private final FieldMatcher matcher;
  private final Map<PropertyType, TypeNames> variantNames = new HashMap<>();

  public Decoder(References references, Problems problems) {
    this(references, problems, false);
  }

  private Decoder(References references, Problems problems, boolean checking) {
    this.references = references;
    this.problems = problems;
    this.checking = checking;
    this.leaves = new Leaves(problems);
    this.matcher = new FieldMatcher(problems);
  }

  /** Returns a decoder that checks, but does not build, values that hold references. */
  public static Decoder checking(References references, Problems problems) {
    return new Decoder(references, problems, true);
  }

  /**
   * Migrates the fields of a record or class, and returns each property's value in order, or null
   * where the file has none. {@code $type} and {@code $enabled} are left to the caller.
   */
  public @Nullable Value[] match(PropertyType type, Value fields) {
    return matcher.match(type, fields);
  }

  /** Decodes the fields of a class into an instance. Absent ones keep their values. */
  public void decodeInto(PropertyType type, Value fields, Object holder) {
    @Nullable Value[] values = match(type, fields);
    for (int i = 0; i < values.length; i++) {
      Value value = values[i];
      if (value != null) {
        int errors = problems.errorCount();
        Object decoded = part(type.properties().get(i).name(), type.partType(i), value);
        if (problems.errorCount() == errors) {
          type.properties().get(i).set(holder, decoded);
        }
      }
    }
  }

  /** Returns the unknown fields met since the last call, with paths from the given depth on. */
  public List<Unknown> takeUnknown(int depth) {
    return matcher.takeUnknown(depth);
  }

  /** Decodes a value as a step of the problems' path: a field's name, or an item's index. */
  public @Nullable Object part(Object step, PropertyType type, Value value) {
    problems.enter(step);
    Object decoded = decode(type, value);
    problems.leave();
    return decoded;
  }

  public @Nullable Object decode(PropertyType type, Value value) {
    try {
      boolean isNull = value.kind() == Value.Kind.NULL;
      if (type.kind() == Kind.OBJECT_ID) {
        Object id = isNull ? null : references.decode(type, value);
        return id == null ? type.defaultValue() : id;
      }
      if (isNull && !type.javaType().isPrimitive()) {
        return null;
      }
      return switch (type.kind()) {
        case OBJECT, COMPONENT -> references.decode(type, value);
        case VECTOR, ARRAY, LIST, SET, MAP, RECORD, CLASS, CODED -> composite(type, value);
        case VARIANT -> variant(type, value);
        default -> leaves.decode(type, value);
      };
    } catch (IllegalArgumentException e) {
      problems.error(value, String.valueOf(e.getMessage()));
      return null;
    }
  }

  private @Nullable Object variant(PropertyType type, Value value) {
    TypeNames names = variantNames.computeIfAbsent(type, Encoder::namesOfVariants);
    Value name = value.get("$type");
    Class<?> found = name == null ? null : names.find(name.asText());
    for (PropertyType variant : type.variants()) {
      if (variant.javaType() == found) {
        return composite(variant, value);
      }
    }
    problems.error(
        value,
        "A %s needs a \"$type\" that is one of %s."
            .formatted(
                type, type.variants().stream().map(v -> names.nameOf(v.javaType())).toList()),
        name == null ? "" : names.suggest(name.asText()));
    return null;
  }

  private @Nullable Object composite(PropertyType type, Value value) {
    int errors = problems.errorCount();
    @Nullable Object[] parts =
        switch (type.kind()) {
          case RECORD, CLASS -> fields(type, value);
          case CODED -> new Object[] {decode(type.element(), value)};
          case VECTOR -> items(type, Leaves.coordinates(type, value));
          case MAP -> entries(type, value);
          default -> items(type, value.asList());
        };
    boolean emptyStandIn = type.kind() == Kind.CODED && parts[0] == null;
    if (problems.errorCount() > errors || emptyStandIn || (checking && type.holdsReferences())) {
      return null;
    }
    try {
      return type.assemble(parts, null);
    } catch (SceneException e) {
      throw e;
    } catch (RuntimeException e) {
      problems.failure(value, "These values do not make a " + type, e);
      return null;
    }
  }

  private @Nullable Object[] fields(PropertyType type, Value value) {
    @Nullable Value[] values = match(type, value);
    @Nullable Object[] parts = new Object[values.length];
    for (int i = 0; i < parts.length; i++) {
      Value given = values[i];
      PropertyType held = type.partType(i);
      parts[i] =
          given == null ? held.defaultValue() : part(type.properties().get(i).name(), held, given);
    }
    return parts;
  }

  private @Nullable Object[] items(PropertyType type, List<Value> items) {
    List<@Nullable Object> parts = new ArrayList<>(items.size());
    boolean dropsEmpty = dropsEmptyReferences(type);
    for (int i = 0; i < items.size(); i++) {
      Object part = part(i, type.element(), items.get(i));
      if (!dropsEmpty || part != null || items.get(i).kind() == Value.Kind.NULL) {
        parts.add(part);
      }
    }
    return parts.toArray();
  }

  private @Nullable Object[] entries(PropertyType type, Value value) {
    List<@Nullable Object> parts = new ArrayList<>();
    Set<@Nullable Object> keys = new HashSet<>();
    boolean named = value.kind() == Value.Kind.FIELDS;
    List<Value> pairs = named ? List.of() : value.asList();
    for (int i = 0; i < value.size(); i++) {
      Value entry = value.get(i);
      if (!named && (pairs.get(i).kind() != Value.Kind.LIST || entry.size() != 2)) {
        problems.error(entry, "Expected a pair, [key, value], but found " + entry.brief() + ".");
        continue;
      }
      Value spelled =
          named ? Value.of(value.key(i)).at(entry.line(), entry.column()) : entry.get(0);
      problems.enter(named ? value.key(i) : i);
      Object key = named ? decode(type.key(), spelled) : part(0, type.key(), spelled);
      Object held = named ? decode(type.element(), entry) : part(1, type.element(), entry.get(1));
      if (key != null || spelled.kind() == Value.Kind.NULL) {
        if (!keys.add(key) && !type.key().holdsReferences()) {
          problems.error(entry, "Duplicate key " + spelled.brief() + " in a map. Keep one.");
        }
        parts.add(key);
        parts.add(held);
      }
      problems.leave();
    }
    return parts.toArray();
  }

  /** Says whether a reference that came to nothing is left out, since null has no place here. */
  static boolean dropsEmptyReferences(PropertyType type) {
    return (type.kind() == Kind.SET || Queue.class.isAssignableFrom(type.javaType()))
        && type.element().holdsReferences();
  }

  /** Says whether a map is written as fields rather than as pairs. */
  static boolean hasNamedKeys(PropertyType map) {
    return switch (map.key().kind()) {
      case STRING, ENUM, ASSET, BYTE, SHORT, INT, LONG, CHAR -> true;
      default -> false;
    };
  }
}
