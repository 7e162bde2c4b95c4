package dev.orrery.scene.spi.state;

import com.google.common.primitives.Primitives;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.json.ArrayItems;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Comparators;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.HashTables;
import dev.orrery.scene.spi.value.PrimitiveArrays;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Decodes arrays, lists, sets and maps for a {@link Decoder}. */
final class CollectionDecoder {
  private static final int MAX_TABLE_SIZE = 1 << 30;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Filling(Object container, @Nullable Object[] parts) {}

  private final Decoder decoder;
  private final Problems problems;
  private final Comparators comparators;
  private final boolean exact;
  private final LongConsumer allocating;

  /** The collections whose keys may not have had their fields yet, the innermost first. */
  private final List<Filling> toFillAgain = new ArrayList<>();

  CollectionDecoder(
      Decoder decoder,
      Problems problems,
      Comparators comparators,
      boolean exact,
      LongConsumer allocating) {
    this.decoder = decoder;
    this.problems = problems;
    this.comparators = comparators;
    this.exact = exact;
    this.allocating = allocating;
  }

  /** Returns whether an empty reference is left out, since null has no place here. */
  static boolean dropsEmptyReferences(PropertyType type) {
    return (type.kind() == Kind.SET || Queue.class.isAssignableFrom(type.javaType()))
        && type.element().holdsReferences();
  }

  @Nullable Object array(PropertyType type, Value value, Target target) {
    List<Value> items = value.asList();
    Object initial = target.reusable();
    Object packed = ArrayItems.arrayOf(value);
    if (packed != null && packed.getClass() == type.javaType()) {
      return PrimitiveArrays.copy(packed, initial);
    }
    Object array =
        initial != null && Array.getLength(initial) == items.size()
            ? initial
            : Array.newInstance(type.element().javaType(), items.size());
    target.created().accept(array);
    int errors = problems.errorCount();
    for (int i = 0; i < items.size(); i++) {
      Object item = decoder.part(i, type.element(), items.get(i));
      if (problems.errorCount() == errors) {
        Array.set(array, i, item);
      }
    }
    return decoder.builds(type, errors) ? array : null;
  }

  @Nullable Object collection(PropertyType type, Value value, Target target, boolean inField) {
    Value tagged = Tags.itemsOf(value);
    Value items = tagged == null ? value : tagged;
    CollectionKind kind = tagged == null ? null : kindIn(value);
    int errors = problems.errorCount();
    if (kind != null && kind.storage == CollectionKind.Storage.VIEW) {
      Object backing = decoder.decode(type, items);
      boolean wraps =
          backing != null && kind.fits(type.javaType()) && kind.type.isInstance(backing);
      return wraps ? Containers.build(kind, new Object[] {backing}) : backing;
    } else if (kind != null
        && !kind.isMutable()
        && kind.fits(type.javaType())
        && kind != CollectionKind.OTHER) {
      @Nullable Object[] parts = parts(type, items);
      CollectionKind built = kind;
      return decoder.builds(type, errors)
          ? decoder.make(type, value, () -> Containers.build(built, parts))
          : null;
    }
    Object container = empty(type, value, kind, items.size(), target);
    target.created().accept(container);
    @Nullable Object[] parts = parts(type, items);
    return decoder.builds(type, errors)
        ? decoder.make(type, value, () -> fill(type, container, parts, inField))
        : null;
  }

  private static CollectionKind kindIn(Value tags) {
    Value name = tags.get(Tags.COLLECTION);
    CollectionKind kind = name == null ? null : CollectionKind.named(name.asText());
    if (kind == null) {
      throw new IllegalArgumentException(
          "\"" + Tags.COLLECTION + "\" must name a class of collection, such as \"TreeSet\".");
    }
    return kind;
  }

