package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.ObjectsImage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.List;

/** Reads which ids are in use, and the order in which the others are handed out. */
final class IdReader {
  private static final int MOST_GENERATIONS = (1 << Ids.GENERATION_BITS) - 1;

  private final Reading reading;
  private final ObjectsImage objects;
  private final IntArrayList generations = new IntArrayList();
  private final IntArrayList free = new IntArrayList();

  IdReader(Reading reading) {
    this.reading = reading;
    this.objects = reading.image.world.objects;
  }

  void readRun(Value run) {
    List<Value> pair = Item.tuple(run, 2);
    int generation = (int) Item.whole(pair.get(0), -MOST_GENERATIONS, MOST_GENERATIONS);
    long length = Item.whole(pair.get(1), 1, Integer.MAX_VALUE);
    if (generations.size() + length > reading.maxObjects()) {
      throw reading.tooManyObjects(run);
    }
    for (long i = 0; i < length; i++) {
      generations.add(generation);
    }
    objects.count += generation > 0 ? (int) length : 0;
  }

  void readFree(Value index) {
    if (free.size() == reading.maxObjects()) {
      throw reading.tooManyObjects(index);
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
    BitSet seen = new BitSet();
    for (int i = 0; i < free.size(); i++) {
      int index = free.getInt(i);
      int generation = index < objects.extent ? objects.generations[index] : 1;
      if (generation > 0 || generation == -MOST_GENERATIONS || seen.get(index)) {
        throw new Item.Wrong(
            freeList,
            "Index " + index + " is listed as free, but is in use, unknown or listed twice.");
      }
      seen.set(index);
    }
  }
}
