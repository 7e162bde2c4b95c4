package dev.orrery.snapshot.internal.file;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.CollectionTags;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.scene.spi.state.Initializers;
import dev.orrery.scene.spi.state.SharedWriter;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.UnknownData;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.PostsImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a world as the sections of a saved game, from an image that has just been captured. Items
 * are made only as they are asked for, so a large world is never in memory twice.
 */
final class SaveSections {
  private final SnapshotParts parts;
  private final Types types;
  private final WorldImage world;
  private final ManagersImage managers;
  private final Problems problems;
  private final boolean forFile;
  private final ReferenceWriter references;
  private final SharedWriter shared;
  private final Encoder encoder;
  private final UnknownDataWriter unknownData;
  private final ObjectWriter objects;
  private final RowWriter rows;

  /**
   * Unless it is {@code forFile}, it leaves out what a checksum leaves out, and refuses nothing.
   */
  SaveSections(SnapshotParts parts, Image image, Problems problems, boolean forFile) {
    this.parts = parts;
    this.types = parts.types;
    this.world = image.world;
    this.managers = image.managers;
    this.problems = problems;
    this.forFile = forFile;
    this.references = new ReferenceWriter(parts, problems);

    UnknownData kept = forFile && parts.unknownData != null ? parts.unknownData : new UnknownData();
    Set<Object> sharedValues = Sets.newIdentityHashSet();
    IntStream.range(0, image.tape.nodeCount())
        .mapToObj(image.tape::node)
        .filter(node -> node.isShared)
        .forEach(node -> sharedValues.add(node.instance));
    this.shared = new SharedWriter(sharedValues::contains, parts.singletons()::get, kept.shared);
    CollectionTags tags =
        new CollectionTags(types.comparators, new Initializers(parts.core::standInComponent));
    this.encoder = new Encoder(references, problems, tags, shared);
    this.unknownData = new UnknownDataWriter(parts, world, kept);
    this.objects = new ObjectWriter(parts, image, encoder, problems, unknownData, forFile);
    this.rows = new RowWriter(parts, managers, encoder, problems, unknownData, forFile);
  }

  Value clock() {
    return new Fields()
        .put("tick", world.tick)
        .put("time", Value.of(world.time))
        .put("speed", Value.of(world.speed))
        .put("started", Value.of(world.started))
        .build();
  }

  /** As text, since many tools round a JSON number of 64 bits. */
  Value random() {
    return new Fields()
        .put("seed", Long.toString(world.seed))
        .put("state", Long.toString(world.random))
        .build();
  }

  /** The lists by key. What is the likelier cause of a difference comes first. */
  Map<String, Iterable<Entry>> lists() {
    Map<String, Iterable<Entry>> lists = new LinkedHashMap<>();
    lists.put("objects", objects.entries());
    lists.put("rows", rows.entries());
    lists.put("resources", holders(false));
    lists.put("modules", holders(true));
    lists.put(
        "posts",
        unknownData.posts(
            () -> IntStream.range(0, world.posts.size()).mapToObj(this::post).iterator(),
            references));
    lists.put("events", events());
    lists.put("functions", functions());
    lists.put("managers", managers());
    lists.put(
        "queued",
        about(
            "the components that wait for the activation pass",
            unknownData.queued(Iterables.transform(world.components.queued, references::format))));
    lists.put("generations", about("the ids in use", generations()));
    lists.put(
        "freeIndices",
        about("the ids to hand out", numbers(world.objects.free, world.objects.freeCount)));
    if (forFile) {
      lists.put("freeNodes", about("", numbers(world.tree.free, world.tree.freeCount)));
    }
    lists.put("destroyed", this::destroyed);
    lists.replaceAll(
        (key, known) ->
            Iterables.transform(
                Iterables.concat(known, UnknownDataWriter.entries(unknownData.items(key))),
                this::noteKept));
    lists.put("shared", () -> sharedValues().iterator());
    return lists;
  }

  private Entry noteKept(Entry entry) {
    shared.noteKept(entry.value());
    return entry;
  }

