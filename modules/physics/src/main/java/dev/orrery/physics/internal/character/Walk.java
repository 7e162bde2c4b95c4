package dev.orrery.physics.internal.character;

import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.Engine;
import dev.orrery.physics.internal.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** One move of a character. It changes the footing, the velocity and a copy of the pose. */
public final class Walk {
  private static final int MAX_SLIDES = 6;

  /** How many skins a drop through a platform takes it down, to be past what counts as on it. */
  private static final double DROP_SKINS = 5;

  public final Pose pose = new Pose();

  /** What it has met, once for each fixture. */
  public final List<Hit> hits = new ArrayList<>();

  private final Engine engine;
  private final Neighbours neighbours;
  private final Surroundings surroundings;
  private final Gait gait;
  private final Footing footing;
  private final Vector2 velocity;
  private final Vector2 up;
  private boolean walked;

  public Walk(
      Engine engine,
      Neighbours neighbours,
      Body body,
      Gait gait,
      Footing footing,
      Vector2 velocity) {
    this.engine = engine;
    this.neighbours = neighbours;
    this.surroundings = new Surroundings(engine.space, body, gait.skin());
    this.gait = gait;
    this.footing = footing;
    this.velocity = velocity;
    this.up = gait.up();
    pose.place(body.pose);
  }

  /** Goes along with the floor, and out of what has moved into it in a step of this length. */
  public void keepUp(double seconds) {
    Body floor = footing.floorBody(engine);
    if (floor != null) {
      Vector2 foot = floor.pose.getTransformed(footing.footOnFloor);
      Vector2 motion = footing.foot.to(foot);
      footing.foot.set(foot);
      for (int i = 0; i < MAX_SLIDES && !motion.isZero(); i++) {
        Hit hit = surroundings.cast(pose, motion, piece -> piece.body != floor);
        motion = advance(motion, hit);
        if (hit != null) {
          clip(motion, hit.normal(), 0);
        }
      }
    }
    boolean clear = false;
    for (int i = 0; i < MAX_SLIDES && !clear; i++) {
      clear = !leaveDeepestOverlap(seconds);
    }
  }

  /** Moves by the velocity, sliding along what it meets. */
  public void move(double seconds) {
    keepUp(0);
    boolean wasOnFloor = footing.onFloor;
    boolean grounded = wasOnFloor && velocity.dot(up) <= 0;
    Vector2 floorVelocity = floorVelocity();
    Vector2 motion = velocity.product(seconds);
    if (grounded) {
      motion = gait.level(motion);
      motion =
          motion.dot(footing.floorNormal) > 0 ? alongFloor(motion, footing.floorNormal) : motion;
    }
    footing.clear();
    Vector2 start = pose.getTranslation();
    slide(motion, grounded, seconds);
    walked = !start.equals(pose.x(), pose.y());
    if (grounded || footing.onFloor) {
      snap();
    }
    if (footing.onFloor) {
      velocity.set(gait.level(velocity));
    } else if (wasOnFloor) {
      // A sinking platform does not weaken a jump.
      velocity.add(floorVelocity.dot(up) > 0 ? floorVelocity : gait.level(floorVelocity));
    }
  }

  /** Whether it has moved by its own velocity, and not just with its floor. */
  public boolean hasWalked() {
    return walked;
  }

  /** Sinks into its floor and leaves it, if that is one-way. */
  public void dropThrough() {
    keepUp(0);
    Vector2 down = up.product(-DROP_SKINS * gait.skin());
    if (!footing.onFloor || surroundings.cast(pose, down, piece -> !piece.fixture.oneWay) != null) {
      return;
    }
    pose.shift(down.x, down.y);
    velocity.add(floorVelocity());
    footing.leaveFloor();
  }

