package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.snapshot.internal.ImageRules;
import dev.orrery.world.spi.state.ObjectsImage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Reads which ids are in use, and the order in which the others are handed out. */
final class IdReader {

  private final LoadContext context;
  private final ObjectsImage objects;
  private final IntArrayList generations = new IntArrayList();
  private final IntArrayList free = new IntArrayList();

  IdReader(LoadContext context) {
    this.context = context;
    this.objects = context.image.world.objects;
  }

  void readRun(Value run) {
    List<Value> pair = Item.tuple(run, 2);
    int generation =
        (int) Item.whole(pair.get(0), -ImageRules.MAX_GENERATION, ImageRules.MAX_GENERATION);
    long length = Item.whole(pair.get(1), 1, Integer.MAX_VALUE);
    if (generations.size() + length > context.maxObjects()) {
      throw context.tooManyObjects(run);
    }
    for (long i = 0; i < length; i++) {
      generations.add(generation);
    }
    objects.count += generation > 0 ? (int) length : 0;
  }

  void readFree(Value index) {
    if (free.size() == context.maxObjects()) {
      throw context.tooManyObjects(index);
    }
    free.add((int) Item.whole(index, 0, Integer.MAX_VALUE));
  }

  /** Called once both lists have been read, in either order. */
  void finish(Value freeList) {
    objects.extent = generations.size();
    objects.generations = generations.elements();
    objects.flags = new byte[objects.extent];
    objects.free = free.elements();
    objects.freeCount = free.size();
    Item.check(freeList, () -> ImageRules.checkFreeIndices(objects));
  }
}
