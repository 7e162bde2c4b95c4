package dev.orrery.world.internal.state;

import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.components.ComponentChain;
import dev.orrery.world.internal.messages.Channel;
import dev.orrery.world.internal.messages.Posts;
import dev.orrery.world.internal.messages.Subscription;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.PostsImage;
import dev.orrery.world.spi.state.Restorer;
import dev.orrery.world.spi.state.WorldImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Captures and restores the posts that wait and the events that are unread. */
public final class MessagesState {
  private final RunState state;
  private final ComponentChain chain;
  private final Posts posts;
  private final List<Channel<?>> channels;
  private final ReplacementInstances replacements;

  // Made when a capture or restore first has to name a reader, and dropped at its end.
  private @Nullable ComponentPositions positions;

  public MessagesState(
      RunState state,
      ComponentChain chain,
      Posts posts,
      List<Channel<?>> channels,
      ReplacementInstances replacements) {
    this.state = state;
    this.chain = chain;
    this.posts = posts;
    this.channels = channels;
    this.replacements = replacements;
  }

  void capture(WorldImage image) {
    posts.capture(image.posts);
    image.events.clear();
    for (int i = 0; i < channels.size(); i++) {
      Channel<?> channel = channels.get(i);
      for (Subscription<?> reader = channel.first(); reader != null; reader = reader.next()) {
        if (!reader.unread.isEmpty() && reader.isState()) {
          image.events.add(
              new WorldImage.Unread(channel.type, nameOf(reader), new ArrayList<>(reader.unread)));
        }
      }
    }
    positions = null;
  }

  void overwrite(WorldImage image, Restorer others) {
    overwritePosts(image, others);
    try {
      for (int i = 0; i < channels.size(); i++) {
        overwrite(channels.get(i), image.events, others);
      }
    } finally {
      positions = null;
    }
  }

  /** A reader that a component opens is missing until that component has been opened. */
  private <E> void overwrite(
      Channel<E> channel, List<WorldImage.Unread> captured, Restorer others) {
    Map<String, List<Object>> byReader = captured.isEmpty() ? Map.of() : new HashMap<>();
    for (int i = 0; i < captured.size(); i++) {
      if (captured.get(i).channel() == channel.type) {
        byReader.put(captured.get(i).reader(), captured.get(i).events());
      }
    }
    for (Subscription<E> reader = channel.first(); reader != null; reader = reader.next()) {
      if (reader.isState()) {
        reader.unread.clear();
        List<Object> events = byReader.isEmpty() ? null : byReader.get(nameOf(reader));
        for (int j = 0; events != null && j < events.size(); j++) {
          reader.unread.addLast(channel.type.cast(others.toLive(events.get(j))));
        }
      }
    }
  }

  /**
   * Returns a name for a reader that stays the same when a restore revives the component that
   * opened it.
   */
  private String nameOf(Subscription<?> reader) {
    Component opener = reader.opener();
    if (opener == null) {
      return Integer.toString(reader.number);
    }
    if (positions == null) {
      positions = new ComponentPositions(chain);
    }
    return Ids.format(opener.owner().id())
        + "/"
        + UserClass.of(opener).getSimpleName()
        + "/"
        + (positions.amongInstances(opener) + 1)
        + "/"
        + reader.number;
  }

  private void overwritePosts(WorldImage whole, Restorer others) {
    posts.clear();
    // As on a switch to the editor, a component that is stopped loses its timers.
    boolean stopped = whole.started && state.mode == RunMode.EDITOR;
    PostsImage image = whole.posts;
    image.sort();
    for (int entry = 0; entry < image.size(); entry++) {
      Object target = replacements.current(image.targets.get(entry));
      if (!(stopped && target instanceof Component)) {
        posts.restore(
            image.queue[entry],
            target,
            others.toLive(image.messages.get(entry)),
            image.due[entry],
            image.interval[entry]);
      }
    }
  }
}
