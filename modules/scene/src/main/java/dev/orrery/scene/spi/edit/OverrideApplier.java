package dev.orrery.scene.spi.edit;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.edit.Capture;
import dev.orrery.scene.internal.edit.Captures;
import dev.orrery.scene.internal.edit.EditorIds;
import dev.orrery.scene.internal.edit.Siblings;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.ComponentIds;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.internal.write.Omissions;
import dev.orrery.scene.internal.write.SceneWriter;
import dev.orrery.scene.internal.write.Selection;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Pose;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.scene.spi.prefab.PrefabOverride.Kind;
import dev.orrery.scene.spi.state.Copier;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes an instance's overrides in a copy of its prefab, and notes which the scene then no longer
 * needs. What cannot go into the prefab stays an override, with a warning.
 */
final class OverrideApplier {
  /** A component that is new in the prefab. Its fields are set once all that is new exists. */
  private record Added(GameObject object, Object component) {}

  private static final String REFERS_TO_MISSING = "it refers to something that is missing";

  private final SceneContext context;
  private final EditorIds editorIds;
  private final OverrideList instance;
  private final PrefabCopy prefab;
  private final SceneContext scratch;
  private final Problems problems;
  private final List<Added> added = new ArrayList<>();
  private final List<GameObject> addedObjects = new ArrayList<>();

  final Omissions omissions = new Omissions();

  OverrideApplier(
      SceneContext context,
      EditorIds editorIds,
      OverrideList instance,
      PrefabCopy prefab,
      Problems problems) {
    this.context = context;
    this.editorIds = editorIds;
    this.instance = instance;
    this.prefab = prefab;
    this.scratch = prefab.scratch;
    this.problems = problems;
  }

  /** Returns the prefab's new bytes. */
  byte[] run(List<PrefabOverride> overrides) {
    // Values may refer to what is added, and an order must not count what is removed.
    for (Kind kind :
        List.of(
            Kind.REMOVED_OBJECT,
            Kind.REMOVED_COMPONENT,
            Kind.ADDED_OBJECT,
            Kind.ADDED_COMPONENT,
            Kind.FIELD,
            Kind.CHILD_ORDER)) {
      overrides.stream()
          .filter(override -> override.kind() == kind)
          .distinct()
          .forEach(this::apply);
    }
    added.forEach(this::setFields);
    Selection selection = Selection.ofPrefab(scratch, prefab.root);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    SceneWriter.save(scratch, selection, bytes, "").forEach(problems::add);
    Origin root = context.origins.of(instance.diff.object(instance.diff.prefab.root()));
    addedObjects.forEach(
        object ->
            omissions.moveObject(
                root, object, prefab.prefix + selection.addressOf(copyOf(object))));
    return bytes.toByteArray();
  }

  private void apply(PrefabOverride override) {
    GameObject object = override.object();
    problems.inObject(() -> Template.label("", object.name()));
    GameObject member =
        override.kind() == Kind.ADDED_OBJECT ? Objects.requireNonNull(object.parent()) : object;
    String obstacle =
        prefab.copyOf(member) == null
            ? "the prefab does not have that object"
            : switch (override.kind()) {
              case REMOVED_OBJECT -> removeObject(override);
              case REMOVED_COMPONENT -> removeComponent(override);
              case ADDED_OBJECT -> addObject(object, copyOf(member));
              case ADDED_COMPONENT ->
                  addComponent(object, Objects.requireNonNull(override.component()));
              case FIELD ->
                  override.component() == null
                      ? setKey(object, override.name())
                      : setField(object, override.component(), override.name());
              case CHILD_ORDER -> order(object);
              case UNUSED -> throw new AssertionError(override);
            };
    if (obstacle == null) {
      omissions.add(override);
    } else {
      problems.warn(
          Value.NULL,
          "The override \""
              + override.label()
              + "\" stays on the instance, since "
              + obstacle
              + ".",
          "");
    }
  }

  // Each of these returns what keeps the override on the instance, or null.

