package dev.orrery.snapshot.internal.tape;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.Presorted;
import dev.orrery.scene.spi.value.PrimitiveArrays;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.StatePort;
import java.lang.reflect.Array;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Records the values of one world on tapes: first the blocks, and then, in {@link #end}, all that
 * they lead to.
 */
public final class TapeRecorder {

  private static final int MAX_CODEC_DEPTH = 500;
  private static final Object[] NO_CONSTANTS = {};

  private final World world;
  private final StatePort port;
  private final Shapes shapes;
  private final Set<Object> singletons;
  private final KnownCollections collections = new KnownCollections();
  private final IdentityHashMap<Object, Node> seen = new IdentityHashMap<>();
  private final ItemBuffer parts = new ItemBuffer();
  private final Tape none = new Tape();
  private Tape tape = none;
  private boolean strict;

  /**
   * Whether each value so far has had the node that it had before. Those were distinct, so none
   * needs to be looked up.
   */
  private boolean followsLastRecording;

  private @Nullable Node parent;

  /** Takes the objects of which the world has one. A field that holds one only refers to it. */
  public TapeRecorder(World world, StatePort port, Shapes shapes, Set<Object> singletons) {
    this.world = world;
    this.port = port;
    this.shapes = shapes;
    this.singletons = singletons;
  }

  /** If it is {@code strict}, it refuses what could not be written back. */
  public void begin(Tape onto, boolean isStrict) {
    tape = onto;
    strict = isStrict;
    followsLastRecording = true;
    forget();
    tape.begin();
  }

  private void forget() {
    parent = null;
    parts.clear();
    if (!seen.isEmpty()) {
      seen.clear();
    }
  }

  /** Records the fields of a block's holders. It must be the block that was added last. */
  public void recordFields(TapeBlock block) {
    Shape shape = Objects.requireNonNull(block.shape);

    block.firstNumber = tape.addNumbers(block.count * shape.numbers.count);
    if (block.ofComponents && block.count > 0 && shape.numbers.count > 0) {
      shape.loop().read(block.holders, block.count, tape.numbers, block.firstNumber);
    } else if (block.count > 0) {
      shape.numbers.read(block.holders[0], tape.numbers, block.firstNumber);
    }
    for (int i = 0; shape.fields.length > 0 && i < block.count; i++) {
      addFields(shape, block.holders[i]);
    }
    block.slotCount = tape.slotCount - block.firstSlot;
  }

  /**
   * Records the fields that a block's one holder should have, given in the order of its properties.
   */
  public void recordParts(TapeBlock block, @Nullable Object[] given) {
    Shape shape = Objects.requireNonNull(block.shape);

    block.firstNumber = tape.addNumbers(shape.numbers.count);
    for (int i = 0, number = block.firstNumber; i < given.length; i++) {
      if (Shape.isPrimitive(shape.type.properties().get(i))) {
        tape.numbers[number++] = PrimitiveFields.bits(Objects.requireNonNull(given[i]));
      } else {
        recordValue(block, shape.parts[block.slotCount], given[i]);
      }
    }
  }

  /** Adds a value to the block that was added last. */
  public void recordValue(TapeBlock block, Shape declared, @Nullable Object value) {
    addSlot(declared, value, NO_CONSTANTS);
    block.slotCount++;
  }

  public void end() {
    try {
      for (int number = 0; number < tape.nodeCount(); number++) {
        Node node = tape.node(number);
        parent = node;
        try {
          recordContent(node);
        } catch (RuntimeException e) {
          throw refusal(fieldThatLeadsTo(number), e);
        }
      }
      tape.end();
    } finally {
      tape = none;
      forget();
    }
  }

  private void addFields(Shape shape, @Nullable Object holder) {
    for (int i = 0; i < shape.fields.length; i++) {
      try {
        addSlot(
            shape.parts[i],
            holder == null ? null : shape.fields[i].get(holder),
            shape.fieldConstants[i]);
      } catch (RuntimeException e) {
        throw refusal(shape.fields[i].toString(), e);
      }
    }
  }

  private static RuntimeException refusal(String what, RuntimeException cause) {
    return cause instanceof SceneException
        ? cause
        : new CaptureException("Cannot capture " + what + ": " + cause.getMessage(), cause);
  }

  /** Walks back from a node to the field of a component or resource. This is only for messages. */
  private String fieldThatLeadsTo(int number) {
    int slot =
        IntStream.range(0, tape.slotCount)
            .filter(at -> tape.codes[at] == number)
            .findFirst()
            .orElseThrow();
    for (int i = 0; i < tape.blockCount(); i++) {
      TapeBlock block = tape.block(i);
      if (slot >= block.firstSlot && slot < block.firstSlot + block.slotCount) {
        Shape shape = block.shape;
        return shape == null
            ? "a " + tape.shapes[slot].type
            : shape.fields[(slot - block.firstSlot) % shape.fields.length].toString();
      }
    }
    int above = number - 1;
    while (tape.node(above).firstSlot > slot) {
      above--;
    }
    return tape.node(number).depth > MAX_CODEC_DEPTH
        ? "a " + tape.shapes[slot].type
        : fieldThatLeadsTo(above);
  }

  private void addSlot(Shape declared, @Nullable Object value, Object[] constants) {
    int code = Tape.CONSTANT;
    if (value != null && !declared.isConstant) {
      code = declared.isReference ? referenceCode(value) : valueCode(declared, value, constants);
    }
    tape.addSlot(declared, value, code);
  }

  private int referenceCode(Object target) {
    if (target instanceof GameObject object) {
      return object.world() != world
          ? Tape.FOREIGN
          : object.isAlive() ? Tape.LIVE_OBJECT : Tape.DESTROYED_OBJECT;
    }
    Component component = (Component) target;
    if (worldOf(component) != world) {
      return Tape.FOREIGN;
    }
    // Code that holds a destroyed component can still read its fields, so they are state.
    return component.isAlive()
        ? Tape.LIVE_COMPONENT - port.slotOf(component)
        : nodeOf(shapes.of(UserClass.of(component)), component, true);
  }

  /** Returns the world that a component is or was in, or null if it has never been added. */
  public static @Nullable World worldOf(Component component) {
    try {
      return component.world();
    } catch (IllegalStateException neverAdded) {
      return null;
    }
  }

  private int valueCode(Shape declared, Object value, Object[] constants) {
    if ((declared.kind == Kind.CLASS || declared.kind == Kind.VARIANT)
        && singletons.contains(value)) {
      return Tape.SINGLETON;
    }
    Shape shape = declared.exact(value);
    boolean isStatic = Shape.isAmong(value, shape.constants);
    if (shape.isConstant) {
      return Tape.CONSTANT;
    } else if (isStatic && shape.kind == Kind.CLASS) {
      return Tape.STATIC;
    }
    // Sharing a constant must not show in a checksum, since a loaded game has its own copy.
    return nodeOf(
        shape,
        value,
        shape.hasIdentity
            && !isStatic
            && !Shape.isAmong(value, constants)
            && canChange(shape, value));
  }

  private boolean canChange(Shape shape, Object value) {
    if (Values.isCollection(shape.type)) {
      CollectionKind.Storage storage = collections.kindOf(value).storage;
      return storage != CollectionKind.Storage.IMMUTABLE && storage != CollectionKind.Storage.VIEW;
    }
    return shape.kind != Kind.ARRAY || Array.getLength(value) > 0;
  }

  private int nodeOf(Shape shape, Object value, boolean hasIdentity) {
    if (hasIdentity && followsLastRecording && !tape.wasNextNode(value)) {
      followsLastRecording = false;
      for (int i = 0; i < tape.nodeCount(); i++) {
        if (tape.node(i).hasIdentity) {
          seen.put(tape.node(i).requireInstance(), tape.node(i));
        }
      }
    }
    Node known = hasIdentity && !followsLastRecording ? seen.get(value) : null;
    if (known != null) {
      known.isShared = true;
      return known.number;
    }
    int number = tape.addNode(shape, value, hasIdentity);
    Node node = tape.node(number);
    if (hasIdentity && !followsLastRecording) {
      seen.put(value, node);
    }
    node.depth = parent == null ? 1 : parent.depth + 1;
    node.codecDepth = (parent == null ? 0 : parent.codecDepth) + (shape.kind == Kind.CODED ? 1 : 0);
    return number;
  }

  private void recordContent(Node node) {
    Shape shape = node.shape;
    Object value = node.requireInstance();
    node.firstSlot = tape.slotCount;
    node.firstNumber = tape.addNumbers(shape.numbers.count);
    shape.numbers.read(value, tape.numbers, node.firstNumber);
    if (value instanceof Component destroyed) {
      node.owner = destroyed.owner();
      node.ownerCode = referenceCode(destroyed.owner());
    }
    switch (shape.kind) {
      case VECTOR, RECORD, CLASS -> addFields(shape, value);
      case CODED -> {
        Values.checkDepth(shape.type, node.codecDepth);
        addSlot(shape.parts[0], shape.type.parts(value)[0], NO_CONSTANTS);
      }
      case ARRAY -> {
        if (shape.isPrimitiveArray) {
          node.elements = PrimitiveArrays.copy(value, node.elements);
        } else {
          addItems(shape, value);
        }
      }
      default -> recordCollection(node, value);
    }
    node.slotCount = tape.slotCount - node.firstSlot;
  }

  private void addItems(Shape shape, Object container) {
    parts.read(container);
    for (int i = 0; i < parts.count; i++) {
      addSlot(shape.part(i), parts.items[i], NO_CONSTANTS);
    }
  }

  private void recordCollection(Node node, Object collection) {
    CollectionKind kind = collections.kindOf(collection);
    node.kind = kind;
    if (kind.storage == CollectionKind.Storage.VIEW) {
      addSlot(node.shape, collections.backingOf(collection), NO_CONSTANTS);
      return;
    }
    addItems(node.shape, collection);
    if (kind.storage == CollectionKind.Storage.HASH_TABLE) {
      node.tableSize = collections.tableSizeOf(collection);
    } else if (kind.storage == CollectionKind.Storage.HEAP) {
      node.isDisordered =
          !Presorted.isHeap(Containers.comparator(collection), parts.items, 0, parts.count);
    } else if (kind == CollectionKind.OTHER && strict) {
      collections.checkOnlyItems(collection.getClass());
    }
    if (strict && hasKeysThatCanChange(node) && !findsAllKeys(collection, parts)) {
      throw new IllegalStateException(
          "A key in this %s has changed since it was added, so the collection no longer finds it, and could not be put back as it is. Remove a key before changing it."
              .formatted(collection.getClass().getSimpleName()));
    }
  }

  static boolean hasKeysThatCanChange(Node node) {
    return (node.is(CollectionKind.Storage.KEYED) || node.is(CollectionKind.Storage.HASH_TABLE))
        && !node.shape.parts[0].isConstant;
  }

  static boolean findsAllKeys(Object collection, ItemBuffer parts) {
    for (int i = 0; i < parts.count; i += collection instanceof Map<?, ?> ? 2 : 1) {
      if (!Containers.finds(collection, parts.items[i])) {
        return false;
      }
    }
    return true;
  }
}
