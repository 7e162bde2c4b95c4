package dev.orrery.scene.spi.edit;

import com.google.common.collect.ImmutableSet;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.edit.EditorIds;
import dev.orrery.scene.internal.edit.SceneBytes;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.read.TemplateLoader;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.internal.write.InstanceObjects;
import dev.orrery.scene.internal.write.Omissions;
import dev.orrery.scene.internal.write.Selection;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.scene.spi.prefab.PrefabOverride.Kind;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reports how the prefab instances of an edited world differ from their prefabs, and reverts,
 * applies and unpacks them. Get it from {@link SceneEditing#prefabs}.
 *
 * <pre>{@code
 * SceneImage before = editing.image();                                  // to undo
 * SceneImage after = prefabs.revert(prefabs.overridesOfInstance(tank));
 * new SceneEditing(newWorld).load(after, fileName);
 * }</pre>
 *
 * <p>Revert and apply change neither the world nor a file: they return a scene to {@link
 * SceneEditing#load load} in its place. Instances follow a changed prefab in the same way, by
 * loading an image after {@code Scenes.reloadPrefabs()}.
 */
public final class PrefabEditing {
  /** Where an object or component comes from. */
  public enum Status {
    /** It is in no instance. */
    PLAIN,
    /** It is as the prefab has it. */
    INHERITED,
    /** It is the prefab's, and has overrides. */
    OVERRIDDEN,
    /** The scene has added it to an instance. */
    ADDED
  }

  /** What tells one instance from another, and so is left out of all of an instance's overrides. */
  private static final ImmutableSet<String> PLACEMENT =
      ImmutableSet.of(Key.NAME.text, Key.KEY.text, Key.POSITION.text, Key.ROTATION.text);

  private final SceneContext context;
  private final EditorIds editorIds;

  PrefabEditing(SceneContext context, EditorIds editorIds) {
    this.context = context;
    this.editorIds = editorIds;
  }

  /**
   * Returns an object's status. An instance that the scene has put under another is {@code ADDED}.
   */
  public Status statusOf(GameObject object) {
    if (isAdded(object)) {
      return Status.ADDED;
    }
    if (rootOf(object) == null) {
      return Status.PLAIN;
    }
    return overridesOf(object).stream().allMatch(this::isPlacement)
        ? Status.INHERITED
        : Status.OVERRIDDEN;
  }

  /**
   * Returns the status of one of an object's components. One that only a requirement brings is
   * inherited.
   */
  public Status statusOf(GameObject object, Object component) {
    if (rootOf(object) == null) {
      return Status.PLAIN;
    }
    return overridesOf(object).stream()
        .filter(override -> isOn(override, component))
        .findFirst()
        .map(override -> override.kind() == Kind.FIELD ? Status.OVERRIDDEN : Status.ADDED)
        .orElse(Status.INHERITED);
  }

  /**
   * Returns whether a {@link Kind#FIELD field} of a component, or with null of the object, is
   * overridden.
   */
  public boolean isOverridden(GameObject object, @Nullable Object component, String field) {
    return overridesOf(object).stream()
        .anyMatch(
            override ->
                override.kind() == Kind.FIELD
                    && override.name().equals(field)
                    && isOn(override, component));
  }

  private static boolean isOn(PrefabOverride override, @Nullable Object component) {
    Object own = override.component();
    return (own == null || component == null)
        ? own == component
        : ComponentOrigin.holderOf(own) == ComponentOrigin.holderOf(component);
  }

  /**
   * Returns the overrides on one object, the first of which says so if it was added to an instance.
   */
  public List<PrefabOverride> overridesOf(GameObject object) {
    GameObject root = rootOf(object);
    List<PrefabOverride> all =
        new ArrayList<>(isAdded(object) ? List.of(OverrideList.added(object)) : List.of());
    if (root != null) {
      all.addAll(new OverrideList(context, root).of(object));
    }
    return all;
  }

  /**
   * Returns all overrides of the instance that an object is in, without its root's name, key,
   * position and rotation.
   */
  public List<PrefabOverride> overridesOfInstance(GameObject member) {
    GameObject root = rootOf(member);
    return root == null
        ? List.of()
        : new OverrideList(context, root)
            .all().stream().filter(override -> !isPlacement(override)).toList();
  }

  private boolean isPlacement(PrefabOverride override) {
    return override.kind() == Kind.FIELD
        && override.component() == null
        && PLACEMENT.contains(override.name())
        && rootOf(override.object()) == override.object();
  }

  /**
   * Returns the prefabs that an object comes from: its instance's, and then those nested in that.
   */
  public List<AssetPath> prefabsOf(GameObject object) {
    Origin.Link link = rootOf(object) == null ? null : context.origins.of(object).link;
    List<AssetPath> paths = new ArrayList<>();
    Template prefab = link == null ? null : link.prefab();
    int node = link == null ? 0 : link.node();
    while (prefab != null) {
      paths.add(new AssetPath(prefab.file));
      Template.Instance inner = prefab.instances.get(node);
      prefab = inner == null ? null : inner.prefab();
      node -= inner == null ? 0 : inner.base();
    }
    return paths;
  }

  /** Returns whether an object stands in for an instance whose prefab could not be loaded. */
  public boolean isPlaceholder(GameObject object) {
    return context.origins.of(object).isPlaceholder();
  }

  /**
   * Makes what these objects override now stay overrides until they are reverted, even if a value
   * comes to equal the prefab's. Call it at the end of an edit, whose undo takes it back.
   */
  public void keepOverrides(List<GameObject> objects) {
    Map<GameObject, OverrideList> instances = new HashMap<>();
    for (GameObject object : objects) {
      GameObject root = object.isAlive() ? rootOf(object) : null;
      if (root != null) {
        instances.computeIfAbsent(root, unused -> new OverrideList(context, root)).keep(object);
      }
    }
  }

  /**
   * Returns the scene without some overrides, which may be of several instances. References to an
   * added object or component that goes are empty.
   *
   * @throws IllegalArgumentException if one is no override now, or would take away a component that
   *     another requires
   */
  public SceneImage revert(List<PrefabOverride> overrides) {
    Omissions omissions = new Omissions();
    byInstance(overrides).values().forEach(each -> each.forEach(omissions::add));
    for (PrefabOverride override : overrides) {
      if (override.kind() == Kind.ADDED_COMPONENT) {
        List<Object> going =
            overrides.stream()
                .filter(
                    other ->
                        other.kind() == Kind.ADDED_COMPONENT && other.object() == override.object())
                .map(other -> Objects.requireNonNull(other.component()))
                .toList();
        context.required.checkReplaceable(override.object(), going);
      }
    }
    return imageWithout(omissions);
  }

  /**
   * Works out a prefab with some overrides of one instance made in it, and the scene without them.
   * What cannot go into the prefab stays an override: a key, or a reference to something outside
   * it.
   *
   * @param prefab one of the {@link #prefabsOf} the first override's object, or of its parent if it
   *     was added
   * @param scratch a new world of the same injector, which the caller closes afterwards
   * @throws IllegalArgumentException if there are no overrides, they are of several instances, one
   *     is no override now, or the prefab is not theirs
   * @throws SceneException if the prefab cannot be read, or would hold itself
   */
  public AppliedOverrides apply(List<PrefabOverride> overrides, AssetPath prefab, World scratch) {
    Set<GameObject> roots = byInstance(overrides).keySet();
    if (roots.size() != 1) {
      throw new IllegalArgumentException(
          "Overrides are applied from one instance at a time, but these are of "
              + roots.size()
              + ".");
    }
    GameObject root = roots.iterator().next();
    checkHasPrefab(root, "apply the overrides of");
    // The prefab and the scene must agree on the ids of new components.
    Selection.of(context, context.roots(), "");
    SceneContext copy = scratch.module(SceneContext.class);
    copy.setAssetRoot(context.assetRoot());
    Source file = TemplateLoader.source(prefab, context.assetRoot());
    AssetPath path = new AssetPath(file.name());
    OverrideList instance = new OverrideList(context, root);
    GameObject inPrefab =
        overrides.stream()
            .map(this::memberOf)
            .filter(member -> prefabsOf(member).contains(path))
            .findFirst()
            .orElse(memberOf(overrides.get(0)));
    Problems problems = new Problems(file.name());
    OverrideApplier applier =
        new OverrideApplier(
            context,
            editorIds,
            instance,
            new PrefabCopy(instance.diff, instance.nodeOf(inPrefab), file, copy),
            problems);
    byte[] bytes = applier.run(overrides);
    checkPrefab(bytes, prefab);
    return new AppliedOverrides(bytes, imageWithout(applier.omissions), problems.list());
  }

  /**
   * Makes an instance's objects the scene's own, as they are. To undo it, {@link
   * SceneEditing#apply} a capture of the subtree's objects made before.
   *
   * @param nestedToo whether the instances that are nested in the prefab are unpacked as well
   * @throws IllegalArgumentException if the object is not the root of an instance, is a
   *     placeholder, or overrides a component whose type is not installed
   */
  public void unpack(GameObject root, boolean nestedToo) {
    if (rootOf(root) != root) {
      throw new IllegalArgumentException(
          "Cannot unpack object "
              + root
              + ": it is not the root of a prefab instance. Choose the root.");
    }
    checkHasPrefab(root, "unpack");
    List<GameObject> nested = new InstanceUnpacker(context, root).run();
    if (nestedToo) {
      nested.forEach(inner -> unpack(inner, true));
    }
  }

  /**
   * Loads a scene as {@code Scenes.load} does, and returns the warnings. A prefab that is missing
   * or cannot be loaded is one of those, and each of its instances is a placeholder, which saves as
   * it was.
   *
   * @throws SceneException if the scene itself is wrong
   */
  public List<Problem> open(Source source) {
    Template scene = context.loader().readWithPlaceholders(source, context.assetRoot());
    context.load(scene, null);
    return scene.warnings;
  }

  /**
   * Checks a prefab's new bytes before they are written.
   *
   * @throws SceneException if they do not have exactly one root, or hold the prefab at that path,
   *     directly or through other prefabs
   */
  public void checkPrefab(byte[] bytes, AssetPath path) {
    context.loader().checkPrefab(bytes, path, context.assetRoot());
  }

  /**
   * Returns whether placing a prefab in the one that is edited would put that inside itself.
   *
   * @throws SceneException if the prefab to place cannot be loaded
   */
  public boolean wouldHoldItself(AssetPath edited, AssetPath placed) {
    String name = TemplateLoader.source(edited, context.assetRoot()).name();
    if (TemplateLoader.source(placed, context.assetRoot()).name().equals(name)) {
      return true;
    }
    return context.loader().prefab(placed, context.assetRoot()).uses.contains(name);
  }

  private void checkHasPrefab(GameObject root, String action) {
    if (isPlaceholder(root)) {
      throw new IllegalArgumentException(
          "Cannot %s object %s: its prefab %s could not be loaded. Bring that back first."
              .formatted(action, root, prefabsOf(root).get(0)));
    }
  }

  private SceneImage imageWithout(Omissions omissions) {
    return new SceneImage(
        new SceneBytes(context, editorIds, Selection.without(context, omissions)));
  }

  /** Groups overrides by the roots of their instances, and checks that each still holds. */
  private Map<GameObject, List<PrefabOverride>> byInstance(List<PrefabOverride> overrides) {
    Map<GameObject, List<PrefabOverride>> groups = new LinkedHashMap<>();
    Map<GameObject, Set<PrefabOverride>> present = new HashMap<>();
    for (PrefabOverride override : overrides) {
      GameObject root = override.object().isAlive() ? rootOf(memberOf(override)) : null;
      if (root == null
          || !present
              .computeIfAbsent(root, unused -> new HashSet<>(new OverrideList(context, root).all()))
              .contains(override)) {
        throw new IllegalArgumentException(
            "Object %s has no override \"%s\" now. Ask for the overrides again after an edit."
                .formatted(override.object(), override.label()));
      }
      groups.computeIfAbsent(root, unused -> new ArrayList<>()).add(override);
    }
    return groups;
  }

  /** Returns the instance's object that an override is on: for an added object, its parent. */
  private GameObject memberOf(PrefabOverride override) {
    GameObject parent = override.object().parent();
    return override.kind() == Kind.ADDED_OBJECT && parent != null ? parent : override.object();
  }

  private boolean isAdded(GameObject object) {
    GameObject parent = object.parent();
    GameObject root = parent == null || object.hasTag(SceneContext.UNSAVED) ? null : rootOf(parent);
    return root != null && rootOf(object) != root;
  }

  private @Nullable GameObject rootOf(GameObject object) {
    context.checkOwn(object, "look at");
    GameObject root = InstanceObjects.rootOf(context, object);
    for (GameObject at = object; root != null && at != null && at != root; at = at.parent()) {
      if (at.hasTag(SceneContext.UNSAVED)) {
        return null;
      }
    }
    return root;
  }
}
