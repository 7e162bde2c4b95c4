package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Comparators;
import dev.orrery.scene.spi.value.Constants;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.Instances;
import dev.orrery.scene.spi.value.JomlShape;
import dev.orrery.scene.spi.value.Reflection;
import dev.orrery.world.Component;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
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

    /** Called before a reference is decoded, with the item that is dropped if it is empty. */
    default void beforeDroppable(Value item) {}
  }

  private enum Mode {
    SCENE,
    CHECKING,
    SAVED_GAME
  }

  private final References references;
  private final Problems problems;
  private final Mode mode;
  private final Spares spares;
  private final SimpleValueDecoder simpleValues;
  private final FieldMatcher matcher;
  private final CollectionDecoder collections;
  private final Map<PropertyType, TypeNames> variantNames = new HashMap<>();
  private final Queue<Runnable> postponed = new ArrayDeque<>();
  private final Set<Property> absent = new HashSet<>();
  private @Nullable SharedReader shared;
  private int depth;

  /** Creates a decoder for scenes. */
  public Decoder(References references, Problems problems, Comparators comparators) {
    this(references, problems, comparators, Mode.SCENE, new Spares(Instances::create), bytes -> {});
  }

  private Decoder(
      References references,
      Problems problems,
      Comparators comparators,
      Mode mode,
      Spares spares,
      LongConsumer allocating) {
    this.references = references;
    this.problems = problems;
    this.mode = mode;
    this.spares = spares;
    this.simpleValues = new SimpleValueDecoder(problems);
    this.matcher =
        new FieldMatcher(problems, fields -> shared == null ? fields : shared.withoutTags(fields));
    this.collections =
        new CollectionDecoder(this, problems, comparators, mode == Mode.SAVED_GAME, allocating);
  }

  /** Returns a decoder that checks, but does not build, values that hold references. */
  public static Decoder checking(
      References references, Problems problems, Comparators comparators) {
    return new Decoder(
        references,
        problems,
        comparators,
        Mode.CHECKING,
        new Spares(Instances::create),
        bytes -> {});
  }

  /**
   * Returns a decoder for saved games, whose values are complete only after {@link #finish}.
   *
   * @param allocating is told of memory that the file asks for by a number alone, and may throw
   */
  public static Decoder forSavedGame(
      References references,
      Problems problems,
      Comparators comparators,
      Spares spares,
      LongConsumer allocating) {
    return new Decoder(references, problems, comparators, Mode.SAVED_GAME, spares, allocating);
  }

  /** Says that the file is a saved game of version 2 or later, and gives its shared values. */
  public void useShared(SharedReader values) {
    shared = values;
  }

  void beforeDroppable(Value item) {
    references.beforeDroppable(item);
  }

  /** Returns whether a collection without tags is known to be of the usual kind. */
  boolean tagsAreComplete() {
    return shared != null;
  }

  /**
   * Migrates the fields of a record or class, and returns each property's value in order, or null
   * where the file has none. {@code $type} and {@code $enabled} are left to the caller.
   */
  public @Nullable Value[] match(PropertyType type, Value fields) {
    return matcher.match(type, fields);
  }

  /** Decodes the fields of a class into a new instance. Absent ones keep their values. */
  public void decodeInto(PropertyType type, Value fields, Object holder) {
    @Nullable Value[] values = match(type, fields);
    for (int i = 0; i < values.length; i++) {
      Value value = values[i];
      Property property = type.properties().get(i);
      noteIfAbsent(property, value);
      if (value != null) {
        int errors = problems.errorCount();
        Place place = new Place(property, holder);
        Object decoded = field(place, value, mayRefill(type, place));
        if (problems.errorCount() == errors) {
          Reflection.set(property.field(), holder, decoded);
        }
      } else if (!(holder instanceof Component)
          && property.get(holder) == null
          && !Instances.runsInitializers(type.javaType())) {
        Reflection.set(property.field(), holder, property.type().defaultValue());
      }
    }
  }

  /** Only a final field's value, or a collection of an unknown class, is ever refilled. */
  private boolean mayRefill(PropertyType holderType, Place place) {
    PropertyType type = place.property().type();
    Object initial = Spares.isRefillable(type) ? place.get() : null;
    return initial != null
        && (place.isFinal()
            || (Values.isCollection(type) && Containers.kindOf(initial) == CollectionKind.OTHER))
        && !spares.hold(holderType, initial);
  }

  /**
   * Decodes the value for a field, and leaves setting it to the caller.
   *
   * @param writable whether what a final field holds may be refilled and returned
   */
  public @Nullable Object field(Place place, Value value, boolean writable) {
    PropertyType type = place.property().type();
    problems.enter(place.property().name());
    Object decoded =
        decode(type, value, type.isImmutable() ? Target.NONE : Target.of(place, writable));
    problems.leave();
    return decoded;
  }

  private void noteIfAbsent(Property property, @Nullable Value value) {
    if (value == null && mode == Mode.CHECKING) {
      absent.add(property);
    }
  }

  /**
   * Returns the fields that a record or plain class has lacked in the file since the last call.
   * Only a {@link #checking} decoder collects them.
   */
  public Set<Property> takeAbsent() {
    Set<Property> taken = absent.isEmpty() ? Set.of() : Set.copyOf(absent);
    absent.clear();
    return taken;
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
    return decode(type, value, Target.NONE);
  }

  /**
   * Completes the values that had to wait for others. What a key's {@code hashCode} throws comes
   * out.
   */
  public void finish() {
    while (!postponed.isEmpty()) {
      postponed.remove().run();
    }
    collections.finish();
  }

  private @Nullable Object decode(PropertyType type, Value given, Target target) {
    Value value = shared == null ? given : shared.withTags(given);
    depth++;
    try {
      Values.checkDepth(type, depth);
      boolean isNull = value.kind() == Value.Kind.NULL;
      if (type.kind() == Kind.OBJECT_ID) {
        Object id = isNull ? null : references.decode(type, value);
        return id == null ? type.defaultValue() : id;
      } else if (isNull && !type.javaType().isPrimitive()) {
        return null;
      } else if (type.kind() == Kind.OBJECT || type.kind() == Kind.COMPONENT) {
        return references.decode(type, value);
      } else if (type.kind().compareTo(Kind.VARIANT) < 0) {
        return simpleValues.decode(type, value);
      }
      return shared == null
          ? composite(type, value, target)
          : possiblyShared(shared, type, value, target);
    } catch (IllegalArgumentException e) {
      problems.error(value, String.valueOf(e.getMessage()));
      return null;
    } finally {
      depth--;
    }
  }

  private @Nullable Object possiblyShared(
      SharedReader table, PropertyType type, Value value, Target target) {
    Value resource = Tags.only(value, Tags.RESOURCE);
    Value reference = Tags.sharedId(value);
    if (resource != null) {
      return table.resource(resource.asText(), type);
    } else if (reference == null) {
      return composite(type, value, target);
    }
    long id = reference.asLong();
    Value definition = table.definition(id);

    Object made = table.find(id, type);
    if (made == null) {
      made = composite(type, definition, target.telling(early -> table.put(id, type, early)));
      if (made != null) {
        table.put(id, type, made);
      }
    }
    return made;
  }

  private @Nullable Object composite(PropertyType type, Value value, Target target) {
    int errors = problems.errorCount();
    return switch (type.kind()) {
      case VARIANT -> variant(type, value, target);
      case CLASS -> plainObject(type, value, target);
      case VECTOR -> vector(type, value, target);
      case ARRAY -> collections.array(type, value, target);
      case LIST, SET, MAP -> collections.collection(type, value, target, depth == 1);
      default -> {
        @Nullable Object[] parts =
            type.kind() == Kind.RECORD
                ? fields(type, value)
                : new Object[] {decode(type.element(), standIn(value))};
        boolean emptyStandIn = type.kind() == Kind.CODED && parts[0] == null;
        yield !emptyStandIn && builds(type, errors)
            ? make(type, value, () -> type.assemble(parts, null))
            : null;
      }
    };
  }

  /**
   * Returns whether to create a value: its parts added no errors, and it is not only being checked.
   */
  boolean builds(PropertyType type, int errorsBefore) {
    return problems.errorCount() == errorsBefore
        && !(mode == Mode.CHECKING && type.holdsReferences());
  }

  /** Runs a constructor, a codec or a comparator, and turns what it throws into a problem. */
  @Nullable Object make(PropertyType type, Value at, Supplier<Object> create) {
    try {
      return create.get();
    } catch (SceneException e) {
      throw e;
    } catch (RuntimeException e) {
      problems.failure(at, "These values do not make a " + type, e);
      return null;
    }
  }

  private @Nullable Object variant(PropertyType type, Value value, Target target) {
    TypeNames names = variantNames.computeIfAbsent(type, TypeNames::ofVariants);
    Value name = value.get("$type");
    // A file from before the class had subtypes names none.
    Class<?> found = name == null ? type.javaType() : names.find(name.asText());
    for (PropertyType variant : type.variants()) {
      if (variant.javaType() == found) {
        return composite(variant, value, target);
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

  private @Nullable Object plainObject(PropertyType type, Value value, Target target) {
    Value constant = value.get(Tags.CONSTANT);
    if (constant != null) {
      return Constants.of(type.javaType()).require(constant.asText(), type.javaType());
    }
    Object initial = target.reusable();
    boolean reuses =
        initial != null
            && initial.getClass() == type.javaType()
            && Values.constantName(type, initial) == null;
    Object holder = reuses ? initial : make(type, value, () -> Instances.create(type.javaType()));
    if (holder == null) {
      return null;
    }
    target.created().accept(holder);
    int errors = problems.errorCount();
    if (shared != null && depth > Encoder.MAX_DEPTH_AT_ONCE && !type.isImmutable()) {
      postponed.add(() -> decodeInto(type, value, holder));
    } else {
      decodeInto(type, value, holder);
    }
    return builds(type, errors) ? holder : null;
  }

  private @Nullable Object vector(PropertyType type, Value value, Target target) {
    Value tagged = Tags.itemsOf(value);
    int errors = problems.errorCount();
    @Nullable Object[] numbers =
        collections.items(
            type, SimpleValueDecoder.coordinates(type, tagged == null ? value : tagged));
    if (!builds(type, errors)) {
      return null;
    }
    JomlShape shape = JomlShape.require(type.javaType());
    Object vector = shape.create(numbers);
    Value flags = tagged == null ? null : value.get(Tags.FLAGS);
    if (flags != null) {
      shape.setFlags(vector, (int) Item.whole(flags, 0, Byte.MAX_VALUE));
    }
    Object initial = target.reusable();
    return initial == null ? vector : shape.copyInto(initial, vector);
  }

  private @Nullable Object[] fields(PropertyType type, Value value) {
    @Nullable Value[] values = match(type, value);
    @Nullable Object[] parts = new Object[values.length];
    for (int i = 0; i < parts.length; i++) {
      Value given = values[i];
      noteIfAbsent(type.properties().get(i), given);
      PropertyType held = type.partType(i);
      parts[i] =
          given == null ? held.defaultValue() : part(type.properties().get(i).name(), held, given);
    }
    return parts;
  }

  private Value standIn(Value coded) {
    return Objects.requireNonNullElse(
        shared == null ? null : Tags.only(coded, Tags.STAND_IN), coded);
  }
}