  private @Nullable String removeObject(PrefabOverride override) {
    Template template = instance.diff.prefab;
    GameObject copy =
        prefab.objectAt(
            Arrays.stream(template.order)
                .filter(node -> template.label(node).equals(override.name()))
                .findFirst()
                .orElseThrow());
    if (copy == null) {
      return "the prefab does not have that object";
    }
    copy.destroy();
    return null;
  }

  private @Nullable String removeComponent(PrefabOverride override) {
    int node = instance.nodeOf(override.object());
    @Nullable ComponentDefinition[] definitions = instance.diff.prefab.node(node).components;
    for (int position = 0; position < definitions.length; position++) {
      ComponentDefinition definition = definitions[position];
      Object copy =
          definition != null && definition.name().equals(override.name())
              ? prefab.componentAt(node, position)
              : null;
      if (copy instanceof Component component) {
        component.destroy();
        return null;
      } else if (copy != null) {
        scratch.data.remove(copyOf(override.object()), copy.getClass());
        return null;
      }
    }
    return "the prefab does not have that component";
  }

  private @Nullable String addObject(GameObject object, GameObject parent) {
    List<GameObject> originals = Siblings.subtree(object);
    if (originals.stream().anyMatch(each -> context.origins.of(each).isPlaceholder())) {
      return "it holds an instance of a missing prefab";
    }
    if (originals.stream()
        .anyMatch(
            each ->
                context.components(each).stream()
                    .anyMatch(component -> keepsReferences(each, component)))) {
      return REFERS_TO_MISSING;
    }
    Capture capture = new Captures(context, editorIds).capture(List.of(object), below -> true);
    GameObject top =
        new Captures(scratch, new EditorIds(scratch))
            .paste(capture, Collections.<@Nullable GameObject>singletonList(parent))
            .get(0);
    List<GameObject> copies = Siblings.subtree(top);
    for (int i = 0; i < originals.size(); i++) {
      GameObject original = originals.get(i);
      GameObject copy = copies.get(i);
      // A key is unique in a world, so it stays with the instance.
      copy.setKey(null);
      scratch.origins.of(copy).overriddenKeys &= ~Key.KEY.bit;
      prefab.add(original, copy);
      addedObjects.add(original);
      List<Component> components = original.components();
      for (int c = 0; c < components.size(); c++) {
        prefab.add(components.get(c), copy.components().get(c));
      }
      context.components(original).forEach(component -> added.add(new Added(original, component)));
    }
    return null;
  }

  private boolean keepsReferences(GameObject object, Object component) {
    return context.componentOrigins.of(object, component).state.keepsReferences();
  }

  private @Nullable String addComponent(GameObject object, Object component) {
    if (keepsReferences(object, component)) {
      return REFERS_TO_MISSING;
    }
    GameObject owner = copyOf(object);
    ComponentOrigin origin = context.componentOrigins.of(object, component);
    added.add(new Added(object, component));
    if (!(component instanceof Component original)) {
      return null;
    }
    // The prefab may have got this id from a duplicate of the instance.
    Set<Integer> taken =
        scratch.componentOrigins.all(scratch.origins.of(owner)).stream()
            .map(each -> each.id)
            .collect(Collectors.toSet());
    // Loading the prefab has added what its components require.
    Component copy =
        owner.components().stream()
            .filter(
                each ->
                    origin.state.required()
                        && UserClass.of(each) == origin.type()
                        && scratch.componentOrigins.of(owner, each).id == 0)
            .findFirst()
            .orElseGet(() -> scratch.required.addAlone(owner, origin.type()));
    copy.setEnabled(original.isEnabled());
    ComponentOrigin inPrefab = scratch.componentOrigins.of(owner, copy);
    // Only a generated id is the same in every file that holds the prefab.
    inPrefab.id =
        ComponentIds.isGenerated(origin.id) && !taken.contains(origin.id)
            ? origin.id
            : context.origins.newIds.forComponent(
                context.world.runMode(), origin.id + " " + object.name(), taken::contains);
    inPrefab.state = new ComponentOrigin.State(0, false, Set.of(), origin.state.unknown());
    prefab.add(original, copy);
    omissions.moveComponent(origin, inPrefab.id);
    return null;
  }

