package dev.orrery.scene.internal.edit;

import dev.orrery.scene.internal.building.Builder;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.edit.Capture.CapturedComponent;
import dev.orrery.scene.internal.edit.Capture.Item;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.state.Copier;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Writes one capture into a world once: over its objects, in their place, or as copies. */
final class CapturePass {
  private final SceneContext context;
  private final EditorIds editorIds;
  private final Capture capture;
  private final boolean asCopy;
  private final Map<Long, GameObject> copyById = new HashMap<>();
  private final IdentityHashMap<Object, Component> targets = new IdentityHashMap<>();
  private final IdentityHashMap<Origin, Origin> origins = new IdentityHashMap<>();
  private final List<Component> newComponents = new ArrayList<>();
  private final Copier copier = new Copier(this::resolve);
  private BiPredicate<PropertyType, Object> dropped = (type, target) -> false;

  /** The object that each item of the capture is written to, or null. */
  final List<@Nullable GameObject> objects = new ArrayList<>();

  boolean replacedComponents;

  CapturePass(SceneContext context, EditorIds editorIds, Capture capture, boolean asCopy) {
    this.context = context;
    this.editorIds = editorIds;
    this.capture = capture;
    this.asCopy = asCopy;
  }

  /** Leaves empty the references, to things that are not copied, for which the test is true. */
  CapturePass dropping(BiPredicate<PropertyType, Object> references) {
    dropped = references;
    return this;
  }

  List<GameObject> create(List<@Nullable GameObject> parents) {
    List<GameObject> roots = new ArrayList<>();
    try {
      for (Item item : capture.items) {
        GameObject holder =
            item.parent() < 0 ? parents.get(roots.size()) : objects.get(item.parent());
        GameObject object =
            holder == null ? context.world.createObject("") : holder.createChild("");
        objects.add(object);
        if (item.parent() < 0) {
          roots.add(object);
        }
        if (asCopy) {
          copyById.put(item.id(), object);
          origins.put(item.origin(), context.origins.of(object));
        } else {
          editorIds.bind(item.id(), object);
          context.origins.attach(item.origin(), object);
        }
      }
      fill();
      return List.copyOf(roots);
    } catch (RuntimeException | Error e) {
      roots.forEach(GameObject::destroy);
      throw e;
    }
  }

  void fill() {
    forEachObject(
        (item, object) -> {
          describe(item.node(), object);
          arrangeComponents(item, object);
        });
    forEachObject((item, object) -> setFields(item, false));
    // A comparator or a hashCode may read the fields of other components.
    forEachObject((item, object) -> setFields(item, true));
    forEachObject((item, object) -> remember(item, context.origins.of(object)));
    // Last, since hooks run at once and should find everything else in place.
    forEachObject(this::setData);
    newComponents.forEach(context.required::addMissing);
  }

  private void forEachObject(BiConsumer<Item, GameObject> action) {
    for (int i = 0; i < objects.size(); i++) {
      GameObject object = objects.get(i);
      // A hook may have destroyed it.
      if (object != null && object.isAlive()) {
        action.accept(capture.items.get(i), object);
      }
    }
  }

  private void describe(Node node, GameObject object) {
    Node usable = node;
    if (asCopy && node.key != null && context.world.findByKey(node.key) != null) {
      usable = node.copy();
      usable.key = null;
    }
    usable.applyTo(object);
  }

  /** Keeps the live components that are wanted and in order. New ones can only go last. */
  private void arrangeComponents(Item item, GameObject object) {
    List<CapturedComponent> wanted =
        item.components().stream().filter(held -> held.source() instanceof Component).toList();
    List<@Nullable Component> current = new ArrayList<>();
    for (CapturedComponent held : wanted) {
      current.add(asCopy ? null : editorIds.current(capture.from, (Component) held.source()));
    }
    int kept = 0;
    for (Component live : object.components()) {
      if (kept < wanted.size() && current.get(kept) == live) {
        live.setEnabled(wanted.get(kept).definition().enabled);
        targets.put(wanted.get(kept++).source(), live);
      } else {
        live.destroy();
      }
    }
    for (int i = kept; i < wanted.size(); i++) {
      Component added = context.addComponent(object, wanted.get(i).definition());
      targets.put(wanted.get(i).source(), added);
      newComponents.add(added);
      Component before = current.get(i);
      if (before != null) {
        editorIds.noteReplacement(before, added);
        replacedComponents = true;
      }
    }
  }

