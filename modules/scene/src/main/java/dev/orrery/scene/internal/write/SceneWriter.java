package dev.orrery.scene.internal.write;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.building.ReferenceResolver;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.ComponentIds;
import dev.orrery.scene.internal.template.KeptData;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Format;
import dev.orrery.scene.spi.json.JsonWriter;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.scene.spi.state.CollectionTags;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.scene.spi.state.Initializers;
import dev.orrery.scene.spi.state.Place;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes live objects as a scene file. */
public final class SceneWriter {
  /** The keys that version 1 does not have. */
  private static final ImmutableSet<String> NEWER_KEYS =
      ImmutableSet.of(
          ComponentIds.ID, ComponentIds.REQUIRED, Key.LAST_IDS.text, "$collection", "valueVersion");

  private final SceneContext context;
  private final Selection selection;
  private final Function<GameObject, Node> describe;
  private final Problems problems;
  private final CollectionTags tags;
  private final Node blank = new Node();
  private final Supplier<Set<Object>> referredTo = Suppliers.memoize(this::findReferredTo);

  public SceneWriter(
      SceneContext context, Selection selection, String file, Function<GameObject, Node> describe) {
    this.context = context;
    this.selection = selection;
    this.describe = describe;
    problems = new Problems(file);
    tags = tagsOf(context);
  }

  static CollectionTags tagsOf(SceneContext context) {
    return new CollectionTags(
        context.types.comparators, new Initializers(context.state::standInComponent));
  }

  private InstanceWriter.Tools tools(Problems found) {
    return new InstanceWriter.Tools(
        context,
        selection,
        new ComponentWriter(context, selection, found, encoder(found)),
        encoder(Problems.ignoring()),
        found,
        component -> referredTo.get().contains(component),
        describe);
  }

  private Set<Object> findReferredTo() {
    Set<Object> targets = Sets.newIdentityHashSet();
    Problems none = Problems.ignoring();
    Encoder.References spelling = selection.references(none);
    Encoder noting =
        new Encoder(
            (type, target) -> {
              targets.add(target);
              return spelling.encode(type, target);
            },
            none,
            tags,
            null);
    forEachField(
        type -> type.kind() == Kind.COMPONENT,
        none,
        place -> noting.field(place.property(), place.holder()));
    return targets;
  }

  /** Writes objects and their subtrees, and returns the warnings. */
  public static List<Problem> save(
      SceneContext context, List<GameObject> roots, OutputStream out, String file) {
    return save(context, Selection.of(context, roots, file), out, file);
  }

  public static List<Problem> save(
      SceneContext context, Selection selection, OutputStream out, String file) {
    Value header =
        selection.all.stream()
            .map(origin -> origin.header)
            .filter(fields -> fields.size() > 0)
            .findFirst()
            .orElse(context.origins.emptyHeader);
    long lastId = 0;
    long largestSaved = 0;
    for (Origin origin : selection.all) {
      lastId = Math.max(lastId, origin.lastId);
      largestSaved = Address.last(largestSaved, selection.isMember(origin.object) ? 0 : origin.id);
    }
    if (lastId > largestSaved) {
      header = header.with("lastId", Value.of(lastId));
    }
    return new SceneWriter(context, selection, file, Node::of).write(out, header);
  }

  private Encoder encoder(Problems found) {
    return new Encoder(selection.references(found), found, tags, null);
  }

  /** Chooses the version. It is written first, so what might need version 2 is encoded on trial. */
  private Format format(Value header) {
    Problems none = Problems.ignoring();
    Encoder trial = encoder(none);
    forEachField(
        Values::isCollection, none, place -> trial.field(place.property(), place.holder()));
    if (trial.wroteTags() || hasNewerKey(header)) {
      return Template.FORMAT;
    }
    Set<Origin> candidates = new LinkedHashSet<>();
    for (Origin origin : selection.all) {
      if (mayNeedNewerKey(origin) && !selection.omissions.movedObjects.containsKey(origin.object)) {
        candidates.add(
            selection.isMember(origin.object)
                ? Objects.requireNonNull(origin.link).root()
                : origin);
      }
    }
    InstanceWriter.Tools tools = tools(none);
    return candidates.stream().anyMatch(origin -> hasNewerKey(entry(origin, tools)))
        ? Template.FORMAT
        : Template.FIRST_FORMAT;
  }

