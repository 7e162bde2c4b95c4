package dev.orrery.scene.internal;

import dev.orrery.scene.internal.Capture.Held;
import dev.orrery.scene.internal.Capture.Item;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Copier;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Copies objects into memory and puts them back: over themselves, in their place, or as copies. */
public final class Captures {
  private final Stage stage;
  private final Identities identities;

  public Captures(Stage stage, Identities identities) {
    this.stage = stage;
    this.identities = identities;
  }

  /** Copies the roots, and as far down from each as the objects are wanted. */
  public Capture capture(List<GameObject> roots, Predicate<GameObject> wanted) {
    List<Item> items = new ArrayList<>();
    roots.forEach(root -> capture(root, wanted, items));
    return new Capture(identities, items);
  }

  private void capture(GameObject root, Predicate<GameObject> wanted, List<Item> items) {
    stage.checkOwn(root, "capture");
    Long2IntMap indexes = new Long2IntOpenHashMap();
    Stage.walk(
        root,
        object -> {
          if (object != root && (object.hasTag(Stage.UNSAVED) || !wanted.test(object))) {
            return false;
          }
          int parent =
              object == root ? -1 : indexes.get(Objects.requireNonNull(object.parent()).id());
          indexes.put(object.id(), items.size());
          Origin origin = stage.origins.of(object);
          List<Held> held = stage.components(object).stream().map(c -> hold(c, origin)).toList();
          items.add(
              new Item(
                  identities.idOf(object),
                  parent,
                  Node.of(object),
                  held,
                  origin,
                  origin.link,
                  origin.kept));
          return true;
        });
  }

  private Held hold(Object component, Origin origin) {
    ComponentType type = stage.types.of(UserClass.of(component));
    @Nullable Object[] slots = type.fields().parts(component);
    for (int i = 0; i < slots.length; i++) {
      slots[i] = Copier.SAME_REFERENCES.copy(type.fields().partType(i), slots[i]);
    }
    return new Held(
        component,
        new Part(type, PartWriter.isEnabled(component), slots),
        origin.unknownFieldsOf(component));
  }

  /** Brings destroyed objects back under their ids, and points references at them again. */
  public List<GameObject> restore(Capture capture, List<@Nullable GameObject> parents) {
    if (capture.from != identities
        || capture.items.stream().anyMatch(item -> identities.find(item.id()) != null)) {
      throw new IllegalArgumentException(
          "Only destroyed objects of this world can be restored. Use apply for live ones, or paste"
              + " for a copy.");
    }
    List<GameObject> roots = new Pass(capture, false).create(parents);
    relink();
    return roots;
  }

  public List<GameObject> paste(Capture capture, List<@Nullable GameObject> parents) {
    return new Pass(capture, true).create(parents);
  }

