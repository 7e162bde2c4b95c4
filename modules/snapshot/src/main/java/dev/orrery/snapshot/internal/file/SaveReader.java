package dev.orrery.snapshot.internal.file;

import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.JsonReader;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.links.SceneLinks;
import dev.orrery.scene.spi.state.Link;
import dev.orrery.scene.spi.state.SharedReader;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.ImageRecorder;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.world.spi.state.WorldImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Reads a saved game into an image, and checks all of it. The world is not touched. */
public final class SaveReader {
  private static final Keys TOP =
      Keys.of(
          "a saved game",
          "clock",
          "random",
          "objects",
          "rows",
          "resources",
          "modules",
          "posts",
          "events",
          "functions",
          "managers",
          "queued",
          "generations",
          "freeIndices",
          "freeNodes",
          "destroyed",
          "shared",
          "origins",
          "changes");
  private static final Keys SHARED = Keys.of("a shared value", "id", "value");

  /** A file that lists this many objects has the rest counted before they are read. */
  private static final int OBJECTS_BEFORE_COUNTING = 50_000;

  private static final Keys CLOCK = Keys.of("the clock", "tick", "time", "speed", "started");
  private static final Keys RANDOM = Keys.of("the random source", "seed", "state");
  private static final Keys FUNCTION = Keys.of("an update function", "name", "enabled");
  private static final Keys CHANGES =
      Keys.of("the changes", "tick", "cursors", "tables", "removals");

  private final LoadContext context;
  private final Problems problems;
  private final WorldImage world;
  private final IdReader ids;
  private final TreeReader tree;
  private final RowReader rows;
  private final HolderReader holders;
  private final List<Value> objectItems = new ArrayList<>();
  private final Map<Long, Value> shared = new HashMap<>();
  private int version;

  private SaveReader(LoadContext context) {
    this.context = context;
    this.problems = context.problems;
    this.world = context.image.world;
    this.ids = new IdReader(context);
    this.tree = new TreeReader(context);
    this.rows = new RowReader(context);
    this.holders = new HolderReader(context);
  }

  /** Fails only with {@link SceneException}. Warnings are left in the problems. */
  public static Image read(
      SnapshotParts parts,
      ImageRecorder recorder,
      SceneLinks links,
      Limits limits,
      Source source,
      Problems problems) {
    SaveReader reader = new SaveReader(new LoadContext(parts, limits, problems));
    Value top = reader.stream(source);
    reader.context.attempt(top, value -> reader.read(TOP.read(value, problems), links));
    problems.throwIfErrors();
    reader.context.attempt(
        top, value -> recorder.recordLoaded(reader.context.image, reader.holders.fieldValues));
    problems.throwIfErrors();
    return reader.context.image;
  }

  /** The lists that can have a million items are turned into arrays as they are read. */
  private Value stream(Source source) {
    JsonReader json = new JsonReader(source, context.limits, problems);
    Value top =
        json.read(
            SaveWriter.FORMAT,
            Map.of(
                "objects",
                item -> addObject(item, json),
                "rows",
                streamed(rows::read),
                "generations",
                streamed(ids::readRun),
                "freeindices",
                streamed(ids::readFree),
                "freenodes",
                streamed(tree::readFree)));
    context.budget.addFileBytes(json.bytesRead());
    version = json.version();
    return top;
  }

  private void addObject(Value item, JsonReader json) {
    objectItems.add(item);
    int limit = context.maxObjects();
    if (objectItems.size() > limit
        || (objectItems.size() == OBJECTS_BEFORE_COUNTING
            && json.count("objects", "", unused -> 1, limit) > limit)) {
      throw context.tooManyObjects(item);
    }
  }

  private void readShared(Value value) {
    Item item = SHARED.read(value, problems);
    if (shared.put(Item.stamp(item.get("id")), item.get("value")) != null) {
      throw new Item.Wrong(item.get("id"), "Another shared value has this id. Give each its own.");
    }
  }

  private Consumer<Value> streamed(Consumer<Value> reader) {
    return item -> {
      context.attempt(item, reader);
      problems.inObject(() -> "");
    };
  }

