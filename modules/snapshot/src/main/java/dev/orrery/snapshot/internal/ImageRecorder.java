package dev.orrery.snapshot.internal;

import com.google.inject.Inject;
import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.scene.spi.state.Copier;
import dev.orrery.snapshot.internal.tape.Hashes;
import dev.orrery.snapshot.internal.tape.Shape;
import dev.orrery.snapshot.internal.tape.Shapes;
import dev.orrery.snapshot.internal.tape.Tape;
import dev.orrery.snapshot.internal.tape.TapeBlock;
import dev.orrery.snapshot.internal.tape.TapeRecorder;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.spi.state.PostsImage;
import dev.orrery.world.spi.state.SlotsImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Captures one world into images. The caller has locked the world. */
@WorldScoped
public final class ImageRecorder {
  /** What an image is captured for. */
  public enum Purpose {
    RESTORE,
    /** Has the cosmetic objects too. */
    SAVE,
    /** Does not refuse what could not be brought back. */
    COMPARE
  }

  /**
   * The blocks of the posts' messages, of their targets, and of the components that wait to be
   * opened.
   */
  public static final int MESSAGE_BLOCKS = 3;

  private final SnapshotParts parts;
  private final Shapes shapes;
  private final Set<Class<?>> constructible = new HashSet<>();
  private @Nullable TapeRecorder recorder;

  @Inject
  ImageRecorder(SnapshotParts parts) {
    this.parts = parts;
    this.shapes = parts.shapes;
  }

  public void capture(Image image, Purpose purpose) {
    parts.core.capture(image.world);
    parts.managers.capture(image.managers);
    image.world.posts.sort();
    image.unknownData = parts.unknownData;
    image.cosmetic.clear();
    if (purpose != Purpose.SAVE) {
      parts.findCosmetic(image.world.objects, image.cosmetic);
    }
    record(image, purpose != Purpose.COMPARE, Map.of());
    image.constants.clear();
    List<SingletonHolder> holders = parts.holders();
    for (int i = 0; purpose == Purpose.RESTORE && i < holders.size(); i++) {
      SingletonHolder holder = holders.get(i);
      image.constants.add(
          holder.isConstant()
              ? Copier.SAME_REFERENCES.copy(holder.type(), holder.instance())
              : null);
    }
  }

  /**
   * Records the values of an image that was read from a file.
   *
   * @param fields what each holder's fields should become, in the order of its properties
   */
  public void recordLoaded(Image image, Map<SingletonHolder, @Nullable Object[]> fields) {
    record(image, false, fields);
  }

  private void record(Image image, boolean strict, Map<SingletonHolder, @Nullable Object[]> given) {
    if (recorder == null) {
      recorder = new TapeRecorder(parts.world, parts.core, shapes, parts.singletons().keySet());
    }
    TapeRecorder out = recorder;
    out.begin(image.tape, strict);
    recordComponents(image, strict, out);
    List<SingletonHolder> holders = parts.holders();
    for (int i = 0; i < holders.size(); i++) {
      recordHolder(
          image.tape, holders.get(i), given.isEmpty() ? null : given.get(holders.get(i)), out);
    }
    for (int i = 0; i < image.managers.tables.size(); i++) {
      recordColumns(image.tape, image.managers.tables.get(i), out);
    }
    recordMessages(image, out);
    out.end();
  }

  private void recordComponents(Image image, boolean strict, TapeRecorder out) {
    List<SlotsImage> classes = image.world.components.classes;
    for (int i = 0; i < classes.size(); i++) {
      SlotsImage slots = classes.get(i);
      if (strict && slots.count > 0 && !constructible.contains(slots.type)) {
        parts.checkConstructible(slots.type);
        constructible.add(slots.type);
      }
      TapeBlock block = addBlock(image.tape, slots, image.cosmetic, shapes);
      if (block.count > 0) {
        out.recordFields(block);
      }
    }
  }

  /**
   * Adds the block of one component class. It has no shape if it has no holders, so an unused class
   * need not be savable.
   */
  public static TapeBlock addBlock(Tape tape, SlotsImage slots, BitSet cosmetic, Shapes shapes) {
    TapeBlock block = tape.addBlock(null, tape.blockCount());
    block.setComponents(slots, cosmetic);
    block.shape = block.count == 0 ? null : shapes.of(slots.type);
    return block;
  }

  private void recordHolder(
      Tape tape, SingletonHolder holder, @Nullable Object @Nullable [] given, TapeRecorder out) {
    Shape shape = shapes.ofInstance(holder.instance());
    TapeBlock block =
        tape.addBlock(holder.isConstant() ? null : shape, Hashes.mix(1, tape.blockCount()));
    if (holder.isConstant()) {
      out.recordValue(block, shape, holder.instance());
      return;
    }
    block.setHolder(holder.instance());
    if (given == null) {
      out.recordFields(block);
    } else {
      out.recordParts(block, given);
    }
  }

  private void recordColumns(Tape tape, TableImage table, TapeRecorder out) {
    for (int type = 0; table.size > 0 && type < table.types.size(); type++) {
      Shape record = parts.dataShape(table.types.get(type));
      Object[] columns = table.columns[type];
      for (int field = 0, part = 0; field < columns.length; field++) {
        if (columns[field] instanceof Object[] values) {
          // An object has a type in one table only, so its id tells that table from the others.
          TapeBlock block =
              tape.addBlock(
                  null,
                  Hashes.mix(
                      Hashes.mix(field, table.ids[0]), table.types.get(type).getName().hashCode()));
          for (int row = 0; row < table.size; row++) {
            out.recordValue(block, record.parts[part], values[row]);
          }
          part++;
        }
      }
    }
  }

  private void recordMessages(Image image, TapeRecorder out) {
    PostsImage posts = image.world.posts;
    TapeBlock block = image.tape.addBlock(null, -1);
    for (int i = 0; i < posts.size(); i++) {
      out.recordValue(block, shapes.ofInstance(posts.messages.get(i)), posts.messages.get(i));
    }
    block = image.tape.addBlock(null, -2);
    for (int i = 0; i < posts.size(); i++) {
      out.recordValue(block, parts.referenceShape(), posts.targets.get(i));
    }
    block = image.tape.addBlock(null, -3);
    for (int i = 0; i < image.world.components.queued.size(); i++) {
      out.recordValue(block, parts.referenceShape(), image.world.components.queued.get(i));
    }
    for (int i = 0; i < image.world.events.size(); i++) {
      WorldImage.Unread unread = image.world.events.get(i);
      block =
          image.tape.addBlock(
              null, Hashes.mix(Hashes.of(unread.reader()), unread.channel().getName().hashCode()));
      for (int event = 0; event < unread.events().size(); event++) {
        out.recordValue(
            block, shapes.ofInstance(unread.events().get(event)), unread.events().get(event));
      }
    }
  }
}
