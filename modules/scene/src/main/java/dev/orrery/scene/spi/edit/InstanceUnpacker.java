package dev.orrery.scene.spi.edit;

import com.google.common.collect.Sets;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.ComponentIds;
import dev.orrery.scene.internal.template.ExplicitValues;
import dev.orrery.scene.internal.template.KeptData;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.internal.write.InstanceDiff;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns an instance's objects into the scene's own. Instances nested in the prefab stay instances.
 */
final class InstanceUnpacker {
  private final SceneContext context;
  private final InstanceDiff diff;
  private final Template prefab;

  InstanceUnpacker(SceneContext context, GameObject root) {
    this.context = context;
    diff = InstanceDiff.of(context, root);
    prefab = diff.prefab;
  }

  /** Returns the roots of the instances that were nested. */
  List<GameObject> run() {
    Arrays.stream(diff.live.objects).filter(Objects::nonNull).forEach(this::checkTypesAreKnown);
    List<GameObject> nested = new ArrayList<>();
    for (int index : prefab.order) {
      GameObject object = diff.live.objects[index];
      Template.Instance inner = prefab.instances.get(index);
      if (object != null) {
        unpack(index, context.origins.of(object), inner);
        if (inner != null && inner.root() == index) {
          nested.add(object);
        }
      }
    }
    return nested;
  }

  /** An override can be merged into a component only by one who knows its class. */
  private void checkTypesAreKnown(GameObject object) {
    KeptData kept = Objects.requireNonNullElse(context.origins.of(object).kept, KeptData.NOTHING);
    List<Value> names = new ArrayList<>(kept.removals);
    kept.changes.forEach(change -> names.add(Objects.requireNonNull(change.get("$type"))));
    for (Value name : names) {
      String type = Address.typeOf(name.asText());
      if (context.types.components.find(type) == null) {
        throw new IllegalArgumentException(
            ("Cannot unpack object %s: it overrides a %s, which is not installed, and that override would be lost."
                    + " Bring the class back, or revert the unused overrides.")
                .formatted(object, type));
      }
    }
  }

  private void unpack(int index, Origin origin, Template.@Nullable Instance inner) {
    Origin.Link link =
        inner == null
            ? null
            : new Origin.Link(
                inner.prefab(),
                context.origins.of(diff.object(inner.root())),
                index - inner.base());
    // What the prefab overrides in a nested instance, the scene now overrides.
    ExplicitValues explicit =
        Objects.requireNonNullElseGet(prefab.explicit.get(index), ExplicitValues::new);
    KeptData inPrefab = Objects.requireNonNullElse(prefab.kept.get(index), KeptData.NOTHING);
    for (int position = 0; position < prefab.node(index).components.length; position++) {
      InstanceDiff.Match match = diff.match(index, position);
      if (match != null) {
        ComponentDefinition definition =
            link != null && position < link.inPrefab().components.length
                ? link.inPrefab().components[position]
                : null;
        Set<String> names = explicit.namesAt(position);
        ComponentOrigin.State old = match.origin().state;
        List<Unknown> unknown = new ArrayList<>(inPrefab.fields.getOrDefault(position, List.of()));
        // A kept reference has the prefab's ids, which mean something else in the scene.
        unknown.removeIf(Unknown::isReference);
        unknown.addAll(old.unknown());
        match.origin().state =
            new ComponentOrigin.State(
                    definition == null ? 0 : definition.id,
                    names.contains(ComponentIds.REQUIRED),
                    old.overridden(),
                    unknown)
                .overriding(Sets.difference(names, Set.of(ComponentIds.ID, ComponentIds.REQUIRED)));
      }
    }
    origin.link = link;
    origin.overriddenKeys |= explicit.keys;
    origin.kept = merge(inPrefab, Objects.requireNonNullElse(origin.kept, KeptData.NOTHING));
  }

  /** The scene's unused overrides were for the prefab that it no longer uses, and are dropped. */
  private static KeptData merge(KeptData inPrefab, KeptData own) {
    KeptData merged = new KeptData();
    merged.parent = own.parent;
    merged.keys.addAll(inPrefab.keys);
    own.keys.stream().filter(key -> key.path().isEmpty()).forEach(merged.keys::add);
    merged.components.addAll(inPrefab.components);
    merged.components.addAll(own.components);
    merged.changes.addAll(inPrefab.changes);
    merged.removals.addAll(inPrefab.removals);
    merged.overrides.addAll(inPrefab.overrides);
    return merged;
  }
}