  private void read(Item top, SceneLinks links) {
    context.each(top.list("shared"), this::readShared);
    if (version > 1) {
      context.decoder.useShared(new SharedReader(shared, context.parts::singletonNamed));
    }
    readClock(CLOCK.read(top.get("clock"), problems));
    Item random = RANDOM.read(top.get("random"), problems);
    world.seed = Item.as(random.get("seed"), Value::asLong);
    world.random = Item.as(random.get("state"), Value::asLong);
    ids.finish(Objects.requireNonNullElse(top.find("freeIndices"), top.whole));
    ObjectReader objects = new ObjectReader(context);
    objects.read(objectItems);
    tree.read(objects, Objects.requireNonNullElse(top.find("freeNodes"), top.whole));
    ComponentReader components = new ComponentReader(context);
    objects.forEach(components::create);
    // What follows refers to these, and would only repeat their problems.
    problems.throwIfErrors();

    components.readFields(objects);
    context.each(top.list("managers"), components::readManager);
    context.each(top.list("queued"), components::readQueued);
    rows.finish();
    holders.read(top.list("resources"), false);
    holders.read(top.list("modules"), true);
    holders.decode();
    MessageReader messages = new MessageReader(context);
    context.each(top.list("posts"), messages::readPost);
    context.each(top.list("events"), messages::readEvents);
    context.each(top.list("functions"), this::readFunction);
    readChanges(CHANGES.read(top.fields("changes"), problems));
    context.each(top.list("destroyed"), components::readDestroyed);
    problems.throwIfErrors();
    context.decoder.finish();
    // Unknown data always comes with a warning.
    if (problems.list().isEmpty()) {
      context.kept.destroyedObjects.clear();
    } else {
      context.kept.shared.putAll(shared);
    }
    List<Link> origins = new ArrayList<>();
    context.each(top.list("origins"), value -> origins.add(OriginsSection.read(value, context)));
    problems.throwIfErrors();
    links.attach(origins, context.references::object, problems);
    objects.addInstances();
  }

  private void readClock(Item clock) {
    world.tick = Item.stamp(clock.get("tick"));
    world.time = clock.amount("time");
    clock.amount("speed");
    world.speed = Item.as(clock.get("speed"), Value::asFloat);
    world.started = clock.flag("started", true);
  }

  private void readFunction(Value value) {
    Item item = FUNCTION.read(value, problems);
    world.functions.put(item.text("name"), item.flag("enabled", true));
    if (context.metUnknownType()) {
      context.kept.functions.put(item.text("name"), item.flag("enabled", true));
    }
  }

  private void readChanges(Item changes) {
    ManagersImage managers = context.image.managers;
    Value tick = changes.find("tick");
    managers.changeTick = tick == null ? 1 : Math.max(1, Item.stamp(tick));
    context.each(changes.list("tables"), rows::readTableStamps);
    Map<String, Object> queries = context.parts.managers.namedQueries();
    Value cursors = changes.fields("cursors");
    for (int i = 0; i < cursors.size(); i++) {
      // A query that is not found here sees everything, which is too much but never too little.
      Object query = queries.get(cursors.key(i));
      if (query != null) {
        managers.addCursor(query, Item.whole(cursors.get(i), 0, managers.changeTick), true);
      } else if (context.metUnknownType()) {
        context.kept.cursors.put(cursors.key(i), cursors.get(i));
      }
    }
    Value removals = changes.fields("removals");
    for (int i = 0; i < removals.size(); i++) {
      Class<?> type =
          context.find(
              context.types.components, "component type", removals.key(i), removals.get(i));
      if (type != null) {
        managers.removals.put(type, readRemovals(removals.get(i)));
      } else {
        context.kept.removals.put(removals.key(i), removals.get(i));
      }
    }
  }

  private long[] readRemovals(Value list) {
    int length = list.size() == 0 ? 0 : world.objects.extent;
    context.budget.spend(2L * Long.BYTES * length);
    long[] stamps = new long[length];
    for (Value entry : Item.as(list, Value::asList)) {
      List<Value> pair = Item.tuple(entry, 2);
      stamps[(int) Item.whole(pair.get(0), 0, stamps.length - 1L)] = Item.stamp(pair.get(1));
    }
    return stamps;
  }
}
