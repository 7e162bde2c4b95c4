package dev.orrery.scene.spi.edit;

import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.KeptData;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.internal.write.InstanceDiff;
import dev.orrery.scene.internal.write.InstanceObjects;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.scene.spi.prefab.PrefabOverride.Kind;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists the overrides of one instance. */
final class OverrideList {
  private final SceneContext context;
  private final Template prefab;
  final InstanceDiff diff;

  OverrideList(SceneContext context, GameObject root) {
    this.context = context;
    diff = InstanceDiff.of(context, root);
    prefab = diff.prefab;
  }

  static PrefabOverride added(GameObject object) {
    return new PrefabOverride(Kind.ADDED_OBJECT, object, null, object.name());
  }

  /** Returns the node in the prefab of one of the instance's objects. */
  int nodeOf(GameObject object) {
    return Objects.requireNonNull(context.origins.of(object).link).node();
  }

  boolean holds(GameObject object) {
    return InstanceObjects.holds(diff.live, context.origins.of(object).link, object);
  }

  /** Returns the overrides of every object, and the added children. */
  List<PrefabOverride> all() {
    List<PrefabOverride> all = new ArrayList<>();
    for (int index : prefab.order) {
      GameObject object = diff.live.objects[index];
      if (object != null) {
        all.addAll(of(object));
        childrenOf(object).stream()
            .filter(child -> !holds(child))
            .forEach(child -> all.add(added(child)));
      }
    }
    return all;
  }

  /** Returns the overrides on one of the instance's objects. */
  List<PrefabOverride> of(GameObject object) {
    int index = nodeOf(object);
    List<PrefabOverride> found = new ArrayList<>();
    int keys = diff.overriddenKeys(index, Node.of(object));
    Key.FIELDS.stream()
        .filter(key -> (keys & key.bit) != 0)
        .forEach(key -> found.add(new PrefabOverride(Kind.FIELD, object, null, key.text)));
    KeptData kept = context.origins.of(object).kept;
    boolean unused = kept != null && kept.hasUnusedOverrides();
    @Nullable ComponentDefinition[] definitions = prefab.node(index).components;
    for (int position = 0; position < definitions.length; position++) {
      ComponentDefinition definition = definitions[position];
      InstanceDiff.Match match = diff.match(index, position);
      if (match != null) {
        diff.overriddenFields(index, position)
            .forEach(
                name -> found.add(new PrefabOverride(Kind.FIELD, object, match.component(), name)));
        unused |= match.origin().state.unknown().stream().anyMatch(field -> field.path().isEmpty());
      } else if (definition != null) {
        found.add(new PrefabOverride(Kind.REMOVED_COMPONENT, object, null, definition.name()));
      }
    }
    for (Object component : diff.added(index)) {
      found.add(
          new PrefabOverride(
              Kind.ADDED_COMPONENT,
              object,
              component,
              context.types.nameOf(UserClass.of(component))));
    }
    for (int child : prefab.order) {
      if (prefab.parents.getInt(child) == index && diff.live.objects[child] == null) {
        found.add(new PrefabOverride(Kind.REMOVED_OBJECT, object, null, prefab.label(child)));
      }
    }
    if (InstanceObjects.areReordered(context, diff.live, childrenOf(object))) {
      found.add(new PrefabOverride(Kind.CHILD_ORDER, object, null, ""));
    }
    if (unused && !prefab.isPlaceholder) {
      found.add(new PrefabOverride(Kind.UNUSED, object, null, ""));
    }
    return found;
  }

  static List<GameObject> childrenOf(GameObject object) {
    return object.children().stream().filter(child -> !child.hasTag(SceneContext.UNSAVED)).toList();
  }

  /** Makes what one of the instance's objects overrides now stay an override. */
  void keep(GameObject object) {
    int index = nodeOf(object);
    context.origins.of(object).overriddenKeys = diff.overriddenKeys(index, Node.of(object));
    for (int position = 0; position < prefab.node(index).components.length; position++) {
      InstanceDiff.Match match = diff.match(index, position);
      if (match != null) {
        match.origin().state =
            match.origin().state.overriding(diff.overriddenFields(index, position));
      }
    }
  }
}
