package dev.orrery.world.internal.messages;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.internal.base.DeferredWork;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.base.Intervals;
import dev.orrery.world.internal.base.WorldTime;
import dev.orrery.world.internal.components.ComponentBits;
import dev.orrery.world.internal.components.PostCanceller;
import dev.orrery.world.spi.DestroyOrder;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.PostsImage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The messages that wait for a time or for a phase. A target is an object or one of its components.
 */
public final class Posts implements PostCanceller {
  private static final DestroyOrder DESTROY = new DestroyOrder();

  final PostTable table = new PostTable();
  final PostQueue timed = new PostQueue(table);

  private final PostQueue[] byPhase = new PostQueue[PostsImage.END_OF_STEP + 1];
  private final Guard guard;
  private final WorldTime time;
  private final DeferredWork deferred;
  private final IntArrayList slots = new IntArrayList(0);

  public Posts(Guard guard, WorldTime time, DeferredWork deferred) {
    this.guard = guard;
    this.time = time;
    this.deferred = deferred;
    Arrays.setAll(byPhase, phase -> new PostQueue(table));
  }

  public void post(int owner, Object target, Object message, double seconds) {
    WorldTime.checkAmount("A message's delay", seconds);
    add(timed, owner, target, message, time.time + seconds * Intervals.ROUNDING_FACTOR, 0);
  }

  public void postEvery(int owner, Object target, Object message, double seconds) {
    Intervals.check(seconds);
    add(timed, owner, target, message, time.time + seconds * Intervals.ROUNDING_FACTOR, seconds);
  }

  public void destroyAfter(int object, GameObject instance, double seconds) {
    post(object, instance, DESTROY, seconds);
  }

  public void destroyLater(int object, GameObject instance) {
    add(endOfStep(), object, instance, DESTROY, 0, 0);
  }

  PostQueue endOfStep() {
    return byPhase[PostsImage.END_OF_STEP];
  }

  public void post(int owner, Object target, Object message, Phase phase) {
    if (phase == Phase.PRESENT) {
      throw new IllegalArgumentException(
          "Cannot post a message to the PRESENT phase, which must not change the simulation. Post"
              + " it to a phase of the step, or use an event channel's presentation reader.");
    }
    add(queueOf(phase), owner, target, message, 0, 0);
  }

  PostQueue queueOf(Phase phase) {
    return byPhase[indexOf(phase)];
  }

  @SuppressWarnings("EnumOrdinal") // Images and saved games number the queues in this way too.
  private static int indexOf(Phase phase) {
    return phase.ordinal();
  }

  private void add(
      PostQueue queue, int owner, Object target, Object message, double due, double interval) {
    Messenger.checkMessage(message);
    if (guard.isAsync()) {
      addAfterBatch(queue, owner, target, message, due, interval);
    } else {
      guard.checkChange("post a message");
      store(queue, owner, target, message, due, interval);
    }
  }

  private void store(
      PostQueue queue, int owner, Object target, Object message, double due, double interval) {
    if (target instanceof Component component) {
      ComponentBits.set(component, ComponentBits.HAS_POSTS, true);
    }
    queue.add(table.add(owner, target, message, due, interval));
  }

  private void addAfterBatch(
      PostQueue queue, int owner, Object target, Object message, double due, double interval) {
    deferred.add(
        "post a message",
        () -> {
          if (canReceive(target)) {
            add(queue, owner, target, message, due, interval);
          }
        });
  }

  private static boolean canReceive(Object target) {
    return (target instanceof Component component && component.isActive())
        || (target instanceof GameObject object && object.isAlive());
  }

  /** Cancels the target's posts that equal the message, and returns whether there were any. */
  public boolean cancel(int owner, Object target, Object message) {
    guard.checkChange("cancel a post");
    Messenger.checkMessage(message);
    return cancelMatching(owner, target, message);
  }

  @Override
  public void drop(Component component) {
    cancelMatching(ComponentBits.ownerIndex(component), component, null);
  }

  @Override
  public void dropAll(int object) {
    if (table.firstOf(object) != PostTable.NONE) {
      cancelMatching(object, null, null);
    }
  }

  /** A null target or message matches any. */
  private boolean cancelMatching(int object, @Nullable Object target, @Nullable Object message) {
    boolean any = false;
    slots.clear();
    table.candidates(object, target, message, slots);
    for (int i = 0; i < slots.size(); i++) {
      int slot = slots.getInt(i);
      if ((target == null || table.target(slot) == target)
          && (message == null || message.equals(table.message(slot)))) {
        table.cancel(slot);
        any = true;
      }
    }
    if (any && table.isMostlyCancelled()) {
      timed.purge();
      for (PostQueue queue : byPhase) {
        queue.purge();
      }
    }
    return any;
  }

  public void capture(PostsImage image) {
    image.clear();
    for (int number = PostsImage.TIMED; number < byPhase.length; number++) {
      slots.clear();
      queue(number).addSlotsTo(slots);
      for (int i = 0; i < slots.size(); i++) {
        int slot = slots.getInt(i);
        Object message = table.message(slot);
        Object target = table.target(slot);
        if (message != null && target != null) {
          image.add(
              number, table.due(slot), table.interval(slot), table.sequence(slot), target, message);
        }
      }
    }
  }

  /** For a restore: drops all that waits. */
  public void clear() {
    for (int number = PostsImage.TIMED; number < byPhase.length; number++) {
      PostQueue queue = queue(number);
      while (queue.peek() != PostTable.NONE) {
        table.release(queue.pop());
      }
    }
  }

  /** For a restore: adds a post to the queue that an image has it in. */
  public void restore(int queue, Object target, Object message, double due, double interval) {
    int owner =
        target instanceof Component component
            ? ComponentBits.ownerIndex(component)
            : Ids.index(((GameObject) target).id());
    store(queue(queue), owner, target, message, due, interval);
  }

  private PostQueue queue(int number) {
    return number == PostsImage.TIMED ? timed : byPhase[number];
  }
}
