package dev.orrery.snapshot.internal;

import dev.orrery.scene.file.SceneException;
import dev.orrery.snapshot.internal.tape.Node;
import dev.orrery.world.spi.state.SlotsImage;

/**
 * Limits the memory that a file can make a load allocate just by stating a large number, such as a
 * high slot or the size of an empty hash table, so that a small file never needs a large heap.
 */
public final class MemoryBudget {
  public static final int BYTES_PER_SLOT = 48;
  public static final int BYTES_PER_OBJECT = 64;
  public static final int BYTES_PER_NODE = 256;
  public static final int BYTES_PER_BUCKET = 8;

  private static final long FOR_ANY_FILE = 64 << 20;
  private static final long PER_BYTE_OF_FILE = 100;

  private long left = FOR_ANY_FILE;

  public void addFileBytes(long bytes) {
    left += PER_BYTE_OF_FILE * bytes;
  }

  public boolean trySpend(long bytes) {
    boolean affordable = bytes <= left;
    left -= affordable ? bytes : 0;
    return affordable;
  }

  /** Throws {@link IllegalArgumentException} past the limit. */
  public void spend(long bytes) {
    if (!trySpend(bytes)) {
      throw new IllegalArgumentException(
          "This asks for far more memory than a file of this size can have a use for. The limit is 64 MiB and 100 times the file's size.");
    }
  }

  /** Throws {@link SceneException} if a load would refuse the file of an image. */
  public static void checkLoadable(Image image, long fileBytes, String file) {
    long asked = (long) BYTES_PER_OBJECT * image.world.objects.instanceExtent;
    for (SlotsImage slots : image.world.components.classes) {
      asked += (long) BYTES_PER_SLOT * slots.extent;
    }
    for (int i = 0; i < image.tape.nodeCount(); i++) {
      Node node = image.tape.node(i);
      asked +=
          node.tableSize > 2L * node.slotCount + 16 ? (long) BYTES_PER_BUCKET * node.tableSize : 0;
    }
    MemoryBudget budget = new MemoryBudget();
    budget.addFileBytes(fileBytes);
    if (!budget.trySpend(asked)) {
      throw new SceneException(
          file,
          "A load would refuse this world, which needs far more memory than its file suggests. It has over a million empty objects or slots, or a hash map or set that was once very large. Replace that with a new one.",
          null);
    }
  }
}
