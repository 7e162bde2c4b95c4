package dev.orrery.scene.internal.write;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.stage.Linker;
import dev.orrery.scene.internal.stage.Stage;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.UserClass;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The objects of one save and their addresses in the file.
 *
 * <p>An object that came from a prefab is saved as a member of its instance only while it hangs
 * where the prefab put it. Moved elsewhere, it gets an entry of its own and counts as removed.
 */
public final class Selection {
  private final Stage stage;
  private final BitSet saved = new BitSet();
  private final BitSet members = new BitSet();
  private final Map<GameObject, Integer> indexes = new HashMap<>();
  private final IdentityHashMap<Origin, Linker.Live> instances = new IdentityHashMap<>();

  /** Every saved object, parents first. */
  public final List<Origin> all = new ArrayList<>();

  public Selection(Stage stage, List<GameObject> roots) {
    this.stage = stage;
    for (GameObject root : roots) {
      stage.checkOwn(root, "save");
    }
    for (GameObject root : Stage.outermost(roots)) {
      Stage.walk(root, this::add);
    }
    giveIds();
    instances.values().forEach(this::noteReordered);
  }

  private boolean add(GameObject object) {
    if (object.hasTag(Stage.UNSAVED)) {
      return false;
    }
    Origin origin = stage.origins.of(object);
    saved.set(slot(object));
    all.add(origin);
    Origin.Link link = origin.link;
    if (link == null) {
      return true;
    }
    if (link.root() == origin) {
      instances.put(origin, new Linker.Live(link.prefab().size()));
    }
    Linker.Live instance = instances.get(link.root());
    Origin.Link rootLink = link.root().link;
    if (instance != null && rootLink != null && rootLink.prefab() == link.prefab()) {
      GameObject parent = object.parent();
      if (link.root() == origin) {
        instance.objects[link.node()] = object;
      } else if (parent != null
          && instance.objects[link.prefab().parents.getInt(link.node())] == parent) {
        instance.objects[link.node()] = object;
        members.set(slot(object));
      }
    }
    return true;
  }

  private void giveIds() {
    LongSet taken = new LongOpenHashSet(all.size());
    List<Origin> needy = new ArrayList<>();
    for (Origin origin : all) {
      if (!isMember(origin.object) && (origin.id == 0 || !taken.add(origin.id))) {
        needy.add(origin);
      }
    }
    for (Origin origin : needy) {
      origin.id = Address.idAfter(stage.origins.largestId, taken::contains);
      stage.origins.largestId = origin.id;
      taken.add(origin.id);
    }
  }

  /** Finds the parents whose children are not the prefab's, in its order, and then the added. */
  private void noteReordered(Linker.Live instance) {
    for (GameObject parent : instance.objects) {
      int last = -1;
      boolean natural = true;
      for (GameObject child = parent == null ? null : parent.firstChild();
          child != null;
          child = child.nextSibling()) {
        if (contains(child)) {
          int rank =
              isMember(child)
                  ? link(child).prefab().ranks.getInt(link(child).node())
                  : Integer.MAX_VALUE;
          natural &= rank >= last;
          last = rank;
        }
      }
      if (parent != null && !natural) {
        int index = 0;
        for (GameObject child : parent.children()) {
          if (contains(child)) {
            indexes.put(child, index++);
          }
        }
      }
    }
  }

  private static int slot(GameObject object) {
    return Ids.index(object.id());
  }

  private Origin.Link link(GameObject object) {
    return Objects.requireNonNull(stage.origins.of(object).link);
  }

  public boolean contains(GameObject object) {
    return object.world() == stage.world && object.isAlive() && saved.get(slot(object));
  }

  /** Says whether a saved object is inside an instance, and so has no entry of its own. */
  boolean isMember(GameObject object) {
    return members.get(slot(object));
  }

  /** Returns the members of the instance with this root, or null if it is no instance. */
  public Linker.@Nullable Live instance(Origin root) {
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
    if (!isMember(object)) {
      return Long.toString(stage.origins.of(object).id);
    }
    Origin.Link link = link(object);
    return link.root().id + "/" + link.prefab().addressOf(link.node());
  }

  /** Spells references, and reports those that leave the selection. */
  public Encoder.References references(Problems problems) {
    return (type, target) -> {
      GameObject object = stage.objectOf(type, target);
      if (object == null || !object.isAlive()) {
        return Value.NULL;
      }
      if (!contains(object)) {
        problems.warn(
            Value.NULL,
            "This refers to object " + object + ", which is not saved. It will load as empty.",
            "");
        return Address.OUTSIDE;
      }
      if (target instanceof Component component) {
        String name = stage.types.nameOf(UserClass.of(component));
        return Value.of(
            addressOf(object) + ":" + Address.componentName(name, Stage.ordinalOf(component)));
      }
      return Address.spell(addressOf(object));
    };
  }
}