  private void slide(Vector2 wanted, boolean startsGrounded, double seconds) {
    Vector2 motion = wanted;
    boolean grounded = startsGrounded;
    Vector2 lastNormal = new Vector2();
    for (int i = 0; i < MAX_SLIDES && !motion.isZero(); i++) {
      Hit hit = surroundings.cast(pose, motion);
      motion = advance(motion, hit);
      if (hit == null) {
        return;
      }
      boolean falling = velocity.dot(up) <= 0;
      Vector2 normal = hit.normal();
      if (falling && (gait.isFloor(normal) || !grounded) && standOn(hit)) {
        grounded = true;
        motion = gait.isFloor(normal) ? alongFloor(motion, normal) : gait.level(motion);
      } else if (gait.isFloor(normal)) {
        // It jumps, into a slope that rises faster than it does.
        clip(motion, normal, 0);
        note(hit);
      } else if (grounded && stepUp(gait.level(motion))) {
        return;
      } else {
        bump(hit, motion, grounded, seconds);
        if (motion.dot(lastNormal) < -1e-9) {
          // It is in a corner.
          return;
        }
      }
      lastNormal = normal;
    }
  }

  /** Takes what points into a wall or ceiling out of the motion and the velocity. */
  private void bump(Hit hit, Vector2 motion, boolean grounded, double seconds) {
    Vector2 normal = hit.normal();
    boolean ceiling = gait.isCeiling(normal);
    // A steep slope stops it like an upright wall, so that it cannot run up.
    boolean upright = grounded || (!ceiling && normal.dot(up) > 0);
    Vector2 blocking = upright ? gait.level(normal).getNormalized() : normal;
    if (ceiling) {
      footing.onCeiling = true;
    } else {
      footing.onWall = true;
      footing.wallNormal.set(normal);
    }
    Body other = hit.other().body;
    neighbours.refresh(other);
    double closing = blocking.dot(other.velocity.x - velocity.x, other.velocity.y - velocity.y);
    if (note(hit) && other.dynamic && closing > 0) {
      double impulse = Math.min(other.mass() * closing, gait.pushForce() * seconds);
      neighbours.push(other, -blocking.x * impulse, -blocking.y * impulse);
      neighbours.refresh(other);
    }
    clip(velocity, blocking, Math.min(0, blocking.dot(other.velocity.x, other.velocity.y)));
    clip(motion, blocking, 0);
    clip(motion, normal, 0);
  }

  /** Goes up, forward and down again, if that ends on a floor that is low enough. */
  private boolean stepUp(Vector2 forward) {
    if (gait.stepHeight() == 0 || forward.isZero()) {
      return false;
    }
    double skin = gait.skin();
    Pose start = new Pose().place(pose);
    double highest = surroundings.feet(pose, up) + gait.stepHeight();
    Vector2 rise = up.product(gait.stepHeight() + skin);
    rise.subtract(advance(rise, surroundings.cast(pose, rise)));
    // However slowly it walks, it must get past the skin to have something to stand on.
    Vector2 stride = forward.getNormalized().multiply(Math.max(forward.getMagnitude(), 2 * skin));
    Hit ahead = surroundings.cast(pose, stride);
    if (ahead == null || ahead.distance() >= 2 * skin) {
      advance(stride, ahead);
      Hit below = surroundings.cast(pose, rise.negate());
      advance(rise, below);
      if (below != null && below.point().dot(up) <= highest && standOn(below)) {
        return true;
      }
    }
    pose.place(start);
    return false;
  }

  /** Keeps it on a floor that falls away, as down a slope or stairs. */
  private void snap() {
    Vector2 down = up.product(-Math.max(gait.snapDistance(), 2 * gait.skin()));
    Hit hit = surroundings.cast(pose, down);
    if (hit == null) {
      footing.leaveFloor();
      return;
    }
    Pose start = new Pose().place(pose);
    // Rounding errors are not worth a move, which would keep the floor awake.
    if (hit.distance() > gait.skin() / 100) {
      advance(down, hit);
    }
    if (!standOn(hit)) {
      pose.place(start);
    }
  }

