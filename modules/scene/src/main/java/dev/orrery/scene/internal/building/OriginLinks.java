package dev.orrery.scene.internal.building;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.origin.LoadedScene;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.origin.SavedComponents;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Link;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.Ids;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;

/** Turns the origins of objects into the links of a saved game, and back. */
public final class OriginLinks {
  private final SceneContext context;

  public OriginLinks(SceneContext context) {
    this.context = context;
  }

  public List<Link> of(List<?> objects) {
    IdentityHashMap<Origin, Long> ids = new IdentityHashMap<>();
    List<Origin> origins = new ArrayList<>();
    for (Object object : objects) {
      if (context.state.originOf(object) instanceof Origin origin
          && (origin.id != 0 || origin.link != null)) {
        ids.put(origin, ((GameObject) object).id());
        origins.add(origin);
      }
    }
    List<Link> links = new ArrayList<>(origins.size());
    for (Origin origin : origins) {
      Origin.Link inPrefab =
          origin.link != null && !origin.isPlaceholder() && ids.containsKey(origin.link.root())
              ? origin.link
              : null;
      LoadedScene scene = origin.scene;
      links.add(
          new Link(
              Objects.requireNonNull(ids.get(origin)),
              origin.id,
              origin.order,
              scene == null ? "" : scene.name(),
              scene == null ? 0 : scene.number(),
              inPrefab == null ? "" : inPrefab.prefab().file,
              inPrefab == null ? 0 : Objects.requireNonNull(ids.get(inPrefab.root())),
              inPrefab == null ? "" : inPrefab.prefab().addressOf(inPrefab.node()),
              context.componentOrigins.describe(origin).text()));
    }
    return links;
  }

  public void attach(List<Link> links, LongFunction<GameObject> objects, Problems problems) {
    Map<String, Optional<Template>> prefabs = new HashMap<>();
    for (Link link : links) {
      if (link.fileId() < 0
          || link.fileId() > Address.MAX_ID
          || Math.min(link.order(), link.sceneNumber()) < 0
          || Math.max(link.order(), link.sceneNumber()) > Address.MAX_ID) {
        throw new IllegalArgumentException(
            "The origin of object "
                + Ids.format(link.object())
                + " has a number that is out of range.");
      }
      Origin origin = context.origins.of(objects.apply(link.object()));
      origin.id = link.fileId();
      origin.scene =
          link.sceneNumber() == 0
              ? null
              : new LoadedScene(link.scene(), link.sceneNumber(), List.of());
      context.origins.setOrder(origin, link.order());
      if (link.fileId() != 0) {
        context.origins.newIds.stopCounting();
      }
      context.componentOrigins.attach(origin, SavedComponents.parse(link.details()));
      context.origins.lastSceneNumber =
          Math.max(context.origins.lastSceneNumber, link.sceneNumber());
      Template prefab =
          link.prefab().isEmpty()
              ? null
              : prefabs.computeIfAbsent(link.prefab(), path -> read(path, problems)).orElse(null);
      int node =
          prefab == null ? Template.NONE : prefab.indexOf(Address.parse(Value.of(link.node())));
      // Only the prefab's root may be the root of the instance.
      if (prefab != null
          && node != Template.NONE
          && (node == prefab.root()) == (link.instance() == link.object())) {
        origin.link =
            new Origin.Link(prefab, context.origins.of(objects.apply(link.instance())), node);
      } else if (prefab != null) {
        problems.warn(
            Value.NULL,
            "%s no longer has its object %s, so object %s is no longer linked to it."
                .formatted(link.prefab(), link.node(), Ids.format(link.object())),
            "");
      }
    }
  }

  private Optional<Template> read(String path, Problems problems) {
    try {
      return Optional.of(context.loader().prefab(new AssetPath(path), context.assetRoot()));
    } catch (SceneException e) {
      problems.warn(
          Value.NULL,
          "The instances of the prefab "
              + path
              + " load as plain objects, since it cannot be read. "
              + e.getMessage(),
          "");
      return Optional.empty();
    }
  }
}