  /** Overwrites those of the captured objects that are alive here. The hierarchy stays. */
  public void apply(Capture capture) {
    Pass pass = new Pass(capture, false);
    for (Item item : capture.items) {
      pass.objects.add(identities.sharesIdsWith(capture.from) ? identities.find(item.id()) : null);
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
              Object now = identities.current(identities, type, target);
              changed[0] |=
                  type.kind() == PropertyType.Kind.OBJECT_ID ? !target.equals(now) : target != now;
              return now;
            });
    for (GameObject root : stage.world.roots()) {
      Stage.walk(
          root,
          object -> {
            if (object.hasTag(Stage.UNSAVED)) {
              return false;
            }
            for (Object component : stage.components(object)) {
              relink(object, component, copier, changed);
            }
            return true;
          });
    }
  }

  private void relink(GameObject object, Object component, Copier copier, boolean[] changed) {
    Object holder = component;
    for (Property property : stage.types.of(UserClass.of(component)).fields().properties()) {
      if (property.type().holdsReferences()) {
        changed[0] = false;
        Object value = copier.copy(property.type(), property.get(holder));
        holder = changed[0] ? property.set(holder, value) : holder;
      }
    }
    if (holder != component) {
      stage.data.put(object, (Record) holder);
    }
  }

  /** One putting back of one capture. */
  private final class Pass {
    private final Capture capture;
    private final boolean asCopy;
    private final List<@Nullable GameObject> objects = new ArrayList<>();
    private final Map<Long, GameObject> copyById = new HashMap<>();
    private final IdentityHashMap<Object, Component> targets = new IdentityHashMap<>();
    private final IdentityHashMap<Origin, Origin> origins = new IdentityHashMap<>();
    private final Copier copier = new Copier(this::resolve);
    private boolean replacedComponents;

    Pass(Capture capture, boolean asCopy) {
      this.capture = capture;
      this.asCopy = asCopy;
    }

    List<GameObject> create(List<@Nullable GameObject> parents) {
      List<GameObject> roots = new ArrayList<>();
      try {
        for (Item item : capture.items) {
          GameObject holder =
              item.parent() < 0 ? parents.get(roots.size()) : objects.get(item.parent());
          GameObject object =
              holder == null ? stage.world.createObject("") : holder.createChild("");
          objects.add(object);
          if (item.parent() < 0) {
            roots.add(object);
          }
          if (asCopy) {
            copyById.put(item.id(), object);
            origins.put(item.origin(), stage.origins.of(object));
          } else {
            identities.bind(item.id(), object);
            stage.origins.attach(item.origin(), object);
          }
        }
        fill();
        return List.copyOf(roots);
      } catch (RuntimeException e) {
        roots.forEach(GameObject::destroy);
        throw e;
      }
    }

    void fill() {
      for (int i = 0; i < objects.size(); i++) {
        GameObject object = objects.get(i);
        if (object != null) {
          describe(capture.items.get(i).node(), object);
          arrangeComponents(capture.items.get(i), object);
        }
      }
      for (int i = 0; i < objects.size(); i++) {
        GameObject object = objects.get(i);
        if (object != null) {
          setFields(capture.items.get(i), object);
          remember(capture.items.get(i), stage.origins.of(object));
        }
      }
    }

    private void describe(Node node, GameObject object) {
      Node usable = node;
      if (asCopy && node.key != null && stage.world.findByKey(node.key) != null) {
        usable = node.copy();
        usable.key = null;
      }
      usable.applyTo(object);
    }

    /** Keeps the live components that are wanted and in order. New ones can only go last. */
    private void arrangeComponents(Item item, GameObject object) {
      List<Held> wanted =
          item.components().stream().filter(held -> held.source() instanceof Component).toList();
      List<@Nullable Component> standing = new ArrayList<>();
      for (Held held : wanted) {
        standing.add(asCopy ? null : identities.current(capture.from, (Component) held.source()));
      }
      int kept = 0;
      for (Component live : object.components()) {
        if (kept < wanted.size() && standing.get(kept) == live) {
          live.setEnabled(wanted.get(kept).part().enabled);
          targets.put(wanted.get(kept++).source(), live);
        } else {
          live.destroy();
        }
      }
      for (int i = kept; i < wanted.size(); i++) {
        Component added = stage.addComponent(object, wanted.get(i).part());
        targets.put(wanted.get(i).source(), added);
        Component before = standing.get(i);
        if (before != null) {
          identities.succeed(before, added);
          replacedComponents = true;
        }
      }
    }

    private void setFields(Item item, GameObject object) {
      for (Object live : stage.components(object)) {
        if (live instanceof Record
            && item.components().stream()
                .noneMatch(held -> held.source().getClass() == live.getClass())) {
          stage.data.remove(object, live.getClass());
        }
      }
      for (Held held : item.components()) {
        PropertyType type = held.part().type.fields();
        @Nullable Object[] values = new Object[held.part().slots.length];
        for (int i = 0; i < values.length; i++) {
          values[i] = copier.copy(type.partType(i), held.part().slots[i]);
        }
        Component component = targets.get(held.source());
        if (component == null) {
          stage.data.put(object, (Record) type.assemble(values, null));
        } else {
          for (int i = 0; i < values.length; i++) {
            type.properties().get(i).set(component, values[i]);
          }
          component.markChanged();
        }
      }
    }

    private void remember(Item item, Origin origin) {
      IdentityHashMap<Object, List<Unknown>> unknown = new IdentityHashMap<>();
      for (Held held : item.components()) {
        if (!held.unknown().isEmpty()) {
          Component component = targets.get(held.source());
          unknown.put(component == null ? held.source().getClass() : component, held.unknown());
        }
      }
      origin.unknownFields = unknown.isEmpty() ? Map.of() : unknown;
      Origin.Link link = item.link();
      if (asCopy) {
        Origin root = link == null ? null : origins.get(link.root());
        origin.link =
            link == null || root == null ? null : new Origin.Link(link.prefab(), root, link.node());
        origin.kept = item.kept();
      } else if (capture.from == identities) {
        origin.link = link;
        origin.kept = item.kept();
      }
    }

    private @Nullable Object resolve(PropertyType type, Object target) {
      if (target instanceof Component) {
        Component component = targets.get(target);
        return component != null ? component : identities.current(capture.from, type, target);
      }
      GameObject copy = asCopy ? copyById.get(capture.from.knownId(target)) : null;
      if (copy == null) {
        return identities.current(capture.from, type, target);
      }
      return type.kind() == PropertyType.Kind.OBJECT_ID ? (Object) copy.id() : copy;
    }
  }
}