  /**
   * Writes the fields of the destroyed components that are referred to. They may refer to more.
   * Then come the names of destroyed objects.
   */
  private Iterator<Entry> destroyed() {
    List<Entry> entries = new ArrayList<>();
    shared.finish();
    for (int i = 0; i < references.destroyed.size(); i++) {
      Component component = references.destroyed.get(i);
      Value reference = references.format(component);
      problems.inObject(reference::asText);
      if (forFile) {
        parts.checkConstructible(UserClass.of(component));
      }
      Value fields = encoder.holder(types.model.typeOf(UserClass.of(component)), component);
      entries.add(
          new Entry(
              () -> "the destroyed component " + reference.asText(),
              new Fields().put("reference", reference).put("fields", fields).build()));
      if (i == references.destroyed.size() - 1) {
        shared.finish();
      }
    }
    Map<Long, Value> names = new TreeMap<>(unknownData.kept.destroyedObjects);
    for (GameObject object : references.destroyedObjects) {
      Fields labels =
          new Fields().put("reference", references.format(object)).put("name", object.name());
      String key = object.key();
      if (key != null || !object.name().isEmpty()) {
        names.put(object.id(), (key == null ? labels : labels.put("key", key)).build());
      }
    }
    return Iterables.concat(entries, about("a destroyed object", names.values())).iterator();
  }

  private Stream<Entry> sharedValues() {
    return shared.finish().stream()
        .map(
            each ->
                new Entry(
                    () -> "the shared " + each.type() + " number " + each.id(),
                    new Fields().put("id", each.id()).put("value", each.value()).build()));
  }

  private Iterable<Entry> holders(boolean modules) {
    return Iterables.transform(
        parts.holders().stream().filter(holder -> holder.module() == modules).toList(),
        holder -> {
          problems.inObject(() -> "");
          problems.enter(holder.name());
          Value fields =
              Unknown.putBack(
                  unknownData.kept.holderFields.getOrDefault(holder.toString(), List.of()),
                  encoder.holder(holder.type(), holder.instance()));
          return new Entry(
              holder::toString,
              new Fields().put("type", holder.name()).put("fields", fields).build());
        });
  }

  private Entry post(int entry) {
    PostsImage posts = world.posts;
    Value target = references.format(posts.targets.get(entry));
    problems.inObject(target::asText);
    Fields fields = new Fields().put("to", target);
    if (posts.queue[entry] == PostsImage.TIMED) {
      fields.put("due", Value.of(posts.due[entry]));
    } else {
      fields.put("phase", PostsImage.QUEUE_NAMES.get(posts.queue[entry]));
    }
    if (posts.interval[entry] > 0) {
      fields.put("every", Value.of(posts.interval[entry]));
    }
    return new Entry(
        () -> "a message that waits for " + target.asText(),
        message(posts.messages.get(entry), fields));
  }

  private Iterable<Entry> events() {
    List<WorldImage.Unread> readers = new ArrayList<>(world.events);
    readers.sort(Comparator.comparing(this::channelOf).thenComparing(WorldImage.Unread::reader));
    return Iterables.transform(
        readers,
        unread -> {
          problems.inObject(() -> "");
          List<Value> events =
              unread.events().stream().map(each -> message(each, new Fields())).toList();
          Fields fields =
              new Fields().put("channel", channelOf(unread)).put("reader", unread.reader());
          return new Entry(
              () -> "reader " + unread.reader() + " of " + channelOf(unread),
              fields.put("unread", Value.list(events)).build());
        });
  }

  private String channelOf(WorldImage.Unread unread) {
    return Objects.requireNonNull(types.messages().nameOf(unread.channel()));
  }

  private Value message(Object message, Fields fields) {
    Class<?> registered = types.registered(message);
    if (registered == null && forFile) {
      problems.error(Value.NULL, Types.notRegistered(message));
      return Value.NULL;
    }
    PropertyType type =
        registered == null ? types.ofInstance(message) : types.model.typeOf(registered);

    String name = registered == null ? null : types.messages().nameOf(registered);
    fields.put("type", name == null ? type.javaType().getName() : name);
    return fields.put("value", encoder.encode(type, message)).build();
  }

