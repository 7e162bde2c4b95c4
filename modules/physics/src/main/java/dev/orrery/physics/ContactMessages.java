package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.engine.Pair;
import dev.orrery.physics.internal.engine.SavedContacts;
import dev.orrery.physics.internal.engine.Touch;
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
 * Tells objects what they have begun and ceased to touch.
 *
 * <p>Each pair remembers who has been told of its beginning, and just those are told of its end.
 * The messages wait here and are not posted, since a post to an inactive object would be lost.
 */
final class ContactMessages extends WorldModule {
  /** Where and how hard the receiver's shape was met. */
  record Impact(float x, float y, float normalX, float normalY, float speed) {}

  /**
   * A message that has yet to be sent.
   *
   * @param impact null for an end
   */
  record Notice(GameObject receiver, Component shape, Component other, @Nullable Impact impact) {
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
      Collider visitor = (Collider) (shape instanceof Trigger ? other : shape);
      return impact == null
          ? new TriggerExited(trigger, visitor)
          : new TriggerEntered(trigger, visitor);
    }
  }

  private final Bodies bodies;
  private final List<Notice> waiting = new ArrayList<>();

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

  /** Takes the news of the step that the engine has just taken. */
  void collect() {
    for (Touch touch : bodies.engine.news) {
      notify(touch.pair(), touch.touching() ? touch : null);
    }
    bodies.engine.news.clear();
  }

  /** Takes note that one of a pair's shapes is about to go away. */
  void end(Pair pair) {
    notify(pair, null);
  }

  List<Notice> save() {
    return waiting.stream().filter(notice -> notice.receiver.isAlive()).toList();
  }

  void load(List<Notice> saved) {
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
        Arrays.setAll(pair.told, listener -> listenerId(pair, listener));
      }
    }
  }

  /** Brings each listener up to date with a touch, or for null, with the pair's end. */
  private void notify(Pair pair, @Nullable Touch touch) {
    for (int listener = 0; listener < Pair.LISTENERS; listener++) {
      long wanted = touch == null ? 0 : listenerId(pair, listener);
      if (pair.told[listener] == wanted) {
        continue;
      }
      Fixture own = listener < 2 ? pair.a : pair.b;
      add(pair.told[listener], own, pair.other(own), null);
      pair.told[listener] = wanted;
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
      waiting.add(new Notice(receiver, bodies.shapes.of(own), bodies.shapes.of(other), impact));
    }
  }

  private void send(UpdateContext step) {
    // In the editor, shapes have stopped for good, so their ends do not wait for a step.
    if (waiting.isEmpty() || !(world().isSimulating() || world().runMode() == RunMode.EDITOR)) {
      return;
    }
    Deque<Notice> due = new ArrayDeque<>(waiting);
    waiting.clear();
    for (Notice notice = due.poll(); notice != null; notice = due.poll()) {
      if (notice.receiver.isActive()) {
        send(notice);
      } else if (notice.receiver.isAlive() && !cancels(notice, due) && !cancels(notice, waiting)) {
        waiting.add(notice);
      }
    }
    bodies.problems.throwAll();
  }

  private void send(Notice notice) {
    try {
      notice.receiver.send(notice.message());
    } catch (RuntimeException fromHandler) {
      bodies.problems.add(fromHandler);
    }
  }

  /** Removes the end of a beginning that its receiver has missed, and says whether it found one. */
  private static boolean cancels(Notice missed, Collection<Notice> later) {
    return missed.impact != null
        && later.remove(new Notice(missed.receiver, missed.shape, missed.other, null));
  }
}
