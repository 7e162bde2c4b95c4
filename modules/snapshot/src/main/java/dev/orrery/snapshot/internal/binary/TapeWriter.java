package dev.orrery.snapshot.internal.binary;

import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.state.CollectionTags;
import dev.orrery.scene.spi.state.Initializers;
import dev.orrery.scene.spi.state.Place;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.ImageRecorder;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.tape.Node;
import dev.orrery.snapshot.internal.tape.Shape;
import dev.orrery.snapshot.internal.tape.Tape;
import dev.orrery.snapshot.internal.tape.TapeBlock;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.PostsImage;
import dev.orrery.world.spi.state.WorldImage;
import java.lang.reflect.Array;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes the values of an image in the order of its tape. Where a node is first referred to, it
 * writes what is needed to create it; the content follows when its turn comes.
 */
final class TapeWriter {
  private final SnapshotParts parts;
  private final Image image;
  private final Tape tape;
  private final BytesOut out;
  private final CollectionTags tags;
  private final IdentityHashMap<Object, Integer> destroyedObjects = new IdentityHashMap<>();
  private int nextBlock;
  private int writtenNodes;

  TapeWriter(SnapshotParts parts, Image image, BytesOut out) {
    this.parts = parts;
    this.image = image;
    this.tape = image.tape;
    this.out = out;
    this.tags =
        new CollectionTags(parts.types.comparators, new Initializers(parts.core::standInComponent));
  }

  void write() {
    for (int left = parts.classes.size() + parts.holders().size(); left > 0; left--) {
      writeHolders(tape.block(nextBlock++));
    }
    PostsImage posts = image.world.posts;
    while (nextBlock
        < tape.blockCount() - ImageRecorder.MESSAGE_BLOCKS - image.world.events.size()) {
      writeValues(tape.block(nextBlock++));
    }
    out.number(posts.size());
    out.column(posts.size(), entry -> posts.queue[entry]);
    out.column(posts.size(), entry -> Double.doubleToLongBits(posts.due[entry]));
    out.column(posts.size(), entry -> Double.doubleToLongBits(posts.interval[entry]));
    writeMessages(tape.block(nextBlock++));
    writeValues(tape.block(nextBlock++));
    out.number(image.world.components.queued.size());
    writeValues(tape.block(nextBlock++));
    out.number(image.world.events.size());
    for (WorldImage.Unread unread : image.world.events) {
      out.number(parts.types.channels.indexOf(unread.channel()));
      out.text(unread.reader());
      out.number(unread.events().size());
      writeMessages(tape.block(nextBlock++));
    }
    for (int number = 0; number < tape.nodeCount(); number++) {
      writeContent(tape.node(number));
    }
  }

  private void writeHolders(TapeBlock block) {
    Shape shape = block.shape;
    if (shape == null) {
      writeValues(block);
      return;
    }
    out.number(shape.layoutHash());
    for (int i = 0; i < shape.numbers.count; i++) {
      int first = block.firstNumber + i;
      out.column(block.count, row -> tape.numbers[first + row * shape.numbers.count]);
    }
    for (int i = 0; i < block.slotCount; i++) {
      writeSlot(
          block.firstSlot + i,
          shape.fields[i % shape.fields.length],
          block.holders[i / shape.fields.length]);
    }
  }

  private void writeValues(TapeBlock block) {
    for (int i = 0; i < block.slotCount; i++) {
      writeSlot(block.firstSlot + i, null, null);
    }
  }

  private void writeMessages(TapeBlock block) {
    for (int slot = block.firstSlot; slot < block.firstSlot + block.slotCount; slot++) {
      Object message = Objects.requireNonNull(tape.values[slot]);
      Class<?> registered = parts.types.registered(message);
      if (registered == null) {
        throw new IllegalArgumentException(Types.notRegistered(message));
      }
      out.text(parts.types.messages().nameOf(registered));
      Shape declared = parts.shapes.of(registered);
      ConstantsSection.writeVariant(declared, declared.exact(message), out);
      writeSlot(slot, null, null);
    }
  }

