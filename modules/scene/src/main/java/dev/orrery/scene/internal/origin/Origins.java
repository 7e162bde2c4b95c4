package dev.orrery.scene.internal.origin;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.state.StatePort;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * The origins of one world's objects. Each hangs on its object, so it lasts as long as a snapshot
 * can revive that object, and nothing needs to hear of destruction.
 */
public final class Origins {
  private final StatePort port;
  private long nextOrder;

  /** No id up to this one is given out: unknown data may still refer to it. */
  public long largestId;

  public long lastSceneNumber;

  /** The top level of the last file loaded with no objects, which has no root to carry it. */
  public Value emptyHeader = Value.NO_FIELDS;

  public Origins(StatePort port) {
    this.port = port;
  }

  public Origin of(GameObject object) {
    Origin origin = (Origin) port.originOf(object);
    if (origin == null) {
      return attach(new Origin(object, nextOrder++), object);
    }
    if (!origin.object.isAlive() && object.isAlive()) {
      origin.object = object;
      largestId = Math.max(largestId, origin.id);
    }
    if (!origin.unknownFields.isEmpty()) {
      followRevivedComponents(origin);
    }
    return origin;
  }

  @SuppressWarnings("IdentityHashMapUsage") // The read-only view is keyed by identity all the same.
  private void followRevivedComponents(Origin origin) {
    IdentityHashMap<Object, List<Unknown>> current = new IdentityHashMap<>();
    origin.unknownFields.forEach((holder, unknown) -> current.put(port.latest(holder), unknown));
    origin.unknownFields = Collections.unmodifiableMap(current);
  }

  public Origin attach(Origin origin, GameObject object) {
    origin.object = object;
    port.setOrigin(object, origin);
    return origin;
  }

  public void setOrder(Origin origin, long order) {
    origin.order = order;
    nextOrder = Math.max(nextOrder, order + 1);
  }

  public void clear() {
    largestId = 0;
    emptyHeader = Value.NO_FIELDS;
  }
}
