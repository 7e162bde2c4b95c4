package dev.orrery.scene.internal.read;

import static dev.orrery.scene.internal.template.Template.NONE;

import com.google.common.hash.Hashing;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.KeptData;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.JsonReader;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Types;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one file into a template. It touches no world. */
final class TemplateReader {
  /** Finds prefabs. */
  interface Prefabs {
    /** Returns the prefab at a path, or null once the reason is among the problems. */
    @Nullable Template find(Value path, Problems problems);

    /**
     * Counts nodes against the limit of the whole load, and returns whether it still holds. It is
     * false too once the load is sure to end up past the limit.
     */
    boolean countNodes(int nodes);
  }

  private static final Keys TOP = Keys.of("a scene", "objects", "parameters", "lastId");

  private record Link(int child, Address parent, Value at, @Nullable Value index) {}

  private final Source source;
  private final Types types;
  private final Limits limits;
  private final Prefabs prefabs;
  private final Template template;
  private final Problems problems;
  private final ReferenceChecks references;
  private final InstanceReader instances;
  private final List<Link> links = new ArrayList<>();
  private final IntArrayList withoutId = new IntArrayList();
  private final LongArrayList textHashes = new LongArrayList();

  TemplateReader(Source source, Types types, Limits limits, Prefabs prefabs) {
    this.source = source;
    this.types = types;
    this.limits = limits;
    this.prefabs = prefabs;
    template = new Template(source.name());
    problems = new Problems(source.name());
    references = new ReferenceChecks(template, types, problems);
    instances =
        new InstanceReader(
            template, types, problems, new FieldReader(template, types, problems, references));
  }

  Template read() {
    JsonReader reader = new JsonReader(source, limits, problems);
    Value top = reader.read(Template.FORMAT, Map.of("objects", this::readObject));
    template.expandedBytes += reader.bytesRead();
    // Objects that failed are missing, so what follows would only report misleading problems.
    problems.throwIfErrors();
    links.forEach(this::link);
    references.run();
    readHeader(top);
    TreeOrder.arrange(template, problems);
    giveMissingIds();
    checkKeys();
    problems.throwIfErrors();
    template.warnings = problems.list();
    return template;
  }

  private void readObject(Value value) {
    Supplier<String> label = () -> label(value);
    problems.inObject(label);
    Value path = value.get(Key.PREFAB.text);
    boolean isInstance = path != null && path.kind() != Value.Kind.NULL;
    Entry entry = new Entry(value, isInstance ? Entry.Role.INSTANCE : Entry.Role.OBJECT, problems);
    int index = template.size();
    if (path != null && isInstance) {
      Template prefab = prefabs.find(path, problems);
      if (prefab == null) {
        return;
      }
      grow(prefab.size(), prefab.expandedBytes, value);
      if (template.uses.add(prefab.file)) {
        template.uses.addAll(prefab.uses);
        template.prefabDepth = Math.max(template.prefabDepth, prefab.prefabDepth + 1);
      }
      index = instances.embed(prefab, entry, label);
    } else {
      grow(1, 0, value);
      template.add(new Node(), NONE, Integer.MAX_VALUE, null, value);
    }
    instances.apply(entry, index);
    identify(entry, index);
    Address parent = entry.as(Key.PARENT, Address::parse);
    Value at = entry.get(Key.PARENT);
    if (parent != null && at != null) {
      template.parents.set(index, template.indexOf(parent));
      if (template.parents.getInt(index) == NONE
          || template.isPlaceholderAt(template.parents.getInt(index))) {
        links.add(new Link(index, parent, at, entry.get(Key.INDEX)));
      }
    }
  }

  private static String label(Value entry) {
    Value id = entry.get(Key.ID.text);
    Value name = entry.get(Key.NAME.text);
    return Template.label(
        id == null ? "" : id.brief(),
        name == null || name.kind() != Value.Kind.TEXT ? "" : name.asText());
  }

  private void grow(int nodes, long bytes, Value at) {
    template.expandedBytes += bytes;
    if (template.size() + (long) nodes > limits.objects() || !prefabs.countNodes(nodes)) {
      throw problems.fatal(
          at,
          "With its prefabs expanded, the file has more objects than the limit of "
              + limits.objects()
              + ". Split it, or raise the limit with SceneBinder.limits.",
          null);
    }
    if (template.expandedBytes / 4 > limits.fileBytes()) {
      throw problems.fatal(
          at,
          "With its prefabs written out, the file would be more than four times the limit of "
              + limits.fileBytes()
              + " bytes. Split it, or raise the limit with SceneBinder.limits.",
          null);
    }
  }

