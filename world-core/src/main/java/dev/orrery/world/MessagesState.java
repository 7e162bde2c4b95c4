package dev.orrery.world;

import dev.orrery.world.internal.PostQueue;
import dev.orrery.world.internal.PostTable;
import dev.orrery.world.spi.state.PostsImage;
import dev.orrery.world.spi.state.Restorer;
import dev.orrery.world.spi.state.WorldImage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** Captures and restores the posts that wait and the events that are unread. */
final class MessagesState {
  private final World world;
  private final Posts posts;
  private final Successors successors;
  private final List<EventChannel<?>> channels;
  private final IntArrayList slots = new IntArrayList(0);

  MessagesState(World world, Successors successors) {
    this.world = world;
    this.posts = world.posts;
    this.successors = successors;
    this.channels = List.copyOf(world.channels.values());
  }

  void capture(WorldImage image) {
    image.posts.clear();
    for (int queue = PostsImage.TIMED; queue < posts.byPhase.length; queue++) {
      capture(queue, image.posts);
    }
    image.events.clear();
    for (int i = 0; i < channels.size(); i++) {
      EventChannel<?> channel = channels.get(i);
      for (int j = 0; j < channel.readers.size(); j++) {
        EventReader<?> reader = channel.readers.get(j);
        if (!reader.presentation && !reader.unread.isEmpty()) {
          image.events.add(
              new WorldImage.Unread(channel.type, reader.name, new ArrayList<>(reader.unread)));
        }
      }
    }
  }

  private void capture(int queue, PostsImage image) {
    PostTable table = posts.table;
    slots.clear();
    queue(queue).addSlotsTo(slots);
    for (int i = 0; i < slots.size(); i++) {
      int slot = slots.getInt(i);
      Object message = table.message(slot);
      Object target = table.target(slot);
      if (message != null && target != null) {
        image.add(queue, table.due(slot), table.sequence(slot), target, message);
      }
    }
  }

  void overwrite(WorldImage image, Restorer others) {
    overwritePosts(image, others);
    for (int i = 0; i < channels.size(); i++) {
      List<? extends EventReader<?>> readers = channels.get(i).readers;
      for (int j = 0; j < readers.size(); j++) {
        if (!readers.get(j).presentation) {
          readers.get(j).unread.clear();
        }
      }
    }
    for (int i = 0; i < image.events.size(); i++) {
      WorldImage.Unread unread = image.events.get(i);
      refill(world.events(unread.channel()), unread, others);
    }
  }

  private void overwritePosts(WorldImage whole, Restorer others) {
    for (int number = PostsImage.TIMED; number < posts.byPhase.length; number++) {
      PostQueue queue = queue(number);
      while (queue.peek() != PostTable.NONE) {
        posts.table.release(queue.pop());
      }
    }
    // As on a switch to the editor, a component that is stopped loses its timers.
    boolean stopped = whole.started && world.runMode() == RunMode.EDITOR;
    PostsImage image = whole.posts;
    image.sort();
    for (int entry = 0; entry < image.size(); entry++) {
      Object target = successors.current(image.targets.get(entry));
      if (!(stopped && target instanceof Component)) {
        GameObject owner =
            target instanceof Component component ? component.owner() : (GameObject) target;
        Object message = others.thaw(image.messages.get(entry));
        queue(image.queue[entry])
            .add(posts.table.add(owner.index(), target, message, image.due[entry]));
      }
    }
  }

  /** A reader that a component opens is missing until that component has been opened. */
  private static <E> void refill(
      EventChannel<E> channel, WorldImage.Unread image, Restorer others) {
    EventReader<E> reader = channel.readersByName.get(image.reader());
    for (int i = 0; reader != null && i < image.events().size(); i++) {
      reader.unread.addLast(channel.type.cast(others.thaw(image.events().get(i))));
    }
  }

  private PostQueue queue(int number) {
    return number == PostsImage.TIMED ? posts.timed : posts.byPhase[number];
  }
}
