package dev.orrery.snapshot.internal.tape;

import com.google.common.collect.Sets;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.state.Spares;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.Presorted;
import dev.orrery.scene.spi.value.PrimitiveArrays;
import dev.orrery.scene.spi.value.Reflection;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a tape back into the values that it was recorded from. Values that have not changed are
 * left alone. Call {@link #begin}, {@link #reuseInitialValues}, {@link #writeNodes}, {@link
 * #writeBlock} and {@link #end}, in that order.
 */
public final class TapePlayer {
  /** What the player needs from the world. */
  public interface Listener {
    /** Returns the object or component that takes the place of a recorded one now. */
    Object current(Object recorded);

    /** Sets the object that a destroyed component gives as its owner. */
    void setFormerOwner(Object component, Object owner);

    /** A codec, a constructor or a comparator has thrown. The rest is still written. */
    void failed(Class<?> type, Throwable thrown);
  }

  private final Listener listener;
  private final InstanceReuse reuse;
  private final ItemBuffer present = new ItemBuffer();
  private final ItemBuffer wanted = new ItemBuffer();
  private final Set<Object> changedValues = Sets.newIdentityHashSet();
  private final Tape none = new Tape();
  private Tape tape = none;
  private long[] scratch = {};
  private boolean notesChanges;

  public TapePlayer(Listener listener, Set<Object> singletons, Spares spares) {
    this.listener = listener;
    this.reuse = new InstanceReuse(singletons, spares);
  }

  /**
   * Starts on a tape.
   *
   * @param findChanges whether it will be asked what has changed
   */
  public void begin(Tape from, boolean findChanges) {
    tape = from;
    notesChanges = findChanges;
  }

  /** Drops the reference to the tape. */
  public void release() {
    tape = none;
  }

  /** Lets the present holders of a block keep the values that their initializers made. */
  public void reuseInitialValues(TapeBlock block, @Nullable Object[] holders, boolean loaded) {
    Shape shape = Objects.requireNonNull(block.shape);
    for (int i = 0; tape.nodeCount() > 0 && shape.fields.length > 0 && i < block.count; i++) {
      Object recorded = block.holders[i];
      Object holder = holders[i];
      if (recorded != null && holder != null) {
        reuse.offerFields(
            tape, shape, recorded, holder, block.firstSlot + i * shape.fields.length, loaded);
      }
    }
  }

  /** Writes the content of every node, the innermost first. */
  public void writeNodes(boolean loaded) {
    reuse.finish(tape, loaded);
    for (int i = 0; i < tape.nodeCount(); i++) {
      tape.node(i).isWritten = false;
      tape.node(i).hasChanged = false;
    }
    for (int i = tape.nodeCount() - 1; i >= 0; i--) {
      write(tape.node(i));
    }
    if (notesChanges) {
      spreadChanges();
    }
  }

  /**
   * Writes the fields of a block into its present holders.
   *
   * @param changed is given each holder that was different, or is null if nobody asks
   */
  public void writeBlock(
      TapeBlock block, @Nullable Object[] holders, @Nullable Consumer<Object> changed) {
    Shape shape = Objects.requireNonNull(block.shape);
    boolean together =
        changed == null && block.ofComponents && block.count > 0 && shape.numbers.count > 0;
    if (together) {
      shape.loop().write(holders, block.count, tape.numbers, block.firstNumber);
    }
    for (int i = 0; (!together || shape.fields.length > 0) && i < block.count; i++) {
      Object holder = holders[i];
      if (holder != null) {
        boolean differs =
            !together && writeNumbers(shape, holder, block.firstNumber + i * shape.numbers.count);
        differs |=
            writeFields(shape, holder, block.firstSlot + i * shape.fields.length, changed != null);
        if (changed != null && differs) {
          changed.accept(holder);
        }
      }
    }
  }

  /**
   * Fills the sorted and hashed collections. They come last, since their items' order or hash may
   * depend on the rest of the world.
   */
  public void end() {
    for (int i = tape.nodeCount() - 1; i >= 0; i--) {
      Node node = tape.node(i);
      boolean keyed = TapeRecorder.hasKeysThatCanChange(node);
      try {
        if ((keyed || isFilledLast(node))
            && (!holdsItems(node)
                || (keyed && !TapeRecorder.findsAllKeys(node.requireInstance(), present)))) {
          Containers.refill(node.requireInstance(), wanted.items, 0, wanted.count);
        }
      } catch (Throwable thrown) {
        listener.failed(node.shape.type.javaType(), thrown);
      }
    }
    present.clear();
    wanted.clear();
    if (!changedValues.isEmpty()) {
      changedValues.clear();
    }
  }

  private static boolean isFilledLast(Node node) {
    return node.is(CollectionKind.Storage.UNKNOWN)
        || (node.is(CollectionKind.Storage.HEAP) && !node.isDisordered);
  }

  /**
   * Returns what goes in the place of a recorded value that the tape does not write itself, such as
   * a message.
   */
  public @Nullable Object current(Shape declared, @Nullable Object recorded) {
    if (recorded == null || declared.isConstant) {
      return recorded;
    }
    Node node = tape.replaced.isEmpty() ? null : tape.replaced.get(recorded);
    return node != null
        ? node.instance
        : declared.isReference ? listener.current(recorded) : recorded;
  }

  /** Returns whether what a place held before this restore was equal to what it gets. */
  public boolean wasSame(Shape declared, @Nullable Object before, @Nullable Object now) {
    try {
      return before == now ? !changedValues.contains(now) : Values.same(declared.type, before, now);
    } catch (Throwable cannotTell) {
      return false;
    }
  }

  /** Returns the value for a slot, which is complete if it has to be built. */
  public @Nullable Object resolve(int slot) {
    int code = tape.codes[slot];
    Object value = tape.values[slot];
    if (code < 0) {
      return value != null && tape.shapes[slot].isReference ? listener.current(value) : value;
    }
    Node node = tape.node(code);
    if (node.isDisordered || node.isBuilt()) {
      write(node);
    }
    return node.instance;
  }

  private void write(Node node) {
    if (node.isWritten) {
      return;
    }
    node.isWritten = true;
    try {
      if (node.isBuilt()) {
        rebuild(node);
      } else if (node.shape.isPrimitiveArray) {
        node.hasChanged = notesChanges && !Objects.deepEquals(node.elements, node.instance);
        PrimitiveArrays.copy(Objects.requireNonNull(node.elements), node.instance);
      } else if (node.kind != null || node.shape.kind == Kind.ARRAY) {
        writeItems(node);
      } else {
        if (node.owner != null) {
          listener.setFormerOwner(node.requireInstance(), listener.current(node.owner));
        }
        node.hasChanged = writeNumbers(node.shape, node.requireInstance(), node.firstNumber);
        node.hasChanged |=
            writeFields(node.shape, node.requireInstance(), node.firstSlot, notesChanges);
      }
    } catch (Throwable thrown) {
      listener.failed(node.shape.type.javaType(), thrown);
    }
  }

  /** Returns whether they were different, if changes are noted. */
  private boolean writeNumbers(Shape shape, Object holder, int first) {
    int count = shape.numbers.count;
    if (notesChanges) {
      scratch = scratch.length < count ? new long[count] : scratch;
      shape.numbers.read(holder, scratch, 0);
    }
    shape.numbers.write(holder, tape.numbers, first);
    return notesChanges && !Arrays.equals(scratch, 0, count, tape.numbers, first, first + count);
  }

  private boolean writeFields(Shape shape, Object holder, int firstSlot, boolean compare) {
    boolean differs = false;
    for (int i = 0; i < shape.fields.length; i++) {
      Object before = shape.fields[i].get(holder);
      Object now = resolve(firstSlot + i);
      if (before != now) {
        Reflection.set(shape.fields[i].field(), holder, now);
      }
      differs = differs || (compare && !wasSame(shape.parts[i], before, now));
    }
    return differs;
  }

  private void writeItems(Node node) {
    if (holdsItems(node)) {
      return;
    }
    node.hasChanged = present.count != wanted.count;
    for (int i = 0; notesChanges && !node.hasChanged && i < wanted.count; i++) {
      node.hasChanged = !wasSame(node.shape.part(i), present.items[i], wanted.items[i]);
    }
    Object container = node.requireInstance();
    if (container instanceof Object[] array) {
      System.arraycopy(wanted.items, 0, array, 0, wanted.count);
    } else if (node.isDisordered) {
      InstanceReuse.replace(
          tape,
          node,
          Presorted.heap(
              Containers.comparator(container), Arrays.copyOf(wanted.items, wanted.count)));
    } else if (TapeRecorder.hasKeysThatCanChange(node)) {
      Containers.tryToRefill(container, wanted.items, wanted.count);
    } else if (!isFilledLast(node)) {
      Containers.refillInOrder(container, wanted.items, 0, wanted.count);
    }
  }

  /**
   * Reads what a collection or array has and what it should have, and returns whether they are the
   * same.
   */
  private boolean holdsItems(Node node) {
    // Building an item may come back here, so all are built before the two arrays are used.
    for (int i = 0;
        !(node.shape.parts[0].isConstant && node.shape.part(1).isConstant) && i < node.slotCount;
        i++) {
      resolve(node.firstSlot + i);
    }
    wanted.reserve(node.slotCount);
    wanted.count = node.slotCount;
    present.read(node.requireInstance());
    boolean same = present.count == wanted.count;
    for (int i = 0; i < wanted.count; i++) {
      wanted.items[i] = resolve(node.firstSlot + i);
      same = same && present.items[i] == wanted.items[i];
    }
    return same;
  }

  /**
   * Creates a record or another value that cannot be refilled, if what it holds has been replaced.
   */
  private void rebuild(Node node) {
    @Nullable Object[] used = tape.builtFrom == null ? tape.values : tape.builtFrom;
    Object instance = node.instance;
    boolean stale = instance == null;
    for (int slot = node.firstSlot; slot < node.firstSlot + node.slotCount; slot++) {
      stale |= resolve(slot) != used[slot];
    }
    PropertyType type = node.shape.type;
    if (instance != null && type.kind() == Kind.CODED) {
      stale = !Values.same(type.element(), type.parts(instance)[0], resolve(node.firstSlot));
    }
    if (stale) {
      @Nullable Object[] parts = new Object[node.slotCount];
      Arrays.setAll(parts, i -> resolve(node.firstSlot + i));
      tape.builtFrom = tape.builtFrom == null ? tape.values.clone() : tape.builtFrom;
      System.arraycopy(parts, 0, tape.builtFrom, node.firstSlot, parts.length);
      CollectionKind kind = node.kind;
      InstanceReuse.replace(
          tape,
          node,
          kind != null
              ? Containers.build(kind, parts)
              : type.assemble(
                  type.kind() == Kind.CODED
                      ? parts
                      : node.shape.merge(tape.numbers, node.firstNumber, parts),
                  null));
    }
  }

  /**
   * A value has changed if anything inside it has. With shared values and cycles, that may take
   * several passes.
   */
  private void spreadChanges() {
    for (boolean spreading = true; spreading; ) {
      spreading = false;
      for (int i = tape.nodeCount() - 1; i >= 0; i--) {
        Node node = tape.node(i);

        for (int slot = node.firstSlot;
            !node.hasChanged && slot < node.firstSlot + node.slotCount;
            slot++) {
          node.hasChanged = tape.codes[slot] >= 0 && tape.node(tape.codes[slot]).hasChanged;
        }
        spreading |= node.hasChanged && changedValues.add(node.instance);
      }
    }
  }
}
