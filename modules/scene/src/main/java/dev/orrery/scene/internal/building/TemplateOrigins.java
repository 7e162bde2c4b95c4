package dev.orrery.scene.internal.building;

import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.ExplicitValues;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives a newly built object and its components their origins. */
final class TemplateOrigins {
  private TemplateOrigins() {}

  /**
   * Records the origin of a node that was built as part of a scene, or as one instance of that
   * template.
   */
  static void remember(
      SceneContext context,
      Template template,
      ReferenceResolver.LiveObjects live,
      int index,
      boolean asInstance) {
    Origin origin = originOf(context, live, index);
    ExplicitValues explicit = asInstance ? null : template.explicit.get(index);
    if (asInstance) {
      origin.link = new Origin.Link(template, originOf(context, live, template.root()), index);
    } else {
      origin.id = template.ids.getLong(index);
      if (template.parents.getInt(index) == Template.NONE) {
        origin.header = template.header;
        origin.lastId = template.rootCount == 1 ? template.lastId : 0;
      }
      Template.Instance instance = template.instances.get(index);
      if (instance != null) {
        origin.link =
            new Origin.Link(
                instance.prefab(),
                originOf(context, live, instance.root()),
                index - instance.base());
      }
      origin.kept = template.kept.get(index);
      if (explicit != null) {
        origin.overriddenKeys = explicit.keys;
        origin.lastIds = explicit.lastIds;
      }
    }
    origin.components = components(origin, template.node(index), live.components[index], explicit);
  }

  private static Origin originOf(
      SceneContext context, ReferenceResolver.LiveObjects live, int index) {
    return context.origins.of(Objects.requireNonNull(live.objects[index]));
  }

  private static List<ComponentOrigin> components(
      Origin origin,
      Node node,
      @Nullable Component @Nullable [] built,
      @Nullable ExplicitValues explicit) {
    if (node.components.length == 0) {
      return List.of();
    }
    List<ComponentOrigin> all = new ArrayList<>(node.components.length);
    Node prefab = origin.link == null ? null : origin.link.inPrefab();
    for (int position = 0; position < node.components.length; position++) {
      ComponentDefinition definition = node.components[position];
      List<Unknown> unknown =
          origin.kept == null ? List.of() : origin.kept.fields.getOrDefault(position, List.of());
      if (definition == null
          || (definition.type.isData()
              && prefab == null
              && unknown.isEmpty()
              && definition.absent.isEmpty())) {
        continue;
      }
      ComponentDefinition inherited =
          prefab != null && position < prefab.components.length
              ? prefab.components[position]
              : null;
      Object holder =
          definition.type.isData()
              ? definition.type.javaType()
              : Objects.requireNonNull(Objects.requireNonNull(built)[position]);
      ComponentOrigin made =
          ComponentOrigins.originOf(
              holder,
              definition.id,
              inherited == null ? 0 : inherited.id,
              explicit == null ? Set.of() : explicit.namesAt(position),
              unknown);
      made.absent = definition == inherited ? Set.of() : definition.absent;
      all.add(made);
    }
    return List.copyOf(all);
  }
}
