package dev.orrery.scene.spi.edit;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.building.Builder;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.ExplicitValues;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.internal.write.InstanceDiff;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The file of one of an instance's prefabs, loaded as a scene in a scratch world, with the
 * counterpart there of each of the instance's objects and components.
 */
final class PrefabCopy {
  final SceneContext scratch;
  final GameObject root;
  private final InstanceDiff diff;

  /** The instance's prefab, and those nested in it down to the one that is copied. */
  private final List<Template.Instance> levels = new ArrayList<>();

  /** What an address in the copied prefab needs in front, to be one in the instance's. */
  final String prefix;

  private final Map<Integer, GameObject> byNode = new HashMap<>();

  /** By live object or component, its counterpart. */
  private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();

  /** Loads the file. {@code node} is any node of the instance that comes from that file. */
  PrefabCopy(InstanceDiff diff, int node, Source file, SceneContext scratch) {
    this.diff = diff;
    this.scratch = scratch;
    Template.Instance level = new Template.Instance(diff.prefab, 0);
    levels.add(level);
    StringBuilder steps = new StringBuilder();
    while (!level.prefab().file.equals(file.name())) {
      Template.Instance inner = level.prefab().instances.get(node - level.base());
      if (inner == null) {
        throw new IllegalArgumentException(
            "Object %s does not come from %s. Apply to one of prefabsOf(object)."
                .formatted(diff.object(node), file.name()));
      }
      steps.append(level.prefab().ids.getLong(inner.root())).append('/');
      level = new Template.Instance(inner.prefab(), level.base() + inner.base());
      levels.add(level);
    }
    prefix = steps.toString();
    Template now = scratch.loader().read(file, scratch.assetRoot());
    if (now.rootCount != 1) {
      throw new SceneException(
          file.name(),
          "The file now has "
              + now.rootCount
              + " objects without a parent, so it is no prefab. Put all under one root.",
          null);
    }
    Builder builder = new Builder(scratch, now, now.nodes);
    root = scratch.load(builder, now, null).get(0);
    for (int index : level.prefab().order) {
      // The file may have changed since the instance was made, so only ids can be trusted.
      int found = now.indexOf(Address.parse(Value.of(level.prefab().addressOf(index))));
      if (found != Template.NONE) {
        pair(level.base() + index, builder.object(found));
      }
    }
  }

  private void pair(int node, GameObject copy) {
    byNode.put(node, copy);
    GameObject object = diff.live.objects[node];
    if (object == null) {
      return;
    }
    copies.put(object, copy);
    for (int position = 0; position < diff.prefab.node(node).components.length; position++) {
      InstanceDiff.Match match = diff.match(node, position);
      if (match != null && componentAt(node, position) instanceof Component counterpart) {
        copies.put(match.component(), counterpart);
      }
    }
  }

  /** Returns the counterpart of a node of the instance's prefab, or null. */
  @Nullable GameObject objectAt(int node) {
    return byNode.get(node);
  }

  /** Returns the counterpart of a component or record of the instance's prefab, or null. */
  @Nullable Object componentAt(int node, int position) {
    GameObject copy = byNode.get(node);
    if (copy == null || !copy.isAlive()) {
      return null;
    }
    Template.Instance level = levels.get(levels.size() - 1);
    @Nullable ComponentDefinition[] definitions =
        level.prefab().node(node - level.base()).components;
    ComponentDefinition outer = Objects.requireNonNull(diff.prefab.node(node).components[position]);
    ComponentDefinition definition =
        outer.type.isData() ? outer : position < definitions.length ? definitions[position] : null;
    return definition == null
        ? null
        : scratch.components(copy).stream()
            .filter(
                each ->
                    UserClass.of(each) == definition.type.javaType()
                        && scratch.componentOrigins.of(copy, each).id == definition.id)
            .findFirst()
            .orElse(null);
  }

  /**
   * Returns the file of a prefab between the instance and the copied one that overrides a value
   * too, or null.
   *
   * @param position that of a component, or -1 for a key of the object
   */
  @Nullable String overriderOf(int node, int position, String name) {
    for (Template.Instance level : levels.subList(0, levels.size() - 1)) {
      ExplicitValues explicit = level.prefab().explicit.get(node - level.base());
      if (explicit != null
          && (position < 0
              ? (explicit.keys & Key.named(name).bit) != 0
              : explicit.namesAt(position).contains(name))) {
        return level.prefab().file;
      }
    }
    return null;
  }

  void add(Object original, Object copy) {
    copies.put(original, copy);
  }

  /** Returns the counterpart of a live object or component, or null. */
  @Nullable Object copyOf(@Nullable Object original) {
    return copies.get(original);
  }
}