  private Iterable<Entry> functions() {
    Map<String, Boolean> switches = new TreeMap<>(unknownData.kept.functions);
    switches.putAll(world.functions);
    return switches.entrySet().stream()
        .filter(function -> forFile || !function.getValue())
        .map(
            function ->
                new Entry(
                    () -> "the switch of update function " + function.getKey(),
                    new Fields()
                        .put("name", function.getKey())
                        .put("enabled", Value.of(function.getValue()))
                        .build()))
        .toList();
  }

  private Iterable<Entry> managers() {
    Map<String, Entry> entries = new TreeMap<>();
    managers.classes.forEach(
        (type, image) -> {
          String name = types.nameOf(type);
          Fields fields = new Fields().put("type", name);
          if (image.nextSlot != 0) {
            fields.put("nextSlot", image.nextSlot);
          }
          if (forFile && image.capacity > 0) {
            fields.put("capacity", image.capacity);
            putStamps(fields, "changedAt", image.changedAt);
            putStamps(fields, "addedAt", image.addedAt);
          }
          if (fields.size() > 1) {
            entries.put(name, new Entry(() -> "the manager of " + name, fields.build()));
          }
        });
    return entries.values();
  }

  /** One stamp stands for all slots, so a list by slot is never cut shorter than two. */
  private static void putStamps(Fields fields, String key, long[] stamps) {
    int length = stamps.length;
    while (length > 0 && stamps[length - 1] == 0) {
      length--;
    }
    if (length > 0) {
      fields.put(
          key, Fields.numbers(Arrays.copyOf(stamps, Math.min(stamps.length, Math.max(length, 2)))));
    }
  }

  /** What queries for changes have yet to see. */
  Value changes() {
    IdentityHashMap<Object, String> names = new IdentityHashMap<>();
    parts.managers.namedQueries().forEach((name, query) -> names.put(query, name));
    Map<String, Value> cursors = new TreeMap<>(unknownData.kept.cursors);
    for (ManagersImage.Cursor cursor : managers.cursors.subList(0, managers.cursorCount)) {
      String name = names.get(cursor.query);
      if (cursor.inSteps && name != null) {
        cursors.put(name, Value.of(cursor.tick));
      }
    }
    Map<String, Value> removals = new TreeMap<>(unknownData.kept.removals);
    managers.removals.forEach(
        (type, stamps) ->
            removals.put(
                types.nameOf(type),
                Value.list(
                    IntStream.range(0, stamps.length)
                        .filter(index -> stamps[index] != 0)
                        .mapToObj(index -> Fields.numbers(index, stamps[index]))
                        .toList())));
    return new Fields()
        .put("tick", managers.changeTick)
        .putUnlessEmpty("cursors", fields(cursors))
        .putUnlessEmpty("tables", rows.tableStamps())
        .putUnlessEmpty("removals", fields(removals))
        .build();
  }

  /** Runs of one generation, as pairs of the generation and the length. */
  private List<Value> generations() {
    List<Value> runs = new ArrayList<>();
    int[] generations = world.objects.generations;
    int start = 0;
    for (int index = 1; index <= world.objects.extent; index++) {
      if (index == world.objects.extent || generations[index] != generations[start]) {
        runs.add(Fields.numbers(generations[start], index - start));
        start = index;
      }
    }
    return runs;
  }

  private static Value fields(Map<String, Value> map) {
    return Value.fields(List.copyOf(map.keySet()), List.copyOf(map.values()));
  }

  private static Iterable<Value> numbers(int[] numbers, int count) {
    return () ->
        Arrays.stream(numbers, 0, count).mapToObj(number -> Value.of((long) number)).iterator();
  }

  private static Iterable<Entry> about(String subject, Iterable<Value> values) {
    return Iterables.transform(values, value -> new Entry(() -> subject, value));
  }
}