  private void setFields(Added each) {
    PropertyType type = context.types.of(UserClass.of(each.component())).fields();
    @Nullable Object[] values = new Object[type.properties().size()];
    for (int i = 0; i < values.length; i++) {
      Property property = type.properties().get(i);
      values[i] =
          translate(
              property,
              each.component(),
              () -> omissions.leaveBehind(each.object(), each.component(), property));
    }
    Object copy = prefab.copyOf(each.component());
    if (copy == null) {
      scratch.data.put(copyOf(each.object()), (Record) type.assemble(values, null));
    } else {
      for (int i = 0; i < values.length; i++) {
        scratch.spares.set(type, type.properties().get(i), copy, values[i]);
      }
    }
  }

  private @Nullable String setKey(GameObject object, String name) {
    Node from = Node.of(object);
    Node to = Node.of(copyOf(object));
    switch (Key.named(name)) {
      case NAME -> to.name = from.name;
      case TAGS -> to.tags = from.tags;
      case ENABLED -> to.enabled = from.enabled;
      case INTERPOLATED -> to.interpolated = from.interpolated;
      case POSITION -> Pose.POSITION.copyPart(from.transform, to.transform);
      case ROTATION -> Pose.ROTATION.copyPart(from.transform, to.transform);
      case SCALE -> Pose.SCALE.copyPart(from.transform, to.transform);
      default -> {
        return "a key is unique in a world";
      }
    }
    to.applyTo(copyOf(object));
    return overriddenBetween(object, -1, name);
  }

  private @Nullable String setField(GameObject object, Object component, String name) {
    int node = instance.nodeOf(object);
    int position = instance.diff.positionOf(node, component);
    Object copy = prefab.componentAt(node, position);
    if (copy == null) {
      return "the prefab does not have that component";
    }
    if (name.equals(ComponentIds.ENABLED)) {
      ((Component) copy).setEnabled(((Component) component).isEnabled());
      return overriddenBetween(object, position, name);
    }
    PropertyType type = context.types.of(UserClass.of(component)).fields();
    Property property = type.property(name);
    boolean[] leaves = {
      context.componentOrigins.of(object, component).state.unknown().stream()
          .anyMatch(kept -> kept.isReference() && kept.isIn(name))
    };
    Object value = translate(property, component, () -> leaves[0] = true);
    if (leaves[0]) {
      return "it refers to something that is not in the prefab";
    }
    if (copy instanceof Component) {
      scratch.spares.set(type, property, copy, value);
    } else {
      scratch.data.put(copyOf(object), (Record) property.set(copy, value));
    }
    return overriddenBetween(object, position, name);
  }

  private @Nullable String overriddenBetween(GameObject object, int position, String name) {
    String file = prefab.overriderOf(instance.nodeOf(object), position, name);
    return file == null ? null : file + " overrides the value that was applied";
  }

  private @Nullable String order(GameObject object) {
    List<GameObject> children = OverrideList.childrenOf(object);
    List<GameObject> copies =
        children.stream().filter(child -> prefab.copyOf(child) != null).map(this::copyOf).toList();
    Siblings.arrange(scratch, copies, IntStream.range(0, copies.size()).toArray());
    return copies.size() == children.size() ? null : "some of the children are not in the prefab";
  }

  /** Copies a field's value, with references to the prefab's counterparts. Any other is empty. */
  private @Nullable Object translate(Property property, Object component, Runnable ifOutside) {
    boolean[] outside = {false};
    Copier copier =
        new Copier(
            (type, target) -> {
              GameObject object = context.objectOf(type, target);
              if (object == null || !object.isAlive()) {
                return null;
              }
              Object copy = prefab.copyOf(target instanceof Component ? target : object);
              outside[0] |= copy == null;
              return type.kind() == PropertyType.Kind.OBJECT_ID && copy instanceof GameObject found
                  ? (Object) found.id()
                  : copy;
            });
    Object value = copier.copy(property.type(), property.get(component));
    if (outside[0]) {
      ifOutside.run();
    }
    return value;
  }

  private GameObject copyOf(GameObject object) {
    return (GameObject) Objects.requireNonNull(prefab.copyOf(object));
  }
}
