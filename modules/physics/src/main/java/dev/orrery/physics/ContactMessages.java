package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.physics.internal.engine.ContactEvent;
import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.engine.Pair;
import dev.orrery.physics.internal.engine.SavedContacts;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sends the messages for contacts and overlaps that begin and end.
 *
 * <p>Each pair records which objects were notified of its beginning, and exactly those are notified
 * of its end. The messages wait here and are not posted, since a post to an inactive object would
 * be lost.
 */
final class ContactMessages extends WorldModule {
  /** Where and how fast the receiver's shape was hit. */
  record Impact(float x, float y, float normalX, float normalY, float speed) {}

  /**
   * A message that has yet to be sent.
   *
   * @param impact null for an end
   */
  record PendingMessage(
      GameObject receiver, Component shape, Component other, @Nullable Impact impact) {
    Object message() {
      if (shape instanceof Collider own && other instanceof Collider met) {
        return impact == null
            ? new ContactEnded(own, met)
            : new ContactBegan(
                own, met, impact.x, impact.y, impact.normalX, impact.normalY, impact.speed);
      } else if (shape instanceof Trigger own && other instanceof Trigger met) {
        return impact == null
            ? new TriggerOverlapEnded(own, met)
            : new TriggerOverlapBegan(own, met);
      }
      Trigger trigger = (Trigger) (shape instanceof Trigger ? shape : other);
      Collider collider = (Collider) (shape instanceof Trigger ? other : shape);
      return impact == null
          ? new TriggerExited(trigger, collider)
          : new TriggerEntered(trigger, collider);
    }
  }

  private final Bodies bodies;
  private final List<PendingMessage> waiting = new ArrayList<>();

  @Inject
  ContactMessages(Bodies bodies) {
    this.bodies = bodies;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("send", this::send).in(Phase.POST_TRANSFORM).priority(Integer.MAX_VALUE);
  }

  @Override
  protected void onCleared() {
    waiting.clear();
  }

  /** Queues the messages for the engine's last step. */
  void collect() {
    for (ContactEvent touch : bodies.engine.events) {
      notify(touch.pair(), touch.touching() ? touch : null);
    }
    bodies.engine.events.clear();
  }

  /** Queues the end messages for a pair, one of whose shapes is about to be removed. */
  void end(Pair pair) {
    notify(pair, null);
  }

  List<PendingMessage> save() {
    return waiting.stream().filter(pending -> pending.receiver.isAlive()).toList();
  }

  void load(List<PendingMessage> saved) {
    waiting.clear();
    waiting.addAll(saved);
  }

  /** Loads what a saved game of release 1.0.0 has: the shapes that touch, two by two. */
  void loadTouching(List<Component> shapes) {
    for (int i = 0; i + 1 < shapes.size(); i += 2) {
      if (shapes.get(i) instanceof PhysicsShape<?> one
          && shapes.get(i + 1) instanceof PhysicsShape<?> other
          && one.fixture != null
          && other.fixture != null
          && one != other) {
        Pair pair = SavedContacts.assumeTouching(one.fixture, other.fixture);
        Arrays.setAll(pair.notified, listener -> listenerId(pair, listener));
      }
    }
  }

  /** Brings each listener up to date with a touch, or for null, with the pair's end. */
  private void notify(Pair pair, @Nullable ContactEvent touch) {
    for (int listener = 0; listener < Pair.LISTENERS; listener++) {
      long wanted = touch == null ? 0 : listenerId(pair, listener);
      if (pair.notified[listener] == wanted) {
        continue;
      }
      Fixture own = listener < 2 ? pair.a : pair.b;
      add(pair.notified[listener], own, pair.other(own), null);
      pair.notified[listener] = wanted;
      if (touch != null) {
        float sign = own == pair.a ? -1 : 1;
        add(
            wanted,
            own,
            pair.other(own),
            new Impact(
                (float) touch.x(),
                (float) touch.y(),
                sign * (float) touch.normalX(),
                sign * (float) touch.normalY(),
                (float) touch.speed()));
      }
    }
  }

  /**
   * Listeners 0 and 1 are the object of shape a and, if it is another, its body's. Then come b's.
   */
  private long listenerId(Pair pair, int listener) {
    Fixture fixture = listener < 2 ? pair.a : pair.b;
    GameObject owner = bodies.shapes.of(fixture).owner();
    GameObject body = Objects.requireNonNull(fixture.body).object;
    if (listener % 2 == 0) {
      return owner.id();
    }
    return body == owner ? 0 : body.id();
  }

  private void add(long receiverId, Fixture own, Fixture other, @Nullable Impact impact) {
    GameObject receiver = receiverId == 0 ? null : world().find(receiverId);
    if (receiver != null) {
      waiting.add(
          new PendingMessage(receiver, bodies.shapes.of(own), bodies.shapes.of(other), impact));
    }
  }

  private void send(UpdateContext step) {
    // In the editor, shapes have stopped for good, so their ends do not wait for a step.
    if (waiting.isEmpty() || !(world().isSimulating() || world().runMode() == RunMode.EDITOR)) {
      return;
    }
    Deque<PendingMessage> due = new ArrayDeque<>(waiting);
    waiting.clear();
    for (PendingMessage pending = due.poll(); pending != null; pending = due.poll()) {
      if (pending.receiver.isActive()) {
        send(pending);
      } else if (pending.receiver.isAlive()
          && !cancels(pending, due)
          && !cancels(pending, waiting)) {
        waiting.add(pending);
      }
    }
    bodies.problems.throwAll();
  }

  private void send(PendingMessage pending) {
    try {
      pending.receiver.send(pending.message());
    } catch (RuntimeException fromHandler) {
      bodies.problems.add(fromHandler);
    }
  }

  /**
   * Removes the end message that matches an undelivered begin message. Returns whether there was
   * one.
   */
  private static boolean cancels(PendingMessage missed, Collection<PendingMessage> later) {
    return missed.impact != null
        && later.remove(new PendingMessage(missed.receiver, missed.shape, missed.other, null));
  }
}
