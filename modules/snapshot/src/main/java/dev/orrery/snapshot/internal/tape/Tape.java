package dev.orrery.snapshot.internal.tape;

import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The values in a world's fields at one moment. Primitives are bits in one array, and every other
 * value is in a slot. The blocks come first, and then the nodes in breadth-first order. Recording
 * again reuses all of it.
 */
@SuppressWarnings("NullAway") // The arrays are null only past their counts.
public final class Tape {
  // The code of a slot is the number of a node, or one of these.

  /** Null, or a value that never changes. */
  public static final int CONSTANT = -1;

  /** A plain object that is in a static field of its class. */
  public static final int STATIC = -2;

  /** A resource or another object of which the world has one. */
  public static final int SINGLETON = -3;

  public static final int LIVE_OBJECT = -4;
  public static final int DESTROYED_OBJECT = -5;

  /** An object or component that is not of this world. */
  public static final int FOREIGN = -6;

  /** A live component in storage slot {@code LIVE_COMPONENT - code}. A destroyed one is a node. */
  public static final int LIVE_COMPONENT = -7;

  public long[] numbers = {};
  public int numberCount;

  public @Nullable Object[] values = {};
  public int[] codes = {};

  /** What each slot is declared as. */
  public Shape[] shapes = {};

  public int slotCount;

  /**
   * By slot of a built node, what its instance was last built from. Null until a restore rebuilds
   * one.
   */
  @Nullable Object @Nullable [] builtFrom;

  /** The nodes whose instance a restore has replaced, by the instance that was recorded. */
  final IdentityHashMap<Object, Node> replaced = new IdentityHashMap<>(0);

  private Node[] nodes = {};
  private int nodeCount;
  private TapeBlock[] blocks = {};
  private int blockCount;

  // How much the recording before had, so that its remaining references can be cleared.
  private int oldSlotCount;
  private int oldNodeCount;

  /** How many nodes the recording before had, or 0 if it did not end. */
  private int finishedNodeCount;

  private boolean hasEnded;

  public void begin() {
    oldSlotCount = Math.max(oldSlotCount, slotCount);
    oldNodeCount = Math.max(oldNodeCount, nodeCount);
    finishedNodeCount = hasEnded ? nodeCount : 0;
    hasEnded = false;
    numberCount = 0;
    slotCount = 0;
    nodeCount = 0;
    blockCount = 0;
    builtFrom = null;
    replaced.clear();
  }

  void end() {
    Arrays.fill(values, slotCount, Math.max(slotCount, oldSlotCount), null);
    for (int i = nodeCount; i < oldNodeCount; i++) {
      nodes[i].instance = null;
      nodes[i].owner = null;
      nodes[i].elements = null;
    }

    oldSlotCount = 0;
    oldNodeCount = 0;
    hasEnded = true;
  }

  /** Returns whether the recording before had this same instance in the node that comes next. */
  boolean wasNextNode(Object value) {
    return nodeCount < finishedNodeCount
        && nodes[nodeCount].hasIdentity
        && nodes[nodeCount].instance == value;
  }

  public int nodeCount() {
    return nodeCount;
  }

  public Node node(int number) {
    return nodes[number];
  }

  public int blockCount() {
    return blockCount;
  }

  public TapeBlock block(int number) {
    return blocks[number];
  }

  /** Adds a block that starts at the present end of the tape, and has no holders yet. */
  public TapeBlock addBlock(@Nullable Shape shape, long label) {
    if (blockCount == blocks.length) {
      blocks = Arrays.copyOf(blocks, blockCount + 1);
      blocks[blockCount] = new TapeBlock();
    }
    TapeBlock block = blocks[blockCount++];
    block.shape = shape;
    block.label = label;
    block.count = 0;
    block.firstNumber = numberCount;
    block.firstSlot = slotCount;
    block.slotCount = 0;
    block.ofComponents = false;
    return block;
  }

  /** Adds a node whose content is still to come, and returns its number. */
  public int addNode(Shape shape, @Nullable Object instance, boolean hasIdentity) {
    if (nodeCount == nodes.length) {
      nodes = Arrays.copyOf(nodes, 16 + nodeCount + nodeCount / 2);
    }
    if (nodes[nodeCount] == null) {
      nodes[nodeCount] = new Node(nodeCount);
    }
    Node node = nodes[nodeCount];
    node.shape = shape;
    node.instance = instance;
    node.hasIdentity = hasIdentity;
    node.kind = null;
    node.owner = null;
    node.tableSize = 0;
    node.isDisordered = false;
    node.isShared = false;
    if (!shape.isPrimitiveArray) {
      node.elements = null;
    }
    return nodeCount++;
  }

  /** Makes room for this many numbers, and returns where they start. */
  public int addNumbers(int count) {
    int first = numberCount;
    numberCount = Math.addExact(first, count);
    if (numberCount > numbers.length) {
      numbers = Arrays.copyOf(numbers, numberCount + numberCount / 4);
    }
    return first;
  }

  public void addSlot(Shape declared, @Nullable Object value, int code) {
    if (slotCount == values.length) {
      int capacity = 16 + slotCount + slotCount / 2;
      values = Arrays.copyOf(values, capacity);
      codes = Arrays.copyOf(codes, capacity);
      shapes = Arrays.copyOf(shapes, capacity);
    }
    values[slotCount] = value;
    codes[slotCount] = code;
    shapes[slotCount++] = declared;
  }
}
