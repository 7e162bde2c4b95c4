package dev.orrery.scene.internal.write;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.building.ReferenceResolver;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The objects of one save and their addresses in the file. */
public final class Selection {
  private final SceneContext context;
  private final BitSet saved = new BitSet();
  private final BitSet members = new BitSet();
  private final Set<GameObject> reverted = new HashSet<>();
  private final Map<GameObject, Integer> indexes = new HashMap<>();
  private final IdentityHashMap<Origin, ReferenceResolver.LiveObjects> instances =
      new IdentityHashMap<>();

  public final Omissions omissions;

  /** Whether other files may hold overrides for what is in this one. */
  final boolean isPrefab;

  /** Every saved object, parents first. */
  public final List<Origin> all = new ArrayList<>();

  /**
   * Selects subtrees, and gives ids to what has none.
   *
   * @param file the name of the file, or empty to use the name of the file that the objects came
   *     from
   */
  public static Selection of(SceneContext context, List<GameObject> roots, String file) {
    return new Selection(context, roots, file, new Omissions());
  }

  public static Selection ofPrefab(SceneContext context, GameObject root) {
    return of(context, List.of(root), ".prefab.json");
  }

  /** Selects the whole world. */
  public static Selection without(SceneContext context, Omissions omissions) {
    return new Selection(context, context.roots(), "", omissions);
  }

  private Selection(
      SceneContext context, List<GameObject> roots, String file, Omissions omissions) {
    this.context = context;
    this.omissions = omissions;
    for (GameObject root : roots) {
      context.checkOwn(root, "save");
    }
    int rootCount = 0;
    for (GameObject root : SceneContext.outermost(roots)) {
      SceneContext.walk(root, this::add);
      rootCount += contains(root) ? 1 : 0;
    }
    String name = file.isEmpty() ? loadedName() : file;
    isPrefab = rootCount == 1 && !name.isEmpty() && !name.endsWith(".scene.json");
    new IdAssigner(context, this).run();
    instances.values().forEach(this::noteReordered);
  }

  private String loadedName() {
    for (Origin origin : all) {
      if (origin.scene != null) {
        return origin.scene.name();
      }
    }
    return "";
  }

  private boolean add(GameObject object) {
    if (object.hasTag(SceneContext.UNSAVED)) {
      return false;
    }
    boolean moved = !omissions.movedObjects.isEmpty() && omissions.movedObjects.containsKey(object);
    if (!moved && omissions.has(PrefabOverride.Kind.ADDED_OBJECT, object, null, object.name())) {
      SceneContext.walk(object, reverted::add);
      return false;
    }
    Origin origin = context.origins.of(object);
    if (origin.scene != null && context.isHalfLoaded(origin.scene)) {
      throw new IllegalStateException(
          "Cannot save object %s: its scene %s is half loaded. Finish or cancel the SceneLoad first."
              .formatted(object, origin.scene.name()));
    }
    saved.set(slot(object));
    all.add(origin);
    if (moved) {
      members.set(slot(object));
    } else if (origin.link != null && origin.link.root() == origin) {
      ReferenceResolver.LiveObjects instance = InstanceObjects.of(context, origin);
      instances.put(origin, instance);
      for (GameObject member : instance.objects) {
        if (member != null && member != object) {
          members.set(slot(member));
        }
      }
    }
    return true;
  }

  private void noteReordered(ReferenceResolver.LiveObjects instance) {
    for (GameObject parent : instance.objects) {
      if (parent != null
          && parent.firstChild() != null
          && !omissions.has(PrefabOverride.Kind.CHILD_ORDER, parent, null, "")) {
        List<GameObject> children = parent.children().stream().filter(this::contains).toList();
        if (InstanceObjects.areReordered(context, instance, children)) {
          for (int i = 0; i < children.size(); i++) {
            indexes.put(children.get(i), i);
          }
        }
      }
    }
  }

  private static int slot(GameObject object) {
    return Ids.index(object.id());
  }

  public boolean contains(GameObject object) {
    return object.world() == context.world && object.isAlive() && saved.get(slot(object));
  }

  /** Returns whether a saved object is inside an instance, and so has no entry of its own. */
  public boolean isMember(GameObject object) {
    return members.get(slot(object));
  }

  /** Returns the members of the instance with this root, or null if it is no instance. */
  public ReferenceResolver.@Nullable LiveObjects instance(Origin root) {
    return instances.get(root);
  }

  /** Writes an object's place among its siblings, if the order of entries would not give it. */
  void writeIndex(GameObject object, Fields out) {
    Integer index = indexes.isEmpty() ? null : indexes.get(object);
    if (index != null) {
      out.put(Key.INDEX.text, Value.of(index));
    }
  }

  public String addressOf(GameObject object) {
    Origin origin = context.origins.of(object);
    if (!isMember(object)) {
      return Long.toString(origin.id);
    }
    String moved = omissions.movedObjects.get(object);
    if (moved != null) {
      return Objects.requireNonNull(omissions.instance).id + "/" + moved;
    }
    Origin.Link link = Objects.requireNonNull(origin.link);
    return link.root().id + "/" + link.prefab().addressOf(link.node());
  }

  /** Returns how the file names one of an object's components. */
  public String nameOf(GameObject object, Object component) {
    ComponentOrigin origin = context.componentOrigins.of(object, component);
    return Address.componentName(
        context.types.nameOf(origin.type()),
        omissions.movedComponents.getOrDefault(origin, origin.id));
  }

  private boolean isReverted(GameObject object, Object target) {
    return reverted.contains(object)
        || (target instanceof Component
            && omissions.has(
                PrefabOverride.Kind.ADDED_COMPONENT,
                object,
                target,
                context.types.nameOf(UserClass.of(target)))
            && !omissions.movedComponents.containsKey(context.componentOrigins.of(object, target)));
  }

  /** Writes references, and reports those that leave the selection. */
  public Encoder.References references(Problems problems) {
    return (type, target) -> {
      GameObject object = context.objectOf(type, target);
      if (object == null || !object.isAlive() || isReverted(object, target)) {
        return Value.NULL;
      }
      if (!contains(object)) {
        problems.warn(
            Value.NULL,
            "This refers to object " + object + ", which is not saved. It will load as empty.",
            "");
        return Address.OUTSIDE;
      }
      return target instanceof Component
          ? Value.of(addressOf(object) + ":" + nameOf(object, target))
          : Address.toValue(addressOf(object));
    };
  }
}
