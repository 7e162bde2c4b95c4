package dev.orrery.scene.internal.origin;

import dev.orrery.scene.file.Value;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.state.StatePort;

/**
 * The origins of one world's objects. Each is stored in its object, so it lasts as long as a
 * snapshot can bring that object back, and needs no clean-up.
 */
public final class Origins {
  private final StatePort port;
  private long nextOrder;

  public final NewIds newIds = new NewIds();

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
      if (origin.id != 0) {
        newIds.stopCounting();
      }
    }

    return origin;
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
    newIds.clear();
    emptyHeader = Value.NO_FIELDS;
  }
}
