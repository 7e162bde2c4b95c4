package dev.orrery.snapshot.internal.binary;

import static dev.orrery.snapshot.internal.binary.BytesIn.check;

import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.state.CollectionTags;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.HashTables;
import dev.orrery.scene.spi.value.Instances;
import dev.orrery.scene.spi.value.JomlShape;
import dev.orrery.scene.spi.value.PrimitiveArrays;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.ImageRules;
import dev.orrery.snapshot.internal.MemoryBudget;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.tape.Node;
import dev.orrery.snapshot.internal.tape.Shape;
import dev.orrery.snapshot.internal.tape.Tape;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.WorldImage;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads single slots onto a tape, and creates the empty instances that a restore then fills. */
final class SlotReader {
  private final SnapshotParts parts;
  private final WorldImage world;
  private final Tape tape;
  private final BytesIn in;
  private final List<Object> destroyedObjects = new ArrayList<>();
  private final Map<String, @Nullable CollectionKind> kinds = new HashMap<>();

  SlotReader(SnapshotParts parts, Image image, BytesIn in) {
    this.parts = parts;
    this.world = image.world;
    this.tape = image.tape;
    this.in = in;
  }

  /**
   * Adds the next slot to the tape.
   *
   * @param initial what the field holds before the restore, if it is a field
   * @param writable whether that belongs to a new instance, and not to the live world
   */
  void read(Shape declared, @Nullable Object initial, boolean writable) {
    int first = in.below(SlotKinds.COUNT);
    if (first <= SlotKinds.STATIC) {
      tape.addSlot(declared, ConstantsSection.read(declared, first, in, 0), Tape.CONSTANT);
    } else if (first == SlotKinds.NEW_NODE) {
      int number = newNode(declared, initial, writable);
      tape.addSlot(declared, tape.node(number).instance, number);
    } else if (first == SlotKinds.EARLIER_NODE) {
      int number = in.below(tape.nodeCount());
      Node node = tape.node(number);
      boolean fits =
          node.instance == null
              ? node.shape.type.javaType() == declared.type.javaType()
              : Values.canShare(node.shape.type, node.instance, declared.type);
      check(node.hasIdentity && fits, "a shared value is of the wrong type");
      tape.addSlot(declared, node.instance, number);
    } else {
      Object target = reference(first);
      check(declared.type.javaType().isInstance(target), "a reference is of the wrong type");
      tape.addSlot(declared, target, Tape.CONSTANT);
    }
  }

  /** Reads the target of a message, or a component that waits to be opened. */
  Object liveTarget() {
    int first = in.below(SlotKinds.COUNT);
    check(
        first == SlotKinds.LIVE_OBJECT || first == SlotKinds.LIVE_COMPONENT,
        "a message waits for nothing");
    return reference(first);
  }

  private Object reference(int first) {
    Object target =
        switch (first) {
          case SlotKinds.SINGLETON -> parts.singletonNamed(in.requiredText());
          case SlotKinds.LIVE_OBJECT ->
              world.objects.instance(in.below(world.objects.instanceExtent));
          case SlotKinds.DESTROYED_OBJECT -> destroyedObject(in.below(destroyedObjects.size() + 1));
          default ->
              world
                  .components
                  .classes
                  .get(in.below(parts.classes.size()))
                  .get(in.below(ImageRules.MAX_SLOTS));
        };
    check(target != null, "a reference leads to nothing");
    return Objects.requireNonNull(target);
  }

  private Object destroyedObject(int number) {
    if (number == destroyedObjects.size()) {
      long id = in.number();
      check(Ids.index(id) >= 0 && Ids.generation(id) > 0, "an id is out of range");
      Object object = parts.core.standInObject(id);
      parts.core.nameDestroyedObject(object, in.requiredText(), in.text());
      destroyedObjects.add(object);
    }
    return destroyedObjects.get(number);
  }

