package dev.orrery.physics.internal.character;

import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.Engine;
import dev.orrery.physics.internal.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** One move of a character. It changes its contact state, its velocity and a copy of the pose. */
public final class CharacterMove {
  private static final int MAX_SLIDES = 6;

  /** How many skins a drop through a platform takes it down, to be past what counts as on it. */
  private static final double DROP_SKINS = 5;

  public final Pose pose = new Pose();

  /** What it has hit, once for each fixture. */
  public final List<Hit> hits = new ArrayList<>();

  private final Engine engine;
  private final NearbyBodies nearbyBodies;
  private final Obstacles obstacles;
  private final MoveSettings settings;
  private final ContactState contactState;
  private final Vector2 velocity;
  private final Vector2 up;
  private boolean walked;

  public CharacterMove(
      Engine engine,
      NearbyBodies nearbyBodies,
      Body body,
      MoveSettings settings,
      ContactState contactState,
      Vector2 velocity) {
    this.engine = engine;
    this.nearbyBodies = nearbyBodies;
    this.obstacles = new Obstacles(engine.broadPhase, body, settings.skin());
    this.settings = settings;
    this.contactState = contactState;
    this.velocity = velocity;
    this.up = settings.up();
    pose.place(body.pose);
  }

  /** Moves with the floor, and out of anything that has moved into it in a step of this length. */
  public void followFloor(double seconds) {
    Body floor = contactState.floorBody(engine);
    if (floor != null) {
      Vector2 foot = floor.pose.getTransformed(contactState.footOnFloor);
      Vector2 motion = contactState.foot.to(foot);
      contactState.foot.set(foot);
      for (int i = 0; i < MAX_SLIDES && !motion.isZero(); i++) {
        Hit hit = obstacles.cast(pose, motion, piece -> piece.body != floor);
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
    followFloor(0);
    boolean wasOnFloor = contactState.onFloor;
    boolean grounded = wasOnFloor && velocity.dot(up) <= 0;
    Vector2 floorVelocity = floorVelocity();
    Vector2 motion = velocity.product(seconds);
    if (grounded) {
      motion = settings.horizontal(motion);
      motion =
          motion.dot(contactState.floorNormal) > 0
              ? alongFloor(motion, contactState.floorNormal)
              : motion;
    }
    contactState.clear();
    Vector2 start = pose.getTranslation();
    slide(motion, grounded, seconds);
    walked = !start.equals(pose.x(), pose.y());
    if (grounded || contactState.onFloor) {
      snap();
    }
    if (contactState.onFloor) {
      velocity.set(settings.horizontal(velocity));
    } else if (wasOnFloor) {
      // A sinking platform does not weaken a jump.
      velocity.add(floorVelocity.dot(up) > 0 ? floorVelocity : settings.horizontal(floorVelocity));
    }
  }

  /** Whether it has moved by its own velocity, and not just with its floor. */
  public boolean hasWalked() {
    return walked;
  }

  /** Sinks into its floor and leaves it, if that is one-way. */
  public void dropThrough() {
    followFloor(0);
    Vector2 down = up.product(-DROP_SKINS * settings.skin());
    if (!contactState.onFloor
        || obstacles.cast(pose, down, piece -> !piece.fixture.oneWay) != null) {
      return;
    }
    pose.shift(down.x, down.y);
    velocity.add(floorVelocity());
    contactState.leaveFloor();
  }

  private void slide(Vector2 wanted, boolean startsGrounded, double seconds) {
    Vector2 motion = wanted;
    boolean grounded = startsGrounded;
    Vector2 lastNormal = new Vector2();
    for (int i = 0; i < MAX_SLIDES && !motion.isZero(); i++) {
      Hit hit = obstacles.cast(pose, motion);
      motion = advance(motion, hit);
      if (hit == null) {
        return;
      }
      boolean falling = velocity.dot(up) <= 0;
      Vector2 normal = hit.normal();
      if (falling && (settings.isFloor(normal) || !grounded) && standOn(hit)) {
        grounded = true;
        motion =
            settings.isFloor(normal) ? alongFloor(motion, normal) : settings.horizontal(motion);
      } else if (settings.isFloor(normal)) {
        // It jumps, into a slope that rises faster than it does.
        clip(motion, normal, 0);
        addHit(hit);
      } else if (grounded && stepUp(settings.horizontal(motion))) {
        return;
      } else {
        slideAlongWall(hit, motion, grounded, seconds);
        if (motion.dot(lastNormal) < -1e-9) {
          // It is in a corner.
          return;
        }
      }
      lastNormal = normal;
    }
  }

  /** Takes what points into a wall or ceiling out of the motion and the velocity. */
  private void slideAlongWall(Hit hit, Vector2 motion, boolean grounded, double seconds) {
    Vector2 normal = hit.normal();
    boolean ceiling = settings.isCeiling(normal);
    // A steep slope stops it like an upright wall, so that it cannot run up.
    boolean upright = grounded || (!ceiling && normal.dot(up) > 0);
    Vector2 blocking = upright ? settings.horizontal(normal).getNormalized() : normal;
    if (ceiling) {
      contactState.onCeiling = true;
    } else {
      contactState.onWall = true;
      contactState.wallNormal.set(normal);
    }
    Body other = hit.other().body;
    nearbyBodies.refresh(other);
    double closing = blocking.dot(other.velocity.x - velocity.x, other.velocity.y - velocity.y);
    if (addHit(hit) && other.dynamic && closing > 0) {
      double impulse = Math.min(other.mass() * closing, settings.pushForce() * seconds);
      nearbyBodies.push(other, -blocking.x * impulse, -blocking.y * impulse);
      nearbyBodies.refresh(other);
    }
    clip(velocity, blocking, Math.min(0, blocking.dot(other.velocity.x, other.velocity.y)));
    clip(motion, blocking, 0);
    clip(motion, normal, 0);
  }

  /** Goes up, forward and down again, if that ends on a floor that is low enough. */
  private boolean stepUp(Vector2 forward) {
    if (settings.stepHeight() == 0 || forward.isZero()) {
      return false;
    }
    double skin = settings.skin();
    Pose start = new Pose().place(pose);
    double highest = obstacles.feet(pose, up) + settings.stepHeight();
    Vector2 rise = up.product(settings.stepHeight() + skin);
    rise.subtract(advance(rise, obstacles.cast(pose, rise)));
    // However slowly it walks, it must get past the skin to have something to stand on.
    Vector2 stride = forward.getNormalized().multiply(Math.max(forward.getMagnitude(), 2 * skin));
    Hit ahead = obstacles.cast(pose, stride);
    if (ahead == null || ahead.distance() >= 2 * skin) {
      advance(stride, ahead);
      Hit below = obstacles.cast(pose, rise.negate());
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
    Vector2 down = up.product(-Math.max(settings.snapDistance(), 2 * settings.skin()));
    Hit hit = obstacles.cast(pose, down);
    if (hit == null) {
      contactState.leaveFloor();
      return;
    }
    Pose start = new Pose().place(pose);
    // Rounding errors are not worth a move, which would keep the floor awake.
    if (hit.distance() > settings.skin() / 100) {
      advance(down, hit);
    }
    if (!standOn(hit)) {
      pose.place(start);
    }
  }

  /**
   * Makes the hit its floor, if it is flat enough or is a low corner of a floor under a round
   * shape.
   */
  private boolean standOn(Hit hit) {
    Vector2 normal = hit.normal();
    if (!settings.isFloor(normal)
        && normal.dot(up) > 0.01
        && hit.point().dot(up) <= obstacles.feet(pose, up) + settings.stepHeight()) {
      Vector2 surface = obstacles.surfaceAt(hit, settings);
      normal = surface != null ? surface : normal;
    }
    if (!settings.isFloor(normal)) {
      if (!isBetweenSteepSlopes(hit.normal())) {
        return false;
      }
      normal = up;
    }
    // A box that weighed on a bridge with one corner, and then the other, would rock for ever.
    nearbyBodies.refresh(hit.other().body);
    Hit middle = hit.other().body.dynamic ? obstacles.underMiddle(hit.own(), pose, up) : null;
    Hit floor = middle == null ? hit : middle;
    contactState.standOn(floor.other(), floor.point(), normal);
    addHit(floor);
    return true;
  }

  /** Between two steep slopes it counts as standing, or it could never jump out. */
  private boolean isBetweenSteepSlopes(Vector2 slope) {
    Vector2 downhill = up.getNegative();
    clip(downhill, slope, 0);
    Hit opposite =
        slope.dot(up) > 0 ? obstacles.cast(pose, downhill.multiply(settings.skin())) : null;
    return opposite != null
        && !settings.isFloor(opposite.normal())
        && settings.horizontal(opposite.normal()).dot(slope) < 0;
  }

  /** Returns whether there was an overlap to leave. */
  private boolean leaveDeepestOverlap(double seconds) {
    Hit deepest = null;
    for (Hit near : obstacles.near(pose)) {
      if (near.distance() < (deepest == null ? 0.75 * settings.skin() : deepest.distance())
          && isPushedOutBy(near, seconds)) {
        deepest = near;
      }
    }
    if (deepest != null) {
      // Straight up out of a floor, or a floor that sways would shift it sideways little by little.
      Vector2 way = settings.isFloor(deepest.normal()) ? up : deepest.normal();
      Vector2 out = way.product((settings.skin() - deepest.distance()) / way.dot(deepest.normal()));
      pose.shift(out.x, out.y);
    }
    return deepest != null;
  }

  /**
   * Whether an overlap pushes it out. A dynamic body does so only as its floor, and a one-way
   * platform not while it passes through.
   */
  private boolean isPushedOutBy(Hit near, double seconds) {
    Body other = near.other().body;
    nearbyBodies.refresh(other);
    if (other.dynamic && !settings.isFloor(near.normal())) {
      return false;
    }
    double rise =
        near.normal().dot(other.velocityX(near.point().y), other.velocityY(near.point().x));
    boolean leaving = !contactState.onFloor && near.normal().dot(velocity) >= rise;
    return !near.other().fixture.oneWay
        || (!leaving && -near.distance() <= settings.skin() + Math.max(0, rise) * seconds);
  }

  private Vector2 floorVelocity() {
    Body floor = contactState.floorBody(engine);
    if (floor == null) {
      return new Vector2();
    }
    nearbyBodies.refresh(floor);
    return new Vector2(floor.velocityX(contactState.foot.y), floor.velocityY(contactState.foot.x));
  }

  /** Moves as far as the hit allows, and returns the rest of the motion. */
  private Vector2 advance(Vector2 motion, @Nullable Hit hit) {
    double share = hit == null ? 1 : hit.distance() / motion.getMagnitude();
    pose.shift(motion.x * share, motion.y * share);
    return motion.product(1 - share);
  }

  /** The horizontal part of a motion, turned to follow a floor at the same speed. */
  private Vector2 alongFloor(Vector2 motion, Vector2 normal) {
    Vector2 right = new Vector2(up.y, -up.x);
    return new Vector2(normal.y, -normal.x).multiply(motion.dot(right));
  }

  /** Adds the hit and returns true, unless its fixture has been hit before. */
  private boolean addHit(Hit hit) {
    return hits.stream().noneMatch(earlier -> earlier.other().fixture == hit.other().fixture)
        && hits.add(hit);
  }

  /** Raises a vector's part along a normal to a minimum. */
  private static void clip(Vector2 vector, Vector2 normal, double min) {
    vector.add(normal.product(Math.max(0, min - vector.dot(normal))));
  }
}