  private Object empty(
      PropertyType type, Value tags, @Nullable CollectionKind tagged, int size, Target target) {
    Object initial = target.initial();
    CollectionKind initialKind = initial == null ? null : Containers.kindOf(initial);
    Object reusable = target.reusable();
    if (initial != null
        && initialKind == CollectionKind.OTHER
        && target.writable()
        && (tagged == CollectionKind.OTHER
            || (tagged == null
                && reusable != null
                && Containers.isOrExtendsMutable(initial.getClass())))) {
      return initial;
    }
    CollectionKind kind = Objects.requireNonNull(CollectionKind.defaultFor(type.javaType()));
    Comparator<?> comparator = null;
    Value tableSize = null;
    if (tagged == CollectionKind.OTHER) {
      // This only carries the items, until a restore moves them into the field's own collection.
      return Containers.create(kind, type.partType(0).javaType(), Containers.comparator(initial));
    } else if (tagged != null && tagged.isMutable() && tagged.fits(type.javaType())) {
      // A tag that does not fit is from before the field's type was changed.
      kind = tagged;
      Value name = tags.get(Tags.COMPARATOR);
      comparator =
          name == null ? null : CollectionTags.comparatorNamed(name.asText(), comparators, initial);
      tableSize = tags.get(Tags.TABLE_SIZE);
    } else if (initialKind != null
        && initialKind.isMutable()
        && (target.isFinal() || !decoder.tagsAreComplete())) {
      kind = initialKind;
      comparator = Containers.comparator(initial);
    }
    boolean reuses =
        reusable != null
            && kind == initialKind
            && Objects.equals(comparator, Containers.comparator(initial));
    if (kind.storage == CollectionKind.Storage.HASH_TABLE && decoder.tagsAreComplete()) {
      int buckets = tableSize == null ? HashTables.usualSize(size) : buckets(tableSize);
      return reusable != null && reuses && HashTables.growTo(reusable, buckets)
          ? reusable
          : HashTables.create(kind, buckets);
    }
    return reusable != null && reuses
        ? reusable
        : Containers.create(kind, type.partType(0).javaType(), comparator);
  }

  private int buckets(Value given) {
    int buckets = (int) Item.whole(given, 2, MAX_TABLE_SIZE);
    if (Integer.bitCount(buckets) != 1) {
      throw new IllegalArgumentException(
          "\"" + Tags.TABLE_SIZE + "\" must be a power of two, but is " + buckets + ".");
    }
    allocating.accept(8L * buckets);
    return buckets;
  }

  private Object fill(
      PropertyType type, Object container, @Nullable Object[] parts, boolean inField) {
    CollectionKind kind = CollectionKind.ofClass(container.getClass());
    PropertyType key = type.partType(0);
    if (kind.isSorted()) {
      boolean ownOrder = Containers.comparator(container) != null || !Values.isConstant(key);
      // In a scene, the field's initializer may yet bring a comparator.
      boolean awaitsComparator =
          !exact
              && inField
              && Containers.comparator(container) == null
              && !Comparable.class.isAssignableFrom(Primitives.wrap(key.javaType()));
      if ((exact && ownOrder) || key.holdsReferences() || awaitsComparator) {
        return Containers.refillInOrder(container, parts, 0, parts.length);
      }
    } else if (exact
        && (kind == CollectionKind.OTHER
            || (kind.storage != CollectionKind.Storage.SEQUENCE && !Values.isConstant(key)))) {
      toFillAgain.add(new Filling(container, parts));
      if (kind != CollectionKind.OTHER) {
        Containers.tryToRefill(container, parts, parts.length);
      }
      return container;
    }
    return Containers.refill(container, parts, 0, parts.length);
  }

  void finish() {
    for (Filling each : toFillAgain) {
      // An unknown class may be a view, which is right once what it shows is.
      boolean unknown = CollectionKind.ofClass(each.container().getClass()) == CollectionKind.OTHER;
      if (!unknown || !Arrays.equals(Containers.parts(each.container()), each.parts())) {
        Containers.refill(each.container(), each.parts(), 0, each.parts().length);
      }
    }
    toFillAgain.clear();
  }

  private @Nullable Object[] parts(PropertyType type, Value items) {
    return type.kind() == Kind.MAP ? entries(type, items) : items(type, items.asList());
  }

  @Nullable Object[] items(PropertyType type, List<Value> items) {
    List<@Nullable Object> parts = new ArrayList<>(items.size());
    boolean dropsEmpty = dropsEmptyReferences(type);
    for (int i = 0; i < items.size(); i++) {
      Value item = items.get(i);
      if (dropsEmpty) {
        decoder.beforeDroppable(item);
      }
      Object part = decoder.part(i, type.element(), item);
      if (!dropsEmpty || part != null || item.kind() == Value.Kind.NULL) {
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
      Value written =
          named ? Value.of(value.key(i)).at(entry.line(), entry.column()) : entry.get(0);
      problems.enter(named ? value.key(i) : i);
      if (!named) {
        decoder.beforeDroppable(entry);
      }
      Object key =
          named ? decoder.decode(type.key(), written) : decoder.part(0, type.key(), written);
      Object held =
          named
              ? decoder.decode(type.element(), entry)
              : decoder.part(1, type.element(), entry.get(1));
      if (key != null || written.kind() == Value.Kind.NULL) {
        // Equal keys that can change may be distinct, in an IdentityHashMap or by a comparator.
        boolean comparable =
            exact ? Values.isConstant(type.key()) && named : !type.key().holdsReferences();
        if (comparable && !keys.add(key)) {
          problems.error(entry, "Duplicate key " + written.brief() + " in a map. Keep one.");
        }
        parts.add(key);
        parts.add(held);
      }
      problems.leave();
    }
    return parts.toArray();
  }
}
