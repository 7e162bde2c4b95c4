package dev.orrery.scene.internal.write;

import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.NewIds;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Gives ids to the objects and components of a save that have none, or one that is taken. */
final class IdAssigner {
  private final SceneContext context;
  private final Selection selection;
  private final NewIds newIds;
  private final LongSet taken;

  IdAssigner(SceneContext context, Selection selection) {
    this.context = context;
    this.selection = selection;
    newIds = context.origins.newIds;
    taken = new LongOpenHashSet(selection.all.size());
  }

  void run() {
    BitSet withoutId = new BitSet();
    long sum = 0;
    for (int i = 0; i < selection.all.size(); i++) {
      Origin origin = selection.all.get(i);
      if (!selection.isMember(origin.object)) {
        withoutId.set(i, origin.id == 0 || !taken.add(origin.id));
        sum += origin.id;
      }
    }
    long previous = 0;
    for (int i = 0; i < selection.all.size(); i++) {
      Origin origin = selection.all.get(i);
      boolean isNew = origin.id == 0 && origin.link == null;
      if (withoutId.get(i)) {
        origin.id =
            newIds.isCounting()
                ? Address.idAfter(previous, taken::contains)
                : newIds.forObject(
                    context.world.runMode(),
                    sum + " " + previous + " " + describe(origin),
                    taken::contains);
        taken.add(origin.id);
      }
      previous = selection.isMember(origin.object) ? previous : origin.id;
      giveComponentIds(origin, isNew);
    }
    if (!selection.all.isEmpty()) {
      newIds.stopCounting();
    }
  }

  private String describe(Origin origin) {
    GameObject object = origin.object;
    GameObject parent = object.parent();
    Fields out = new Fields();
    out.put(
        Key.PARENT.text,
        parent != null && selection.contains(parent) ? selection.addressOf(parent) : "");
    out.put(Key.PREFAB.text, origin.link == null ? "" : origin.link.prefab().file);
    NodeWriter.write(Node.of(object), NodeWriter.ALL_KEYS, out);
    context
        .components(object)
        .forEach(
            component ->
                out.put(Key.COMPONENTS.text, context.types.nameOf(UserClass.of(component))));
    return out.build().toString();
  }

  /**
   * The components of a new object are counted. One that is added later gets a generated id, since
   * another file or branch may know the next number as something else. The exception is what an
   * instance only requires, which stands for the component that its prefab may gain.
   */
  private void giveComponentIds(Origin origin, boolean isNew) {
    List<ComponentOrigin> live = context.componentOrigins.of(origin, origin.object.components());
    if (live.isEmpty() || (live.size() == 1 && live.get(0).id != 0)) {
      return;
    }
    Map<Class<?>, Set<Integer>> used = new HashMap<>();
    List<ComponentOrigin> withoutId = new ArrayList<>();
    for (ComponentOrigin each : live) {
      if (each.id == 0
          || !used.computeIfAbsent(each.type(), unused -> new HashSet<>()).add(each.id)) {
        withoutId.add(each);
      }
    }
    if (withoutId.isEmpty()) {
      return;
    }
    origin.components.stream()
        .filter(each -> each.id != 0)
        .forEach(each -> used.computeIfAbsent(each.type(), unused -> new HashSet<>()).add(each.id));
    for (ComponentOrigin each : withoutId) {
      Set<Integer> ids = used.computeIfAbsent(each.type(), unused -> new HashSet<>());
      boolean standsIn =
          origin.link != null
              && each.state.required()
              && ids.isEmpty()
              && !hadOne(origin, each.type());
      if ((isNew && !ids.contains(ids.size() + 1)) || standsIn) {
        each.id = ids.size() + 1;
        // So that deleting the first from the text does not make this the first.
        each.statesId = selection.isPrefab && each.id > 1;
      } else {
        each.id =
            newIds.forComponent(
                context.world.runMode(),
                selection.addressOf(origin.object)
                    + " "
                    + context.types.nameOf(each.type())
                    + " "
                    + new TreeSet<>(ids),
                ids::contains);
      }
      ids.add(each.id);
    }
  }

  private boolean hadOne(Origin origin, Class<?> type) {
    String name = context.types.nameOf(type);
    Node prefab = origin.link == null ? null : origin.link.inPrefab();
    return origin.lastIds.containsKey(name)
        || (prefab != null
            && (prefab.lastIds.getOrDefault(name, 0) > 0 || !prefab.namesOf(type).isEmpty()));
  }
}
