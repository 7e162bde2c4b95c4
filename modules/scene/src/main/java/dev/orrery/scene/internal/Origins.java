package dev.orrery.scene.internal;

import dev.orrery.scene.file.Value;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.Ids;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The origins of one world's objects. They are stored by the object's index, so a dead object's
 * origin gives way to the next one there and nothing needs to hear of destruction.
 */
final class Origins {
  private @Nullable Origin[] byIndex = new Origin[0];
  private long nextOrder;

  /** No id up to this one is given out: unknown data may still refer to it. */
  long largestId;

  /** The top level of the last file loaded with no objects, which has no root to carry it. */
  Value emptyHeader = Value.NO_FIELDS;

  @Nullable Origin find(GameObject object) {
    int index = Ids.index(object.id());
    Origin origin = index < byIndex.length ? byIndex[index] : null;
    return origin != null && origin.object == object ? origin : null;
  }

  Origin of(GameObject object) {
    Origin origin = find(object);
    return origin != null ? origin : attach(new Origin(object, nextOrder++), object);
  }

  Origin attach(Origin origin, GameObject object) {
    int index = Ids.index(object.id());
    if (index >= byIndex.length) {
      byIndex = Arrays.copyOf(byIndex, Math.max(index + 16, byIndex.length * 2));
    }
    origin.object = object;
    byIndex[index] = origin;
    return origin;
  }

  void setOrder(Origin origin, long order) {
    origin.order = order;
    nextOrder = Math.max(nextOrder, order + 1);
  }

  void clear() {
    byIndex = new Origin[0];
    largestId = 0;
    emptyHeader = Value.NO_FIELDS;
  }
}