  private void writeContent(Node node) {
    Shape shape = node.shape;
    for (int i = 0; i < shape.numbers.count; i++) {
      out.number(tape.numbers[node.firstNumber + i]);
    }
    for (int i = 0; i < node.slotCount; i++) {
      writeSlot(
          node.firstSlot + i,
          shape.kind == Kind.CLASS ? shape.fields[i] : null,
          node.isBuilt() ? null : node.instance);
    }
  }

  private void writeSlot(int slot, @Nullable Property field, @Nullable Object holder) {
    int code = tape.codes[slot];
    Object value = tape.values[slot];
    try {
      if (code == writtenNodes) {
        writtenNodes++;
        writeNewNode(
            tape.shapes[slot],
            tape.node(code),
            field == null || holder == null ? null : new Place(field, holder));
      } else if (code >= 0) {
        out.number(SlotKinds.EARLIER_NODE);
        out.number(code);
      } else if (value == null || code == Tape.CONSTANT || code == Tape.STATIC) {
        ConstantsSection.write(tape.shapes[slot], value, out, 0);
      } else {
        writeReference(code, value);
      }
    } catch (IllegalArgumentException refused) {
      throw new IllegalArgumentException(
          (field != null ? field : "A " + tape.shapes[slot].type) + ": " + refused.getMessage(),
          refused);
    }
  }

  private void writeReference(int code, Object target) {
    switch (code) {
      case Tape.FOREIGN ->
          throw new IllegalArgumentException(
              "This refers to something that is not in this world. Set the field to null, or mark it transient.");
      case Tape.SINGLETON -> {
        out.number(SlotKinds.SINGLETON);
        out.text(parts.singletons().get(target));
      }
      case Tape.LIVE_OBJECT -> {
        out.number(SlotKinds.LIVE_OBJECT);
        out.number(Ids.index(((GameObject) target).id()));
      }
      case Tape.DESTROYED_OBJECT -> {
        Integer earlier = destroyedObjects.putIfAbsent(target, destroyedObjects.size());
        out.number(SlotKinds.DESTROYED_OBJECT);
        out.number(earlier == null ? destroyedObjects.size() - 1 : earlier);
        if (earlier == null) {
          out.number(((GameObject) target).id());
          out.text(((GameObject) target).name());
          out.text(((GameObject) target).key());
        }
      }
      default -> {
        out.number(SlotKinds.LIVE_COMPONENT);
        out.number(parts.numberOf(UserClass.of(target)));
        out.number(Tape.LIVE_COMPONENT - code);
      }
    }
  }

  private void writeNewNode(Shape declared, Node node, @Nullable Place place) {
    Object instance = Objects.requireNonNull(node.instance);
    CollectionKind kind = node.kind;
    out.number(SlotKinds.NEW_NODE);
    out.flag(node.hasIdentity);
    ConstantsSection.writeVariant(declared, node.shape, out);
    if (declared.isReference) {
      out.number(parts.numberOf(UserClass.of(instance)));
      writeReference(node.ownerCode, Objects.requireNonNull(node.owner));
    } else if (node.elements != null) {
      out.number(Array.getLength(node.elements));
      out.array(node.elements, Array.getLength(node.elements));
    } else if (kind != null || node.shape.kind == Kind.ARRAY) {
      out.number(node.slotCount);
    }
    if (kind != null) {
      Comparator<?> comparator = kind.isSorted() ? Containers.comparator(instance) : null;
      if (kind == CollectionKind.OTHER) {
        tags.checkInitialClass(instance, place);
      }
      out.text(kind.fileName);
      out.text(comparator == null ? null : tags.nameOf(comparator, instance, place));
      out.number(node.tableSize);
      out.flag(node.isDisordered);
    }
  }
}
