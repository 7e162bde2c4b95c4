package dev.orrery.snapshot.internal.binary;

import static dev.orrery.snapshot.internal.binary.BytesIn.check;

import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.ImageRecorder;
import dev.orrery.snapshot.internal.SingletonHolder;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.tape.Node;
import dev.orrery.snapshot.internal.tape.Shape;
import dev.orrery.snapshot.internal.tape.Tape;
import dev.orrery.snapshot.internal.tape.TapeBlock;
import dev.orrery.snapshot.internal.tape.TapePlayer;
import dev.orrery.world.Component;
import dev.orrery.world.spi.state.PostsImage;
import dev.orrery.world.spi.state.SlotsImage;
import dev.orrery.world.spi.state.WorldImage;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what {@link TapeWriter} wrote, and builds the values without touching the world. */
final class TapeReader implements TapePlayer.Listener {

  private final SnapshotParts parts;
  private final Image image;
  private final Tape tape;
  private final BytesIn in;
  private final SlotReader slots;
  private final TapePlayer player;

  /** Each puts values that are outside the tape in their places, once they have been built. */
  private final List<Runnable> afterBuild = new ArrayList<>();

  TapeReader(SnapshotParts parts, Image image, BytesIn in) {
    this.parts = parts;
    this.image = image;
    this.tape = image.tape;
    this.in = in;
    this.slots = new SlotReader(parts, image, in);
    this.player = new TapePlayer(this, parts.singletons().keySet(), parts.spares);
  }

  void read() {
    BitSet cosmetic = parts.findCosmetic(image.world.objects, new BitSet());
    for (SlotsImage components : image.world.components.classes) {
      readFields(ImageRecorder.addBlock(tape, components, cosmetic, parts.shapes));
    }
    parts.holders().forEach(this::readHolder);
    image.managers.tables.forEach(this::readColumns);
    readPosts();
    for (int left = in.count(); left > 0; left--) {
      Object queued = slots.liveTarget();
      check(queued instanceof Component, "an object is queued as a component");
      image.world.components.queued.add(queued);
    }
    for (int left = in.count(); left > 0; left--) {
      readEvents();
    }
    for (int number = 0; number < tape.nodeCount(); number++) {
      readContent(tape.node(number));
    }
    build();
  }

  private void readHolder(SingletonHolder holder) {
    Shape shape = parts.shapes.ofInstance(holder.instance());
    TapeBlock block = tape.addBlock(holder.isConstant() ? null : shape, 0);
    if (holder.isConstant()) {
      int slot = tape.slotCount;
      slots.read(shape, null, false);
      afterBuild.add(
          () -> {
            if (!holder.type().holdsReferences()
                && !Values.same(holder.type(), player.resolve(slot), holder.instance())) {
              throw new IllegalArgumentException(
                  "The snapshot has another value of the "
                      + holder
                      + ", which cannot be written in place. Create the world with the same value.");
            }
          });
    } else {
      block.setHolder(holder.instance());
      readFields(block);
    }
  }

  private void readFields(TapeBlock block) {
    Shape shape = block.shape;
    if (shape == null) {
      return;
    }
    BinaryForm.checkBuild(in.number(), shape.layoutHash(), shape.type.javaType().getName());
    in.claim((long) block.count * shape.numbers.count);
    block.firstNumber = tape.addNumbers(block.count * shape.numbers.count);
    for (int field = 0; field < shape.numbers.count; field++) {
      long[] bits = in.column(block.count);
      for (int row = 0; row < block.count; row++) {
        tape.numbers[block.firstNumber + row * shape.numbers.count + field] = bits[row];
      }
    }
    for (int row = 0; shape.fields.length > 0 && row < block.count; row++) {
      readSlots(shape, block.holders[row], block.ofComponents);
    }
    block.slotCount = tape.slotCount - block.firstSlot;
  }

  private void readSlots(Shape shape, @Nullable Object holder, boolean writable) {
    for (int i = 0; i < shape.fields.length; i++) {
      slots.read(shape.parts[i], holder == null ? null : shape.fields[i].get(holder), writable);
    }
  }