  private int newNode(Shape declared, @Nullable Object initial, boolean writable) {
    boolean hasIdentity = in.flag();
    Shape shape = ConstantsSection.readVariant(declared, in);
    check(!shape.isConstant && shape.kind != Kind.OBJECT, "a value is of the wrong kind");
    if (shape.isReference) {
      return destroyedComponent(declared);
    }
    int number = tape.addNode(shape, null, hasIdentity);
    Node node = tape.node(number);
    node.slotCount = shape.parts.length;
    Class<?> type = shape.type.javaType();
    if (shape.isPrimitiveArray) {
      node.slotCount = 0;
      node.elements = in.array(type.getComponentType(), in.below(Integer.MAX_VALUE));
      node.instance = PrimitiveArrays.copy(node.elements, null);
    } else if (shape.kind == Kind.ARRAY) {
      node.slotCount = in.count();
      node.instance = Array.newInstance(type.getComponentType(), node.slotCount);
    } else if (Values.isCollection(shape.type)) {
      readCollection(node, initial, writable);
    } else if (!node.isBuilt()) {
      node.instance =
          shape.kind == Kind.VECTOR ? JomlShape.require(type).blank() : Instances.create(type);
    }
    check(
        !hasIdentity || !node.isBuilt() || shape.kind == Kind.CODED,
        "an immutable value is shared");
    return number;
  }

  private int destroyedComponent(Shape declared) {
    Class<?> type = parts.classes.get(in.below(parts.classes.size()));
    int first = in.below(SlotKinds.COUNT);
    check(
        declared.type.javaType().isAssignableFrom(type)
            && (first == SlotKinds.LIVE_OBJECT || first == SlotKinds.DESTROYED_OBJECT),
        "a reference is of the wrong type");
    Shape shape = parts.shapes.of(type);
    int number = tape.addNode(shape, parts.core.destroyedComponent(type, reference(first)), true);
    tape.node(number).slotCount = shape.parts.length;
    return number;
  }

  private void readCollection(Node node, @Nullable Object initial, boolean writable) {
    PropertyType type = node.shape.type;
    node.slotCount = in.count();
    CollectionKind kind = kinds.computeIfAbsent(in.requiredText(), CollectionKind::named);
    String comparator = in.text();
    node.tableSize = in.below(Integer.MAX_VALUE);
    node.isDisordered = in.flag() && kind == CollectionKind.PRIORITY_QUEUE;
    boolean initialIsOther = initial != null && Containers.kindOf(initial) == CollectionKind.OTHER;
    check(
        kind != null
            && (kind == CollectionKind.OTHER ? initialIsOther : kind.fits(type.javaType())),
        "a collection is of the wrong class");
    if (kind == CollectionKind.OTHER && !writable) {
      // This only carries the items, until the restore moves them into the field's own collection.
      kind = CollectionKind.defaultFor(type.javaType());
      node.instance =
          Containers.create(
              Objects.requireNonNull(kind),
              type.partType(0).javaType(),
              Containers.comparator(initial));
    } else {
      node.instance =
          kind == CollectionKind.OTHER
              ? initial
              : create(Objects.requireNonNull(kind), node, comparator, initial);
    }
    node.kind = kind;
    check(
        node.is(CollectionKind.Storage.VIEW)
            ? node.slotCount == 1
            : type.kind() != Kind.MAP || node.slotCount % 2 == 0,
        "a collection has the wrong number of parts");
  }

  private @Nullable Object create(
      CollectionKind kind, Node node, @Nullable String comparator, @Nullable Object initial) {
    if (kind.storage == CollectionKind.Storage.HASH_TABLE) {
      check(
          node.tableSize > 1 && Integer.bitCount(node.tableSize) == 1,
          "a hash table has the wrong size");
      in.budget.spend((long) MemoryBudget.BYTES_PER_BUCKET * node.tableSize);
      return HashTables.create(kind, node.tableSize);
    } else if (kind.storage == CollectionKind.Storage.FIXED_SIZE) {
      return Containers.build(kind, new Object[node.slotCount]);
    }
    Comparator<?> order =
        comparator == null
            ? null
            : CollectionTags.comparatorNamed(comparator, parts.types.comparators, initial);
    return kind.isMutable()
        ? Containers.create(kind, node.shape.type.partType(0).javaType(), order)
        : null;
  }
}
