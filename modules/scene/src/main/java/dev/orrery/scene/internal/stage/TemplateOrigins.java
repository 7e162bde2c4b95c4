package dev.orrery.scene.internal.stage;

import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Given;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Part;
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

  /** Takes a node of a template that was built as a scene, or as one instance of that template. */
  static void remember(
      Stage stage, Template template, Linker.Live live, int index, boolean asInstance) {
    Origin origin = originOf(stage, live, index);
    Given given = asInstance ? null : template.given.get(index);
    if (asInstance) {
      origin.link = new Origin.Link(template, originOf(stage, live, template.root()), index);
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
                instance.prefab(), originOf(stage, live, instance.root()), index - instance.base());
      }
      origin.kept = template.kept.get(index);
      if (given != null) {
        origin.overriddenKeys = given.keys;
        origin.lastIds = given.lastIds;
      }
    }
    origin.components = components(origin, template.node(index), live.components[index], given);
  }

  private static Origin originOf(Stage stage, Linker.Live live, int index) {
    return stage.origins.of(Objects.requireNonNull(live.objects[index]));
  }

  private static List<ComponentOrigin> components(
      Origin origin, Node node, @Nullable Component @Nullable [] built, @Nullable Given given) {
    if (node.parts.length == 0) {
      return List.of();
    }
    List<ComponentOrigin> all = new ArrayList<>(node.parts.length);
    Node prefab = origin.link == null ? null : origin.link.inPrefab();
    for (int position = 0; position < node.parts.length; position++) {
      Part part = node.parts[position];
      List<Unknown> unknown =
          origin.kept == null ? List.of() : origin.kept.fields.getOrDefault(position, List.of());
      if (part == null
          || (part.type.isData() && prefab == null && unknown.isEmpty() && part.absent.isEmpty())) {
        continue;
      }
      Part inherited =
          prefab != null && position < prefab.parts.length ? prefab.parts[position] : null;
      Object holder =
          part.type.isData()
              ? part.type.javaType()
              : Objects.requireNonNull(Objects.requireNonNull(built)[position]);
      ComponentOrigin made =
          ComponentOrigins.originOf(
              holder,
              part.id,
              inherited == null ? 0 : inherited.id,
              given == null ? Set.of() : given.namesAt(position),
              unknown);
      made.absent = part == inherited ? Set.of() : part.absent;
      all.add(made);
    }
    return List.copyOf(all);
  }
}