  private void readColumns(TableImage table) {
    for (int type = 0; table.size > 0 && type < table.types.size(); type++) {
      for (int field = 0; field < table.columns[type].length; field++) {
        if (table.columns[type][field] instanceof Object[] column) {
          Shape shape = parts.columnShape(table.types.get(type), field);
          int first = tape.slotCount;
          IntStream.range(0, table.size).forEach(row -> slots.read(shape, null, false));
          afterBuild.add(
              () ->
                  IntStream.range(0, table.size)
                      .forEach(row -> Array.set(column, row, player.resolve(first + row))));
        }
      }
    }
  }

  /**
   * Checks an interval. One that is too small to change the due time would repeat endlessly within
   * a step.
   */
  private static double interval(long bits, int queue, long dueBits) {
    double interval = BytesIn.amount(Double.longBitsToDouble(bits));
    BytesIn.check(
        interval == 0 || PostsImage.canRepeat(queue, Double.longBitsToDouble(dueBits), interval),
        "a message repeats too often");
    return interval;
  }

  private void readPosts() {
    int count = in.count();
    int[] queues = in.ints(count, PostsImage.TIMED, PostsImage.END_OF_STEP);
    long[] due = in.longs(count);
    long[] intervals = in.longs(count);
    List<Object> messages = readMessages(count, Object.class);
    List<Object> targets = Stream.generate(slots::liveTarget).limit(count).toList();
    afterBuild.add(
        () -> {
          for (int i = 0; i < count; i++) {
            image.world.posts.add(
                queues[i],
                BytesIn.amount(Double.longBitsToDouble(due[i])),
                interval(intervals[i], queues[i], due[i]),
                i,
                targets.get(i),
                messages.get(i));
          }
        });
  }

  private void readEvents() {
    Class<?> channel = parts.types.channels.get(in.below(parts.types.channels.size()));
    image.world.events.add(
        new WorldImage.Unread(channel, in.requiredText(), readMessages(in.count(), channel)));
  }

  /** Returns a list that is empty until the messages have been built. */
  private List<Object> readMessages(int count, Class<?> wanted) {
    int first = tape.slotCount;
    for (int i = 0; i < count; i++) {
      Class<?> registered = parts.types.messages().find(in.requiredText());
      check(registered != null, "a message is of a type that is not registered");
      Shape variant =
          ConstantsSection.readVariant(parts.shapes.of(Objects.requireNonNull(registered)), in);
      slots.read(parts.shapes.of(variant.type.javaType()), null, false);
    }
    List<Object> messages = new ArrayList<>();
    afterBuild.add(
        () -> {
          for (int slot = first; slot < first + count; slot++) {
            Object message = player.resolve(slot);
            check(wanted.isInstance(message), "a message is missing or of the wrong type");
            messages.add(Objects.requireNonNull(message));
          }
        });
    return messages;
  }

  private void readContent(Node node) {
    Shape shape = node.shape;
    node.firstSlot = tape.slotCount;
    node.firstNumber = tape.addNumbers(shape.numbers.count);
    for (int i = 0; i < shape.numbers.count; i++) {
      tape.numbers[node.firstNumber + i] = in.number();
    }
    if (shape.kind == Kind.CLASS) {
      readSlots(shape, node.instance, true);
      return;
    }
    boolean refusesNull =
        node.kind == CollectionKind.PRIORITY_QUEUE || node.kind == CollectionKind.CONCURRENT_MAP;
    for (int i = 0; i < node.slotCount; i++) {
      slots.read(node.partShape(i), null, false);
      check(
          !refusesNull
              || tape.codes[tape.slotCount - 1] >= 0
              || tape.values[tape.slotCount - 1] != null,
          "a collection holds null");
    }
  }

  /** Runs every constructor and codec now, so that what they refuse leaves the world unchanged. */
  private void build() {
    List<TapeBlock> components =
        IntStream.range(0, parts.classes.size())
            .mapToObj(tape::block)
            .filter(block -> block.shape != null)
            .toList();
    player.begin(tape, false);
    components.forEach(block -> player.reuseInitialValues(block, block.holders, true));
    player.writeNodes(true);
    components.forEach(block -> player.writeBlock(block, block.holders, null));
    afterBuild.forEach(Runnable::run);
  }

  @Override
  public Object current(Object recorded) {
    return recorded;
  }

  @Override
  public void setFormerOwner(Object component, Object owner) {
    parts.core.setFormerOwner(component, owner);
  }

  @Override
  public void failed(Class<?> type, Throwable thrown) {
    throw new IllegalArgumentException(
        "The snapshot's values do not make a " + type.getName() + ": " + thrown, thrown);
  }
}
