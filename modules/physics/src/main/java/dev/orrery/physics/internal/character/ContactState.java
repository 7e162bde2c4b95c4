package dev.orrery.physics.internal.character;

import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.Engine;
import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.engine.Piece;
import java.nio.DoubleBuffer;
import java.nio.LongBuffer;
import java.util.List;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** What a character touched in its last move. */
public final class ContactState {
  public static final int SAVED_IDS = 5;
  public static final int SAVED_NUMBERS = 8;

  private static final long NO_FLOOR = -1;

  public boolean onFloor;
  public boolean onWall;
  public boolean onCeiling;
  public final Vector2 floorNormal = new Vector2();
  public final Vector2 wallNormal = new Vector2();

  /** Where it stands, in the world. */
  public final Vector2 foot = new Vector2();

  /** The same point in the space of the floor's body. */
  final Vector2 footOnFloor = new Vector2();

  private long floorKey = NO_FLOOR;
  private long floorObject;

  /** The fixture that it stands on, if that is still there. */
  public @Nullable Fixture floor(Engine engine) {
    return engine.fixture(floorKey);
  }

  /** The body that it stands on, unless its floor has gone to another body. */
  public @Nullable Body floorBody(Engine engine) {
    Fixture floor = floor(engine);
    Body body = floor == null ? null : floor.body;
    return body != null && body.object.id() == floorObject ? body : null;
  }

  /** Records that a fixture is gone, since another may get its key. */
  public void forget(Fixture fixture) {
    if (floorKey == fixture.key) {
      floorKey = NO_FLOOR;
    }
  }

  public void clear() {
    onWall = false;
    onCeiling = false;
    wallNormal.zero();
    leaveFloor();
  }

  public void save(LongBuffer ids, DoubleBuffer numbers) {
    ids.put(floorKey)
        .put(floorObject)
        .put(onFloor ? 1 : 0)
        .put(onWall ? 1 : 0)
        .put(onCeiling ? 1 : 0);
    vectors().forEach(vector -> numbers.put(vector.x).put(vector.y));
  }

  public void load(LongBuffer ids, DoubleBuffer numbers) {
    floorKey = ids.get();
    floorObject = ids.get();
    onFloor = ids.get() != 0;
    onWall = ids.get() != 0;
    onCeiling = ids.get() != 0;
    vectors().forEach(vector -> vector.set(numbers.get(), numbers.get()));
  }

  void standOn(Piece piece, Vector2 point, Vector2 normal) {
    onFloor = true;
    floorKey = piece.fixture.key;
    floorObject = piece.body.object.id();
    floorNormal.set(normal);
    footOnFloor.set(piece.pose().getInverseTransformed(point));
    // Through the floor's pose, so that a floor which stays put moves the foot by exactly nothing.
    foot.set(piece.pose().getTransformed(footOnFloor));
  }

  void leaveFloor() {
    onFloor = false;
    floorKey = NO_FLOOR;
    floorObject = 0;
    floorNormal.zero();
    foot.zero();
    footOnFloor.zero();
  }

  private List<Vector2> vectors() {
    return List.of(floorNormal, wallNormal, foot, footOnFloor);
  }
}
