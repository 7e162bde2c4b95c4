package dev.orrery.tiled;

import com.google.inject.Inject;
import com.google.inject.name.Named;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.managers.ComponentManager;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.property.PropertyModel;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.asset.Assets;
import java.util.Map;
import org.joml.Matrix3x2d;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Draws the maps, and updates the colliders and objects of each when its fields or files change.
 */
final class TileMapManager extends ComponentManager<TileMap> {
  private final DrawList drawList;
  private final Assets assets;
  private final Scenes scenes;
  private final PropertyModel model;
  private final Map<String, AssetPath> boundPrefabs;
  private final Pen pen;
  private final Matrix4f placement = new Matrix4f();

  @Inject
  TileMapManager(
      Scenes scenes,
      DrawList draw,
      PropertyModel model,
      @Named(TiledBinder.PREFABS) Map<String, AssetPath> boundPrefabs) {
    super(TileMap.class);
    this.drawList = draw;
    this.assets = draw.assets();
    this.scenes = scenes;
    this.model = model;
    this.boundPrefabs = boundPrefabs;
    pen = draw.pen();
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("follow changes", step -> active().forEach(this::update)).in(Phase.PRE_ASYNC);
    schedule.add("draw", this::draw).in(Phase.PRESENT);
  }

  // A restore brings the content back by itself, so these three do nothing then.

  @Override
  protected void onActivated(TileMap tileMap) {
    if (!world().isRestoring()) {
      update(tileMap);
      setContentEnabled(tileMap, true);
    }
  }

  @Override
  protected void onDeactivated(TileMap tileMap) {
    if (!world().isRestoring() && !tileMap.isEnabled()) {
      setContentEnabled(tileMap, false);
    }
  }

  @Override
  protected void onDeinitialize(TileMap tileMap) {
    if (!world().isRestoring()) {
      MapContent content = contentOf(tileMap);
      if (content != null) {
        content.owner().destroy();
      }
      dropProblems(tileMap.prepared);
    }
  }

  /** Takes a map's problems off the world's list. Those that remain are found again. */
  private void dropProblems(@Nullable PreparedMap map) {
    if (map != null && !map.problems().isEmpty()) {
      assets.reload(map.settings.map());
    }
  }

  private void setContentEnabled(TileMap tileMap, boolean enabled) {
    MapContent content = contentOf(tileMap);
    if (content != null) {
      content.owner().setEnabled(enabled);
    }
  }

  /** Returns what follows from a component's fields and files, or null if it has no map. */
  @Nullable PreparedMap prepare(TileMap tileMap) {
    MapSettings settings = tileMap.settings();
    PreparedMap old = tileMap.prepared;
    if (old != null && (!old.settings.equals(settings) || old.prefabs.isOutdated())) {
      if (old.prefabs.isOutdated()) {
        scenes.reloadPrefabs();
      }
      dropProblems(old);
    } else if (old != null && !old.isOutdated()) {
      return old;
    }
    tileMap.prepared =
        settings == null ? null : new PreparedMap(settings, drawList, scenes, boundPrefabs);
    tileMap.filesChanged |= old != null;
    return tileMap.prepared;
  }

  /** Makes whatever is missing or out of date. */
  void update(TileMap tileMap) {
    PreparedMap map = prepare(tileMap);
    MapContent content = contentOf(tileMap);
    // In a game the objects have changed since they were made, so a changed file renews only the
    // colliders.
    boolean renew = tileMap.filesChanged && world().runMode() == RunMode.EDITOR;
    tileMap.filesChanged = false;
    if (content != null
        && (map == null || renew || !map.settings.makesSameObjects(content.settings))) {
      content.owner().destroy();
      content = null;
    }
    if (map == null || map.data == null) {
      return;
    }
    if (content == null) {
      GameObject holder = tileMap.owner().createChild("map content");
      holder.addTag(Scenes.UNSAVED);
      content = holder.add(MapContent.class);
      content.tileMap = tileMap;
      content.settings = map.settings;
      renewColliders(content, map);
      if (map.settings.objects() && !isInsideItself(tileMap, map)) {
        new ObjectSpawner(map, holder, model).spawnAll();
      }
    } else if (content.collidersFingerprint != map.colliders().fingerprint()) {
      renewColliders(content, map);
    }
  }

  /** A map with a prefab that shows the same map would make objects without end. */
  private static boolean isInsideItself(TileMap tileMap, PreparedMap map) {
    for (GameObject above = tileMap.owner(); above != null; above = above.parent()) {
      MapContent outer = above.get(MapContent.class);
      if (outer != null && outer.settings != null && outer.settings.map().equals(tileMap.map())) {
        map.problems.accept(
            map.require()
                .position()
                .warning("A prefab of this map shows the map itself. Give the prefab another."));
        return true;
      }
    }
    return false;
  }

  private static void renewColliders(MapContent content, PreparedMap map) {
    if (content.colliders != null) {
      content.colliders.destroy();
    }
    GameObject colliders = content.owner().createChild("colliders");
    content.colliders = colliders;
    content.collidersFingerprint = map.colliders().fingerprint();
    map.colliders()
        .createUnder(colliders, map.require().toUnits(map.settings.pixelsPerUnit()), map.problems);
  }

  /** The component does not hold its content in a saved field, since a scene would lose it. */
  @Nullable MapContent contentOf(TileMap tileMap) {
    if (tileMap.content == null
        || !tileMap.content.isAlive()
        || tileMap.content.tileMap != tileMap) {
      tileMap.content = null;
      for (GameObject child : tileMap.owner().children()) {
        MapContent content = child.get(MapContent.class);
        if (content != null && content.tileMap == tileMap) {
          tileMap.content = content;
        }
      }
    }
    return tileMap.content;
  }

  private void draw(UpdateContext frame) {
    long millis = Math.round(world().clock().time() * 1000);
    for (TileMap tileMap : active()) {
      PreparedMap map = prepare(tileMap);
      if (map != null && map.data != null) {
        Matrix3x2d toUnits = map.data.toUnits(map.settings.pixelsPerUnit());
        tileMap
            .ownerTransform()
            .presentedMatrix(frame.alpha(), placement)
            .translate((float) toUnits.m20, (float) toUnits.m21, 0)
            .scale((float) toUnits.m00);
        map.painter()
            .draw(pen.owner(tileMap.owner()), placement, tileMap.layer(), tileMap::shows, millis);
      }
    }
  }
}
