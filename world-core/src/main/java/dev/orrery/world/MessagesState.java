package dev.orrery.world;

import dev.orrery.world.internal.PostQueue;
import dev.orrery.world.internal.PostTable;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.PostsImage;
import dev.orrery.world.spi.state.Restorer;
import dev.orrery.world.spi.state.WorldImage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
        if (!reader.unread.isEmpty() && isState(reader)) {
          image.events.add(
              new WorldImage.Unread(channel.type, nameOf(reader), new ArrayList<>(reader.unread)));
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
      overwrite(channels.get(i), image.events, others);
    }
  }

  /** A reader that a component opens is missing until that component has been opened. */
  private static <E> void overwrite(
      EventChannel<E> channel, List<WorldImage.Unread> captured, Restorer others) {
    Map<String, List<Object>> byReader = captured.isEmpty() ? Map.of() : new HashMap<>();
    for (int i = 0; i < captured.size(); i++) {
      if (captured.get(i).channel() == channel.type) {
        byReader.put(captured.get(i).reader(), captured.get(i).events());
      }
    }
    for (int i = 0; i < channel.readers.size(); i++) {
      EventReader<E> reader = channel.readers.get(i);
      if (isState(reader)) {
        reader.unread.clear();
        List<Object> events = byReader.isEmpty() ? null : byReader.get(nameOf(reader));
        for (int j = 0; events != null && j < events.size(); j++) {
          reader.unread.addLast(channel.type.cast(others.thaw(events.get(j))));
        }
      }
    }
  }

  private static boolean isState(EventReader<?> reader) {
    return !reader.presentation && (reader.opener == null || reader.opener.isAlive());
  }

  /** The same for the reader of a component and for that of the one which a restore makes of it. */
  private static String nameOf(EventReader<?> reader) {
    Component opener = reader.opener;
    if (opener == null) {
      return Integer.toString(reader.number);
    }
    int position = opener.owner().components(opener.getClass()).indexOf(opener) + 1;
    return Ids.format(opener.owner().id())
        + "/"
        + opener.getClass().getSimpleName()
        + "/"
        + position
        + "/"
        + reader.number;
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

  private PostQueue queue(int number) {
    return number == PostsImage.TIMED ? posts.timed : posts.byPhase[number];
  }
}