  private void identify(Entry entry, int index) {
    Long id = entry.as(Key.ID, Address::id);
    if (id == null) {
      withoutId.add(index);
      textHashes.add(
          Hashing.farmHashFingerprint64()
              .hashString(entry.value.toString(), StandardCharsets.UTF_8)
              .asLong());
      return;
    }
    int other = template.indexOfId.putIfAbsent((long) id, index);
    if (other != NONE) {
      problems.error(
          entry.value,
          "Duplicate id %s: the object on line %s has it too. Give one a new id, or none."
              .formatted(id, template.lines.getInt(other)));
    }
    template.ids.set(index, (long) id);
    template.lastId = Address.last(template.lastId, id);
  }

  private void link(Link link) {
    int parent = template.indexOf(link.parent());
    int outer = template.startOf(link.parent());
    if (template.isPlaceholderAt(outer)) {
      keepParent(link, outer, link.index());
      template.ranks.set(link.child(), Integer.MAX_VALUE);
      parent = outer;
    } else if (parent == NONE) {
      problems.inObject(() -> template.label(link.child()));
      problems.enter(Key.PARENT.text);

      if (outer != NONE && template.instances.get(outer) != null) {
        // The prefab lost that object since; the level should still open.
        problems.warn(
            link.at(),
            "The instance has no object " + link.at().brief() + ". Its root is the parent instead.",
            "");
        keepParent(link, outer, null);
        parent = outer;
      } else {
        problems.error(
            link.at(),
            "The file has no object "
                + link.at().brief()
                + ". Name one that it has, or remove \"parent\".");
      }
    }
    template.parents.set(link.child(), parent);
  }

  private void keepParent(Link link, int instance, @Nullable Value index) {
    String steps =
        Arrays.stream(link.parent().ids)
            .skip(1)
            .mapToObj(id -> "/" + id)
            .collect(Collectors.joining());
    String prefab = Objects.requireNonNull(template.instances.get(instance)).prefab().file;
    template.keptFor(link.child()).parent = new KeptData.Parent(prefab, steps, index);
  }

  private void readHeader(Value top) {
    problems.inObject(() -> "");
    Fields header = new Fields();
    Item known = TOP.read(top, problems, header::put);
    if (known.find("objects") == null) {
      problems.error(top, "\"objects\" is missing. For an empty scene, write \"objects\": [].");
    }
    Value parameters = known.find("parameters");
    if (parameters != null && parameters.kind() != Value.Kind.NULL) {
      header.put(Key.PARAMETERS.text, new Parameters(template, types, problems).read(parameters));
    }
    template.header = header.build();
    Value lastId = known.find("lastId");
    if (lastId != null) {
      try {
        template.lastId = Address.last(template.lastId, Address.id(lastId));
      } catch (IllegalArgumentException e) {
        problems.error(lastId, "\"lastId\" is wrong. " + e.getMessage());
      }
    }
    template.largestId = Math.max(template.largestId, template.lastId);
  }

  /**
   * Runs last, so that no reference in the file reaches an object by an id that it never had.
   *
   * <p>The ids are counted if the file has none, or may be a prefab that overrides know by these
   * numbers. Otherwise they follow from each entry's text, so that two people who each type an
   * object get different ones.
   */
  private void giveMissingIds() {
    boolean counts = template.rootCount == 1 || template.indexOfId.isEmpty();
    long id = template.largestId;
    for (int i = 0; i < withoutId.size(); i++) {
      id =
          counts
              ? Address.idAfter(id, template.indexOfId::containsKey)
              : generatedId(textHashes.getLong(i));
      template.ids.set(withoutId.getInt(i), id);
      template.indexOfId.put(id, withoutId.getInt(i));
      template.largestId = counts ? Math.max(template.largestId, id) : template.largestId;
    }
  }

  private long generatedId(long hash) {
    long id = Address.generatedId(hash);
    while (template.indexOfId.containsKey(id)) {
      id = Address.generatedId(HashCommon.murmurHash3(id + template.indexOfId.size()));
    }
    return id;
  }

  private void checkKeys() {
    Map<String, Integer> holders = new HashMap<>();
    for (int index : template.order) {
      String key = template.node(index).key;
      Integer other = key == null ? null : holders.putIfAbsent(key, index);
      if (other != null) {
        problems.inObject(() -> template.label(index));
        problems.error(
            template.position(index),
            "Object %s has the key \"%s\" too, but a key is unique in a world. Change one, or use a tag."
                .formatted(template.label(other), key));
      }
    }
    template.hasKeys = !holders.isEmpty();
  }
}
