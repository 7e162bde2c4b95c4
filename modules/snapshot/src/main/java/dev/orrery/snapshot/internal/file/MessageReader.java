package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.snapshot.internal.UnknownData;
import dev.orrery.world.spi.state.PostsImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the posts that wait and the events that are unread. */
final class MessageReader {
  private static final Keys POST =
      Keys.of("a post", "to", "due", "every", "phase", "type", "value");
  private static final Keys READER = Keys.of("an event reader", "channel", "reader", "unread");
  private static final Keys EVENT = Keys.of("an event", "type", "value");

  private final LoadContext context;
  private final WorldImage world;
  private final Set<String> simpleNames = new HashSet<>();

  MessageReader(LoadContext context) {
    this.context = context;
    this.world = context.image.world;
    world.components.classes.stream()
        .filter(slots -> slots.count > 0)
        .forEach(slots -> simpleNames.add(slots.type.getSimpleName()));
  }

  void readPost(Value value) {
    Item item = POST.read(value, context.problems);
    Object target = context.references.resolve(item.get("to"), false);
    Object message = message(item);
    int queue = item.find("phase") == null ? PostsImage.TIMED : phase(item);
    double due = queue == PostsImage.TIMED ? item.amount("due") : 0;
    double interval = item.find("every") == null ? 0 : item.amount("every");
    if (item.find("every") != null && !PostsImage.canRepeat(queue, due, interval)) {
      throw new Item.Wrong(
          item.get("every"),
          "A message repeats every 0.0001 seconds or more, and has a \"due\" time.");
    }
    if (target != null && message != null) {
      world.posts.add(queue, due, interval, world.posts.size(), target, message);
    } else {
      int position = world.posts.size() + context.kept.posts.size();
      long owner = ReferenceReader.ownerOf(item.get("to"));
      context.kept.posts.add(
          new UnknownData.Addressed(new UnknownData.Placed(position, value), owner, target));
    }
  }

  private static int phase(Item post) {
    int queue = PostsImage.QUEUE_NAMES.indexOf(post.text("phase").strip().toUpperCase(Locale.ROOT));
    if (queue < 0) {
      throw new Item.Wrong(
          post.get("phase"), "A message can wait for one of " + PostsImage.QUEUE_NAMES + ".");
    }
    return queue;
  }

  void readEvents(Value value) {
    Item item = READER.read(value, context.problems);
    Class<?> channel = context.types.messages().find(item.text("channel"));
    if (channel == null || !context.types.channels.contains(channel)) {
      context.unknown("event channel", item.text("channel"), item.get("channel"), "");
      context.kept.keep("events", value);
      return;
    } else if (isOfUnknownComponent(item.text("reader"))) {
      context.kept.keep("events", value);
      return;
    }
    List<Object> events = new ArrayList<>();
    context.each(
        item.list("unread"),
        each -> {
          Item fields = EVENT.read(each, context.problems);
          if (context.types.messages().find(fields.text("type")) == null) {
            // The reader goes on without it, so it would have no place in the order later.
            context.problems.warn(
                fields.get("type"),
                "This program has no such event type. The event is left out, and not saved again.",
                context.types.messages().suggest(fields.text("type")));
            return;
          }
          Object event = message(fields);
          if (event != null && !channel.isInstance(event)) {
            throw new Item.Wrong(
                each, "This is not a " + channel.getSimpleName() + ", which its channel carries.");
          } else if (event != null) {
            events.add(event);
          }
        });
    world.events.add(new WorldImage.Unread(channel, item.text("reader"), events));
  }

  /** A component's reader has the simple name of its class, as in {@code #5v2/Fuse/1/1}. */
  private boolean isOfUnknownComponent(String reader) {
    String[] steps = reader.split("/", -1);
    return context.metUnknownType()
        && reader.startsWith("#")
        && steps.length > 1
        && !simpleNames.contains(steps[1]);
  }

  /** Null if the type is unknown or the value is wrong, which has been reported. */
  private @Nullable Object message(Item item) {
    Class<?> type =
        context.find(context.types.messages(), "message type", item.text("type"), item.get("type"));
    Value value = item.get("value");
    if (value.kind() == Value.Kind.NULL) {
      throw new Item.Wrong(value, "A message cannot be null.");
    }
    return type == null
        ? null
        : context.decoder.part(item.text("type"), context.types.model.typeOf(type), value);
  }
}
