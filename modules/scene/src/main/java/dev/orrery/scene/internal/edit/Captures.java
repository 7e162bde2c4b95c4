package dev.orrery.scene.internal.edit;

import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.edit.Capture.CapturedComponent;
import dev.orrery.scene.internal.edit.Capture.Item;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.write.ComponentWriter;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Copier;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies objects into memory and puts them back: over themselves, in their place, or as copies. */
public final class Captures {
  private final SceneContext context;
  private final EditorIds editorIds;

  public Captures(SceneContext context, EditorIds editorIds) {
    this.context = context;
    this.editorIds = editorIds;
  }

  /** Copies the roots, and as far down from each as the objects are wanted. */
  public Capture capture(List<GameObject> roots, Predicate<GameObject> wanted) {
    List<Item> items = new ArrayList<>();
    roots.forEach(root -> capture(root, wanted, items));
    return new Capture(editorIds, items);
  }

  /** Copies subtrees, and notes what they refer to outside themselves. */
  public Capture copy(List<GameObject> roots) {
    Capture capture = capture(roots, below -> true);
    Set<Long> inside = capture.items.stream().map(Item::id).collect(Collectors.toSet());
    Copier noting =
        new Copier(
            (type, target) -> {
              GameObject object = context.objectOf(type, target);
              if (object != null
                  && object.isAlive()
                  && object.world() == context.world
                  && !inside.contains(editorIds.idOf(object))) {
                capture.refersOutside = true;
                if (target instanceof Component) {
                  capture.targets.put(
                      target,
                      new Capture.Target(
                          editorIds.idOf(object), context.componentOrigins.of(object, target)));
                }
              }
              return target;
            });
    for (Item item : capture.items) {
      for (CapturedComponent held : item.components()) {
        capture.refersOutside |= held.state().keepsReferences();
        PropertyType type = held.definition().type.fields();
        for (int i = 0; i < held.definition().slots.length; i++) {
          if (type.partType(i).holdsReferences()) {
            noting.copy(type.partType(i), held.definition().slots[i]);
          }
        }
      }
    }
    return capture;
  }

  public boolean isReferredToBy(Capture copy) {
    return copy.refersOutside && editorIds.sharesIdsWith(copy.from);
  }

  private void capture(GameObject root, Predicate<GameObject> wanted, List<Item> items) {
    context.checkOwn(root, "capture");
    Long2IntMap indexes = new Long2IntOpenHashMap();
    SceneContext.walk(
        root,
        object -> {
          if (object != root && (object.hasTag(SceneContext.UNSAVED) || !wanted.test(object))) {
            return false;
          }
          int parent =
              object == root ? -1 : indexes.get(Objects.requireNonNull(object.parent()).id());
          indexes.put(object.id(), items.size());
          Origin origin = context.origins.of(object);
          List<Object> components = context.components(object);
          List<ComponentOrigin> origins = context.componentOrigins.of(origin, components);
          List<CapturedComponent> held =
              IntStream.range(0, components.size())
                  .mapToObj(i -> hold(components.get(i), origins.get(i)))
                  .toList();
          items.add(
              new Item(
                  editorIds.idOf(object),
                  parent,
                  Node.of(object),
                  held,
                  origin,
                  new Origin(object, 0).setEditable(origin)));
          return true;
        });
  }

  private CapturedComponent hold(Object component, ComponentOrigin origin) {
    ComponentType type = context.types.of(UserClass.of(component));
    @Nullable Object[] slots = type.fields().parts(component);
    for (int i = 0; i < slots.length; i++) {
      slots[i] = Copier.SAME_REFERENCES.copy(type.fields().partType(i), slots[i]);
    }
    return new CapturedComponent(
        component,
        new ComponentDefinition(type, ComponentWriter.isEnabled(component), slots, origin.id),
        origin,
        origin.state);
  }

  /** Brings destroyed objects back under their ids, and points references at them again. */
  public List<GameObject> restore(Capture capture, List<@Nullable GameObject> parents) {
    if (capture.from != editorIds
        || capture.items.stream().anyMatch(item -> editorIds.find(item.id()) != null)) {
      throw new IllegalArgumentException(
          "Only destroyed objects of this world can be restored. Use apply for live ones, or paste"
              + " for a copy.");
    }
    List<GameObject> roots = pass(capture, false).create(parents);
    relink();
    return roots;
  }

  public List<GameObject> paste(Capture capture, List<@Nullable GameObject> parents) {
    return pass(capture, true).create(parents);
  }

  /** Copies a subtree to the end of its parent's children. */
  public static GameObject duplicate(SceneContext context, GameObject original) {
    context.guard.checkChange("duplicate an object");
    context.checkOwn(original, "duplicate");
    // Nothing is remembered between calls, so a rollback has nothing to undo here.
    Captures captures = new Captures(context, new EditorIds(context));
    return captures
        .pass(captures.capture(List.of(original), below -> true), true)
        // An UNSAVED child is not copied, and the copy must not refer to the original's.
        .dropping((type, target) -> isBelow(context.objectOf(type, target), original))
        .create(Collections.<@Nullable GameObject>singletonList(original.parent()))
        .get(0);
  }

  private static boolean isBelow(@Nullable GameObject object, GameObject root) {
    GameObject at = object != null && object.isAlive() ? object.parent() : null;
    while (at != null && at != root) {
      at = at.parent();
    }
    return at != null;
  }

  private CapturePass pass(Capture capture, boolean asCopy) {
    return new CapturePass(context, editorIds, capture, asCopy);
  }

  /** Overwrites those of the captured objects that are alive here. The hierarchy stays. */
  public void apply(Capture capture) {
    CapturePass pass = pass(capture, false);
    for (Item item : capture.items) {
      pass.objects.add(editorIds.sharesIdsWith(capture.from) ? editorIds.find(item.id()) : null);
    }
    // A key may be going from one of these objects to another.
    for (GameObject object : pass.objects) {
      if (object != null) {
        object.setKey(null);
      }
    }
    pass.fill();
    if (pass.replacedComponents) {
      relink();
    }
  }

  /** Replaces references to dead things with their successors, all over the world. */
  private void relink() {
    boolean[] changed = {false};
    Copier copier =
        new Copier(
            (type, target) -> {
              Object now = editorIds.current(editorIds, type, target);
              changed[0] |=
                  type.kind() == PropertyType.Kind.OBJECT_ID ? !target.equals(now) : target != now;
              return now;
            });
    for (GameObject root : context.world.roots()) {
      SceneContext.walk(
          root,
          object -> {
            if (object.hasTag(SceneContext.UNSAVED)) {
              return false;
            }
            for (Object component : context.components(object)) {
              relink(object, component, copier, changed);
            }
            return true;
          });
    }
  }

  private void relink(GameObject object, Object component, Copier copier, boolean[] changed) {
    Object holder = component;
    for (Property property : context.types.of(UserClass.of(component)).fields().properties()) {
      if (property.type().holdsReferences()) {
        changed[0] = false;
        Object value = copier.copy(property.type(), property.get(holder));
        holder = changed[0] ? property.set(holder, value) : holder;
      }
    }
    if (holder != component) {
      context.data.put(object, (Record) holder);
    }
  }
}