  private boolean mayNeedNewerKey(Origin origin) {
    if (origin.kept != null || !origin.lastIds.isEmpty()) {
      return true;
    }
    if (origin.link != null) {
      // This also finds out which data components are only required.
      context.componentOrigins.of(origin, context.components(origin.object));
    }
    for (ComponentOrigin each : origin.components) {
      boolean inherited =
          origin.link != null
              && each.id == each.state.prefabId()
              && ComponentIds.isGenerated(each.id);
      boolean gone = each.holder instanceof Component component && !component.isAlive();
      if ((each.id != 1 && !inherited)
          || each.statesId
          || each.state.required()
          || gone
          || (origin.link != null && each.state.prefabId() != each.id)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasNewerKey(Value value) {
    for (int i = 0; i < value.size(); i++) {
      if ((value.kind() == Value.Kind.FIELDS && NEWER_KEYS.contains(value.key(i)))
          || hasNewerKey(value.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Gives the fields that can hold a certain type of value, and names each in the problems. */
  private void forEachField(
      Predicate<PropertyType> wanted, Problems problems, Consumer<Place> action) {
    Map<Class<?>, List<Property>> byClass = new HashMap<>();
    context.types.componentTypes.forEach(
        type -> byClass.put(type, fieldsThatMayHold(type, wanted)));
    if (byClass.values().stream().allMatch(List::isEmpty)) {
      return;
    }
    for (Origin origin : selection.all) {
      GameObject object = origin.object;
      for (Object component : context.components(object)) {
        for (Property property : byClass.getOrDefault(UserClass.of(component), List.of())) {
          problems.inObject(() -> Template.label(selection.addressOf(object), object.name()));
          problems.enter(property.toString());
          action.accept(new Place(property, component));
        }
      }
    }
  }

  private List<Property> fieldsThatMayHold(Class<?> component, Predicate<PropertyType> wanted) {
    try {
      return context.types.of(component).fields().properties().stream()
          .filter(each -> SharingCheck.mayHold(each.type(), wanted))
          .toList();
    } catch (SceneException reportedWhenWritten) {
      return List.of();
    }
  }

  /** Returns the warnings. After an error, which is thrown, the stream holds no valid file. */
  public List<Problem> write(OutputStream out, Value header) {
    JsonWriter writer = new JsonWriter(out, format(header));
    InstanceWriter.Tools tools = tools(problems);
    for (int i = 0; i < header.size(); i++) {
      writer.field(header.key(i), header.get(i));
    }
    writer.beginList("objects");
    for (Origin origin : selection.all) {
      if (!selection.isMember(origin.object)) {
        writer.item(entry(origin, tools));
      }
    }
    problems.throwIfErrors();
    SharingCheck sharing = new SharingCheck(problems);
    forEachField(
        type -> type.kind() == Kind.CLASS,
        problems,
        place -> sharing.visit(place.property().type(), place.get(), 0));
    writer.endList();
    writer.finish();
    return problems.list();
  }

  private Value entry(Origin origin, InstanceWriter.Tools tools) {
    GameObject object = origin.object;
    tools.problems().inObject(() -> Template.label(Long.toString(origin.id), object.name()));
    Fields out = new Fields();
    out.put(Key.ID.text, Value.of(origin.id));
    writeParent(origin, out);
    ReferenceResolver.LiveObjects instance = selection.instance(origin);
    if (instance == null) {
      Node now = describe.apply(object);
      NodeWriter.write(now, NodeWriter.differences(now, blank), out);
      tools.componentWriter().writeAll(origin, out);
    } else {
      Template prefab = Objects.requireNonNull(origin.link).prefab();
      out.put(Key.PREFAB.text, Value.of(prefab.file));
      new InstanceWriter(tools, prefab, instance).write(origin, out);
    }
    boolean keeps =
        origin.kept != null
            && !selection.omissions.has(PrefabOverride.Kind.UNUSED, object, null, "");
    return Unknown.putBack(
        keeps ? Objects.requireNonNull(origin.kept).keys : List.of(), out.build());
  }

  /** Returns the missing part that an object belongs under, while its instance stands in. */
  private KeptData.@Nullable Parent keptParent(Origin origin, GameObject parent) {
    KeptData.Parent kept = origin.kept == null ? null : origin.kept.parent;
    if (kept == null) {
      return null;
    }
    Origin above = context.origins.of(parent);
    Origin.Link link = above.link;
    return link != null && link.root() == above && link.prefab().file.equals(kept.prefab())
        ? kept
        : null;
  }

  private void writeParent(Origin origin, Fields out) {
    GameObject parent = origin.object.parent();
    if (parent == null || !selection.contains(parent)) {
      return;
    }
    KeptData.Parent kept = keptParent(origin, parent);
    out.put(
        Key.PARENT.text,
        Address.toValue(selection.addressOf(parent) + (kept == null ? "" : kept.steps())));
    if (kept != null && kept.index() != null) {
      out.put(Key.INDEX.text, kept.index());
    } else {
      selection.writeIndex(origin.object, out);
    }
  }
}
