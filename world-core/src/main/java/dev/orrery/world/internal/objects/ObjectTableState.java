package dev.orrery.world.internal.objects;

import dev.orrery.world.spi.state.Buffers;
import dev.orrery.world.spi.state.ObjectsImage;
import java.util.Arrays;

/** Captures and restores an {@link ObjectTable}. */
public final class ObjectTableState {
  private ObjectTableState() {}

  public static void capture(ObjectTable table, ObjectsImage image) {
    image.extent = table.extent;
    image.count = table.count;
    image.freeCount = table.freeCount;
    image.generations = Buffers.copy(table.generations, table.extent, image.generations);
    image.flags = Buffers.copy(table.flags, table.extent, image.flags);
    image.free = Buffers.copy(table.free, table.freeCount, image.free);
  }

  public static void restore(ObjectTable table, ObjectsImage image) {
    if (table.extent > image.extent) {
      Arrays.fill(table.generations, image.extent, table.extent, 0);
      Arrays.fill(table.flags, image.extent, table.extent, (byte) 0);
    }
    table.extent = image.extent;
    table.count = image.count;
    table.freeCount = image.freeCount;
    table.generations = Buffers.copy(image.generations, image.extent, table.generations);
    table.flags = Buffers.copy(image.flags, image.extent, table.flags);
    table.free = Buffers.copy(image.free, image.freeCount, table.free);
  }
}
