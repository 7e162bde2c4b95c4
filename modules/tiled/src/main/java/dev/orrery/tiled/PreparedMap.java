package dev.orrery.tiled;

import dev.orrery.draw.DrawList;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.tiled.internal.collision.MapColliders;
import dev.orrery.tiled.internal.model.MapData;
import dev.orrery.tiled.internal.model.MapPaths;
import dev.orrery.tiled.internal.model.Position;
import dev.orrery.tiled.internal.paint.MapPainter;
import dev.orrery.tiled.internal.read.MapFiles;
import dev.orrery.tiled.internal.read.MapReader;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetLoader;
import dev.orrery.world.asset.AssetSource;
import dev.orrery.world.asset.Assets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What follows from a map's files and a {@link TileMap}'s settings: its picture, its merged shapes
 * and its prefabs. None of this is state, so a snapshot has no tiles in it.
 */
final class PreparedMap {
  /** A map, or why there is none. */
  private record Parsed(@Nullable MapData data, List<Problem> problems) {}

  /** Reads maps. The draw list tells the sizes of their images. */
  private record Parser(DrawList draw) implements AssetLoader<Parsed> {
    @Override
    public Parsed load(AssetPath path, AssetSource files) {
      try {
        // A map that the game names by an absolute path is outside the root, and so are its files.
        boolean confined = !MapPaths.leavesRoot(path.normalized().path());
        MapData data =
            MapReader.read(path.path(), new MapFiles(files, draw::findImageSize, confined));
        return new Parsed(data, data.warnings());
      } catch (SceneException e) {
        return new Parsed(null, e.problems());
      }
    }
  }

  final MapSettings settings;
  final MapProblems problems;
  final ClassPrefabs prefabs;

  /** Null if the map cannot be used. */
  final @Nullable MapData data;

  private final Assets assets;
  private final Parser parser;
  private final Parsed parsed;
  private @Nullable MapColliders colliders;
  private @Nullable MapPainter painter;

  PreparedMap(MapSettings settings, DrawList draw, Scenes scenes, Map<String, AssetPath> bound) {
    this.settings = settings;
    assets = draw.assets();
    parser = new Parser(draw);
    parsed = assets.require(settings.map(), parser);
    problems = new MapProblems(assets, settings.map());
    parsed.problems.forEach(problems);
    boolean usable = TileMap.isValidScale(settings.pixelsPerUnit());
    if (!usable) {
      new Position(settings.map().path(), 0, 0)
          .error(TileMap.badScale(settings.pixelsPerUnit()))
          .problems()
          .forEach(problems);
    }
    data = usable ? parsed.data : null;
    prefabs = new ClassPrefabs(assets, scenes, bound, settings.prefabFolder());
    if (data != null && settings.objects()) {
      prefabs.findAll(data, problems);
    }
  }

  /** Returns whether the map, or a tileset, template or image of it, has been reloaded since. */
  @SuppressWarnings("ReferenceEquality") // A reload makes a new instance, even of equal content.
  boolean isOutdated() {
    return assets.require(settings.map(), parser) != parsed;
  }

  MapData require() {
    if (data == null) {
      throw new SceneException(problems(), null);
    }
    return data;
  }

  List<Problem> problems() {
    return problems.list();
  }

  MapColliders colliders() {
    if (colliders == null) {
      colliders = MapColliders.NONE;
      try {
        if (settings.colliders()) {
          colliders = MapColliders.of(require(), object -> prefabs.of(object) == null);
        }
      } catch (SceneException e) {
        e.problems().forEach(problems);
      }
    }
    return colliders;
  }

  /** Made when it is first asked for, so a server has none. */
  MapPainter painter() {
    if (painter == null) {
      painter = MapPainter.forWorld(require(), object -> prefabs.of(object) == null);
    }
    return painter;
  }
}