  private void setFields(Item item, boolean keyedByReferences) {
    for (CapturedComponent held : item.components()) {
      Component component = targets.get(held.source());
      if (component != null) {
        List<Property> properties = held.definition().type.fields().properties();
        for (int i = 0; i < properties.size(); i++) {
          Property property = properties.get(i);
          if (Builder.isKeyedByReferences(property.type()) == keyedByReferences) {
            context.spares.set(
                held.definition().type.fields(),
                property,
                component,
                copier.copy(property.type(), held.definition().slots[i]));
          }
        }
        component.markChanged();
      }
    }
  }

  private void setData(Item item, GameObject object) {
    for (Object live : context.components(object)) {
      if (live instanceof Record
          && item.components().stream()
              .noneMatch(held -> held.source().getClass() == live.getClass())) {
        context.data.remove(object, live.getClass());
      }
    }
    for (CapturedComponent held : item.components()) {
      if (held.source() instanceof Record && object.isAlive()) {
        PropertyType type = held.definition().type.fields();
        @Nullable Object[] values = new Object[held.definition().slots.length];
        for (int i = 0; i < values.length; i++) {
          values[i] = copier.copy(type.partType(i), held.definition().slots[i]);
        }
        context.data.put(object, (Record) type.assemble(values, null));
      }
    }
  }

  private void remember(Item item, Origin origin) {
    Origin before = item.before();
    if (asCopy) {
      Origin.Link link = before.link;
      Origin root = link == null ? null : origins.get(link.root());
      origin.link =
          link == null || root == null ? null : new Origin.Link(link.prefab(), root, link.node());
      origin.kept = before.kept;
      origin.overriddenKeys =
          before.overriddenKeys
              & (Objects.equals(item.node().key, origin.object.key()) ? -1 : ~Key.KEY.bit);
      origin.components = item.components().stream().map(this::copyOf).toList();
    } else if (capture.from == editorIds) {
      origin.setEditable(before);
      for (CapturedComponent held : item.components()) {
        held.origin().holder = holderOf(held);
        held.origin().state = held.state();
      }
    } else {
      keepIds(item, origin);
    }
  }

  private Object holderOf(CapturedComponent held) {
    return ComponentOrigin.holderOf(
        Objects.requireNonNullElse(targets.get(held.source()), held.source()));
  }

  private ComponentOrigin copyOf(CapturedComponent held) {
    // In another scene, the ids of a kept reference would mean other objects.
    boolean sameScene = editorIds.sharesIdsWith(capture.from);
    ComponentOrigin copy =
        new ComponentOrigin(
            holderOf(held),
            held.definition().id,
            held.state().without(kept -> !sameScene && kept.isReference()));
    copy.statesId = held.origin().statesId;
    copy.absent = held.origin().absent;
    return copy;
  }

  /**
   * Changes kept from play may have made components anew, to put them in order. They keep their
   * ids.
   */
  private void keepIds(Item item, Origin origin) {
    for (CapturedComponent held : item.components()) {
      for (ComponentOrigin each : origin.components) {
        if (held.definition().id != 0
            && each.id == held.definition().id
            && each.type() == held.definition().type.javaType()) {
          each.holder = holderOf(held);
        }
      }
    }
  }

  private @Nullable Object resolve(PropertyType type, Object target) {
    if (target instanceof Component) {
      Component component = targets.get(target);
      return component != null ? component : notCopied(type, target);
    }
    GameObject copy = asCopy ? copyById.get(capture.from.knownId(target)) : null;
    if (copy == null) {
      return notCopied(type, target);
    }
    return type.kind() == PropertyType.Kind.OBJECT_ID ? (Object) copy.id() : copy;
  }

  private @Nullable Object notCopied(PropertyType type, Object target) {
    Capture.Target known = capture.targets.get(target);
    if (known != null && capture.from != editorIds && editorIds.sharesIdsWith(capture.from)) {
      return editorIds.find(known.owner(), known.origin());
    }
    return dropped.test(type, target) ? null : editorIds.current(capture.from, type, target);
  }
}