  /** Makes a hit the floor if it is one. So is a low corner of a floor under a round shape. */
  private boolean standOn(Hit hit) {
    Vector2 normal = hit.normal();
    if (!gait.isFloor(normal)
        && normal.dot(up) > 0.01
        && hit.point().dot(up) <= surroundings.feet(pose, up) + gait.stepHeight()) {
      Vector2 surface = surroundings.surfaceAt(hit, gait);
      normal = surface != null ? surface : normal;
    }
    if (!gait.isFloor(normal)) {
      if (!isInCleft(hit.normal())) {
        return false;
      }
      normal = up;
    }
    // A box that weighed on a bridge with one corner, and then the other, would rock for ever.
    neighbours.refresh(hit.other().body);
    Hit middle = hit.other().body.dynamic ? surroundings.underMiddle(hit.own(), pose, up) : null;
    Hit floor = middle == null ? hit : middle;
    footing.standOn(floor.other(), floor.point(), normal);
    note(floor);
    return true;
  }

  /** Between two steep slopes it counts as standing, or it could never jump out. */
  private boolean isInCleft(Vector2 slope) {
    Vector2 downhill = up.getNegative();
    clip(downhill, slope, 0);
    Hit opposite =
        slope.dot(up) > 0 ? surroundings.cast(pose, downhill.multiply(gait.skin())) : null;
    return opposite != null
        && !gait.isFloor(opposite.normal())
        && gait.level(opposite.normal()).dot(slope) < 0;
  }

  /** Says whether there was an overlap to leave. */
  private boolean leaveDeepestOverlap(double seconds) {
    Hit deepest = null;
    for (Hit near : surroundings.near(pose)) {
      if (near.distance() < (deepest == null ? 0.75 * gait.skin() : deepest.distance())
          && givesWay(near, seconds)) {
        deepest = near;
      }
    }
    if (deepest != null) {
      // Straight up out of a floor, or a floor that sways would shift it sideways little by little.
      Vector2 way = gait.isFloor(deepest.normal()) ? up : deepest.normal();
      Vector2 out = way.product((gait.skin() - deepest.distance()) / way.dot(deepest.normal()));
      pose.shift(out.x, out.y);
    }
    return deepest != null;
  }

  /**
   * It gives way to all but dynamic bodies that it does not stand on, and what it passes through.
   */
  private boolean givesWay(Hit near, double seconds) {
    Body other = near.other().body;
    neighbours.refresh(other);
    if (other.dynamic && !gait.isFloor(near.normal())) {
      return false;
    }
    double rise =
        near.normal().dot(other.velocityX(near.point().y), other.velocityY(near.point().x));
    boolean leaving = !footing.onFloor && near.normal().dot(velocity) >= rise;
    return !near.other().fixture.oneWay
        || (!leaving && -near.distance() <= gait.skin() + Math.max(0, rise) * seconds);
  }

  private Vector2 floorVelocity() {
    Body floor = footing.floorBody(engine);
    if (floor == null) {
      return new Vector2();
    }
    neighbours.refresh(floor);
    return new Vector2(floor.velocityX(footing.foot.y), floor.velocityY(footing.foot.x));
  }

  /** Moves as far as the hit allows, and returns the rest of the motion. */
  private Vector2 advance(Vector2 motion, @Nullable Hit hit) {
    double share = hit == null ? 1 : hit.distance() / motion.getMagnitude();
    pose.shift(motion.x * share, motion.y * share);
    return motion.product(1 - share);
  }

  /** The level part of a motion, turned to follow a floor at the same speed. */
  private Vector2 alongFloor(Vector2 motion, Vector2 normal) {
    Vector2 right = new Vector2(up.y, -up.x);
    return new Vector2(normal.y, -normal.x).multiply(motion.dot(right));
  }

  /** Says whether it is the first hit of that fixture. */
  private boolean note(Hit hit) {
    return hits.stream().noneMatch(earlier -> earlier.other().fixture == hit.other().fixture)
        && hits.add(hit);
  }

  /** Raises a vector's part along a normal to a minimum. */
  private static void clip(Vector2 vector, Vector2 normal, double min) {
    vector.add(normal.product(Math.max(0, min - vector.dot(normal))));
  }
}
