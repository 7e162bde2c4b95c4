package dev.orrery.scene.internal.edit;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.read.TemplateLoader;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.internal.write.SceneWriter;
import dev.orrery.scene.internal.write.Selection;
import dev.orrery.scene.spi.json.AtomicFile;
import dev.orrery.scene.spi.json.Pose;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a subtree into a prefab and an instance of it. */
public final class PrefabMaker {
  private PrefabMaker() {}

  public static @Nullable AssetPath prefabOf(SceneContext context, GameObject object) {
    Origin origin = context.origins.of(object);
    Origin.Link link = origin.link;
    return link != null && link.root() == origin ? new AssetPath(link.prefab().file) : null;
  }

  private static int indexIn(Template template, Selection selection, Origin origin) {
    return template.indexOf(Address.parse(Address.toValue(selection.addressOf(origin.object))));
  }

  /** Writes a subtree as a prefab, and makes it an instance of that. */
  public static List<Problem> makePrefab(
      SceneContext context, GameObject root, Path file, AssetPath path) {
    String name = TemplateLoader.source(path, context.assetRoot()).name();
    Selection selection = Selection.ofPrefab(context, root);
    for (Origin origin : selection.all) {
      Origin.Link link = origin.link;
      if (link != null
          && selection.instance(origin) != null
          && (link.prefab().file.equals(name) || link.prefab().uses.contains(name))) {
        throw new SceneException(
            name,
            "Object "
                + origin.object
                + " holds this prefab, and a prefab cannot hold itself. Choose another name.",
            null);
      }
    }
    long[] ids = selection.all.stream().mapToLong(origin -> origin.id).toArray();
    try {
      if (Files.exists(file)) {
        replaceCountedIds(context, selection);
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      List<Problem> warnings =
          new SceneWriter(context, selection, name, object -> forPrefab(object, object == root))
              .write(bytes, Value.NO_FIELDS);
      Template prefab =
          context.loader().read(Source.of(name, bytes.toByteArray()), context.assetRoot());
      AtomicFile.write(file, bytes::writeTo);
      context.loader().forgetPrefabs();
      int[] nodes =
          selection.all.stream().mapToInt(origin -> indexIn(prefab, selection, origin)).toArray();
      LongSet inside = new LongOpenHashSet(ids);
      for (int i = 0; i < nodes.length; i++) {
        link(
            context,
            inside,
            selection.all.get(i),
            nodes[i] == Template.NONE
                ? null
                : new Origin.Link(prefab, context.origins.of(root), nodes[i]));
      }
      return warnings;
    } finally {
      for (int i = 0; i < ids.length; i++) {
        selection.all.get(i).id = ids[i];
      }
    }
  }

  /** Overrides of the prefab that is being replaced must not reach objects of the new one. */
  private static void replaceCountedIds(SceneContext context, Selection selection) {
    for (Origin origin : selection.all) {
      if (origin.id != 0 && !Address.isGenerated(origin.id)) {
        origin.id =
            context.origins.newIds.forObject(
                context.world.runMode(), origin.id + " " + origin.object.name(), id -> false);
      }
    }
  }

  /** Makes an object, with all that it has, a part of a prefab that was written from it. */
  private static void link(
      SceneContext context, LongSet inside, Origin origin, Origin.@Nullable Link link) {
    List<ComponentOrigin> components =
        context.componentOrigins.of(origin, context.components(origin.object));
    origin.setEditable(new Origin(origin.object, 0));
    origin.link = link;
    origin.components = List.copyOf(components);
    for (ComponentOrigin each : components) {
      boolean inPrefab = link != null && link.inPrefab().positionOf(each.type(), each.id) >= 0;
      // Like any reference that leaves the prefab, one to something missing becomes an override.
      List<Unknown> outside =
          each.state.unknown().stream()
              .filter(kept -> kept.isReference() && !inside.contains(firstIdOf(kept)))
              .toList();
      each.state =
          new ComponentOrigin.State(
              inPrefab ? each.id : 0, !inPrefab && each.state.required(), Set.of(), outside);
    }
  }

  private static long firstIdOf(Unknown reference) {
    Value value = reference.value();
    // A map's item is a pair, whose key is the reference.
    return Address.parse(value.kind() == Value.Kind.LIST ? value.get(0) : value).ids[0];
  }

  /** Keys and the root's position belong to the one instance, so they become its overrides. */
  private static Node forPrefab(GameObject object, boolean isRoot) {
    Node node = Node.of(object);
    node.key = null;
    if (isRoot) {
      Pose.POSITION.reset(node.transform, 0);
    }
    return node;
  }
}
