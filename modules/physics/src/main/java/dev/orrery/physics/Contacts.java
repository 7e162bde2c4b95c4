package dev.orrery.physics;

import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.ContactCollisionData;
import org.dyn4j.world.listener.ContactListenerAdapter;
import org.jspecify.annotations.Nullable;

/**
 * Turns what touches in each step into messages. dyn4j's own begin and end are for single points,
 * which come and go while two shapes stay in touch, so this compares whole pairs instead.
 */
final class Contacts extends ContactListenerAdapter<LinkedBody> {
  /** Two shapes that touch: a trigger first, or else the one whose owner has the lower id. */
  private record Pair(PhysicsShape<?> first, Collider second) {}

  private Set<Pair> before = new LinkedHashSet<>();
  private Set<Pair> now = new LinkedHashSet<>();

  @Override
  public void collision(ContactCollisionData<LinkedBody> data) {
    Pair pair = pair(Fixtures.shapeOf(data.getFixture1()), Fixtures.shapeOf(data.getFixture2()));
    boolean bothFixed = data.getBody1().rigid == null && data.getBody2().rigid == null;
    if (pair == null || bothFixed || !now.add(pair) || before.contains(pair)) {
      return;
    }
    if (pair.first() instanceof Trigger trigger) {
      tellBoth(pair, new TriggerEntered(trigger, pair.second()));
    } else {
      began(data);
    }
  }

  /** Tells of the pairs that the step did not see again. */
  void endStep() {
    for (Pair pair : before) {
      if (now.contains(pair)) {
        continue;
      }
      if (pair.first() instanceof Collider first) {
        tell(first, new ContactEnded(first, pair.second()));
        tell(pair.second(), new ContactEnded(pair.second(), first));
      } else {
        tellBoth(pair, new TriggerExited((Trigger) pair.first(), pair.second()));
      }
    }
    Set<Pair> spent = before;
    before = now;
    now = spent;
    now.clear();
  }

  void clear() {
    before.clear();
    now.clear();
  }

  /** Lists the live shapes that touch, two by two. */
  void save(List<Component> shapes) {
    shapes.clear();
    for (Pair pair : before) {
      if (pair.first().isAlive() && pair.second().isAlive()) {
        shapes.add(pair.first());
        shapes.add(pair.second());
      }
    }
  }

  void load(List<Component> shapes) {
    clear();
    for (int i = 0; i + 1 < shapes.size(); i += 2) {
      if (shapes.get(i) instanceof PhysicsShape<?> first
          && shapes.get(i + 1) instanceof Collider second) {
        before.add(new Pair(first, second));
      }
    }
  }

  private static @Nullable Pair pair(PhysicsShape<?> a, PhysicsShape<?> b) {
    boolean inOrder =
        a instanceof Trigger || (b instanceof Collider && a.owner().id() < b.owner().id());
    return (inOrder ? b : a) instanceof Collider second ? new Pair(inOrder ? a : b, second) : null;
  }

  private static void began(ContactCollisionData<LinkedBody> data) {
    Collider a = (Collider) Fixtures.shapeOf(data.getFixture1());
    Collider b = (Collider) Fixtures.shapeOf(data.getFixture2());
    Vector2 point = data.getManifold().getPoints().get(0).getPoint();
    // It points from the second body to the first.
    Vector2 normal = data.getManifold().getNormal();
    Vector2 closing =
        data.getBody1().getLinearVelocity(point).to(data.getBody2().getLinearVelocity(point));
    float speed = (float) Math.max(0, closing.dot(normal));
    float x = (float) point.x;
    float y = (float) point.y;
    tell(a, new ContactBegan(a, b, x, y, (float) normal.x, (float) normal.y, speed));
    tell(b, new ContactBegan(b, a, x, y, (float) -normal.x, (float) -normal.y, speed));
    // A wall that is put into a sleeping body would not wake it.
    data.getBody1().setAtRest(false);
    data.getBody2().setAtRest(false);
  }

  private static void tellBoth(Pair pair, Object message) {
    tell(pair.first(), message);
    tell(pair.second(), message);
  }

  /** Posted, not sent, since a handler may destroy bodies and dyn4j is in the middle of a step. */
  private static void tell(PhysicsShape<?> shape, Object message) {
    if (shape.owner().isAlive()) {
      shape.owner().post(message, Phase.POST_TRANSFORM);
    }
    if (shape.body != null && shape.body.object != shape.owner()) {
      shape.body.object.post(message, Phase.POST_TRANSFORM);
    }
  }
}
